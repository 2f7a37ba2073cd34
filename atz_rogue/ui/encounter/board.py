"""Drawing the map, with its figures and markers."""

from collections import Counter
from collections.abc import Mapping

from attrs import Factory, define

from atz_rogue.content.terrain import UNKNOWN
from atz_rogue.core.geometry import Cell, Rect
from atz_rogue.engine.view import Place, View
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.encounter.marks import Mark, enemy_mark, member_mark
from atz_rogue.ui.encounter.words import Words
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.scenery import Scenery
from atz_rogue.world.components import Id


@define
class Overlay:
    """What a prompt or an animation adds to the map."""

    trail: Mapping[Cell, Colour] = Factory(dict)  # under the figures
    marks: Mapping[Cell, Mark] = Factory(dict)  # over them
    highlight: Mapping[Cell, Colour] = Factory(dict)  # behind whatever is there
    positions: Mapping[Id, Cell | None] = Factory(dict)  # enemies in mid-move; None hides one
    cursor: Cell | None = None


class Board:
    """One frame's drawing of the cells in `window` onto `area` of a canvas."""

    def __init__(self, canvas: Canvas, area: Rect, window: Rect, view: View, words: Words) -> None:
        self._canvas = canvas
        self._cells = canvas.rgb[area.y : area.y + area.height, area.x : area.x + area.width]
        self._area = area
        self._window = window
        self._view = view
        self._words = words

    def on_screen(self, cell: Cell) -> Cell | None:
        window, area = self._window, self._area
        return (cell[0] - window.x + area.x, cell[1] - window.y + area.y) if cell in window else None

    def draw(self, scenery: Scenery, eye: Cell, active: Id | None, overlay: Overlay) -> None:
        view, corner = self._view, (self._window.x, self._window.y)
        scenery.paint(
            self._cells, corner, view.tiles, view.elevation, view.visible, view.lit, view.vehicles, eye
        )
        for place in view.places:
            self._roof(place)
        for remains in view.remains:
            self._put(remains.cell, ("%", palette.TEXT if remains.kind == "human" else marks.BLOOD, None))
        for pile in view.piles:
            self._put(pile.cell, ("[", palette.ACCENT, None))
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

    def _figures(self, eye: Cell, active: Id | None, overlay: Overlay) -> None:
        crowds: Counter[Cell] = Counter()
        for enemy in self._view.enemies:
            if corner := overlay.positions.get(enemy.id, enemy.cell):
                crowds[corner] += 1
                glyph, ink, paper = enemy_mark(enemy, self._words)
                mark = glyph if crowds[corner] == 1 else str(min(9, crowds[corner])), ink, paper
                for cell in Rect(*corner, enemy.size, enemy.size).cells() if enemy.size > 1 else (corner,):
                    self._put_or_point(cell, mark, eye)
        for member in self._view.party:
            if not member.carried:
                self._put_or_point(member.cell, member_mark(member, member.id == active), eye)

    def _put(self, cell: Cell, mark: Mark) -> None:
        if cell in self._window:
            glyph, ink, paper = mark
            at = cell[1] - self._window.y, cell[0] - self._window.x
            self._cells[at] = ord(glyph), ink, paper or self._cells[at]["bg"]

    def _tint(self, cell: Cell, paper: Colour, without_colour: str = "") -> None:
        if spot := self.on_screen(cell):
            self._canvas.rgb["bg"][spot[1], spot[0]] = paper
            if without_colour and self._canvas.plain:
                self._canvas.text(*spot, without_colour)

    def _put_or_point(self, cell: Cell, mark: Mark, eye: Cell) -> None:
        if cell in self._window:
            self._put(cell, mark)
        else:
            self._point_to(cell, eye, mark[1], mark[2])

    def _point_to(self, cell: Cell, eye: Cell, ink: Colour, paper: Colour | None = None) -> None:
        """An arrow where the line to something off the screen crosses the edge."""
        window = self._window
        if cell in window:
            return
        if eye not in window:
            eye = window.centre
        dx, dy = cell[0] - eye[0], cell[1] - eye[1]
        across = ((window.x + window.width - 1 if dx > 0 else window.x) - eye[0]) / dx if dx else 2.0
        down = ((window.y + window.height - 1 if dy > 0 else window.y) - eye[1]) / dy if dy else 2.0
        arrow = ("→" if dx > 0 else "←") if across < down else ("↓" if dy > 0 else "↑")
        share = min(across, down)
        self._put((eye[0] + round(dx * share), eye[1] + round(dy * share)), (arrow, ink, paper or marks.ROOF))

    def _roof(self, place: Place) -> None:
        """Unseen rooms are roofed over, with the building's sign wherever it hides nothing in sight."""
        view, window, walls = self._view, self._window, place.building.rect
        left, top = max(walls.x + 1, window.x), max(walls.y + 1, window.y)
        right = min(walls.x + walls.width - 1, window.x + window.width)
        bottom = min(walls.y + walls.height - 1, window.y + window.height)
        if left >= right or top >= bottom:
            return
        shown = self._cells[top - window.y : bottom - window.y, left - window.x : right - window.x]
        if not place.searched:
            shown["bg"][view.tiles[left:right, top:bottom].T == UNKNOWN] = marks.ROOF
        lines = [(place.building.sign, palette.ACCENT if place.wanted and not place.searched else marks.SIGN)]
        if place.searched:
            lines = [(place.building.sign, palette.DIM), (self._words("screen.searched"), palette.DIM)]
        for y, (text, ink) in enumerate(lines, (top + bottom - len(lines)) // 2):
            x = (left + right - len(text)) // 2
            fits = x >= left and top <= y < bottom
            if fits and True not in view.visible[x : x + len(text), y].tolist():
                self._canvas.text(
                    x - window.x + self._area.x, y - window.y + self._area.y, text, ink, marks.ROOF
                )
