"""Cells, directions and distances. One cell is one inch of the table.

Storeys lie side by side in the same arrays, each `STOREY` columns east of the one below. Ranges,
bearings and lines allow for that, so a rule needs to know of floors only where they matter to it.
"""

import math
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from itertools import repeat

from attrs import frozen

Cell = tuple[int, int]
"""(x, y), with y growing southward. Map arrays are indexed the same way: `tiles[cell]`."""

INCH = 8
"""Movement is counted in eighths of an inch, so diagonals and terrain fractions stay whole."""

STOREY = 288
WIDEST_MAP = 224
_MARGIN = (STOREY - WIDEST_MAP) // 2  # a cell just off the map still belongs to its storey
STOREY_HEIGHT = 3  # inches

WHOLE_TABLE = 10_000
"""A range that no map exceeds."""

COMPASS: tuple[Cell, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""The eight steps, clockwise from north. A direction is an index into this."""

_FAR_OFF = 99
_DIRECTIONS = {step: direction for direction, step in enumerate(COMPASS)}


def storey(cell: Cell) -> int:
    """0 is the ground."""
    return 0 if cell[0] < WIDEST_MAP else (cell[0] + _MARGIN) // STOREY


def on_storey(cell: Cell, number: int = 0) -> Cell:
    """The cell straight above or below."""
    if not number and cell[0] < WIDEST_MAP:
        return cell
    return cell[0] + (number - storey(cell)) * STOREY, cell[1]


def offset(origin: Cell, target: Cell) -> Cell:
    """How far east and south, as seen from overhead."""
    dx = target[0] - origin[0]
    if origin[0] >= WIDEST_MAP or target[0] >= WIDEST_MAP:
        dx -= (storey(target) - storey(origin)) * STOREY
    return dx, target[1] - origin[1]


def shifted(cell: Cell, direction: int) -> Cell:
    dx, dy = COMPASS[direction % 8]
    return cell[0] + dx, cell[1] + dy


@lru_cache(maxsize=1024)
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The four sides clockwise from north, then the corners."""
    x, y = cell
    west, east, north, south = x - 1, x + 1, y - 1, y + 1
    sides = (x, north), (east, y), (x, south), (west, y)
    return *sides, (east, north), (east, south), (west, south), (west, north)


def adjacent(a: Cell, b: Cell) -> bool:
    return -1 <= a[0] - b[0] <= 1 and -1 <= a[1] - b[1] <= 1 and a != b


def diagonal(a: Cell, b: Cell) -> bool:
    return a[0] != b[0] and a[1] != b[1]


def distance(a: Cell, b: Cell) -> int:
    """The straight line between cell centres, to the nearest inch."""
    if a[0] < WIDEST_MAP > b[0]:
        return int(math.dist(a, b) + 0.5)
    return int(math.hypot(*offset(a, b), (storey(a) - storey(b)) * STOREY_HEIGHT) + 0.5)


def clearance(cell: Cell, others: Collection[Cell]) -> int:
    """The distance to the nearest of these."""
    if others and cell[0] < WIDEST_MAP > max(others)[0]:
        return int(min(map(math.dist, repeat(cell), others)) + 0.5)
    return min([distance(cell, other) for other in others], default=_FAR_OFF)


def squared(inches: int) -> int:
    """The greatest squared distance that rounds to this range or less."""
    return inches * (inches + 1)


def bearing(origin: Cell, target: Cell) -> int:
    """The direction nearest to the line from `origin` to `target`."""
    dx, dy = step = offset(origin, target)
    if step in _DIRECTIONS:
        return _DIRECTIONS[step]
    return round(math.atan2(dx, -dy) * 4 / math.pi) % 8


def in_front(origin: Cell, facing: int, target: Cell) -> bool:
    """Whether `target` lies in the front 180 degrees."""
    (dx, dy), (east, south) = COMPASS[facing], offset(origin, target)
    return dx * east + dy * south >= 0


def projected(origin: Cell, direction: int, inches: int) -> Cell:
    """The cell `inches` away along a compass direction."""
    dx, dy = COMPASS[direction % 8]
    cells = round(inches / math.hypot(dx, dy))
    return origin[0] + dx * cells, origin[1] + dy * cells


def line(a: Cell, b: Cell) -> list[Cell]:
    """The cells after `a` up to and including `b`, all on the storey of `a`."""
    x, y = a
    return [(x + dx, y + dy) for dx, dy in _ray(*offset(a, b))]


@lru_cache(maxsize=512)
def _ray(dx: int, dy: int) -> list[Cell]:
    steps = max(abs(dx), abs(dy))
    return [(round(dx * i / steps), round(dy * i / steps)) for i in range(1, steps + 1)]


@cache
def _disc(radius: int) -> list[Cell]:
    span = range(-radius, radius + 1)
    offsets = sorted((dx * dx + dy * dy, dx, dy) for dx in span for dy in span)
    return [(dx, dy) for square, dx, dy in offsets if square <= squared(radius)]


def around(centre: Cell, radius: int) -> list[Cell]:
    """Every cell within `radius`, nearest first."""
    x, y = centre
    return [(x + dx, y + dy) for dx, dy in _disc(radius)]


@frozen
class Rect:
    x: int
    y: int
    width: int
    height: int

    def __contains__(self, cell: Cell) -> bool:
        return self.x <= cell[0] < self.x + self.width and self.y <= cell[1] < self.y + self.height

    @property
    def centre(self) -> Cell:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.x, self.x + self.width), slice(self.y, self.y + self.height)

    def grown(self, by: int) -> Rect:
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def raised(self, storeys: int) -> Rect:
        return Rect(self.x + storeys * STOREY, self.y, self.width, self.height)

    def cells(self) -> Iterator[Cell]:
        for y in range(self.y, self.y + self.height):
            for x in range(self.x, self.x + self.width):
                yield x, y
