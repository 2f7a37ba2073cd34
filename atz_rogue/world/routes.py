"""Routes for the living, planned on what the walker knows. Unknown ground is hoped to be open."""

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from atz_rogue.content.prices import NORMAL_RATE, Prices
from atz_rogue.content.terrain import UNKNOWN, Going, terrain
from atz_rogue.core.geometry import INCH, Cell, Rect, distance, on_storey, storey
from atz_rogue.world.components import Id, Side
from atz_rogue.world.fields import Links, Way
from atz_rogue.world.paths import Costs, Field, rates, standable, window_around
from atz_rogue.world.world import World

# Detours worth making, in quarter inches for each cell avoided.
_STRANGE_BUILDING = 160
_BESIDE_AN_ENEMY = 24
_WINDOW = 80  # a squad climbs through at one figure a turn
_FLAMES = 400
_FRIEND = 6
_IMMOVABLE = 60
_WIDE_BERTH = 2  # cells kept between a wary route and an enemy
_FRINGE = _WIDE_BERTH + 1  # an enemy this far outside a window can matter, if it is a large one
_MARGINS = (3, 12, 10_000)  # a route is sought near the straight line before the whole map is searched
_SLACK = 1.25  # diagonal steps and unknown ground cost more than the straight line


@cache
def _hoped_rates(prices: Prices) -> Costs:
    by_code = rates(prices, False).copy()
    by_code[UNKNOWN] = NORMAL_RATE + 1
    by_code[[kind.going is Going.WINDOW for kind in terrain().kinds] & (by_code > 0)] += _WINDOW
    by_code[[kind.ablaze for kind in terrain().kinds]] += _FLAMES
    return by_code


@lru_cache(maxsize=64)
def _berth(height: int) -> NDArray[np.intp]:
    """The square round a cell, as offsets in a flattened array of this height."""
    span = np.arange(-_WIDE_BERTH, _WIDE_BERTH + 1)
    return np.add.outer(span * height, span).ravel()


def _crowding(size: Cell, cells: Sequence[Cell]) -> NDArray[np.intp]:
    """For each cell of an array of this size, how many of these are within a wide berth of it."""
    border = _FRINGE + 2 * _WIDE_BERTH
    width, height = size[0] + 2 * border, size[1] + 2 * border
    places = np.array([(x + border) * height + y + border for x, y in cells])
    berths = np.add.outer(places, _berth(height))
    counts = np.bincount(berths.ravel(), minlength=width * height).reshape(width, height)
    return counts[border:-border, border:-border]


def _known_costs(
    world: World, prices: Prices, walker: Id, goal: Cell, wary: bool, immovable: Cell | None, window: Rect
) -> Costs:
    costs = _hoped_rates(prices).take(world.known_tiles(walker)[window.slices])
    passable, (left, top, width, height) = costs > 0, (window.x, window.y, *window.size)
    buildings = world.level.buildings
    for index in world.known.outlined if world.side_of(walker) is Side.PARTY else ():
        rect = buildings[index].rect
        overlaps = -rect.width < (x := rect.x - left) < width and -rect.height < (y := rect.y - top) < height
        if overlaps and not world.sites[index].entered and goal not in rect:
            costs[max(0, x) : x + rect.width, max(0, y) : y + rect.height] += _STRANGE_BUILDING
    for friend in world.friends(walker):
        if (cell := world.bodies[friend].cell) in window:
            costs[cell[0] - left, cell[1] - top] += _IMMOVABLE if cell == immovable else _FRIEND
    across, down = range(left - _FRINGE, left + width + _FRINGE), range(top - _FRINGE, top + height + _FRINGE)
    enemies, feared = map(world.bodies.__getitem__, world.known_enemies(walker)), []
    for body in [body for body in enemies if body.cell[0] in across and body.cell[1] in down]:
        for x, y in body.cells:
            x, y = x - left, y - top
            if 0 <= x < width and 0 <= y < height:
                passable[x, y] = False
            if wary and not body.down:
                feared.append((x, y))
    if feared:
        costs += _BESIDE_AN_ENEMY * _crowding(window.size, feared)
    costs *= passable
    return costs


@lru_cache(maxsize=8)
def _cheapest(costs: bytes, window: Rect, start: Cell, goals: tuple[Cell, ...]) -> tuple[int, list[Cell]]:
    """Cached because one order is planned for its preview, again to check it and again to carry it out."""
    ground = np.frombuffer(costs, np.int32).reshape(window.size)
    way = Field(ground, window, standable(goals, ground, window))
    return way[start], way.path_from(start)


def _hemmed_in(costs: Callable[[Rect], Costs], nearby: Rect, start: Cell, goals: Sequence[Cell]) -> bool:
    """Whether the walker, on the ground, can get nowhere at all. In a horde that spares a long search."""
    if storey(start) or storey(max(goals)) or min(nearby.size) < 2 * _MARGINS[0] + 1:
        return False
    reached = Field(costs(nearby), nearby, [start]).reached
    return bool(reached.sum() == reached[1:-1, 1:-1].sum())


def known_links(world: World, walker: Id) -> Links:
    known, climbable = world.known_tiles(walker).item, terrain().climbable
    return {
        cell: ends
        for cell, ends in world.level.links.items()
        if any(climbable[known(c)] for c in (cell, *ends))
    }


def route(
    world: World,
    prices: Prices,
    walker: Id,
    goals: Sequence[Cell],
    *,
    wary: bool = True,
    immovable: Cell | None = None,
    thorough: bool = True,
) -> list[Cell] | None:
    """The cells after the walker's own on the way to a near goal, or None if no way is known.

    It goes well out of its way to avoid the friend at `immovable`. Unless `thorough`, a poor way nearby
    is taken without searching the whole map for a better.
    """
    start = world.bodies[walker].cell
    if start in goals:
        return []
    if not goals:
        return None
    nearest = min(goals, key=partial(math.dist, on_storey(start, storey(goals[0]))))
    costs = partial(_known_costs, world, prices, walker, on_storey(nearest), wary, immovable)
    for margin in _MARGINS:
        window = window_around(world.level, (start, nearest), margin)
        if storey(start) or storey(max(goals)):
            way = Way(costs, window, goals, known_links(world, walker))
            cost, path = way[start], way.path_from(start)
        else:
            cost, path = _cheapest(costs(window).tobytes(), window, start, tuple(goals))
        # Any route that leaves the window is longer than the straight line by about twice the margin.
        good = cost <= (distance(start, nearest) + 2 * margin) * INCH * _SLACK
        if good or (path and not thorough and margin > _MARGINS[0]):
            return list(path)
        if not path and _hemmed_in(costs, window_around(world.level, (start,), _MARGINS[0]), start, goals):
            break
    return None


def edge_cells(world: World) -> Sequence[Cell]:
    return _edge(*world.level.bounds.size)


@lru_cache(maxsize=1)
def _edge(width: int, height: int) -> tuple[Cell, ...]:
    across = [(x, y) for x in range(width) for y in (0, height - 1)]
    return (*across, *((x, y) for x in (0, width - 1) for y in range(1, height - 1)))
