"""The kinds of weapon, with the numbers that stand on a character sheet."""

from functools import cache

from attrs import field, frozen, validators

from atz_rogue.content.files import load, require_all
from atz_rogue.core.names import resolve, slug

MOST_PAIRED_IMPACT = 3


@frozen
class WeaponKind:
    name: str
    impact: int = field(validator=validators.ge(1))
    worth: int
    range: int = field(default=0, validator=validators.ge(0))
    target: int = field(default=1, validator=validators.ge(1))
    rounds: tuple[int, int] = (1, 1)
    dice: int = 1
    shots: int = 1
    barrels: int = 0
    outgun: int = 1
    pump: bool = False
    pairs: bool = False
    primitive: bool = False  # silent, and harder to hit with
    knife: bool = False
    motor: bool = False
    charges: int = 0  # for something that explodes: how many are found together
    launched: bool = False
    incendiary: bool = False
    armour: int = 0  # for something worn: its grade

    def __attrs_post_init__(self) -> None:
        if not (1 <= self.rounds[0] <= self.rounds[1] <= 6 and 1 <= self.shots <= self.dice <= 4):
            raise ValueError("rounds must rise within 1 to 6, and shots then dice within 1 to 4")

    @property
    def ranged(self) -> bool:
        """Whether it is a gun or a bow, which is held and fired."""
        return self.range > 0 and not self.charges

    @property
    def melee(self) -> bool:
        return not (self.range or self.armour)

    @property
    def shotgun(self) -> bool:
        return self.shots > 1

    def pairs_with(self, other: WeaponKind) -> bool:
        """Whether the two guns can be fired together, one in each hand."""
        guns = self.ranged and other.ranged and self.pairs and other.pairs
        return guns and self.impact + other.impact <= MOST_PAIRED_IMPACT


@cache
def weapons() -> dict[str, WeaponKind]:
    file = "common/weapons.toml"
    kinds = load(file, dict[str, WeaponKind])
    require_all(file, ["knife"], kinds, "weapon")  # a Knifeman is given one
    return kinds


def wielded() -> list[str]:
    """The kinds that are fired or swung, for each of which a rule set needs a profile."""
    return [name for name, kind in weapons().items() if kind.ranged or kind.melee]


def weapon_named(text: str) -> str:
    """By its id, or by the name that the screen shows. Raises ValueError."""
    shown = {slug(kind.name): name for name, kind in weapons().items()}
    return shown.get(slug(text)) or resolve(text, weapons(), "weapon")
