"""How many of the dead could get to each cell in so many moves.

Each needs a short search of its own. One at a time, a crowd's searches are the dearest part of a turn,
so here their squares of ground lie end to end in one array, and all spread together.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atz_rogue.content.prices import NORMAL_RATE, Prices
from atz_rogue.core.geometry import INCH, Cell, clearance, squared
from atz_rogue.world.level import Mask, Tiles
from atz_rogue.world.paths import DIAGONAL, STRAIGHT, hoped_rates

_FARTHEST = 13  # cells; nothing beyond this counts as in an enemy's reach
_WALL = 5_000

Shorts = NDArray[np.int16]


class Danger(NamedTuple):
    """An enemy on its feet."""

    cell: Cell
    reach: int  # in cells, over ground like that on which it stands


class Reach:
    """Nothing is worked out until it is asked about a cell near one of them."""

    def __init__(self, tiles: Tiles, prices: Prices, dangers: Sequence[Danger], moves: int) -> None:
        self._tiles, self._prices, self._dangers, self._moves = tiles, prices, dangers, moves
        self._cells = [danger.cell for danger in dangers]
        self._radius = _radius(prices, max([danger.reach for danger in dangers], default=0), moves)
        self._counts: Shorts | None = None

    def __getitem__(self, cell: Cell) -> int:
        if self._counts is None:
            if clearance(cell, self._cells) > self._radius:
                return 0
            self._counts = self._count()
        x, y, (width, height) = cell[0] - self._left, cell[1] - self._top, self._counts.shape
        return self._counts.item(x, y) if 0 <= x < width and 0 <= y < height else 0

    def _count(self) -> Shorts:
        (xs, ys), radius = zip(*self._cells, strict=True), self._radius
        self._left, self._top = left, top = min(xs) - radius, min(ys) - radius
        ground = self._tiles[max(0, left) : max(xs) + radius + 1, max(0, top) : max(ys) + radius + 1]
        dangers = tuple(sorted(self._dangers))
        return _counts(self._prices, dangers, self._moves, radius, (left, top), ground.tobytes(), len(ground))


@cache
def _radius(prices: Prices, reach: int, moves: int) -> int:
    """The most cells that these moves could cover, on the quickest ground."""
    quickest = min(price.rate for price in prices.dead.values())
    return min(_FARTHEST, -(-moves * (2 * reach + 1) * NORMAL_RATE // (2 * quickest)))


@cache
def _disc(radius: int) -> Mask:
    squares = (np.arange(2 * radius + 2) - radius) ** 2
    return np.add.outer(squares, squares) <= squared(radius)


@lru_cache(maxsize=8)  # every Grunt weighs the same enemies, several times a turn
def _counts(
    prices: Prices, dangers: Sequence[Danger], moves: int, radius: int, corner: Cell, tiles: bytes, width: int
) -> Shorts:
    (left, top), side = corner, 2 * radius + 2  # a wall along two sides keeps the squares apart
    corners = [(x - radius - left, y - radius - top) for (x, y), _ in dangers]
    area = np.zeros([max(along) + side for along in zip(*corners, strict=True)], np.int16)
    known = np.minimum(hoped_rates(prices, True), _WALL).take(
        np.frombuffer(tiles, np.uint8).reshape(width, -1)
    )
    area[max(0, -left) :, max(0, -top) :][:width, : known.shape[1]] = known
    rates = np.array([area[x : x + side, y : y + side] for x, y in corners])
    one_move = map(_one_move, dangers, rates[:, radius, radius].tolist(), strict=True)
    limits = [moves * eighths for eighths in one_move]
    reached = _distances(rates, radius, max(limits) + 1) <= np.array(limits, np.int16).reshape(-1, 1, 1)
    area.fill(0)
    for (x, y), own in zip(corners, (reached & _disc(radius)).astype(np.int16), strict=True):
        area[x : x + side, y : y + side] += own
    return area


def _one_move(danger: Danger, underfoot: int) -> int:
    """With half an inch over, since the last step may be a diagonal."""
    return danger.reach * INCH * min(underfoot or NORMAL_RATE, NORMAL_RATE) // NORMAL_RATE + INCH // 2


def _distances(rates: Shorts, radius: int, beyond: int) -> Shorts:
    """From the middle of each square, going no higher than `beyond`."""
    side, least = rates.shape[-1], np.minimum
    rates[:, -1] = rates[:, :, -1] = 0
    rates[rates == 0] = _WALL
    straight, diagonal = STRAIGHT * rates.ravel(), DIAGONAL * rates.ravel()
    padded = np.full(len(straight) + 2 * side + 2, beyond, np.int16)
    far = padded[side + 1 : -side - 1]
    far.reshape(rates.shape)[:, radius, radius] = 0
    north, south, west, east = padded[:-2], padded[2:], padded[1 : -2 * side - 1], padded[2 * side + 1 : -1]
    upright, step = np.empty_like(north), np.empty_like(far)
    to_the_west, in_line, to_the_east = upright[: -2 * side], upright[side:-side], upright[2 * side :]
    for _ in range(beyond // int(straight.min())):
        least(north, south, out=upright)
        least(least(west, east, out=step), in_line, out=step)
        least(far, np.add(step, straight, out=step), out=far)
        least(far, np.add(least(to_the_west, to_the_east, out=step), diagonal, out=step), out=far)
    return far.reshape(rates.shape)
