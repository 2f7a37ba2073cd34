"""The numbers and tables in data/rulesets/akula."""

from enum import StrEnum, auto
from functools import cache, cached_property

from attrs import field, frozen, validators

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.records import Name
from atz_rogue.content.setting import Area
from atz_rogue.content.weapons import weapons, wielded

ByRep = tuple[int, int, int, int, int, int, int]
ByPhase = tuple[int, int, int]
ByImpact = tuple[int, int, int, int, int]

_MODIFIERS = (
    "aimed", "firearms", "injury", "moving_vehicle", "cover", "poor_shot", "nauseous", "armour",
    "barehanded", "melee_skill", "hand_weapon", "great_weapon", "poor_fighter", "brawler", "knifeman", "runt",
    "afraid", "burning", "extra_zed", "agile", "clumsy",
)  # fmt: skip


class Card(StrEnum):
    RED = auto()
    NUMBER = auto()
    ROYAL = auto()
    ACE = auto()
    JOKER = auto()


@frozen
class Results:
    """The least scores for the two rows that matter, on the damage table and on the bite table."""

    grave: int
    light: int


@frozen
class Skills:
    melee: int  # the least Rep that has it
    firearms: int
    poor_fighter: int  # the most Rep that suffers it
    poor_shot: int
    rerolls: ByRep


@frozen
class Zed:
    card: Card
    move: int = field(validator=validators.ge(1))
    share: int = field(validator=validators.ge(0))
    lives: int = field(default=1, validator=validators.ge(1))
    melee: int = 0
    size: int = field(default=1, validator=validators.ge(1))
    hurls: bool = False
    calls: bool = False

    @property
    def horde(self) -> bool:
        return self.size > 1


@frozen
class Profile:
    row: Name | None = None  # of the range table
    dice: int = field(default=1, validator=[validators.ge(1), validators.le(4)])
    damage: int = 0
    reloads: bool = False
    great: bool = False


@frozen
class Infection:
    on: int
    passes_out: int = field(validator=validators.ge(1))
    dies: int = field(validator=validators.ge(1))


@frozen
class Driving:
    change: int = field(validator=validators.ge(1))
    turns: int = field(validator=validators.ge(1))
    holds_on: int
    drags_on: int
    spin_impact: int = field(validator=validators.ge(0))


@frozen
class Hazards:
    living: ByImpact
    dead: ByImpact


@frozen
class Population:
    spawn_points: int
    sleepers: ByPhase
    hordes: ByPhase


@frozen(slots=False)
class Tables:
    clock: int
    actions: int = field(validator=validators.ge(1))
    move: int = field(validator=validators.ge(1))
    wrestle_move: int = field(validator=validators.ge(2))
    smell: int
    earshot: int
    call: int
    spread: int
    hits_on: tuple[int, int, int]
    debris_range: int
    hurls_on: int
    debris_hits_on: int
    markers: int = field(validator=validators.ge(1))
    breaks_door_on: int
    spawn_clearance: int
    quiet_start: int
    cluster: int
    dumbass_idles: int
    average_rep: int
    gear: tuple[Name, ...]
    deck: dict[Card, tuple[str, ...]]
    damage: Results
    bite: Results
    test: Results
    infection: Infection
    driving: Driving
    hazards: Hazards
    skills: Skills
    modifiers: dict[str, int]
    zeds: dict[str, Zed]
    areas: dict[Area, Population]
    ranges: dict[str, tuple[int, ...]]
    weapons: dict[str, Profile]

    def __attrs_post_init__(self) -> None:
        if not (self.deck.get(Card.RED) and self.deck.get(Card.JOKER)):
            raise ValueError("the deck needs a red card and a Joker")
        if any(self.cards[face] is not card for card, faces in self.deck.items() for face in faces):
            raise ValueError("two types of card have the same face")
        if not self.newcomers or any(self.zeds[kind].horde for kind in self.newcomers):
            raise ValueError("at least one kind of zed needs a share, and no Horde may have one")
        if not all(0 < len(bands) <= len(self.hits_on) for bands in self.ranges.values()):
            raise ValueError(f"a row of ranges has 1 to {len(self.hits_on)} bands")

    @cached_property
    def cards(self) -> dict[str, Card]:
        """By face."""
        return {face: card for card, faces in self.deck.items() for face in faces}

    @cached_property
    def faces(self) -> list[str]:
        """The whole deck."""
        return [face for faces in self.deck.values() for face in faces]

    @cached_property
    def newcomers(self) -> list[str]:
        """Each kind of zed as often as its share."""
        return [kind for kind, zed in self.zeds.items() for _ in range(zed.share)]

    def bands(self, weapon: str) -> tuple[int, ...]:
        return self.ranges[self.weapons[weapon].row or ""]


@cache
def tables() -> Tables:
    file = "rulesets/akula/rules.toml"
    loaded = load(file, Tables)
    require_all(file, _MODIFIERS, loaded.modifiers, "modifier")
    require_all(file, Area, loaded.areas, "area")
    require_all(file, ("shambler", "horde"), loaded.zeds, "zed")
    aimed = [name for name, kind in weapons().items() if kind.range]
    require_all(file, (*wielded(), *aimed), loaded.weapons, "weapon")
    require_known(file, (loaded.weapons[name].row or "" for name in aimed), loaded.ranges, "row of ranges")
    require_known(file, loaded.gear, weapons(), "weapon")
    return loaded


def total(names: tuple[str, ...]) -> int:
    return sum(tables().modifiers[name] for name in names)
