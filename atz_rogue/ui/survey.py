"""What is known of a map's ground, as its painters take it. Their layers are indexed [y, x]."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from atz_rogue.core.geometry import Cell, Rect
from atz_rogue.world.level import Building, Heights, Mask, Tiles, Vehicle

Indices = NDArray[np.intp]
Slices = tuple[slice, slice]


class Survey(NamedTuple):
    tiles: Tiles
    elevation: Heights
    visible: Mask
    lit: Mask
    vehicles: tuple[Vehicle, ...] = ()
    buildings: tuple[Building, ...] = ()
    eye: Cell = (0, 0)
    headlights: tuple[tuple[Cell, int], ...] = ()  # each a place and a facing
    stains: frozenset[Cell] = frozenset()
    turn: int = 0
    storey: int = 0
    sunk: Mask | None = None  # what lies below that storey


def cut_out(array: NDArray[Any], view: Rect, beyond: int = 0) -> NDArray[Any]:
    """The part of `array` under `view`, with `beyond` where that runs off it."""
    left, top = max(view.x, 0), max(view.y, 0)
    part = array[left : max(view.x + view.width, 0), top : max(view.y + view.height, 0)]
    if part.shape == (view.width, view.height):
        return part
    padded = np.empty((view.width, view.height), array.dtype)
    padded.fill(beyond)
    x, y = left - view.x, top - view.y
    padded[x : x + part.shape[0], y : y + part.shape[1]] = part
    return padded


def overlap(a: Rect, b: Rect) -> Rect:
    x, y = max(a.x, b.x), max(a.y, b.y)
    right, bottom = min(a.x + a.width, b.x + b.width), min(a.y + a.height, b.y + b.height)
    return Rect(x, y, max(0, right - x), max(0, bottom - y))


def within(view: Rect, part: Rect) -> Slices:
    """Where `part` lies in a layer of `view`."""
    x, y = part.x - view.x, part.y - view.y
    return slice(max(0, y), max(0, y + part.height)), slice(max(0, x), max(0, x + part.width))


def by_tile(values: Iterable[int]) -> bytes:
    """A table for `bytes.translate`, which sifts a screenful of tiles far faster than numpy can."""
    return bytes(values).ljust(256, b"\0")


def layer(cells: bytes, view: Rect) -> NDArray[np.uint8]:
    return np.frombuffer(cells, np.uint8).reshape(view.height, view.width)
