"""Setting up a campaign. Every default is sound, so Enter begins at once."""

from collections.abc import Callable

from attrs import evolve

from atz_rogue.campaign import founding
from atz_rogue.campaign.calendar import Pace, slots
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import Difficulty, Length, tables
from atz_rogue.content.weapons import WeaponKind, weapons
from atz_rogue.ui.camp.pickers import attribute_rows, field_row, pick, pick_rules
from atz_rogue.ui.camp.sheets import weapon_text
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.words import attribute_effect, attribute_name, counted, rules_blurb, rules_name, say
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.text import width_of
from atz_rogue.ui.widgets import Row, ask_text

NameProblem = Callable[[str], str | None]

_LONGEST_STAR_NAME = 8  # what the map's panel has room for
_LONGEST_CAMPAIGN_NAME = 32
_NAMES_TRIED = 999
_NO_GUN = ""


def _weapon_rows(suits: Callable[[WeaponKind], bool]) -> dict[str, Row]:
    return {name: Row(kind.name, detail=weapon_text(kind)) for name, kind in weapons().items() if suits(kind)}


def _span_text(pace: Pace, length: Length) -> str:
    count = len(slots(pace, length))
    hours = max(1, round(count * tables().calendar.minutes_a_date / 60))
    return say("pace.length", count=count, time=counted("hour", hours))


def _length_text(length: Length) -> str:
    first, last = tables().calendar.lengths[length]
    return say(f"length.{length}.does", first=first, last=last)


def _star_name_problem(name: str) -> str | None:
    fits = 0 < width_of(name) <= _LONGEST_STAR_NAME
    return None if fits else say("setup.name_length", most=_LONGEST_STAR_NAME)


class _Form:
    def __init__(
        self, display: Display, seed: str, rules: str, pace: Pace, problem: NameProblem | None
    ) -> None:
        self._display = display
        self._problem = problem
        self._typed_name = ""
        self.star = founding.default_star(seed)
        self.rules = rules
        self.pace = pace
        self.length, self.difficulty = Length.FULL, Difficulty.NORMAL

    @property
    def name(self) -> str:
        """Until one is typed, the campaign is named after its Star."""
        if self._typed_name or not self._problem:
            return self._typed_name
        names = (self.star.name if n == 1 else f"{self.star.name} {n}" for n in range(1, _NAMES_TRIED))
        return next((name for name in names if not self._problem(name)), self.star.name)

    def fields(self) -> dict[Callable[[], object], Row]:
        """Each row, under the method that changes it."""
        star, hand = self.star, weapons()[self.star.hand_weapon]
        gun, *second = (weapons()[name] for name in star.guns)
        effect = attribute_effect(star.attribute, self.rules)
        span, level = f"{_span_text(self.pace, self.length)}.", f"difficulty.{self.difficulty}"
        second_name = second[0].name if second else say("setup.none")
        fields: dict[Callable[[], object], Row] = {
            self._ask_star_name: field_row("star", star.name, say("setup.star_detail"), "setup"),
            self._ask_attribute: field_row("attribute", attribute_name(star.attribute), effect, "setup"),
            self._ask_gun: field_row("gun", gun.name, weapon_text(gun), "setup"),
            self._ask_second_gun: field_row("second_gun", second_name, say("setup.pair_detail"), "setup"),
            self._ask_hand_weapon: field_row("hand_weapon", hand.name, weapon_text(hand), "setup"),
            self._ask_pace: field_row("pace", say(f"pace.{self.pace}"), span, "setup"),
            self._ask_length: field_row(
                "length", say(f"length.{self.length}.name"), f"{_length_text(self.length)} {span}", "setup"
            ),
            self._ask_difficulty: field_row(
                "difficulty", say(f"{level}.name"), say(f"{level}.does"), "setup"
            ),
            self._ask_rules: field_row("rules", rules_name(self.rules), rules_blurb(self.rules), "setup"),
        }
        if self._problem:
            fields[self._ask_name] = field_row("campaign", self.name, say("setup.campaign_detail"), "setup")
        return fields

    def ready(self) -> bool:
        """Whether the name will do, after asking for another if it would not."""
        return not (self._problem and self._problem(self.name)) or self._ask_name()

    def _ask_text(self, field: str, initial: str, limit: int, problem: NameProblem) -> str | None:
        title, intro = say(f"setup.{field}"), problem(initial) or ""
        return ask_text(
            self._display,
            title,
            intro=intro,
            initial=initial,
            limit=limit,
            validate=problem,
            backdrop=skyline,
        )

    def _ask_name(self) -> bool:
        assert self._problem
        typed = self._ask_text("campaign", self.name, _LONGEST_CAMPAIGN_NAME, self._problem)
        self._typed_name = typed or self._typed_name
        return bool(typed)

    def _ask_star_name(self) -> None:
        if name := self._ask_text("star", self.star.name, _LONGEST_STAR_NAME, _star_name_problem):
            self.star = evolve(self.star, name=name)

    def _ask_attribute(self) -> None:
        rows = attribute_rows(founding.attributes_on_offer(), self.rules)
        if attribute := pick(
            self._display, say("setup.attribute"), rows, self.star.attribute, about=explain("attribute")
        ):
            self.star = evolve(self.star, attribute=attribute)

    def _ask_gun(self) -> None:
        rows = _weapon_rows(lambda kind: kind.ranged)
        if gun := pick(self._display, say("setup.gun"), rows, self.star.guns[0]):
            guns = (gun, *self.star.guns[1:])
            self.star = evolve(self.star, guns=guns if founding.legal_guns(guns) else (gun,))

    def _ask_second_gun(self) -> None:
        first, *second = self.star.guns
        rows = {_NO_GUN: Row(say("setup.none"))} | _weapon_rows(weapons()[first].pairs_with)
        current = second[0] if second else _NO_GUN
        gun = pick(self._display, say("setup.second_gun"), rows, current, say("setup.pair_detail"))
        if gun is not None:
            self.star = evolve(self.star, guns=(first, gun) if gun else (first,))

    def _ask_hand_weapon(self) -> None:
        rows = _weapon_rows(lambda kind: kind.melee)
        if weapon := pick(self._display, say("setup.hand_weapon"), rows, self.star.hand_weapon):
            self.star = evolve(self.star, hand_weapon=weapon)

    def _ask_pace(self) -> None:
        rows = {pace: Row(say(f"pace.{pace}"), [_span_text(pace, self.length)]) for pace in Pace}
        self.pace = pick(self._display, say("setup.pace"), rows, self.pace) or self.pace

    def _ask_length(self) -> None:
        rows = {
            length: Row(
                say(f"length.{length}.name"), [_span_text(self.pace, length)], detail=_length_text(length)
            )
            for length in Length
        }
        self.length = pick(self._display, say("setup.length"), rows, self.length) or self.length

    def _ask_difficulty(self) -> None:
        rows = {d: Row(say(f"difficulty.{d}.name"), detail=say(f"difficulty.{d}.does")) for d in Difficulty}
        self.difficulty = (
            pick(self._display, say("setup.difficulty"), rows, self.difficulty) or self.difficulty
        )

    def _ask_rules(self) -> None:
        self.rules = pick_rules(self._display, self.rules)


def new_campaign(
    display: Display,
    seed: str,
    rules: str,
    pace: Pace,
    name_problem: NameProblem | None,
    length: Length = Length.FULL,
    difficulty: Difficulty = Difficulty.NORMAL,
) -> tuple[str, Campaign] | None:
    """A campaign and its name, which is asked for only if `name_problem` is given. None is backing out."""
    form, begin = _Form(display, seed, rules, pace, name_problem), "begin"
    form.length, form.difficulty = length, difficulty
    chosen: Callable[[], object] | str | None = begin
    while True:
        rows: dict[Callable[[], object] | str, Row] = {
            begin: Row(say("setup.begin"), key="setup.begin", detail=say("setup.begin_detail"))
        }
        rows.update(form.fields().items())
        chosen = pick(display, say("setup.title"), rows, chosen, say("setup.intro"), about=explain("setup"))
        if chosen is None:
            return None
        if callable(chosen):
            chosen()
        elif form.ready():
            return form.name, founding.new_campaign(
                seed, form.rules, form.pace, form.star, form.length, form.difficulty
            )
