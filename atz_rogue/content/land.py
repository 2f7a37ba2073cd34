"""How each kind of town is laid out, and what lies about in it."""

from functools import cache

from attrs import frozen

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.limits import require
from atz_rogue.content.prefabs import lot_kinds
from atz_rogue.content.records import Name
from atz_rogue.content.setting import VEHICLE_TYPES, Area
from atz_rogue.content.terrain import terrain

WILD = "wild"
"""The vacant plot that is left as countryside."""

PER_THOUSAND = 1000


@frozen
class Town:
    size: tuple[int, int]
    wilds: tuple[int, int]
    storeys: int
    streets: int
    street_width: int
    avenue_width: int
    avenue: Name
    verge: tuple[Name, ...]
    ground: Name
    lamps: int
    river: int
    riverbed: int
    gullies: int
    vacant: tuple[Name, ...]
    landmarks: tuple[Name, ...] = ()


@frozen
class Land:
    fordable: tuple[int, ...]
    river_width: int
    wrecks: dict[str, tuple[int, int, Name]]
    scatter: dict[str, dict[str, int]]
    towns: dict[Area, Town]


@cache
def land() -> Land:
    file = "prefabs/land.toml"
    found = load(file, Land)
    known = terrain().codes
    require_all(file, Area, found.towns, "town")
    require_all(file, VEHICLE_TYPES, found.wrecks, "wreck")
    require(file, "fordable", len(found.fordable) == 6, "needs a share for each face of the die")
    require_known(file, (made_of for _, _, made_of in found.wrecks.values()), known, "terrain")
    for ground, things in found.scatter.items():
        require_known(file, [ground, *things], known, "terrain")
        require(file, f"scatter.{ground}", sum(things.values()) <= PER_THOUSAND, "adds up to over 1000")
    for area, town in found.towns.items():
        require_known(file, [town.avenue, town.ground, *town.verge], known, "terrain")
        require_known(file, town.vacant, [WILD, *lot_kinds()], "lot")
        require_known(file, town.landmarks, lot_kinds(), "lot")
        for key, value, least in (
            ("storeys", town.storeys, 1),
            ("streets", town.streets, 1),
            ("street_width", town.street_width, 5),
            ("avenue_width", town.avenue_width, 3),
            ("verge", len(town.verge), 1),
            ("vacant", len(town.vacant), 1),
        ):
            require(file, f"towns.{area}.{key}", value >= least, f"needs at least {least}")
    return found
