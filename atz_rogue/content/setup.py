"""The tables that say how many buildings and vehicles a map has, and of what types."""

from functools import cache

from attrs import frozen

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.limits import require
from atz_rogue.content.records import Name
from atz_rogue.content.setting import BUILDING_TYPES, VEHICLE_TYPES, Area


@frozen
class SetupTable:
    dice: int
    ceilings: dict[str, int]  # the highest 2D6 total that can give each type
    one_only: tuple[Name, ...] = ()
    plus: int = 0
    halved: bool = False


@cache
def setup_tables() -> dict[Area, dict[str, SetupTable]]:
    """Each area's `buildings` and `vehicles` tables."""
    file = "common/setup.toml"
    areas = load(file, dict[Area, dict[str, SetupTable]])
    require_all(file, Area, areas, "area")
    for area, tables in areas.items():
        for key, types in (("buildings", BUILDING_TYPES), ("vehicles", VEHICLE_TYPES)):
            require_all(file, [key], tables, f"{area} table")
            table = tables[key]
            require_known(file, [*table.ceilings, *table.one_only], types, f"type of {area}.{key}")
            repeatable = [top for name, top in table.ceilings.items() if name not in table.one_only]
            require(file, f"{area}.{key}", max(repeatable, default=0) >= 2, "needs a type that can repeat")
    return areas
