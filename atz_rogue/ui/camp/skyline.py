"""The dead town at dusk that stands behind these screens."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from atz_rogue.core.geometry import Rect
from atz_rogue.core.streams import Stream
from atz_rogue.mapgen.noise import grain, patches
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.palette import HIGHLIGHT_LEVEL, Colour
from atz_rogue.ui.transcript import Transcript

# From overhead to the horizon, and under the highlight level, so that few colours give a plain black sky.
_SKY = np.array([(8, 9, 18), (14, 14, 32), (36, 22, 44), (92, 36, 40), (127, 72, 30)])
_SMOKE: Colour = (22, 16, 24)
_FAR: Colour = (38, 22, 32)
_NEAR: Colour = (9, 8, 12)
_ROAD: Colour = (16, 17, 26)
_STAR: Colour = (132, 136, 168)
_WINDOW: Colour = (226, 164, 70)
_LAMPLIGHT: Colour = (100, 72, 16)
_FIRELIGHT: Colour = (110, 40, 0)
_DEAD: Colour = (196, 84, 66)
_STREET_ROWS = 3
_CELLS_TO_A_STAR = 45
_WINDOWS_TO_A_LAMP = 11
_CLEARING = 12  # columns on each side of the squad


def skyline(canvas: Canvas) -> None:
    if not isinstance(canvas, Transcript):
        canvas.bytes[:] = _picture(canvas.width, canvas.height, canvas.plain)


@lru_cache(maxsize=1)
def _picture(width: int, height: int, plain: bool) -> NDArray[np.uint8]:
    canvas, dice = Canvas(width, height), Stream.seeded("skyline")
    horizon = height - _STREET_ROWS
    if plain:
        canvas.rule(0, horizon, width)
    else:
        _sky(canvas, dice, horizon)
        _terrace(canvas, dice, horizon, height // 3, _FAR)
        for building in _terrace(canvas, dice, horizon, height // 5, _NEAR):
            _light_windows(canvas, dice, building)
        canvas.fill(Rect(0, horizon, width, _STREET_ROWS - 1), _ROAD)
        _light(canvas, width // 2 + 7, horizon, "☼", _LAMPLIGHT)
        _light(canvas, width // 7, horizon, "▲", _FIRELIGHT)
        _light(canvas, width - width // 9, horizon, "▲", _FIRELIGHT)
    _street(canvas, dice, horizon)
    return canvas.bytes


def _sky(canvas: Canvas, dice: Stream, horizon: int) -> None:
    """Afterglow, with smoke drifting across it and the first stars above."""
    width, cells = canvas.width, canvas.rgb[:horizon]
    down = np.linspace(0, 1, horizon)[:, None] * (1 - 0.22 * np.linspace(-0.6, 1, width) ** 2)
    stops = np.linspace(0, 0.94, len(_SKY))
    glow = np.stack([np.interp(down, stops, channel) for channel in _SKY.T], axis=-1)
    smoke = (patches(dice, (width, 4 * horizon), 10)[:, ::4].T[..., None] - 52).clip(0, 30) / 64
    cells["bg"] = (glow + (_SMOKE - glow) * smoke) // 3 * 3
    stars = (grain(0, cells.shape, _CELLS_TO_A_STAR) == 0) & (down < 0.45) & (smoke[..., 0] == 0)
    cells["ch"][stars], cells["fg"][stars] = ord("·"), _STAR


def _terrace(canvas: Canvas, dice: Stream, horizon: int, tallest: int, colour: Colour) -> list[Rect]:
    buildings, x = [], 0
    while x < canvas.width:
        width, height = 3 + dice.die(6), 1 + dice.die(tallest)
        buildings.append(Rect(x, horizon - height, width, height))
        canvas.fill(buildings[-1], colour)
        roofline = dice.pick(("▂▄▆█▆▄▂", "▄ │", "▆▄ ▂▃", "▄ ▄ ▄", "┼", "▟█▙", "▃▅▂ ▁", ""))
        for along, glyph in enumerate(roofline[:width], x + max(0, width - len(roofline)) // 2):
            if glyph != " ":
                canvas.text(along, horizon - height - 1, glyph, colour)
        x += width + dice.die(4) - 1
    return buildings


def _light_windows(canvas: Canvas, dice: Stream, building: Rect) -> None:
    for y in range(building.y + 1, building.y + building.height):
        for x in range(building.x + 1, building.x + building.width - 1, 2):
            canvas.text(x, y, "▪", _WINDOW if dice.die(_WINDOWS_TO_A_LAMP) == 1 else _FAR)


def _light(canvas: Canvas, x: int, y: int, glyph: str, light: Colour) -> None:
    rows, columns = np.ogrid[: canvas.height - 1, : canvas.width]
    share = (1 - np.hypot((columns - x) / 15, (rows - y) / 5)).clip(0)[..., None] ** 2
    papers = canvas.rgb["bg"][:-1]
    papers[:] = np.minimum(papers + share * light, HIGHLIGHT_LEVEL - 1)
    canvas.text(x, y, glyph, marks.FLASH)


def _street(canvas: Canvas, dice: Stream, horizon: int) -> None:
    """Four survivors, and the dead closing in from both sides, the thicker the farther off."""
    middle, y = canvas.width // 2, horizon + 1
    canvas.text(middle - 4, y, "A B   C", marks.FRIEND)
    canvas.text(middle, y, "@", palette.BRIGHT)
    for x in range(canvas.width):
        for row in (horizon, y):
            empty = chr(canvas.rgb["ch"][row, x]) == " "
            if empty and dice.die(3 * middle) < abs(x - middle) - _CLEARING:
                canvas.text(x, row, dice.pick("zzzZ"), _DEAD)
