"""The numbers and tables in data/rulesets/outbreak."""

from enum import StrEnum, auto
from functools import cache

from attrs import field, frozen, validators

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.terrain import Going, terrain
from atz_rogue.content.weapons import weapons, wielded

Throw = tuple[int, int, int]
"""How many dice, their sides, and what is added."""

Reasons = tuple[str, ...]
"""Names of modifiers, each as often as it applies."""

ZED, RAGER, UNARMED = "zed", "rager", "unarmed"
D10, D20 = 10, 20

_MODIFIERS = (
    "aim", "target_moving", "target_prone", "soft_cover", "medium_cover", "hard_cover", "target_higher",
    "point_blank", "running", "prone", "from_above", "riding", "scope", "hunkered", "reaction_fire",
    "foe_prone", "foe_running", "outnumbered", "fighting_prone", "fighting_running", "extra_attacker",
    "against_rager", "wound", "infected", "serious_wound", "soft_shelter", "medium_shelter", "hard_shelter",
    "machine_gunned", "blasted", "failed_before", "saw_infection", "retreating", "crack_shot", "brawler",
    "knifeman", "runt", "afraid", "nauseous", "agile", "clumsy", "medic", "stone_cold", "boss",
    "faint_hearted", "foe_burning",
)  # fmt: skip
_POSITIVE = validators.ge(1)


def _written(throw: Throw) -> str:
    count, sides, plus = throw
    return f"{count if count > 1 else ''}d{sides}" + (f"{plus:+}" if plus else "")


class Nerve(StrEnum):
    STEADY = auto()
    FIRM = auto()
    PINNED = auto()
    RETIRING = auto()
    RETREATING = auto()
    BROKEN = auto()


class Mishap(StrEnum):
    NONE = auto()
    EMPTY = auto()
    STRING = auto()
    BONE = auto()
    FUEL = auto()
    DROPPED = auto()
    BREAKS = auto()
    STUCK = auto()


@frozen
class Pools:
    most_each: int = field(validator=_POSITIVE)
    zombie_dice: int
    zombies_at_once: int = field(validator=_POSITIVE)


@frozen
class Paces:
    walking: int = field(validator=_POSITIVE)
    running: int = field(validator=_POSITIVE)
    crawling: int = field(validator=_POSITIVE)


@frozen
class Costs:
    attack: int
    second_attack: int
    aim: int
    spot: int
    stop: int
    prone: int
    stand: int
    dive: int
    shout: int
    reload: int
    pick_up: int
    search: int
    first_aid: int
    brief: int


@frozen
class Climbs:
    living: dict[Going, int]
    dead: dict[Going, int]


@frozen
class Survivors:
    skill: tuple[int, int, int, int, int, int, int]
    level: tuple[str, str, str, str, str, str, str]
    morale: dict[str, int]


@frozen
class ZombieType:
    pace: int = field(validator=_POSITIVE)
    points: int = field(validator=_POSITIVE)
    spot: int
    stand: int
    hits: dict[str, int]
    victory: int
    share: int = field(validator=validators.ge(0))
    door: int = 0
    harder: bool = False


@frozen
class Bands:
    serious: int
    dead: int
    zombie_dead: int


@frozen
class Infection:
    critical: int
    infected: int
    bite: Throw
    phases: int = field(validator=_POSITIVE)
    turns_into: str
    delay: int
    most_delays: int
    heals: int = field(validator=_POSITIVE)

    @property
    def bite_dice(self) -> str:
        return _written(self.bite)


@frozen
class Victory:
    survivor: int
    mission: int


@frozen
class Morale:
    shooting: dict[Nerve, int]
    melee: dict[Nerve, int]
    worsens: dict[Nerve, Nerve]
    points: dict[Nerve, int]
    moves: dict[Nerve, int]

    def __attrs_post_init__(self) -> None:
        if D20 not in self.shooting.values() or D20 not in self.melee.values():
            raise ValueError("each failure table must run to 20")


@frozen
class Threat:
    ragers: int = 0
    zed_die: int = 0


@frozen
class Searching:
    resources: list[int] = field(validator=[validators.min_len(D10), validators.max_len(D10)])
    per_roll: int = field(validator=_POSITIVE)
    threats: list[Threat] = field(validator=[validators.min_len(D10), validators.max_len(D10)])


@frozen
class Cover:
    medium: list[str]
    hard: list[str]


@frozen
class Profile:
    damage: Throw
    range: int = 0
    close: int = 0
    far: Throw | None = None
    template: int = 1
    split: bool = False
    pierces: int = 0
    suppresses: bool = False
    noise: int = 0
    mishap: Mishap = Mishap.NONE
    handgun: bool = False
    auto: bool = False
    scope: bool = False
    parry: int = 0
    paired_parry: int = 0
    house: bool = False

    @property
    def dice(self) -> str:
        return _written(self.damage)

    @property
    def far_dice(self) -> str:
        return _written(self.far or self.damage)


@frozen
class Zone:
    radius: int
    damage: Throw

    @property
    def dice(self) -> str:
        return _written(self.damage)


@frozen
class Tables:
    clock: int
    starting_percent: int
    point_blank: int
    most_aim: int
    pounce_range: int
    witness_range: int
    dread_range: int
    boss_range: int
    pressed_range: int
    loud_reach: int
    zombie_sight: int
    rep_step: int
    near_miss: int
    duel: int
    dumbass_idles: int
    hazard_die: int = field(validator=_POSITIVE)
    most_hazard_dice: int = field(validator=_POSITIVE)
    scatter_die: int = field(validator=_POSITIVE)
    armour_saves: tuple[int, int, int, int]
    broken_bone: Throw
    gear: list[str]
    pools: Pools
    paces: Paces
    costs: Costs
    climbs: Climbs
    survivors: Survivors
    zombies: dict[str, ZombieType]
    damage: Bands
    infection: Infection
    victory: Victory
    morale: Morale
    searching: Searching
    cover: Cover
    modifiers: dict[str, int]
    weapons: dict[str, Profile]
    explosives: dict[str, list[Zone]]

    @property
    def bone_dice(self) -> str:
        return _written(self.broken_bone)

    def __attrs_post_init__(self) -> None:
        if not any(kind.share for kind in self.zombies.values()):
            raise ValueError("at least one kind of zombie needs a share")


@cache
def tables() -> Tables:
    file = "rulesets/outbreak/rules.toml"
    loaded = load(file, Tables)
    require_all(file, (*_MODIFIERS, *(f"{z}_near" for z in loaded.zombies)), loaded.modifiers, "modifier")
    require_all(file, (UNARMED, *wielded()), loaded.weapons, "weapon")
    require_all(
        file, (name for name, kind in weapons().items() if kind.charges), loaded.explosives, "explosive"
    )
    require_all(file, (ZED, RAGER, loaded.infection.turns_into), loaded.zombies, "zombie")
    for by_level in (loaded.survivors.morale, *(kind.hits for kind in loaded.zombies.values())):
        require_all(file, loaded.survivors.level, by_level, "level")
    require_known(file, loaded.gear, weapons(), "weapon")
    require_known(file, loaded.cover.medium + loaded.cover.hard, terrain().ids, "terrain")
    return loaded


def total(reasons: Reasons) -> int:
    return sum(tables().modifiers[name] for name in reasons)
