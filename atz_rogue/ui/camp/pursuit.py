"""The screen of a pursuit: the lead, each round's dice, and what to do next."""

from collections.abc import Iterator, Sequence
from functools import partial

from atz_rogue.campaign.chase import Move, Option, current_band, options
from atz_rogue.campaign.state import Campaign
from atz_rogue.core.geometry import Rect
from atz_rogue.procedures.missions.pursuit import CLEAN_AWAY, Band, End, Leg
from atz_rogue.ui import palette
from atz_rogue.ui.camp.selector import Selector
from atz_rogue.ui.camp.words import date_text, say
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.display import Display
from atz_rogue.ui.encounter.words import percent
from atz_rogue.ui.text import Line, Run, width_of
from atz_rogue.ui.widgets import Row
from atz_rogue.world.components import Id

_WIDTH, _TALLEST = 80, 30
_CELLS_AN_HOUR = 2
_LABEL = 10
_NAMES_WIDTH = 50
_DETAIL_ROWS = 3
_KEYS = {Move.RUN: "pursuit.run", Move.ROUND: "pursuit.round", Move.GIVE_UP: "pursuit.give_up"}
_SECONDS_A_ROLL = {"off": 0.0, "fast": 0.07, "slow": 0.25}


class PursuitScreen:
    def __init__(self, display: Display, campaign: Campaign) -> None:
        assert campaign.chase and campaign.encounter
        self._display, self._pause = display, _SECONDS_A_ROLL[display.animation]
        self._chase, self._pursuit = campaign.chase, campaign.chase.pursuit
        self._people = campaign.encounter.world.people
        self._title = say("pursuit.title", place=self._chase.result.place, date=date_text(campaign.date))
        self._band = current_band(self._chase) or self._pursuit.bands[0]  # whose rolls are shown
        self._shown = len(self._band.legs)

    def ask(self) -> Option | None:
        """Show the rolls made since it last asked, then ask. None is to save and quit."""
        self._play_back()
        self._band = current_band(self._chase) or self._band
        self._shown = len(self._band.legs)
        offered = options(self._chase)
        rows = [
            *map(self._row, offered),
            Row(say("chore.quit.name"), key="pursuit.quit", detail=say("pursuit.quit")),
        ]
        selector = Selector(self._display, rows)
        index = selector.run(partial(self._draw, selector=selector, rows=rows), say("pursuit.about"))
        return offered[index] if index < len(offered) else None

    def _play_back(self) -> None:
        """Any key skips the rest, and is then dropped: it cannot have been meant for the next question."""
        display = self._display
        while self._pause and self._shown < len(self._band.legs) and not display.key_waiting():
            self._shown += 1
            display.show(self._draw)
            display.key_waiting(self._pause)
        display.drop_keys()

    def _names(self, figures: Sequence[Id], reps: bool = False) -> str:
        def named(figure: Id) -> str:
            rep = self._pursuit.reps.get(figure) or say("pursuit.carried")
            return f"{self._people[figure].name} {rep}" if reps else self._people[figure].name

        names = [named(figure) for figure in self._pursuit.fastest_first(figures)]
        shown = max(n for n in range(len(names) + 1) if width_of(", ".join(names[::-1][:n])) <= _NAMES_WIDTH)
        text = ", ".join(names[::-1][:shown][::-1])  # the slowest set the pace, so they are the ones shown
        return say("pursuit.and_more", names=text, count=len(names) - shown) if shown < len(names) else text

    def _prospects(self, bands: Sequence[Band]) -> list[Line]:
        """The chance, for each band that matters, of whichever end the player wants."""
        fleeing = self._chase.fleeing
        escapes = [self._pursuit.escape_chance(band) for band in bands if fleeing or band.chasers]
        odds = [percent(chance if fleeing else 1 - chance) for chance in escapes]
        chances = say("pursuit.both", ahead=odds[0], behind=odds[1]) if len(odds) > 1 else "".join(odds)
        return [say("pursuit.to_escape" if fleeing else "pursuit.to_catch", chance=chances)] * bool(chances)

    def _row(self, option: Option) -> Row:
        move, side = option.move, "fleeing" if self._chase.fleeing else "chasing"
        key = f"pursuit.{side}.{move.name.lower()}"
        if move is Move.MEET and self._chase.fleeing:
            ground = say("pursuit.screened" if option.screened else "pursuit.exposed", run=option.run)
            return Row(
                say(f"{key}.name", direction=say(f"direction.{option.number}")),
                [ground],
                detail=say(f"{key}.does"),
            )
        if move is Move.FOLLOW:
            key += (
                "_both"
                if all(band.chasers for band in option.bands)
                else "_fast"
                if option.number
                else "_slow"
            )
        if move in (Move.SPLIT, Move.FOLLOW):
            fates: list[Line] = [
                say(
                    "pursuit.band",
                    names=self._names(band.runners),
                    count=len(band.chasers),
                )
                for band in option.bands
            ]
            chances = self._prospects(option.bands)
            return Row(say(f"{key}.name", count=option.number), chances, detail=[say(f"{key}.does"), *fates])
        odds = self._prospects(option.bands)
        return Row(say(f"{key}.name"), odds, _KEYS.get(move, ""), detail=say(f"{key}.does"))

    def _party(self, role: str, figures: Sequence[Id], rides: bool, label: str = "") -> list[Run]:
        ours = (role == "runners") == self._chase.fleeing
        return [
            (say(f"pursuit.{label or role}").ljust(_LABEL), palette.DIM),
            (say("pursuit.driving" if rides else "pursuit.walking").ljust(_LABEL), palette.INFO),
            (
                self._names(figures, reps=True) or say("pursuit.nobody"),
                palette.BRIGHT if ours else palette.WARN,
            ),
        ]

    def _track(self, band: Band) -> list[Run]:
        """The chasers are at its left end, and the runners as far along it as their lead."""
        legs = band.legs[: self._shown] if band is self._band else band.legs
        lead = legs[-1].lead if legs else sum(self._pursuit.lead_dice)
        end = band.end if len(legs) == len(band.legs) else End.OPEN
        length = (CLEAN_AWAY + 1) * _CELLS_AN_HOUR
        gap = length if end is End.ESCAPED else max(0, min(length, lead * _CELLS_AN_HOUR))
        chasers, runners = ("h", palette.DANGER), ("@", palette.BRIGHT)
        if not self._chase.fleeing:
            chasers, runners = runners, chasers
        good = (end is End.ESCAPED) == self._chase.fleeing
        colour = palette.BRIGHT if end is End.OPEN else palette.GOOD if good else palette.DANGER
        return [
            (say("pursuit.lead").ljust(_LABEL), palette.DIM),
            chasers,
            ("━" * gap, palette.ACCENT),
            runners,
            ("·" * (length - gap), palette.DIM),
            (f" {say(f'pursuit.{end}', hours=lead)}", colour),
        ]

    def _rolls(self) -> Iterator[list[Run]]:
        pursuit, legs = self._pursuit, self._band.legs[: self._shown]
        yield [(say("pursuit.start", dice=" + ".join(map(str, pursuit.lead_dice))), palette.TEXT)]
        if pursuit.runners_ride != pursuit.chasers_ride:
            yield [(say("pursuit.outdrive" if pursuit.runners_ride else "pursuit.halved"), palette.WARN)]
        for first in range(0, len(legs), 2):
            number = say("pursuit.round", number=first // 2 + 1).ljust(_LABEL)
            yield [
                (number, palette.DIM),
                *map(_leg_text, ("runners", "chasers"), legs[first : first + 2], strict=False),
            ]

    def _draw(self, canvas: Canvas, selector: Selector | None = None, rows: Sequence[Row] = ()) -> None:
        height = min(_TALLEST, canvas.height - 1)
        frame = Rect((canvas.width - _WIDTH) // 2, (canvas.height - 1 - height) // 3, _WIDTH, height)
        canvas.box(frame, self._title)
        x, y, width, pursuit = frame.x + 2, frame.y + 1, frame.width - 4, self._pursuit
        labels = ("ahead", "behind") if len(pursuit.bands) > 1 else ("",)
        for band, label in zip(pursuit.bands, labels, strict=True):
            canvas.runs(x, y, self._party("runners", band.runners, pursuit.runners_ride, label), width=width)
            canvas.runs(x, y + 1, self._party("chasers", band.chasers, pursuit.chasers_ride), width=width)
            canvas.runs(x, y + 2, self._track(band), width=width)
            canvas.rule(x, y + 3, width)
            y += 4
        detail_top = frame.y + height - 1 - _DETAIL_ROWS
        listed = min(max(len(rows), 4), detail_top - y - 3)
        menu_top = detail_top - 1 - listed
        for offset, line in enumerate(list(self._rolls())[y + 1 - menu_top :]):
            canvas.runs(x, y + offset, line, width=width)
        canvas.rule(x, menu_top - 1, width)
        canvas.rule(x, detail_top - 1, width)
        if selector:
            selector.draw_rows(canvas, Rect(x, menu_top, width, min(listed, len(rows))), scrolls=True)
            canvas.wrapped(Rect(x, detail_top, width, _DETAIL_ROWS), rows[selector.selected].detail)
            selector.draw_hints(canvas, x, canvas.height - 1)


def _leg_text(role: str, leg: Leg) -> Run:
    text = say(f"pursuit.{role}_roll", die=leg.die, hours=abs(leg.hours), lead=leg.lead)
    return text + " " * (32 - width_of(text)), palette.TEXT
