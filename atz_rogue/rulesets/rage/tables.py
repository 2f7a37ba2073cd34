"""The numbers and tables in data/rulesets/rage."""

from functools import cache

from attrs import field, frozen, validators

from atz_rogue.content.files import load, require_all
from atz_rogue.content.weapons import wielded

ByRep = tuple[int, int, int, int, int, int, int]

_MODIFIERS = (
    "long_range", "light_cover", "heavy_cover", "afraid", "into_melee", "focus", "shaken", "stunned_target",
    "crack_shot", "brawler", "knifeman", "runt", "nauseous", "agile", "clumsy", "extra_enemy", "medic",
    "stone_cold", "boss", "faint_hearted", "support",
)  # fmt: skip


@frozen
class Woods:
    light: int
    dense: int
    blocks: int
    size: int


@frozen
class Survivors:
    tracks: ByRep
    mov: ByRep
    dis: ByRep
    dv: ByRep
    attack: ByRep
    armour: int


@frozen
class ZombieType:
    tracks: int = field(validator=validators.ge(1))
    mov: int
    dv: int
    mav: int
    attacks: int = field(validator=[validators.ge(1), validators.le(4)])
    tough: int
    share: int = field(validator=validators.ge(0))


@frozen
class Profile:
    dice: int = field(default=1, validator=[validators.ge(1), validators.le(5)])
    rav: int = 0
    mav: int = 0
    range: int = 0
    noise: int = 0
    single_shot: bool = False
    scope: bool = False


@frozen
class Tables:
    clock: int
    check: int
    charge_bonus: int
    run_bonus: int
    most_support: int
    long_range: int
    horror_range: int
    boss_range: int
    pack_size: int = field(validator=validators.ge(1))
    pack_range: int = field(validator=validators.ge(1))
    zombie_sight: int
    drift: int = field(validator=validators.ge(1))
    dry_ones: int
    dumbass_idles: int
    near_miss: int
    hazard_bonus: int
    woods: Woods
    modifiers: dict[str, int]
    survivors: Survivors
    zombies: dict[str, ZombieType]
    weapons: dict[str, Profile]

    def __attrs_post_init__(self) -> None:
        if not any(kind.share for kind in self.zombies.values()):
            raise ValueError("at least one kind of zombie needs a share")


@cache
def tables() -> Tables:
    file = "rulesets/rage/rules.toml"
    loaded = load(file, Tables)
    require_all(file, _MODIFIERS, loaded.modifiers, "modifier")
    require_all(file, wielded(), loaded.weapons, "weapon")
    return loaded


def total(names: tuple[str, ...]) -> int:
    return sum(tables().modifiers[name] for name in names)
