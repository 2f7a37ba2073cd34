"""The numbers of the region, its missions and the war."""

from functools import cache

from attrs import field, frozen, validators

from atz_rogue.campaign.tables import Difficulty
from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.limits import require
from atz_rogue.content.places import BLANK, place_words
from atz_rogue.content.setting import Area, Weather
from atz_rogue.engine.briefing import Goal

_POSITIVE = validators.ge(1)


@frozen
class Land:
    columns: int = field(validator=_POSITIVE)
    rows: int = field(validator=_POSITIVE)
    cities: int = field(validator=_POSITIVE)
    suburbs: int = field(validator=validators.ge(2))
    longest_name: int
    names: dict[Area, list[str]]


@frozen
class WarTable:
    site: dict[Area, int]
    cure: int
    step_base: int = field(validator=_POSITIVE)
    dates_a_point: int = field(validator=_POSITIVE)
    most: int
    sites_an_ally: int = field(validator=_POSITIVE)
    most_allies: int


@frozen
class Heat:
    years_a_point: int = field(validator=_POSITIVE)
    calm_rep: int
    extra: list[int] = field(validator=validators.min_len(1))
    veterans: list[int] = field(validator=validators.min_len(1))
    migration: list[int] = field(validator=validators.min_len(1))
    dusk_on: int
    night_on: int
    twist_on: list[int] = field(validator=validators.min_len(1))
    prowlers_in: int = field(validator=_POSITIVE)
    weather: list[Weather] = field(validator=validators.min_len(1))


@frozen
class Handicap:
    heat: int
    shift: int
    medical: int = field(validator=validators.ge(0))


@frozen
class Threats:
    horde_grows: int
    largest_horde: int
    horde_rests: int
    raid_sides: int = field(validator=_POSITIVE)


@frozen
class MissionKind:
    bounty: int
    danger: int
    weight: int = 0
    areas: tuple[Area, ...] = tuple(Area)
    from_heat: int = 0


@frozen
class RegionTables:
    land: Land
    war: WarTable
    heat: Heat
    difficulty: dict[Difficulty, Handicap]
    threats: Threats
    missions: dict[Goal, MissionKind]


@cache
def region_tables() -> RegionTables:
    file = "common/region.toml"
    loaded = load(file, RegionTables)
    land = loaded.land
    require_all(file, Goal, loaded.missions, "mission")
    require_all(file, Difficulty, loaded.difficulty, "difficulty")
    require_all(file, Area, loaded.war.site, "the points for a site in")
    require_all(file, Area, [area for area, names in land.names.items() if names], "the names for")
    blanks = (blank for names in land.names.values() for name in names for blank in BLANK.findall(name))
    require_known(file, blanks, place_words(), "list of words")
    fits = land.cities <= land.columns and land.cities + land.suburbs < land.columns * land.rows
    require(file, "land", fits, "each city needs a column, and there must be room left for a farm")
    return loaded
