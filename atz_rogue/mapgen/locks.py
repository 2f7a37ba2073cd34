"""Safes, and doors that someone has barred."""

import numpy as np
from attrs import evolve

from atz_rogue.content.land import land
from atz_rogue.content.terrain import Going, terrain
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import adjacent, neighbours
from atz_rogue.mapgen.canvas import cells_of, code
from atz_rogue.world.level import Building, Tiles

_FURNITURE = ("desk", "table", "bed", "sofa", "counter")


def hide_safe(tiles: Tiles, building: Building, dice: Dice) -> None:
    """On the top floor, in place of a piece of furniture, so that it blocks nobody's way."""
    top = tiles[building.rect.raised(building.floors - 1).slices]
    if dice.die() <= land().safe_on[building.floors > 1]:
        furniture = cells_of(np.isin(top, [code(name) for name in _FURNITURE]))
        clear = [kind.going is Going.OPEN for kind in terrain().kinds]
        if places := [c for c in furniture if any(clear[top[near]] for near in neighbours(c)[:4])]:
            top[dice.pick(places)] = code("safe")


def bar_a_door(tiles: Tiles, building: Building, dice: Dice) -> Building:
    """Only a single door, and only where there is another. All of the rooms must connect."""
    doors = building.doors
    singles = [door for door in doors if not any(adjacent(door, other) for other in doors)]
    if len(doors) < 2 or not singles or dice.die() > land().barred_on:
        return building
    tiles[barred := dice.pick(singles)] = code("barred_door")
    return evolve(building, doors=tuple(door for door in doors if door != barred))
