"""Cells, directions and distances. One cell is one inch of the table."""

import math
from collections.abc import Iterator

from attrs import frozen

Cell = tuple[int, int]
"""(x, y), with y growing southward. Map arrays are indexed the same way: `tiles[cell]`."""

INCH = 8
"""Movement is counted in eighths of an inch, so diagonals and terrain fractions stay whole."""

COMPASS: tuple[Cell, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""The eight steps, clockwise from north. A direction is an index into this."""

_STRAIGHT_FIRST = COMPASS[::2] + COMPASS[1::2]


def shifted(cell: Cell, direction: int) -> Cell:
    dx, dy = COMPASS[direction % 8]
    return cell[0] + dx, cell[1] + dy


def neighbours(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x + dx, y + dy) for dx, dy in _STRAIGHT_FIRST]


def adjacent(a: Cell, b: Cell) -> bool:
    return a != b and abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) <= 1


def diagonal(a: Cell, b: Cell) -> bool:
    return a[0] != b[0] and a[1] != b[1]


def distance(a: Cell, b: Cell) -> int:
    """The straight line between cell centres, to the nearest inch."""
    return int(math.hypot(a[0] - b[0], a[1] - b[1]) + 0.5)


def bearing(origin: Cell, target: Cell) -> int:
    """The direction nearest to the line from `origin` to `target`."""
    return round(math.atan2(target[0] - origin[0], origin[1] - target[1]) * 4 / math.pi) % 8


def in_front(origin: Cell, facing: int, target: Cell) -> bool:
    """Whether `target` lies in the front 180 degrees."""
    dx, dy = COMPASS[facing]
    return dx * (target[0] - origin[0]) + dy * (target[1] - origin[1]) >= 0


def projected(origin: Cell, direction: int, inches: int) -> Cell:
    """The cell `inches` away along a compass direction."""
    dx, dy = COMPASS[direction % 8]
    cells = round(inches / math.hypot(dx, dy))
    return origin[0] + dx * cells, origin[1] + dy * cells


def line(a: Cell, b: Cell) -> list[Cell]:
    """The cells after `a` up to and including `b`."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    steps = max(abs(dx), abs(dy))
    return [(a[0] + round(dx * i / steps), a[1] + round(dy * i / steps)) for i in range(1, steps + 1)]


def around(centre: Cell, radius: int) -> list[Cell]:
    """Every cell within `radius`, nearest first."""
    span = range(-radius, radius + 1)
    offsets = sorted((dx * dx + dy * dy, dx, dy) for dx in span for dy in span)
    return [(centre[0] + dx, centre[1] + dy) for d, dx, dy in offsets if d <= radius * (radius + 1)]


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
    def slices(self) -> tuple[slice, slice]:
        return slice(self.x, self.x + self.width), slice(self.y, self.y + self.height)

    def grown(self, by: int) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def cells(self) -> Iterator[Cell]:
        for y in range(self.y, self.y + self.height):
            for x in range(self.x, self.x + self.width):
                yield x, y
