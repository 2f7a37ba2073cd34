"""The whole area on one screen."""

from collections.abc import Callable
from functools import partial

import numpy as np

from atz_rogue.content.terrain import UNKNOWN
from atz_rogue.core.geometry import Cell, Rect, on_storey, storey
from atz_rogue.engine.view import Place
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.encounter.board import Board, Overlay
from atz_rogue.ui.encounter.cutaway import Cutaway
from atz_rogue.ui.encounter.describing import lettered_places, place_state
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.swatches import IN_SIGHT, Relief, swatches
from atz_rogue.ui.widgets import show_help

_LEGEND = 26
_UNSEARCHED: Colour = (128, 116, 104)
_SEARCHED: Colour = (62, 58, 58)
_WANTED: Colour = (164, 116, 32)


def _colour(place: Place) -> Colour:
    return _SEARCHED if place.searched else _WANTED if place.wanted else _UNSEARCHED


def _shrunk(stage: Stage, canvas: Canvas, room: Rect) -> Callable[[Cell], Cell]:
    """Draw the map two cells to a character, scaled to fit. Returns where a map cell went."""
    view, (width, height) = stage.view, stage.view.bounds.size
    columns, rows = min(width, room.width), min((height + 1) // 2, room.height)
    left, top = room.x + (room.width - columns) // 2, room.y + (room.height - rows) // 2
    # Only the cells that show are looked at, so a larger map takes no longer.
    xs, ys = np.arange(columns) * width // columns, np.arange(2 * rows) * height // (2 * rows)
    tiles, ground = view.tiles[np.ix_(xs, ys)], swatches(False)[IN_SIGHT, Relief.PLAIN, :, 0]
    by_code = (ground["bg"][:, :3] * 0.8 + ground["fg"][:, :3] * 0.2).astype(np.uint8)
    by_code[UNKNOWN] = palette.PANEL
    colours, glyphs = by_code.take(tiles, axis=0), np.where(tiles, ord("."), ord(" "))
    for place in view.places:
        across, down = place.building.rect.slices
        under = (
            slice(*xs.searchsorted((across.start, across.stop))),
            slice(*ys.searchsorted((down.start, down.stop))),
        )
        colours[under], glyphs[under] = _colour(place), ord("#")
    cells = canvas.rgb[top : top + rows, left : left + columns].T
    if canvas.plain:
        cells["ch"] = glyphs[:, ::2]
    else:
        cells["ch"], cells["fg"], cells["bg"] = ord("▀"), colours[:, ::2], colours[:, 1::2]
    return lambda cell: (left + on_storey(cell)[0] * columns // width, top + cell[1] * rows // height)


def _draw(stage: Stage, canvas: Canvas) -> None:
    view, words, (width, height) = stage.view, stage.words, stage.view.bounds.size
    canvas.text(0, 0, words("screen.overview", town=view.town), palette.BRIGHT)
    canvas.runs(0, canvas.height - 1, stage.display.keymap.hints("menu", "back", "help"))
    room = Rect(0, 1, canvas.width - _LEGEND - 1, canvas.height - 2)
    if width <= room.width and height <= room.height:
        area = Rect((canvas.width - width) // 2, 1 + (room.height - height) // 2, width, height)
        board = Board(canvas, area, view.bounds, view, words, Cutaway(view, storey(stage.eye)))
        board.paint_ground(stage.scenery, stage.eye, stage.blood.stains)
        board.draw(stage.eye, None, Overlay())
        return
    where = _shrunk(stage, canvas, room)
    for y, (letter, place) in enumerate(lettered_places(stage)[: room.height], room.y):
        canvas.text(*where(place.building.rect.centre), letter, palette.BRIGHT, _colour(place))
        mark = marks.OBJECTIVE if place.wanted and not place.searched else " "
        canvas.runs(
            room.width + 1,
            y,
            [(f"{letter}{mark}", palette.ACCENT), (place.building.name, place_state(place, words)[1])],
        )
    figures = [(enemy.cell, marks.enemy_mark(enemy, words)) for enemy in view.enemies]
    figures += [(m.cell, marks.member_mark(m, m.cell == stage.eye)) for m in reversed(view.party)]
    for cell, (glyph, ink, paper) in figures:
        canvas.text(*where(cell), glyph, ink, paper)
    canvas.cursor = where(stage.eye)


def show_overview(stage: Stage) -> None:
    display, picture = stage.display, partial(_draw, stage)
    while display.keymap.command(display.key(picture), "menu") == "help":
        show_help(display, [], stage.words("help.overview"), backdrop=picture)
