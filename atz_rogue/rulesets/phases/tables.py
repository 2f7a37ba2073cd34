"""The numbers and tables in data/rulesets/phases."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cache

from attrs import field, frozen, validators

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.terrain import terrain
from atz_rogue.content.weapons import weapons

ByRep = tuple[int, int, int, int, int, int, int]

GRABBER = "grabber"

_MODIFIERS = (
    "range", "cover", "injury", "hurried", "tripped", "tripped_target", "held_target", "delayed", "mob",
    "crack_shot", "brawler", "knifeman", "runt", "afraid", "agile", "clumsy", "agile_target",
    "clumsy_target", "medic", "nauseous", "burdened", "moving_vehicle", "burning_target",
)  # fmt: skip
_MOST_HITS = 6  # a preview walks every way that they could fall


class Option(StrEnum):
    INFECTION = auto()
    OPPORTUNITY = auto()
    PRESSING = auto()
    SEVERAL_ACTIONS = auto()
    FRIENDLY_FIRE = auto()
    DISMEMBERMENT = auto()


@frozen
class Modifier:
    roll: int
    damage: int = 0
    difficulty: bool = False


@frozen
class RepBonuses:
    hit: ByRep
    damage: ByRep


@frozen
class Lairs:
    building: int
    wreck: int


@frozen
class ZombieType:
    move: int = field(validator=validators.ge(0))
    hit: int
    share: int = field(default=0, validator=validators.ge(0))
    grabs: bool = False


@frozen
class Profile:
    hit: int = 0
    hits: int = field(default=1, validator=[validators.ge(1), validators.le(_MOST_HITS)])
    damage: int = 0
    shots: int = field(default=0, validator=validators.ge(0))
    reload: int = field(default=1, validator=validators.ge(1))
    splash: int = field(default=0, validator=validators.ge(0))
    noise: int = 0
    fuel_dice: int = 0
    refuel: int = 0


@frozen
class Tables:
    clock: int
    starting_share: tuple[int, int]
    gear: list[str]
    move: int
    drag: int
    moves_to_wind: int
    most_delayed: int
    most_acts: int
    clip: int = field(validator=validators.ge(1))
    hit: int
    check: int
    injured_on: int
    dead_on: int
    downed_at: int = field(validator=validators.ge(2))
    range_bands: list[int]
    most_difficulty: int
    spread: int
    armour_save: int
    struggle: int
    dumbass_idles: int
    notice_range: int
    notice_on: int
    earshot: int
    chase_range: int
    scent_range: int
    crowd: int
    pressing_crowd: int
    mob: int
    infects_on: int
    stray_on: int
    loses_leg: list[int]
    loses_arm: list[int]
    large_splash: int
    explosive: list[str]
    burns: int
    lairs: Lairs
    options: dict[Option, bool]
    rep: RepBonuses
    modifiers: dict[str, Modifier]
    zombies: dict[str, ZombieType]
    fists: Profile
    weapons: dict[str, Profile]

    def __attrs_post_init__(self) -> None:
        if not any(kind.share for kind in self.zombies.values()):
            raise ValueError("at least one kind of zombie needs a share")
        if min(self.starting_share) < 1:
            raise ValueError("starting_share must be two numbers above 0")


@cache
def tables() -> Tables:
    file = "rulesets/phases/rules.toml"
    loaded = load(file, Tables)
    require_all(file, _MODIFIERS, loaded.modifiers, "modifier")
    require_all(file, [GRABBER], loaded.zombies, "zombie")
    require_all(file, Option, loaded.options, "option")
    require_all(file, [name for name, kind in weapons().items() if not kind.armour], loaded.weapons, "weapon")
    counted = [name for name, profile in loaded.weapons.items() if profile.shots]
    require_all(
        file, [name for name, kind in weapons().items() if kind.range or kind.motor], counted, "shots for"
    )
    require_known(file, loaded.gear, weapons(), "weapon")
    require_known(file, loaded.explosive, terrain().codes, "terrain")
    return loaded


def reasons(**counts: int) -> tuple[str, ...]:
    """The names of the modifiers that apply, each as often as it does."""
    return tuple(name for name, count in counts.items() for _ in range(count))


def roll_bonus(why: Sequence[str], difficulty: int = 0) -> int:
    rows, most = [tables().modifiers[name] for name in why], tables().most_difficulty
    difficulty += sum(row.roll for row in rows if row.difficulty)
    return sum(row.roll for row in rows if not row.difficulty) + max(-most, min(most, difficulty))


def damage_bonus(why: Sequence[str]) -> int:
    return sum(tables().modifiers[name].damage for name in why)
