"""The cost of a step, and distance fields for finding the way."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache

import numpy as np
import tcod.path
from numpy.typing import NDArray

from atz_rogue.content.prices import NORMAL_RATE, Price, Prices
from atz_rogue.content.terrain import UNKNOWN, Going, terrain
from atz_rogue.core.geometry import COMPASS, INCH, STOREY_HEIGHT, Cell, Rect, neighbours, on_storey
from atz_rogue.world.level import Level, Mask

Costs = NDArray[np.int32]

# A rate is in quarters and an inch in eighths, so these give 1" straight and 1.5" diagonally.
STRAIGHT, DIAGONAL = 2, 3
_HALT_RATE = 6  # what a route reckons each cell of window or river adds
_SOLVER_GRAIN = 16  # windows are padded to this, so that a few solvers serve them all
_FIRST_SEARCH = 14 * INCH  # how far a field is worked out at first
UNREACHABLE = int(np.iinfo(np.int32).max)
# The steps in order of preference among equals, each with what a diagonal adds.
_STEPS = [(rank, dx, dy, INCH // 2 * abs(dx * dy)) for rank, (dx, dy) in enumerate(neighbours((0, 0)))]


def step_cost(level: Level, tariff: Mapping[Going, Price], a: Cell, b: Cell) -> int | None:
    """Eighths of an inch from `a` to its neighbour `b`, or None if there is no such step."""
    return move_cost(level, tariff, a, b, 0, True)


def move_cost(
    level: Level, tariff: Mapping[Going, Price], a: Cell, b: Cell, left: int, fresh: bool
) -> int | None:
    """What a step takes from the `left` of a move. More than `left` means not in this move."""
    if b not in level or (price := tariff.get((there := level.terrain_at(b)).going)) is None:
        return None
    slant = a[0] != b[0] and a[1] != b[1]
    if slant and not level.touching(a, b):
        return None
    here, inches = level.terrain_at(a), price.toll
    if price.climb and level.linked(a, b):
        inches += price.climb * STOREY_HEIGHT
    elif price.climb and (there.solid or level.elevation.item(b)):
        inches += price.climb * max(0, level.height_at(b) - level.height_at(a))
    cost = price.rate * (DIAGONAL if slant else STRAIGHT) + inches * INCH
    if here.going is there.going:
        return cost
    if not fresh and here.going in tariff and tariff[here.going].wades:
        return left + 1
    return max(cost, left) if price.halts else cost


@cache
def rates(prices: Prices, dead: bool) -> Costs:
    """By tile code, what route finding charges; 0 cannot be entered."""
    tariff = prices.dead if dead else prices.living
    listed = [tariff.get(kind.going) for kind in terrain().kinds]
    if dead:  # they do not know that it is barred
        listed[terrain().codes["barred_door"]] = tariff.get(Going.DOOR)
    return np.array(
        [p.rate + p.toll * INCH // STRAIGHT + p.halts * _HALT_RATE if p else 0 for p in listed], np.int32
    )


@cache
def hoped_rates(prices: Prices, dead: bool) -> Costs:
    """Unknown ground is taken to be open."""
    by_code = rates(prices, dead).copy()
    by_code[UNKNOWN] = NORMAL_RATE
    return by_code


@cache
def ground_costs(prices: Prices, hard: tuple[Going, ...]) -> Costs:
    """By tile code, a straight and a diagonal step for the dead on the flat; 0 where there is more to it."""
    listed = [
        None
        if kind.opens_to or kind.ablaze or kind.solid or kind.size or kind.going in hard
        else prices.dead.get(kind.going)
        for kind in terrain().kinds
    ]
    plain = [price if price and not (price.halts or price.wades) else None for price in listed]
    return np.array(
        [[p.rate * step + p.toll * INCH if p else 0 for p in plain] for step in (STRAIGHT, DIAGONAL)],
        np.int32,
    )


def window_around(level: Level, cells: Iterable[Cell], margin: int) -> Rect:
    """The ground under these cells, and round them."""
    xs, ys = zip(*map(on_storey, cells), strict=True)
    width, height = level.bounds.size
    left, top = max(0, min(xs) - margin), max(0, min(ys) - margin)
    return Rect(left, top, min(width, max(xs) + margin + 1) - left, min(height, max(ys) + margin + 1) - top)


def standable(cells: Iterable[Cell], costs: Costs, window: Rect) -> list[Cell]:
    return [cell for cell in cells if cell in window and costs.item(cell[0] - window.x, cell[1] - window.y)]


@lru_cache(maxsize=24)
def _solver(width: int, height: int) -> tuple[Costs, tcod.path.Pathfinder]:
    """Kept, since making one takes longer than most searches. tcod's `dijkstra2d` leaks on every call."""
    costs = np.zeros((width, height), np.int32)
    graph = tcod.path.SimpleGraph(cost=costs, cardinal=STRAIGHT, diagonal=DIAGONAL)
    graph.set_heuristic(cardinal=0, diagonal=0)  # or one that stops early could skip nearer cells
    return costs, tcod.path.Pathfinder(graph)


def _spread(distances: Costs, costs: Costs, settled: int, limit: int) -> None:
    """The distances up to `settled` are right. Make those up to `limit` so; greater ones may be too high."""
    width, height = costs.shape
    ground, solver = _solver(width + -width % _SOLVER_GRAIN, height + 2 + -(height + 2) % _SOLVER_GRAIN)
    ground.fill(0)
    solver.distance.fill(UNREACHABLE)
    ground[:width, :height], working = costs, solver.distance[:width, :height]
    np.copyto(working, distances, where=settled < 0 or distances > settled)
    # tcod can stop only at a cell, so one in the padding is put at the limit.
    if stop := (0, height + 1) if limit < UNREACHABLE else None:
        solver.distance[stop] = limit + 1
    solver.rebuild_frontier()
    working[...] = distances
    solver.resolve(stop)
    distances[...] = working


class Field:
    """How far each cell of a window is from the nearest goal, worked out only as far as is asked.

    Maps have no gaps between diagonal walls, so it does not matter that tcod would cut through one.
    """

    def __init__(
        self, costs: Costs, window: Rect, goals: Iterable[Cell], ways_on: Iterable[tuple[Cell, int]] = ()
    ) -> None:
        """`ways_on`: cells that are a known distance from a goal which lies elsewhere."""
        # A border of unreachable cells spares `downhill`, the hordes' inner loop, any bounds checks.
        self._left, self._top = window.x - 1, window.y - 1
        self._width, self._height = window.width + 2, window.height + 2
        self._distances = np.empty((self._width, self._height), np.int32)
        self._distances.fill(UNREACHABLE)
        for (x, y), far in (*ways_on, *((goal, 0) for goal in goals)):
            self._distances[x - self._left, y - self._top] = far
        self._flat = self._distances.reshape(-1).data  # for single cells, this is quicker than numpy
        self._costs, self._window, self._settled = costs, window, -1
        self._downhill: dict[Cell, list[Cell]] = {}

    def _settle(self, limit: int = UNREACHABLE) -> None:
        if limit > self._settled:
            _spread(self._distances[1:-1, 1:-1], self._costs, self._settled, limit)
            self._settled = limit

    def __getitem__(self, cell: Cell) -> int:
        x, y = cell[0] - self._left, cell[1] - self._top
        if not (0 < x < self._width - 1 and 0 < y < self._height - 1):
            return UNREACHABLE
        while (far := self._flat[x * self._height + y]) > self._settled:
            limit = max(_FIRST_SEARCH, self._settled * 3 // 2)
            most_of_it = (2 * limit // INCH) ** 2 > len(self._flat)
            self._settle(UNREACHABLE if most_of_it else limit)
        return far

    @cached_property
    def slope(self) -> tuple[memoryview, bytes]:
        """Flattened, with the border: each cell's distance, and the direction of its best step."""
        self._settle()
        width, height = self._window.size
        least = np.full((width, height), UNREACHABLE, np.int32)
        best = np.zeros(self._distances.shape, np.uint8)
        for _, dx, dy, extra in _STEPS:
            far = self._distances[1 + dx : 1 + dx + width, 1 + dy : 1 + dy + height]
            np.copyto(best[1:-1, 1:-1], COMPASS.index((dx, dy)), where=(better := far < least - extra))
            np.add(far, extra, out=least, where=better)
        return self._flat, best.tobytes()

    @property
    def reached(self) -> Mask:
        """The cells of the window from which there is a way."""
        self._settle()
        return self._distances[1:-1, 1:-1] < UNREACHABLE

    def within(self, far: int) -> Mask:
        """The cells no farther than this from a goal, of the window and the ring round it."""
        self._settle(far)
        return self._distances <= far

    def downhill(self, cell: Cell) -> list[Cell]:
        """The neighbours that are nearer a goal, best step first. There are none outside the window."""
        found = self._downhill.get(cell)
        if found is None:
            if cell not in self._window:
                return []
            found = self._downhill[cell] = [step for _, _, step in sorted(self._nearer(cell))]
        return found

    def _nearer(self, cell: Cell) -> list[tuple[int, int, Cell]]:
        (x, y), flat, height = cell, self._flat, self._height
        if (here := flat[at := (x - self._left) * height + y - self._top]) > self._settled:
            here = self[cell]
        return [
            (far + extra, rank, (x + dx, y + dy))
            for rank, dx, dy, extra in _STEPS
            if (far := flat[at + dx * height + dy]) < here
        ]

    def path_from(self, cell: Cell) -> list[Cell]:
        """The cells after `cell`, down to a goal."""
        path: list[Cell] = []
        while (path or cell in self._window) and (steps := self._nearer(cell)):
            path.append(cell := min(steps)[2])
        return path
