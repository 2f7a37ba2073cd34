"""Where food is found, and how fast it goes (house rules)."""

from functools import cache

from attrs import field, frozen, validators

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.limits import require
from atz_rogue.content.setting import Area
from atz_rogue.content.sites import loot

_COUNT = validators.ge(0)


@frozen
class FoodTable:
    to_start: int = field(validator=_COUNT)
    most: int = field(validator=_COUNT)
    garden: int = field(validator=_COUNT)
    farms: list[int] = field(validator=validators.min_len(1))
    forager: int = field(validator=_COUNT)
    quiet_factor: int = field(validator=validators.ge(1))
    leave_from: int
    stay_together: int = field(validator=validators.ge(1))
    targets: dict[Area, tuple[int, int, int]]
    buildings: dict[str, int]


@cache
def food_table() -> FoodTable:
    file = "common/food.toml"
    table = load(file, FoodTable)
    require_all(file, Area, table.targets, "a target for")
    require_known(file, table.buildings, loot().buildings, "building")
    require(file, "buildings", min(table.buildings.values(), default=0) >= 0, "food cannot be negative")
    return table
