"""Upper floors, roofs, and the stairs and ladders that lead to them."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from attrs import evolve

from atz_rogue.content.land import land
from atz_rogue.content.terrain import Going, terrain
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import STOREY, Cell, Rect, neighbours, on_storey
from atz_rogue.core.streams import Stream
from atz_rogue.mapgen.canvas import cells_of, code, widened
from atz_rogue.mapgen.locks import bar_a_door, hide_safe
from atz_rogue.world.level import Building, Level, Mask, Tiles

_FIRE_ESCAPE_ON = 3  # a die of this or less gives a ladder to a building that has stairs to its roof


def with_storeys(ground: Level, seed: str) -> Level:
    width, height = ground.tiles.shape
    shape = STOREY * max((building.floors for building in ground.buildings), default=0) + width, height
    tiles = np.full(shape, code("air"), np.uint8)
    elevation, lit = np.zeros(shape, np.int8), np.zeros(shape, np.bool_)
    tiles[:width], elevation[:width], lit[:width] = ground.tiles, ground.elevation, ground.lit
    buildings = tuple(
        building
        if building.on_wheels
        else _raise(tiles, ground, building, Stream.seeded(seed, "storeys", index))
        for index, building in enumerate(ground.buildings)
    )
    return evolve(ground, tiles=tiles, elevation=elevation, lit=lit, buildings=buildings)


def _raise(tiles: Tiles, ground: Level, building: Building, dice: Dice) -> Building:
    rect, floors = building.rect, building.floors
    plan, roof = _upper_floor(tiles[rect.slices]), rect.raised(floors)
    for number in range(1, floors):
        tiles[rect.raised(number).slices] = plan
    tiles[roof.slices] = code("parapet")
    tiles[roof.grown(-1).slices] = code("roof")
    stairs_to_roof = floors >= land().roof_stairs_from
    feet = [] if stairs_to_roof and dice.die() > _FIRE_ESCAPE_ON else list(_ladder_feet(ground, rect))
    if feet:
        _shaft(tiles, dice.pick(feet), floors, "ladder")
    top = floors if stairs_to_roof or not feet else floors - 1
    stairwells = list(_stairwells(plan))
    for places in stairwells if top else ():
        x, y = dice.pick(places)
        _shaft(tiles, (rect.x + x, rect.y + y), top, "stairs")
    hide_safe(tiles, building, dice)
    return bar_a_door(tiles, building, dice) if len(stairwells) == 1 else building


def _shaft(tiles: Tiles, foot: Cell, top: int, name: str) -> None:
    for number in range(top + 1):
        tiles[on_storey(foot, number)] = code(name)


def _upper_floor(below: Tiles) -> Tiles:
    """The same walls, with a window over each outer door, and other furniture."""
    plan = below.copy()
    for name, instead in land().upstairs.items():
        plan[below == code(name)] = code(instead)
    outer_doors = below == code("door")
    outer_doors[1:-1, 1:-1] = False
    plan[outer_doors] = code("window")
    return plan


@cache
def _codes_with(goings: tuple[Going, ...]) -> Mask:
    return np.array([kind.going in goings for kind in terrain().kinds])


def _with_going(tiles: Tiles, *goings: Going) -> Mask:
    return _codes_with(goings).take(tiles)


def _stairwells(plan: Tiles) -> Iterator[list[Cell]]:
    """The best places for stairs in each part of a floor that is walled off from the rest."""
    clear, ways_in = _with_going(plan, Going.OPEN), _with_going(plan, Going.DOOR, Going.WINDOW)
    width, height = plan.shape
    room = np.zeros(plan.shape, np.int8)
    for dx, dy in neighbours((1, 1)):
        room[1:-1, 1:-1] += clear[dx : dx + width - 2, dy : dy + height - 2]
    # Against a wall, out of the way of doors, and with room for a squad to step off.
    merit = np.where(clear, 20 - 10 * widened(ways_in) - np.abs(np.subtract(room, 5)), 0)
    unreached = dict.fromkeys(cells_of(~terrain().solid.take(plan) & ~_with_going(plan, Going.WINDOW)))
    while unreached:
        part = [unreached.popitem()[0]]
        for x, y in part:
            sides = (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)
            part += [near for near in sides if unreached.pop(near, True) is None]
        best = max(map(merit.item, part))
        yield [cell for cell in part if merit.item(cell) == best]


def _ladder_feet(ground: Level, rect: Rect) -> Iterator[Cell]:
    """Open ground at the foot of a blank stretch of wall."""
    left, top, right, bottom = rect.x, rect.y, rect.x + rect.width - 1, rect.y + rect.height - 1
    sides = [((x, y), (0, out)) for x in range(left + 1, right) for y, out in ((top, -1), (bottom, 1))]
    sides += [((x, y), (out, 0)) for y in range(top + 1, bottom) for x, out in ((left, -1), (right, 1))]
    for (x, y), (dx, dy) in sides:
        blank = all(ground.terrain_at((x + along * dy, y + along * dx)).solid for along in (-1, 0, 1))
        foot = x + dx, y + dy
        if blank and ground.terrain_at(foot).going is Going.OPEN and not ground.elevation.item(foot):
            yield foot
