"""The whole map screen: what is on it now, and laying it out."""

from collections.abc import Sequence
from functools import cached_property, partial

from attrs import evolve

from atz_rogue.core.geometry import Cell, Rect, distance, on_storey, shifted, storey
from atz_rogue.engine.decisions import Plan
from atz_rogue.engine.journal import Entry
from atz_rogue.engine.lookout import THREAT_RANGE
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.view import Enemy, Member
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas, Draw
from atz_rogue.ui.display import Display
from atz_rogue.ui.encounter.blood import Blood
from atz_rogue.ui.encounter.board import Board, Overlay
from atz_rogue.ui.encounter.camera import Camera
from atz_rogue.ui.encounter.cutaway import Cutaway
from atz_rogue.ui.encounter.messages import strip
from atz_rogue.ui.encounter.panel import panel_rows
from atz_rogue.ui.encounter.words import Words
from atz_rogue.ui.learning.aside import Aside
from atz_rogue.ui.lettering import Lines, Place, write_lines
from atz_rogue.ui.memo import Memo
from atz_rogue.ui.scenery import Scenery
from atz_rogue.ui.text import Line, Run, wrap_all
from atz_rogue.ui.transcript import Transcript
from atz_rogue.world.components import Id, Posture
lazy from atz_rogue.ui.encounter.overlays import Overlays
lazy from atz_rogue.ui.encounter.reciting import recite  # it reads this stage
lazy from atz_rogue.ui.encounter.shading import Zone

_PickedOut = tuple[Sequence["Zone"], Sequence[Run]]

_OVERLAYS = ("auto", "danger", "reach", "fire", "cover", "off")
_NARROW_PANEL, _WIDE_PANEL, _WIDE_SCREEN = 23, 27, 100
_FRAMED_THREATS = 4
_PROMPT_GROWS = 3  # rows


def _draw_prompt(canvas: Canvas, area: Rect, below: Rect, prompt: Sequence[Line]) -> Rect:
    """A long one takes rows from the map, since it may hold the odds. Returns what the map has left."""
    if (extra := min(_PROMPT_GROWS, len(wrap_all(prompt, below.width)) - below.height)) > 0:
        below = Rect(0, below.y - extra, below.width, below.height + extra)
        area = evolve(area, height=area.height - extra)
        canvas.fill(below)
    canvas.wrapped(below, prompt)
    return area


class Stage:
    own_way = True  # it opens with the player's standing answers
    brisk = False  # the player is racing, so nothing is confirmed
    spare_hint = "actions"
    risks_taken: frozenset[object] = frozenset()  # warnings waved aside on the way out
    aside: Aside | None = None  # a hint or a lesson

    def __init__(
        self, display: Display, seat: Seat, date: str, journal: list[Entry], words: Words | None = None
    ) -> None:
        self.display = display
        self.seat = seat
        self.journal = journal
        self.words = words or Words(seat, display.keymap)
        self.view = seat.view()
        self.eye: Cell = self.view.party[0].cell if self.view.party else (0, 0)
        self.threats: list[Enemy] = []  # near the eye, nearest first
        self.fresh_from = max(0, len(journal) - 3)  # the first entry since the last order
        self.notice: Run | None = None  # a refusal, or a failed save
        self.shot: Plan | None = None  # being aimed
        self.has_attacked: tuple[int, Id] | None = None  # a turn and a figure
        self.bound_for: dict[Id, Cell] = {}  # where each figure was last sent
        self.attacks: Memo[list[str]] = Memo()  # that are worth a hint
        self.scenery = Scenery(self.view.briefing.light, self.view.briefing.weather)
        self.blood = Blood()
        self._overlay = _OVERLAYS[0]
        self._date = date
        self._camera = Camera()
        self._side: Memo[Lines] = Memo()
        self._cutaway: Memo[Cutaway] = Memo()
        self._strip: tuple[object, tuple[list[list[Run]], int]] = (None, ([], 0))
        self.restyle()
        self.refresh()

    def restyle(self) -> None:
        """Take up the keys as they now are."""
        self._zones: Memo[_PickedOut] = Memo()
        self.words.name_keys(self.display.keymap)

    @property
    def actor(self) -> Member:
        """The figure that the waiting decision is about."""
        member = self.view.member(self.seat.decision.actor if self.seat.decision else None)
        assert member
        return member

    def refresh(self) -> None:
        view = self.view = self.seat.view()
        if member := view.member(self.seat.decision.actor if self.seat.decision else view.leader):
            self.eye = member.cell
        ranges = sorted((distance(self.eye, enemy.cell), enemy) for enemy in view.enemies)
        self.threats = [
            enemy
            for inches, enemy in ranges
            if (
                not enemy.down if enemy.sheet else inches <= THREAT_RANGE and enemy.posture is not Posture.OUT
            )
        ]
        self.shot = None
        self.blood.note(view)

    def forget_arrivals(self) -> None:
        """A journey to a wall or a vehicle ends beside it."""
        for member in self.view.party:
            if member.id in self.bound_for and distance(member.cell, self.bound_for[member.id]) <= 1:
                del self.bound_for[member.id]

    def hold_still(self) -> None:
        """Go on showing the ground as it is now, until the next refresh."""
        self.view = evolve(self.view, tiles=self.view.tiles.copy())

    @cached_property
    def _overlays(self) -> Overlays:
        return Overlays()

    def next_overlay(self) -> None:
        self._overlay = _OVERLAYS[(_OVERLAYS.index(self._overlay) + 1) % len(_OVERLAYS)]
        if self._overlay in ("auto", "off"):
            self.notice = self._overlays.notice(self._overlay)

    def likely_steps(self) -> list[Cell]:
        """The cells around the eye, straight ahead first."""
        facing = next((member.facing for member in self.view.party if member.cell == self.eye), 0)
        return [shifted(self.eye, facing + turn) for turn in (0, 1, -1, 2, -2, 3, -3, 4)]

    @property
    def bearing(self) -> Cell | None:
        """Where exploring leads, if not to the next building."""
        return None

    @property
    def must_stay(self) -> bool:
        """Whether leaving would lose a race, in which no question stands between a slip and the end."""
        return False

    @property
    def won(self) -> bool:
        """Whether it ended in a way that needs no last look at the map."""
        return False

    def refuse(self, reason: str) -> None:
        self.notice = self.words.refusal(reason), palette.WARN

    def picture(
        self, hints: Line = (), prompt: Sequence[Line] | None = None, overlay: Overlay | None = None
    ) -> Draw:
        """The screen, with `prompt` in place of the messages if there is one."""
        return partial(self._draw, hints=hints, prompt=prompt, overlay=overlay or Overlay())

    def _draw(self, canvas: Canvas, hints: Line, prompt: Sequence[Line] | None, overlay: Overlay) -> None:
        if isinstance(canvas, Transcript):
            recite(self, canvas, hints, prompt)
            return
        view, decision = self.view, self.seat.decision
        active = decision.actor if decision else None
        panel_width = _WIDE_PANEL if canvas.width >= _WIDE_SCREEN else _NARROW_PANEL
        strip_height = min(7, 4 + (canvas.height - 24) // 8)
        area = Rect(0, 1, canvas.width - panel_width - 1, canvas.height - strip_height - 2)
        side = self._side.get(
            (view, area, active, self.shot), lambda: self._beside(area, panel_width, active)
        )
        write_lines(canvas, side)
        lines: dict[Place, Line] = {}
        below = Rect(0, area.height + 1, canvas.width, strip_height)
        if prompt is None:
            rows, hints = self._messages(below, hints)
            lines |= {(0, y, canvas.width): row for y, row in enumerate(rows, below.y)}
        write_lines(canvas, lines | {(0, canvas.height - 1, canvas.width): hints})
        if prompt is not None:
            area = _draw_prompt(canvas, area, below, [*prompt[:-1], [self.notice]] if self.notice else prompt)
        if self.aside:
            area = self.aside(canvas, area)
        self._draw_map(canvas, area, active, overlay)

    def _draw_map(self, canvas: Canvas, area: Rect, active: Id | None, overlay: Overlay) -> None:
        view, shown = self.view, storey(self.eye) if overlay.storey is None else overlay.storey
        zones, legend = self._picked_out(active, overlay.purpose)
        others = [self.eye] if overlay.cursor else [enemy.cell for enemy in self.threats[:_FRAMED_THREATS]]
        focus = overlay.cursor or self.eye
        window = self._camera.frame(area.size, view.bounds.size, on_storey(focus), [*map(on_storey, others)])
        if legend:  # it covers the last row, so that the map does not move as it comes and goes
            area, window = (Rect(each.x, each.y, each.width, each.height - 1) for each in (area, window))
            write_lines(canvas, {(area.x, area.y + area.height, area.width): legend})
        cutaway = self._cutaway.get((view, shown), lambda: Cutaway(view, shown))
        board = Board(canvas, area, window, view, self.words, cutaway)
        board.paint_ground(self.scenery, self.eye, self.blood.stains)
        board.draw(self.eye, active, overlay, zones if shown == storey(self.eye) else ())

    def _picked_out(self, active: Id | None, purpose: str) -> _PickedOut:
        """The overlay and its legend. While the turn plays on, only the legend stays."""
        view, mode = self.view, self._overlay
        member = view.member(view.leader if active is None else active)
        if not member or mode == "off" or (mode == "auto" and not self.threats) or self.seat.over:
            return (), ()

        def work_out() -> _PickedOut:
            zones, legend = self._overlays.show(mode, view, member, self.threats, purpose)
            key = self.display.keymap.label("map", "overlay")
            return zones, [*legend, (f"  {key}", palette.ACCENT)] if legend else ()

        zones, legend = self._zones.get((view, member.id, mode, purpose), work_out)
        return () if active is None else zones, legend

    def _beside(self, area: Rect, panel_width: int, active: Id | None) -> Lines:
        """The title over the map, and the panel next to it."""
        rows = self._panel((panel_width, area.height + 1), active)
        lines: dict[Place, Line] = {(area.width + 1, y, panel_width): row for y, row in enumerate(rows)}
        return lines | {(0, 0, area.width): self._title(area.width)}

    def _panel(self, size: Cell, active: Id | None) -> Sequence[list[Run]]:
        return panel_rows(self.view, self.words, size, self.eye, active, self.shot)

    def _title(self, width: int) -> list[Run]:
        view = self.view
        place = view.place_at(self.eye)
        street = next((street.name for street in view.streets if self.eye in street.rect), None)
        where = place.building.name if place else street
        name, date = f"{where}, {view.town}" if where else view.town, f"  {self._date}"
        height = f"{self.words.height(view, self.eye).upper()}  " if storey(self.eye) else ""
        fits = len(height + name + date) <= width
        return [(height, palette.ACCENT), (name, palette.BRIGHT), (date if fits else "", palette.DIM)]

    def _messages(self, area: Rect, hints: Line) -> tuple[list[list[Run]], Line]:
        """The latest lines, and the hints, led by the way to any lines that did not fit."""
        height = area.height - bool(self.notice)
        wanted = len(self.journal), self.fresh_from, area.width, height
        if self._strip[0] != wanted:
            self._strip = wanted, strip(self.journal, self.fresh_from, area.width, height, self.words)
        rows, left_out = self._strip[1]
        if left_out and hints and not isinstance(hints, str):
            hints = [
                *self.display.keymap.hints("map", ("log", self.words("screen.more", count=left_out))),
                *hints,
            ]
        return [*rows, *([[self.notice]] if self.notice else [])], hints
