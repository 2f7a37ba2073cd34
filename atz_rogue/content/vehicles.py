"""The kinds of vehicle, and the tables for driving them."""

from functools import cache

from attrs import field, frozen, validators

from atz_rogue.content.files import load, require_all
from atz_rogue.content.setting import VEHICLE_TYPES

ByPasses = tuple[int, int, int]


@frozen
class VehicleKind:
    name: str
    speed: int = field(validator=[validators.ge(4), validators.le(40)])
    turns: int = field(validator=[validators.ge(1), validators.le(3)])
    seats: int = field(validator=validators.ge(1))
    cab: int | None = None
    scrambler: bool = False  # at home off the road


@frozen
class Control:
    inches: int = field(validator=validators.ge(1))
    turning_impact: ByPasses
    straight_impact: ByPasses
    skid: ByPasses


@frozen
class ToHit:
    vehicle: int
    person: int


@frozen
class VehicleTables:
    starts_on: int
    within_reach: int
    run_down_impact: int
    thrown: int
    coasts_down: int
    breaks_down_on: int
    skids_on: int
    control: Control
    to_hit: ToHit
    types: dict[str, VehicleKind]


@cache
def vehicles() -> VehicleTables:
    file = "common/vehicles.toml"
    tables = load(file, VehicleTables)
    require_all(file, VEHICLE_TYPES, tables.types, "vehicle")
    return tables
