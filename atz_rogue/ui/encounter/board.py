"""Drawing the map, with its figures and markers."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

import numpy as np
from attrs import Factory, define

from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import COMPASS, WIDEST_MAP, Cell, Rect, on_storey, storey
from atz_rogue.engine.view import View
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import CELL_WORDS, INK_WORD, PAPER_WORD, Canvas, word
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.encounter.cutaway import Cutaway
from atz_rogue.ui.encounter.marks import Mark, enemy_mark, member_mark
from atz_rogue.ui.encounter.words import Words
from atz_rogue.ui.memo import Memo
from atz_rogue.ui.palette import HIGHLIGHT_LEVEL, Colour
from atz_rogue.ui.scenery import Scenery, side_view
from atz_rogue.ui.survey import Slices, overlap
from atz_rogue.world.cars import NOSE, cells_at
from atz_rogue.world.components import Id
lazy from atz_rogue.ui.encounter.shading import Zone

_Sign = tuple[Cell, Slices, str, Colour]
_last_signs: Memo[list[_Sign]] = Memo()


@define
class Overlay:
    """What a prompt or an animation adds to the map."""

    trail: Mapping[Cell, Colour] = Factory(dict)  # under the figures
    marks: Mapping[Cell, Mark] = Factory(dict)  # over them
    highlight: Mapping[Cell, Colour] = Factory(dict)  # behind whatever is there
    glow: Mapping[Cell, Colour] = Factory(dict)  # light added to the ground in sight
    positions: Mapping[Id, Cell | None] = Factory(dict)  # enemies in mid-move; None hides one
    cursor: Cell | None = None
    storey: int | None = None  # to show, if not the active figure's
    purpose: str = ""  # the verb that a cell is being chosen for


@lru_cache(maxsize=32)
def _car_marks(vehicle_type: str, centre: Cell, facing: int, crippled: bool) -> list[tuple[Cell, Mark]]:
    """Along a street it is drawn from the side, like a wreck. Otherwise arrows mark its nose."""
    cells = cells_at(vehicle_type, centre, facing)
    if COMPASS[facing][1] or crippled:
        return [
            (cell, ("x" if crippled else "↑↗→↘↓↙←↖"[facing], palette.BRIGHT, None)) for cell in cells[:NOSE]
        ]
    drawing, (left, top) = side_view(vehicle_type, facing), min(cells)
    return [((x, y), (drawing[y - top][x - left], marks.CAR, marks.UNDER_CAR)) for x, y in cells]


class Board:
    """One frame's drawing of the cells in `window` onto `area` of a canvas."""

    def __init__(
        self, canvas: Canvas, area: Rect, window: Rect, view: View, words: Words, cutaway: Cutaway
    ) -> None:
        self._canvas = canvas
        self._area = area
        self._window = window
        self._view = view
        self._words = words
        self._cutaway = cutaway
        self._columns = range(window.x, window.x + window.width)
        self._rows = range(window.y, window.y + window.height)
        self._shift = area.x - window.x, area.y - window.y
        self._corner = self._shift[1] * canvas.width + self._shift[0]

    def on_screen(self, cell: Cell) -> Cell | None:
        x, y = cell = on_storey(cell)
        return (x + self._shift[0], y + self._shift[1]) if cell in self._window else None

    def paint_ground(self, scenery: Scenery, eye: Cell, stains: frozenset[Cell]) -> None:
        area, canvas, survey = self._area, self._canvas, self._cutaway.survey(eye, stains)
        cells = canvas.rgb[area.y : area.y + area.height, area.x : area.x + area.width]
        scenery.paint(cells, (self._window.x, self._window.y), survey, canvas.plain)

    def draw(self, eye: Cell, active: Id | None, overlay: Overlay, zones: Sequence[Zone] = ()) -> None:
        """Everything that lies over the ground."""
        view = self._view
        for zone in zones:
            zone.draw(self._canvas, self._window, self._corner, self._cutaway.visible)
        if self._cutaway.storey:
            self._stairs()
        self._signs()
        for remains in view.remains:
            self._put(remains.cell, ("%", palette.TEXT if remains.kind == "human" else marks.CARCASS, None))
        for pile in view.piles:
            self._put(pile.cell, ("[", palette.ACCENT, None))
        for car in view.cars:
            for cell, mark in _car_marks(car.type, car.cell, car.facing, car.crippled):
                self._put(cell, mark)
        for marker in view.markers:
            self._put(marker.cell, (self._words(f"marker.{marker.key}.glyph"), marks.MARKER, None))
        for cell, light in overlay.glow.items():
            self._light_up(cell, light)
        for cell, paper in overlay.trail.items():
            self._tint(cell, paper, "*")
        for place in view.places:
            if place.wanted and not place.searched:
                self._point_to(place.building.rect.centre, eye, palette.ACCENT)
        for cells, glyph, ink in ((view.sounds, "!", palette.WARN), (view.last_seen, "?", marks.FALLEN)):
            for cell in cells:
                self._put_or_point(cell, (glyph, ink, None), eye)
        self._figures(eye, active, overlay)
        for cell, paper in overlay.highlight.items():
            self._tint(cell, paper, ink=palette.BRIGHT)
        for cell, mark in overlay.marks.items():
            self._put(cell, mark)
        self._canvas.cursor = self.on_screen(overlay.cursor or eye)

    def _word_of(self, cell: Cell) -> int | None:
        """Where on the canvas a cell starts, if it is in the window."""
        x, y = cell if cell[0] < WIDEST_MAP else on_storey(cell)
        if x in self._columns and y in self._rows:
            return (self._corner + y * self._canvas.width + x) * CELL_WORDS
        return None

    def _stairs(self) -> None:
        """Above the ground, they say which way they lead."""
        cut, view, stairs = self._cutaway, self._view, terrain().codes["stairs"]
        for x, y in np.argwhere((cut.tiles == stairs) & (cut.storeys > 0)).tolist():
            cell = cut.surface((x, y))
            above = on_storey(cell, storey(cell) + 1)
            leads_up = above[0] < len(view.tiles) and view.tiles[above] == stairs
            self._put(cell, ("↕" if leads_up else ">", marks.STAIRS, None))

    def _figures(self, eye: Cell, active: Id | None, overlay: Overlay) -> None:
        crowds: dict[Cell, int] = {}
        for enemy in self._view.enemies:
            if corner := overlay.positions.get(enemy.id, enemy.cell):
                crowd = crowds[corner] = crowds.get(corner, 0) + 1
                glyph, ink, paper = enemy_mark(enemy, self._words)
                mark = glyph if crowd == 1 else str(min(9, crowd)), ink, paper
                for cell in Rect(*corner, enemy.size, enemy.size).cells() if enemy.size > 1 else (corner,):
                    self._put_or_point(cell, mark, eye)
        level = storey(eye)
        for member in sorted(self._view.party, key=lambda member: storey(member.cell) == level):
            if not member.carried:
                self._put_or_point(member.cell, member_mark(member, member.id == active), eye)

    def _put(self, cell: Cell, mark: Mark) -> bool:
        """Returns whether the cell is in the window."""
        (x, y), cut, above = cell, self._cutaway, 0
        if x >= WIDEST_MAP:
            (x, y), above = on_storey(cell), storey(cell)
        if x not in self._columns or y not in self._rows:
            return False
        if not (cut.storey and (x, y) in self._view.bounds and cut.hides(cell)):
            canvas, (glyph, ink, paper) = self._canvas, mark
            at, words = (self._corner + y * canvas.width + x) * CELL_WORDS, canvas.words
            words[at], words[at + INK_WORD] = ord(glyph), word(ink)
            if paper:
                words[at + PAPER_WORD] = word(marks.OVERHEAD_PAPER if above > cut.storey else paper)
        return True

    def _tint(self, cell: Cell, paper: Colour, without_colour: str = "", ink: Colour | None = None) -> None:
        if (at := self._word_of(cell)) is not None:
            self._canvas.words[at + PAPER_WORD] = word(paper)
            if ink:
                self._canvas.words[at + INK_WORD] = word(ink)
            if without_colour and self._canvas.plain:
                self._canvas.words[at] = ord(without_colour)

    def _light_up(self, cell: Cell, light: Colour) -> None:
        at, words, spot = self._word_of(cell), self._canvas.words, on_storey(cell)
        if at is not None and spot in self._view.bounds and self._cutaway.visible.item(spot):
            for part, most in ((at + INK_WORD, 255), (at + PAPER_WORD, HIGHLIGHT_LEVEL - 1)):
                old = words[part].to_bytes(4, "little")
                red, green, blue = (min(most, was + more) for was, more in zip(old, light, strict=False))
                words[part] = word((red, green, blue))

    def _put_or_point(self, cell: Cell, mark: Mark, eye: Cell) -> None:
        if not self._put(cell, mark):
            self._point_to(cell, eye, mark[1], mark[2])

    def _point_to(self, cell: Cell, eye: Cell, ink: Colour, paper: Colour | None = None) -> None:
        """An arrow where the line to something off the screen crosses the edge."""
        window, cell, eye = self._window, on_storey(cell), on_storey(eye)
        if cell in window:
            return
        if eye not in window:
            eye = window.centre
        dx, dy = cell[0] - eye[0], cell[1] - eye[1]
        across = ((window.x + window.width - 1 if dx > 0 else window.x) - eye[0]) / dx if dx else 2.0
        down = ((window.y + window.height - 1 if dy > 0 else window.y) - eye[1]) / dy if dy else 2.0
        arrow = ("→" if dx > 0 else "←") if across < down else ("↓" if dy > 0 else "↑")
        share = min(across, down)
        edge = on_storey((eye[0] + round(dx * share), eye[1] + round(dy * share)), self._cutaway.storey)
        self._put(edge, (arrow, ink, paper or palette.ROOF))

    def _signs(self) -> None:
        """A building's name goes on its roof, wherever it hides nothing in sight."""
        wanted = self._columns, self._rows, self._view.places
        for (x, y), under, text, ink in _last_signs.get(wanted, lambda: list(self._fit_signs())):
            if 1 not in self._cutaway.visible[under].tobytes():
                self._canvas.text(x + self._shift[0], y + self._shift[1], text, ink, palette.ROOF)

    def _fit_signs(self) -> Iterator[_Sign]:
        for place in self._view.places:
            roof = overlap(place.building.rect.grown(-1), self._window)
            lines = [(place.building.sign, marks.SIGN)]
            if place.wanted:
                lines = [(place.building.sign, palette.ACCENT), (marks.OBJECTIVE, palette.ACCENT)]
            if place.searched:
                lines = [(place.building.sign, palette.DIM), (self._words("screen.searched"), palette.DIM)]
            for y, (text, ink) in enumerate(lines, roof.y + (roof.height - len(lines)) // 2):
                if (spot := (roof.x + (roof.width - len(text)) // 2, y)) in roof:
                    yield spot, Rect(*spot, len(text), 1).slices, text, ink
