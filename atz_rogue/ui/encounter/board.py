"""Drawing the map, with its figures and markers."""

from collections import Counter
from collections.abc import Mapping

import numpy as np
from attrs import Factory, define

from atz_rogue.content.terrain import UNKNOWN, terrain
from atz_rogue.core.geometry import COMPASS, Cell, Rect, on_storey, storey
from atz_rogue.engine.view import Place, View
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.encounter.cutaway import Cutaway
from atz_rogue.ui.encounter.marks import Mark, enemy_mark, member_mark
from atz_rogue.ui.encounter.words import Words
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.scenery import Scenery, cut_out, side_view
from atz_rogue.world.cars import NOSE, Car
from atz_rogue.world.components import Id

_DEPTH_TINT = np.array((0.62, 0.68, 0.92))


@define
class Overlay:
    """What a prompt or an animation adds to the map."""

    trail: Mapping[Cell, Colour] = Factory(dict)  # under the figures
    marks: Mapping[Cell, Mark] = Factory(dict)  # over them
    highlight: Mapping[Cell, Colour] = Factory(dict)  # behind whatever is there
    positions: Mapping[Id, Cell | None] = Factory(dict)  # enemies in mid-move; None hides one
    cursor: Cell | None = None
    storey: int | None = None  # to show, if not the active figure's


class Board:
    """One frame's drawing of the cells in `window` onto `area` of a canvas."""

    def __init__(
        self, canvas: Canvas, area: Rect, window: Rect, view: View, words: Words, storey: int = 0
    ) -> None:
        self._canvas = canvas
        self._cells = canvas.rgb[area.y : area.y + area.height, area.x : area.x + area.width]
        self._area = area
        self._window = window
        self._view = view
        self._words = words
        self._cutaway = Cutaway(view, storey)

    def on_screen(self, cell: Cell) -> Cell | None:
        window, area, cell = self._window, self._area, on_storey(cell)
        return (cell[0] - window.x + area.x, cell[1] - window.y + area.y) if cell in window else None

    def draw(self, scenery: Scenery, eye: Cell, active: Id | None, overlay: Overlay) -> None:
        view, corner, cut = self._view, (self._window.x, self._window.y), self._cutaway
        scenery.paint(
            self._cells, corner, cut.tiles, cut.elevation, cut.visible, cut.lit, view.vehicles, on_storey(eye)
        )
        if cut.storey:
            self._sink_lower_storeys()
        for place in view.places:
            self._roof(place)
        for remains in view.remains:
            self._put(remains.cell, ("%", palette.TEXT if remains.kind == "human" else marks.BLOOD, None))
        for pile in view.piles:
            self._put(pile.cell, ("[", palette.ACCENT, None))
        for car in view.cars:
            self._car(car)
        for marker in view.markers:
            self._put(marker.cell, (self._words(f"marker.{marker.key}.glyph"), marks.MARKER, None))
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
            self._tint(cell, paper)
        for cell, mark in overlay.marks.items():
            self._put(cell, mark)
        self._canvas.cursor = self.on_screen(overlay.cursor or eye)

    def _car(self, car: Car) -> None:
        """Along a street it is drawn from the side, like a wreck. Otherwise arrows mark its nose."""
        if not COMPASS[car.facing][1] and not car.crippled:
            drawing, (left, top) = side_view(car.type, car.facing), min(car.cells)
            for x, y in car.cells:
                self._put((x, y), (drawing[y - top][x - left], marks.CAR, marks.UNDER_CAR))
            return
        for cell in car.cells[:NOSE]:
            self._put(cell, ("x" if car.crippled else "↑↗→↘↓↙←↖"[car.facing], palette.BRIGHT, None))

    def _sink_lower_storeys(self) -> None:
        """Whatever lies below is darker and bluer, and stairs say which way they lead."""
        cut, window, view = self._cutaway, self._window, self._view
        below = cut.storey > cut_out(cut.storeys, window).T
        for part in ("fg", "bg"):
            self._cells[part][below] = self._cells[part][below] * _DEPTH_TINT
        stairs = terrain().codes["stairs"]
        for x, y in np.argwhere((cut.tiles == stairs) & (cut.storeys > 0)).tolist():
            cell = cut.surface((x, y))
            above = on_storey(cell, storey(cell) + 1)
            leads_up = above[0] < len(view.tiles) and view.tiles[above] == stairs
            self._put(cell, ("↕" if leads_up else ">", marks.STAIRS, None))

    def _figures(self, eye: Cell, active: Id | None, overlay: Overlay) -> None:
        crowds: Counter[Cell] = Counter()
        for enemy in self._view.enemies:
            if corner := overlay.positions.get(enemy.id, enemy.cell):
                crowds[corner] += 1
                glyph, ink, paper = enemy_mark(enemy, self._words)
                mark = glyph if crowds[corner] == 1 else str(min(9, crowds[corner])), ink, paper
                for cell in Rect(*corner, enemy.size, enemy.size).cells() if enemy.size > 1 else (corner,):
                    self._put_or_point(cell, mark, eye)
        for member in sorted(self._view.party, key=lambda member: storey(member.cell) == storey(eye)):
            if not member.carried:
                self._put_or_point(member.cell, member_mark(member, member.id == active), eye)

    def _put(self, cell: Cell, mark: Mark) -> None:
        spot, cut = on_storey(cell), self._cutaway
        if spot in self._window and not (cut.storey and spot in self._view.bounds and cut.hides(cell)):
            glyph, ink, paper = mark
            if paper and storey(cell) > cut.storey:
                paper = marks.OVERHEAD_PAPER
            at = spot[1] - self._window.y, spot[0] - self._window.x
            self._cells[at] = ord(glyph), ink, paper or self._cells[at]["bg"]

    def _tint(self, cell: Cell, paper: Colour, without_colour: str = "") -> None:
        if spot := self.on_screen(cell):
            self._canvas.rgb["bg"][spot[1], spot[0]] = paper
            if without_colour and self._canvas.plain:
                self._canvas.text(*spot, without_colour)

    def _put_or_point(self, cell: Cell, mark: Mark, eye: Cell) -> None:
        if on_storey(cell) in self._window:
            self._put(cell, mark)
        else:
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
        self._put(edge, (arrow, ink, paper or marks.ROOF))

    def _roof(self, place: Place) -> None:
        """Unseen rooms are roofed over, with the building's sign wherever it hides nothing in sight."""
        cut, window, walls = self._cutaway, self._window, place.building.rect
        left, top = max(walls.x + 1, window.x), max(walls.y + 1, window.y)
        right = min(walls.x + walls.width - 1, window.x + window.width)
        bottom = min(walls.y + walls.height - 1, window.y + window.height)
        if left >= right or top >= bottom:
            return
        shown = self._cells[top - window.y : bottom - window.y, left - window.x : right - window.x]
        if cut.storey or not place.searched:
            shown["bg"][cut.tiles[left:right, top:bottom].T == UNKNOWN] = marks.ROOF
        lines = [(place.building.sign, palette.ACCENT if place.wanted and not place.searched else marks.SIGN)]
        if place.searched:
            lines = [(place.building.sign, palette.DIM), (self._words("screen.searched"), palette.DIM)]
        for y, (text, ink) in enumerate(lines, (top + bottom - len(lines)) // 2):
            x = (left + right - len(text)) // 2
            fits = x >= left and top <= y < bottom
            if fits and True not in cut.visible[x : x + len(text), y].tolist():
                self._canvas.text(
                    x - window.x + self._area.x, y - window.y + self._area.y, text, ink, marks.ROOF
                )
