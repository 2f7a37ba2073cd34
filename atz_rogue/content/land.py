"""How each kind of town is laid out, and what lies about in it."""

from functools import cache

from attrs import frozen

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.limits import require
from atz_rogue.content.prefabs import lot_kinds
from atz_rogue.content.records import Name
from atz_rogue.content.setting import VEHICLE_TYPES, Area
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import WIDEST_MAP

WILD = "wild"
"""The vacant plot that is left as countryside."""

PER_THOUSAND = 1000
MOST_FLOORS = 6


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
    roadblocks: int
    river: int
    riverbed: int
    gullies: int
    vacant: tuple[Name, ...]
    back_lots: tuple[Name, ...] = ()
    landmarks: tuple[Name, ...] = ()
    fields: tuple[Name, ...] = ()

    @property
    def paved(self) -> bool:
        """Whether no countryside is left between the lots."""
        return WILD not in self.vacant


@frozen
class Land:
    fordable: tuple[int, ...]
    river_width: int
    roof_stairs_from: int
    safe_on: tuple[int, int]
    barred_on: int
    upstairs: dict[str, Name]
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
    require_known(file, [*found.upstairs, *found.upstairs.values()], known, "terrain")
    for share in found.fordable:
        require(file, "fordable", share == 0 or 25 <= share <= 100, "needs shares of 0, or 25 to 100")
    require(file, "river_width", found.river_width >= 4, "needs at least 4")
    for name, (length, width, _) in found.wrecks.items():
        require(file, f"wrecks.{name}", 1 <= length <= 12 and 1 <= width <= 3, "must fit in 12 by 3")
    for ground, things in found.scatter.items():
        require_known(file, [ground, *things], known, "terrain")
        require(file, f"scatter.{ground}", sum(things.values()) <= PER_THOUSAND, "adds up to over 1000")
    for area, town in found.towns.items():
        require_known(file, [town.avenue, town.ground, *town.verge], known, "terrain")
        require_known(file, town.vacant, [WILD, *lot_kinds()], "lot")
        require_known(file, town.back_lots + town.landmarks + town.fields, lot_kinds(), "lot")
        for name in town.vacant + town.landmarks:
            roomy = name == WILD or lot_kinds()[name].room >= 5
            require(file, f"towns.{area}", roomy, f"{name} needs a room of 5 or more to stand by itself")
        require(file, f"towns.{area}.storeys", town.storeys <= MOST_FLOORS, f"cannot exceed {MOST_FLOORS}")
        require(file, f"towns.{area}.size", town.size[0] <= WIDEST_MAP, f"cannot be wider than {WIDEST_MAP}")
        for key, value, least in (
            ("size", min(town.size), 32),
            ("wilds", min(town.wilds), 0),
            ("storeys", town.storeys, 1),
            ("streets", town.streets, 1),
            ("street_width", town.street_width, 5),
            ("avenue_width", town.avenue_width, 3),
            ("verge", len(town.verge), 1),
            ("vacant", len(town.vacant), 1),
        ):
            require(file, f"towns.{area}.{key}", value >= least, f"needs at least {least}")
    return found
