"""What waits in each area and kind of building: the activity and loot tables."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache

from attrs import frozen

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.records import Name
from atz_rogue.content.setting import BUILDING_TYPES, WHEELED_BUILDINGS, Area
from atz_rogue.content.weapons import weapons

ByPhase = tuple[int, int, int]


class Loot(StrEnum):
    WEAPON = auto()
    AMMO = auto()
    VEHICLE = auto()
    ARMOUR = auto()
    MEDICAL = auto()


@frozen
class AreaActivity:
    zombies: ByPhase
    survivors: ByPhase
    draws_on: int


@frozen
class Strangers:
    present_on: int
    heavy_odds: int
    overrun_by: int
    looted_clips: int
    talk: dict[str, int]


@frozen
class ActivityTables:
    climbs_on: int
    upstairs: tuple[int, int]
    strangers: Strangers
    areas: dict[Area, AreaActivity]
    buildings: dict[str, tuple[int, int]]


@frozen
class LootTables:
    gear_on: int
    targets: dict[Area, dict[Loot, ByPhase]]
    buildings: dict[str, dict[Loot, int]]
    armouries: dict[str, int]
    weapons: dict[str, list[Name]]


def building_row[Row](rows: Mapping[str, Row], building_type: str, area: Area) -> Row:
    """A building's row, or the one that it has in this area alone."""
    return rows.get(f"{building_type}_{area}", rows[building_type])


@cache
def activity() -> ActivityTables:
    file = "common/activity.toml"
    tables = load(file, ActivityTables)
    require_all(file, Area, tables.areas, "area")
    require_all(file, ("numbers", "the_drop", "cooperated", "fought"), tables.strangers.talk, "talk modifier")
    require_all(file, BUILDING_TYPES + WHEELED_BUILDINGS, tables.buildings, "building")
    return tables


@cache
def loot() -> LootTables:
    file = "common/loot.toml"
    tables = load(file, LootTables)
    require_all(file, Area, tables.targets, "area")
    for area, targets in tables.targets.items():
        require_all(file, Loot, targets, f"the {area} target for")
    require_all(file, BUILDING_TYPES + WHEELED_BUILDINGS, tables.buildings, "building")
    highest = 12 + max(tables.armouries.values(), default=0)
    listed = [total for total, kinds in tables.weapons.items() if kinds]
    require_all(file, map(str, range(2, highest + 1)), listed, "the weapon for a roll of")
    require_known(file, (kind for kinds in tables.weapons.values() for kind in kinds), weapons(), "weapon")
    return tables
