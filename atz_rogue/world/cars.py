"""Vehicles that run. One is drawn into the map's tiles, and whoever stands on those is aboard."""

import math
from functools import cache

from attrs import Factory, define, field, frozen, validators

from atz_rogue.content.land import land
from atz_rogue.content.setting import VEHICLE_TYPES
from atz_rogue.content.vehicles import VehicleKind, vehicles
from atz_rogue.core.geometry import COMPASS, Cell
from atz_rogue.world.components import Id

NOSE = 2  # cells at the front, which are sat in last so that the map can show its heading


@frozen
class Course:
    """Where a driver has been told to go."""

    cell: Cell | None  # None: off the nearest edge
    speed: int | None = None  # for one move only; otherwise the driver keeps on at a sensible pace
    blind: bool = False  # straight for it, looking for no way round
    risk: float = 0.0  # that the player has seen and accepted


@define
class Car:
    type: str = field(validator=validators.in_(VEHICLE_TYPES))
    cell: Cell
    facing: int = field(validator=validators.in_(range(len(COMPASS))))
    running: bool = False
    speed: int = 0
    crippled: bool = False
    rattled: bool = False  # by gunfire, so its driver has to test
    driver: Id | None = None
    course: Course | None = None
    tried_in: int = 0  # the last turn in which anyone tried to start it
    heard_in: int = 0  # the last turn for which its noise was rolled
    under: list[str] = Factory(list)  # the terrain beneath each of its cells

    @property
    def kind(self) -> VehicleKind:
        return vehicles().types[self.type]

    @property
    def cells(self) -> list[Cell]:
        return cells_at(self.type, self.cell, self.facing)


def cells_at(vehicle_type: str, centre: Cell, facing: int) -> list[Cell]:
    return [(centre[0] + dx, centre[1] + dy) for dx, dy in footprint(vehicle_type, facing)]


@cache
def footprint(vehicle_type: str, facing: int) -> tuple[Cell, ...]:
    """Offsets from its centre, from the nose back, and as many in every direction."""
    length, width, _ = land().wrecks[vehicle_type]
    dx, dy = (step / math.hypot(*COMPASS[facing]) for step in COMPASS[facing])

    def place(cell: Cell) -> tuple[float, float]:
        """How far ahead and to the right of the middle, which for an even side is between cells."""
        ahead, right = cell[0] * dx + cell[1] * dy, cell[1] * dx - cell[0] * dy
        return round(ahead - (1 - length % 2) / 2, 6), round(right - (1 - width % 2) / 2, 6)

    def outlying(cell: Cell) -> tuple[float, float, Cell]:
        ahead, right = place(cell)
        return round(max(abs(ahead) / length, abs(right) / width), 6), abs(right), cell

    span = range(-length, length + 1)
    cells = sorted(((x, y) for x in span for y in span), key=outlying)[: length * width]
    return tuple(sorted(cells, key=lambda cell: (-place(cell)[0], place(cell)[1])))


@cache
def seats(vehicle_type: str, facing: int) -> tuple[int, ...]:
    """Places in the footprint that have a door or a side, and so can be reached from outside."""
    cells = footprint(vehicle_type, facing)
    inner = [all((x + dx, y + dy) in cells for dx, dy in COMPASS[::2]) for x, y in cells]
    places = [place for place, enclosed in enumerate(inner) if not enclosed]
    return (*places[NOSE:], *places[:NOSE]) if len(places) > NOSE else tuple(places)
