"""Putting a vehicle on the map, moving it a cell, and taking it off."""

from functools import cache
from itertools import product

import numpy as np

from atz_rogue.content.terrain import Going, terrain
from atz_rogue.core.geometry import COMPASS, Cell, around
from atz_rogue.world.cars import Car, cells_at, seats
from atz_rogue.world.level import Mask
from atz_rogue.world.world import World

_DRIVABLE = (Going.OPEN, Going.ROAD, Going.TRAIL, Going.ROUGH)
_PARKING_RANGE = 16


@cache
def drivable() -> Mask:
    """By tile code. Unexplored ground counts, and floors do: walls and doors keep vehicles out."""
    return np.array([kind.going in _DRIVABLE and not kind.ablaze for kind in terrain().kinds])


@cache
def roads() -> Mask:
    """By tile code."""
    return np.array([kind.going is Going.ROAD or kind.paved for kind in terrain().kinds])


def fits(world: World, car: Car, cell: Cell, facing: int) -> bool:
    """Whether the ground there would take it, whoever may be standing on it."""
    level, own = world.level, car.cells if car.under else ()
    return all(
        at in own or (at in level.bounds and drivable()[level.tiles[at]] and level.building_at(at) is None)
        for at in cells_at(car.type, cell, facing)
    )


def _paint(world: World, cell: Cell, name: str) -> None:
    known = world.known.tiles
    watched = world.known.visible[cell] or terrain().kinds[known[cell]].seat
    world.set_tile(cell, terrain().codes[name])
    if watched:
        known[cell] = world.level.tiles[cell]


def _set_down(world: World, car: Car) -> None:
    cells, cab = car.cells, car.kind.cab
    car.under = [terrain().ids[world.level.tiles[cell]] for cell in cells]
    sheltered = range(len(cells)) if cab is None else seats(car.type, car.facing)[:cab]
    for place, cell in enumerate(cells):
        _paint(world, cell, "cab" if place in sheltered else "open_seat")
    world.note_speeds()


def _lift(world: World, car: Car) -> None:
    for cell, name in zip(car.cells, car.under, strict=True):
        _paint(world, cell, name)


def seat_cells(car: Car) -> list[Cell]:
    cells = car.cells
    return [cells[place] for place in seats(car.type, car.facing)]


def shift(world: World, car: Car, cell: Cell, facing: int) -> None:
    """Everyone aboard keeps their seat. The way must have been cleared."""
    before = seat_cells(car)
    places = {rider: before.index(world.bodies[rider].cell) for rider in world.riders(car)}
    _lift(world, car)
    turned, car.cell, car.facing = facing - car.facing, cell, facing
    _set_down(world, car)
    after = seat_cells(car)
    for rider, place in places.items():
        world.move(rider, after[place % len(after)])
        world.bodies[rider].facing = (world.bodies[rider].facing + turned) % len(COMPASS)


def take_off(world: World, car: Car) -> None:
    """Nobody may be left aboard."""
    _lift(world, car)
    world.cars = {key: other for key, other in world.cars.items() if other is not car}
    world.note_speeds()


def park(world: World, vehicle_type: str, near: Cell, *, running: bool = False) -> Car | None:
    """Put a vehicle as near as there is room, on a road if one is close, heading into the map."""
    level = world.level
    car = Car(vehicle_type, near, 0, running)
    spots = [cell for cell in around(near, _PARKING_RANGE) if cell in level.bounds]
    spots.sort(key=lambda spot: not roads()[level.tiles[spot]])
    for facing, cell in product(_facings(near, level.bounds.centre), spots):
        cells = cells_at(vehicle_type, cell, facing)
        clear = not any(at in world.occupants or level.on_edge(at) for at in cells)
        if clear and fits(world, car, cell, facing):
            car.cell, car.facing = cell, facing
            world.cars[world.new_id()] = car
            _set_down(world, car)
            for at in cells:
                world.known.tiles[at] = level.tiles[at]
            return car
    return None


def _facings(origin: Cell, target: Cell) -> list[int]:
    """Along the streets before across them."""
    east_west = 2 if target[0] >= origin[0] else 6
    return [east_west, 4 if target[1] >= origin[1] else 0]
