"""The last things to go on a map: wrecks, clutter and pools of light."""

import numpy as np

from atz_rogue.content.land import PER_THOUSAND, land
from atz_rogue.content.terrain import terrain
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import Rect, around
from atz_rogue.core.streams import Stream
from atz_rogue.mapgen.canvas import Canvas, cells_of, code
from atz_rogue.mapgen.noise import grain
from atz_rogue.world.level import Building, Mask, Vehicle

_EAST, _WEST = 2, 6
_PARKING_TRIES = 6
_LIGHT_RADIUS = 4
# By vehicle: its type as a building, its name, its sign, and the length of its cab.
_LIVED_IN = {"rv": ("rv", "the RV", "RV", 0), "semi_truck": ("trailer", "the trailer", "", 3)}


def abandon(
    canvas: Canvas, dice: Dice, vehicle_type: str, roads: list[Rect], car_parks: list[Rect]
) -> Vehicle:
    """Leave a vehicle where it stopped on the road, or in a car park as most trucks are."""
    length, width, made_of = land().wrecks[vehicle_type]
    parking_tries = _PARKING_TRIES if car_parks and dice.die() <= (5 if made_of == "truck" else 2) else 0
    while True:
        place = dice.pick(car_parks if parking_tries > 0 else roads)
        parking_tries -= 1
        x = place.x + dice.between(0, max(0, place.width - length))
        y = place.y + dice.between(0, max(0, place.height - width))
        rect = Rect(x, y, length, width)
        if place.width >= length and canvas.has_room(rect):
            canvas.fill(rect, made_of)
            canvas.kept_clear[rect.grown(1).slices] = True
            return Vehicle(vehicle_type, rect, _WEST if y < place.centre[1] else _EAST)


def fit_out(canvas: Canvas, vehicle: Vehicle) -> Building | None:
    """An RV, or a truck's trailer, is a small building with a door at the back."""
    if vehicle.type not in _LIVED_IN:
        return None
    (kind, name, sign, cab), rect = _LIVED_IN[vehicle.type], vehicle.rect
    body = Rect(rect.x + cab * (vehicle.facing == _WEST), rect.y, rect.width - cab, rect.height)
    door = body.x + (body.width - 1) * (vehicle.facing == _WEST), body.y + 1
    canvas.fill(body.grown(-1), "slab")
    canvas.tiles[door] = code("door")
    return Building(kind, name, sign, 1, body, (door,))


def scatter(canvas: Canvas, stream: Stream) -> None:
    """Strew each kind of ground with what belongs on it."""
    luck = grain(stream.bits(), canvas.tiles.shape, PER_THOUSAND)
    before = canvas.tiles.copy()
    for ground, things in land().scatter.items():
        left = (before == code(ground)) & ~canvas.kept_clear
        limit = 0
        for name, share in things.items():
            limit += share
            chosen = left & (luck < limit)
            left &= ~chosen
            if terrain().solid[code(name)]:
                for cell in cells_of(chosen):
                    canvas.put(cell, name)
            else:
                canvas.tiles[chosen] = code(name)


def light_pools(canvas: Canvas, buildings: list[Building]) -> Mask:
    lit = np.zeros(canvas.tiles.shape, np.bool_)
    offsets = np.array(around((0, 0), _LIGHT_RADIUS))
    for source in cells_of((canvas.tiles == code("lamp")) | (canvas.tiles == code("fire_barrel"))):
        x, y = np.clip(offsets + source, 0, np.array(lit.shape) - 1).T
        lit[x, y] = True
    for building in buildings:
        lit[building.rect.grown(-1).slices] = False
    return lit
