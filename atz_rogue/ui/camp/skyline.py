"""The dead town at dusk that stands behind these screens."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from atz_rogue.core.geometry import Rect
from atz_rogue.core.streams import Stream
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.transcript import Transcript

_GLOW: Colour = (92, 38, 26)  # under the highlight level, so that few colours give a plain black sky
_FAR: Colour = (36, 20, 22)
_LAMP: Colour = (150, 112, 56)
_ZOMBIE: Colour = (104, 140, 84)
_STREET_ROWS = 3
_WINDOWS_TO_A_LAMP = 9
_COLUMNS_TO_A_ZOMBIE = 6


def skyline(canvas: Canvas) -> None:
    if isinstance(canvas, Transcript):
        return
    canvas.rgb[:] = _picture(canvas.width, canvas.height, canvas.plain)


@lru_cache(maxsize=1)
def _picture(width: int, height: int, plain: bool) -> NDArray[Any]:
    canvas, dice = Canvas(width, height), Stream.seeded("skyline")
    horizon = height - _STREET_ROWS
    if not plain:
        glow = np.linspace(0, 1, horizon)[:, None, None] ** 2
        canvas.rgb["bg"][:horizon] = (1 - glow) * palette.BACKGROUND + glow * _GLOW
        _terrace(canvas, dice, horizon, height // 3, _FAR)
        for building in _terrace(canvas, dice, horizon, height // 5, palette.BACKGROUND):
            _light_windows(canvas, dice, building)
    _street(canvas, dice, horizon)
    return canvas.rgb


def _terrace(canvas: Canvas, dice: Stream, horizon: int, tallest: int, colour: Colour) -> list[Rect]:
    buildings, x = [], 0
    while x < canvas.width:
        width, height = 3 + dice.die(6), 1 + dice.die(tallest)
        buildings.append(Rect(x, horizon - height, width, height))
        canvas.fill(buildings[-1], colour)
        x += width + dice.die(4) - 1
    return buildings


def _light_windows(canvas: Canvas, dice: Stream, building: Rect) -> None:
    for y in range(building.y + 1, building.y + building.height):
        for x in range(building.x + 1, building.x + building.width - 1, 2):
            if dice.die(_WINDOWS_TO_A_LAMP) == 1:
                canvas.text(x, y, "■", _LAMP)


def _street(canvas: Canvas, dice: Stream, horizon: int) -> None:
    """Four survivors, and the dead closing in from both sides."""
    middle, y = canvas.width // 2, horizon + 1
    canvas.rule(0, horizon, canvas.width, _FAR)
    canvas.text(middle - 4, y, "A B   C", palette.INFO)
    canvas.text(middle, y, "@", palette.BRIGHT)
    for x in range(canvas.width):
        if abs(x - middle) > 2 * _COLUMNS_TO_A_ZOMBIE and dice.die(_COLUMNS_TO_A_ZOMBIE) == 1:
            canvas.text(x, y, dice.pick("zzZ"), _ZOMBIE)
