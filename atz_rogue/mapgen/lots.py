"""Drawing a lot: its ground, its fence and the building or centrepiece on it."""

import numpy as np

from atz_rogue.content.land import Town
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import Cell, Rect
from atz_rogue.mapgen.buildings import Design
from atz_rogue.mapgen.canvas import Canvas, cells_of, code, drawn
from atz_rogue.mapgen.layout import Lot, margin
from atz_rogue.world.level import Building, Tiles

_GATE = 3


def draw_lot(canvas: Canvas, dice: Dice, town: Town, lot: Lot) -> Building | None:
    kind, design = lot.plot.kind, lot.plot.design
    ground = kind.ground or town.ground
    canvas.fill(lot.rect, ground)
    # Seen through this view, every lot has its street along the bottom.
    tiles = canvas.tiles[lot.rect.slices][:, :: 1 if lot.faces_south else -1]
    width, depth = tiles.shape

    pattern = drawn(kind.pattern, ground)
    inside = tiles[margin(kind) : -margin(kind), 1:-1]
    across, down = inside.shape
    inside[:] = pattern[np.arange(across) % pattern.shape[0]][:, np.arange(down) % pattern.shape[1]]
    if kind.border:
        tiles[[0, -1]] = tiles[:, [0, -1]] = code(kind.border)
        tiles[dice.between(1, width - 2), 0] = code(ground)
    elif not town.paved:
        for _ in range(width):  # the wild nibbles at an unfenced edge
            tiles[dice.die(width) - 1, 0] = tiles[dice.pick((0, -1)), dice.die(depth - 1) - 1] = code("grass")
    if kind.border and (design is None or kind.parking):
        gate = dice.between(1, width - _GATE - 1)
        tiles[gate : gate + _GATE, -1] = code(ground)

    if design is None:
        if kind.centrepiece:
            piece = drawn(kind.centrepiece, ground)[:: dice.pick((1, -1))]
            corner = (width - piece.shape[0]) // 2, (depth - piece.shape[1]) // 2
            if min(corner) > 0:
                _stamp(tiles, piece, corner, ground)
        return None

    x = dice.pick((margin(kind), width - margin(kind) - design.tiles.shape[0]))
    y = depth - kind.setback - design.tiles.shape[1]
    _stamp(tiles, design.tiles, (x, y), ground)
    for door in np.flatnonzero(design.tiles[:, -1] == code("door")):
        tiles[x + door, depth - kind.setback :] = code("pavement")
    top = lot.rect.y + (y if lot.faces_south else kind.setback)
    return _building(canvas, design, Rect(lot.rect.x + x, top, *design.tiles.shape))


def _stamp(tiles: Tiles, piece: Tiles, corner: Cell, ground: str) -> None:
    """Draw `piece` with a clear path around it, sparing the lot's fence."""
    rect = Rect(*corner, *piece.shape)
    fence = tiles[[0, -1]], tiles[:, [0, -1]]
    tiles[rect.grown(1).slices] = code(ground)
    tiles[[0, -1]], tiles[:, [0, -1]] = fence
    tiles[rect.slices] = piece


def _building(canvas: Canvas, design: Design, rect: Rect) -> Building:
    outer_doors = canvas.tiles[rect.slices] == code("door")
    outer_doors[1:-1, 1:-1] = False
    doors = tuple((rect.x + x, rect.y + y) for x, y in cells_of(outer_doors))
    canvas.kept_clear[rect.slices] = True
    return Building(design.type, design.name, design.face.sign, design.floors, rect, doors)
