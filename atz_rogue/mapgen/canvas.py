"""The map while it is being drawn.

Loose solid things go down only where `has_room` finds a clear ring around them. An island like that
can neither cut a path nor touch another at a corner, so a finished map needs no repair.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from atz_rogue.content.prefabs import FLOOR, WALL, legend
from atz_rogue.content.terrain import Going, terrain
from atz_rogue.core.geometry import Cell, Rect
from atz_rogue.world.level import Mask, Tiles


def code(name: str) -> int:
    return terrain().codes[name]


@cache
def _barriers() -> Mask:
    """By tile code, the terrain that nothing solid may stand beside."""
    kinds = terrain().kinds
    return np.array([kind.solid or kind.going in (Going.DOOR, Going.WINDOW) for kind in kinds])


@cache
def drawn(drawing: str, floor: str, wall: str = "wall") -> Tiles:
    """The tiles of a drawing from data/prefabs/. They are shared, so copy before changing them."""
    meanings = legend() | {FLOOR: floor, WALL: wall}
    rows = drawing.split()
    letters = "".join(rows)
    codes = letters.translate({ord(letter): code(meanings[letter]) for letter in set(letters)})
    return np.frombuffer(codes.encode("latin-1"), np.uint8).reshape(len(rows), -1).T


def widened(mask: Mask, by: int = 1) -> Mask:
    """`mask` and every cell within `by` steps of it."""
    grown = mask.copy()
    for _ in range(by):
        for lines in (grown, grown.T):
            lines[1:] |= lines[:-1].copy()
            lines[:-1] |= lines[1:].copy()
    return grown


def crowding(mask: Mask) -> NDArray[np.uint8]:
    """How many of the nine cells around each are in `mask`. The result lacks the outermost ring."""
    count = mask.view(np.uint8)
    count = count[:-2] + count[1:-1] + count[2:]
    return count[:, :-2] + count[:, 1:-1] + count[:, 2:]


def cells_of(mask: Mask) -> list[Cell]:
    xs, ys = mask.nonzero()
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self.bounds = Rect(0, 0, *size)
        self.tiles: Tiles = np.full(size, code("grass"), np.uint8)
        self.claimed: Mask = np.zeros(size, np.bool_)  # no longer open country
        self.kept_clear: Mask = np.zeros(size, np.bool_)

    def fill(self, rect: Rect, name: str) -> None:
        self.tiles[rect.slices] = code(name)
        self.claimed[rect.slices] = True

    def has_room(self, rect: Rect) -> bool:
        ring = rect.grown(1)
        around = self.tiles[ring.slices]
        return (
            around.shape == (ring.width, ring.height)
            and not _barriers().take(around).any()
            and not self.kept_clear[rect.slices].any()
        )

    def put(self, cell: Cell, name: str) -> bool:
        """Stand one solid thing at `cell` if there is room."""
        fits = self.has_room(Rect(*cell, 1, 1))
        if fits:
            self.tiles[cell] = code(name)
        return fits
