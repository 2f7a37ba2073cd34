"""Routes for the party, planned on what it knows. Unknown ground is hoped to be open."""

from collections.abc import Sequence

from atz_rogue.content.prices import NORMAL_RATE, Prices
from atz_rogue.content.terrain import UNKNOWN, Going, terrain
from atz_rogue.core.geometry import Cell, Rect
from atz_rogue.world.paths import UNREACHABLE, Costs, Field, rates, window_around
from atz_rogue.world.world import World

# Detours worth making, in quarter inches for each cell avoided.
_STRANGE_BUILDING = 40
_BESIDE_AN_ENEMY = 24
_WINDOW = 20
_FRIEND = 6
_NEARBY = 10  # a short route is first sought within this margin


def known_costs(world: World, prices: Prices, window: Rect, goals: Sequence[Cell], wary: bool) -> Costs:
    by_code = rates(prices, False).copy()
    by_code[UNKNOWN] = NORMAL_RATE + 1
    by_code[[kind.going is Going.WINDOW for kind in terrain().kinds]] += _WINDOW
    costs = by_code[world.known.tiles]
    passable = costs > 0
    for index in world.known.outlined:
        rect = world.level.buildings[index].rect
        if not world.sites[index].entered and not all(goal in rect for goal in goals):
            costs[rect.slices] += _STRANGE_BUILDING
    for friend in world.party():
        costs[world.bodies[friend].cell] += _FRIEND
    for enemy in world.known.in_sight:
        x, y = cell = world.bodies[enemy].cell
        passable[cell] = False
        if wary and not world.bodies[enemy].down:
            costs[max(0, x - 2) : x + 3, max(0, y - 2) : y + 3] += _BESIDE_AN_ENEMY
    return (costs * passable)[window.slices]


def route(
    world: World, prices: Prices, start: Cell, goals: Sequence[Cell], *, wary: bool = True
) -> list[Cell] | None:
    """The cells after `start` on the way to the nearest goal, or None if no way is known."""
    if start in goals:
        return []
    if not goals:
        return None
    nearby = window_around(world.level, [start, *goals], _NEARBY)
    for window in dict.fromkeys((nearby, world.level.bounds)):
        costs = known_costs(world, prices, window, goals, wary)
        open_goals = [(x, y) for x, y in goals if costs.item(x - window.x, y - window.y)]
        field = Field(costs, window, open_goals)
        if field[start] < UNREACHABLE:
            return field.path_from(start)
    return None


def edge_cells(world: World) -> list[Cell]:
    width, height = world.level.tiles.shape
    across = [(x, y) for x in range(width) for y in (0, height - 1)]
    return across + [(x, y) for x in (0, width - 1) for y in range(1, height - 1)]
