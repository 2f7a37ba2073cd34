"""A river from the north edge to the south, with its fords, bridges and piers."""

import numpy as np

from atz_rogue.content.land import land
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import Rect
from atz_rogue.core.streams import Stream
from atz_rogue.mapgen.canvas import Canvas, code, widened
from atz_rogue.mapgen.layout import Layout
from atz_rogue.mapgen.noise import meander

_SWAY = 5
_SWELL = 2
_BANK = 1
_SHORTEST_FORD = 4
_PIER_REACH = 3
_PIER_SPACING = 3


def valley_width() -> int:
    return land().river_width + _SWAY + _SWELL + 2 * _BANK


def roll_fords(dice: Dice, length: int) -> list[range]:
    """The stretches of a river that can be waded."""
    most = length * land().fordable[dice.die() - 1] // 100
    if most in (0, length):
        return [range(most)]
    fords = []
    for half in (0, length // 2):
        stretch = dice.between(_SHORTEST_FORD, most // 2)
        start = half + dice.between(0, length // 2 - stretch)
        fords.append(range(start, start + stretch))
    return fords


def draw_river(canvas: Canvas, stream: Stream, layout: Layout, valley: Rect) -> None:
    """Every street crosses by a bridge, so even a river with no ford leaves both banks in reach."""
    west = _BANK + np.array(meander(stream, valley.height, _SWAY))
    east = west + land().river_width + meander(stream, valley.height, _SWELL)
    across = np.arange(valley.width)[:, None]
    wet = (west <= across) & (across < east)

    tiles = canvas.tiles[valley.slices]
    tiles[widened(wet)] = code("sand")
    tiles[wet] = code("water")
    for ford in roll_fords(stream, valley.height):
        rows = slice(ford.start, ford.stop)
        tiles[:, rows][wet[:, rows]] = code("ford")
    canvas.claimed[valley.slices] |= widened(wet)

    for street in layout.streets:
        rows = street.slices[1]
        start, end = int(west[rows].min()) - _BANK, int(east[rows].max()) + _BANK
        canvas.fill(Rect(valley.x + start, street.y, end - start, street.height), "railing")
        canvas.fill(Rect(valley.x + start, street.y + 1, end - start, street.height - 2), "bridge")
    for lot in layout.lots:
        if lot.plot.is_dock:
            for y in range(lot.rect.y + 1, lot.rect.y + lot.rect.height - 1, _PIER_SPACING):
                canvas.fill(Rect(valley.x, y, int(west[y]) + _PIER_REACH, 1), "pier")
