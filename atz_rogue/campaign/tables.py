"""The campaign's numbers."""

from enum import StrEnum, auto
from functools import cache

from attrs import field, frozen, validators

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.limits import require
from atz_rogue.content.people import STAR_REP, Attribute
from atz_rogue.content.records import Name
from atz_rogue.content.setting import VEHICLE_TYPES, Area
from atz_rogue.content.weapons import weapons


class Length(StrEnum):
    FULL = auto()
    WAR = auto()
    EARLY = auto()
    LATE = auto()


class Difficulty(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


@frozen
class Years:
    first_year: int
    last_year: int
    phase_starts: tuple[int, int, int]
    lengths: dict[Length, tuple[int, int]]
    minutes_a_date: int


@frozen
class AftermathTable:
    recovery_dice: int = field(validator=validators.ge(1))
    infection_safe: int
    points_per_kill: int
    points_per_innocent: int
    advancement: tuple[int, int, int, int, int, int]


@frozen
class MadnessTable:
    shock_rep: int = field(validator=validators.ge(1))
    deep_shock_rep: int = field(validator=validators.ge(1))


@frozen
class WhoWinsTable:
    tie: int
    tie_break: int


@frozen
class GroupTable:
    size: int = field(validator=validators.ge(1))
    most: int = field(validator=validators.ge(1))
    least_founder: int = field(validator=validators.le(STAR_REP))
    drifters_below: int
    drifter_after_success: int
    drifter_after_failure: int
    fewest_going: int
    vehicle: Name


@frozen
class TroubleTable:
    held_for: int = field(validator=validators.ge(1))
    most_prisoners: int
    breakout_on: int
    comes_over_on: int
    raiders_on: int
    worth_raiding: int


@frozen
class OfferTable:
    areas: list[Area] = field(validator=validators.min_len(1))


@frozen
class StarDefaults:
    gun: Name
    hand_weapon: Name
    attributes: list[Attribute]


@frozen
class CampaignTables:
    calendar: Years
    aftermath: AftermathTable
    madness: MadnessTable
    who_wins: WhoWinsTable
    group: GroupTable
    trouble: TroubleTable
    offers: OfferTable
    star: StarDefaults


@cache
def tables() -> CampaignTables:
    file = "common/campaign.toml"
    loaded = load(file, CampaignTables)
    years = loaded.calendar
    in_order = years.phase_starts[0] == years.first_year <= years.last_year
    require(file, "calendar", in_order, "Phase 1 starts in the first year, which cannot follow the last")
    require_all(file, Length, years.lengths, "length")
    spans = all(years.first_year <= a <= min(b, years.last_year) for a, b in years.lengths.values())
    require(file, "calendar.lengths", spans, "each must start between the first year and Who Wins")
    require_known(file, [loaded.star.gun], [w for w, kind in weapons().items() if kind.ranged], "gun")
    hand_weapons = [w for w, kind in weapons().items() if kind.melee]
    require_known(file, [loaded.star.hand_weapon], hand_weapons, "hand weapon")
    require_known(file, [loaded.group.vehicle], VEHICLE_TYPES, "vehicle")
    return loaded
