"""A survivor's sheet and kit: the only record of a character between encounters."""

from enum import StrEnum, auto

from attrs import Factory, define, field, validators

from atz_rogue.content.people import HIGHEST_REP, LOWEST_REP, Attribute
from atz_rogue.content.weapons import WeaponKind, weapons

CLIPS = 4
BODY_ARMOUR = 2  # its grade


def _known_weapon(_weapon: object, _field: object, value: str) -> None:
    if value not in weapons():
        raise ValueError(f"unknown weapon {value!r}")


@define
class Weapon:
    id: str = field(validator=_known_weapon)
    clips: int = CLIPS  # counting the one in the gun; a motor's fuel; the charges left to throw
    ready: int = 0  # loaded barrels, 1 for a loaded clip, or 1 for a running motor
    held: bool = False

    @classmethod
    def fresh(cls, kind: str, *, held: bool = False) -> Weapon:
        weapon = cls(kind, held=held)
        weapon.clips, weapon.ready = weapon.kind.charges or CLIPS, weapon.capacity
        return weapon

    @property
    def kind(self) -> WeaponKind:
        return weapons()[self.id]

    @property
    def capacity(self) -> int:
        return (self.kind.barrels or 1) if self.kind.ranged else 0

    @property
    def needs_loading(self) -> bool:
        return self.ready < self.capacity

    def restock(self) -> None:
        if not self.kind.charges:
            self.clips, self.ready = CLIPS, self.capacity

    def run_dry(self) -> None:
        self.clips, self.ready = self.clips - 1, 0


class Mind(StrEnum):
    UNTRIED = auto()  # has yet to see the dead feed
    HARDENED = auto()
    INSANE = auto()  # until the aftermath settles how badly
    SHOCK = auto()
    DEEP_SHOCK = auto()


@define
class Character:
    name: str
    rep: int = field(validator=[validators.ge(LOWEST_REP), validators.le(HIGHEST_REP)])
    attributes: list[Attribute] = Factory(list)
    weapons: list[Weapon] = Factory(list)
    protected: bool = False
    star: bool = False
    wounded: bool = False  # means nothing to a rule set without lasting wounds, which leaves it be
    mind: Mind = Mind.UNTRIED
    band: str = ""  # the rival band that they run with, or once did

    @property
    def guns(self) -> list[Weapon]:
        return [weapon for weapon in self.weapons if weapon.kind.ranged]

    @property
    def in_hand(self) -> list[Weapon]:
        return [weapon for weapon in self.weapons if weapon.held]

    @property
    def hand_weapons(self) -> list[Weapon]:
        """Melee weapons that can be swung now: a motor must be running."""
        return [w for w in self.weapons if w.kind.melee and (w.ready or not w.kind.motor)]

    @property
    def armour(self) -> int:
        """The grade of the best that is worn, or 0. Rules with one kind of armour count any grade."""
        return max([BODY_ARMOUR * self.protected] + [weapon.kind.armour for weapon in self.weapons])

    def hold(self, *guns: Weapon) -> None:
        for weapon in self.weapons:
            weapon.held = any(weapon is gun for gun in guns)

    def stop_motors(self) -> None:
        for weapon in self.weapons:
            if weapon.kind.motor:
                weapon.ready = 0

    def receive(self, weapon: Weapon) -> None:
        weapon.held = weapon.kind.ranged and not self.in_hand
        self.weapons.append(weapon)

    def surrender(self, index: int) -> Weapon:
        weapon = self.weapons.pop(index)
        weapon.held = False
        if not self.in_hand:
            self.hold(*self.guns[:1])
        return weapon


@define
class Supplies:
    """What a group owns besides the kit on its members."""

    medical: int = 0
    ammo: int = 0
    armoury_ammo: int = 0  # the only kind that fits an LMG
    armour: int = 0
    vehicles: int = 0
    cure: int = 0
    food: int = 0  # each feeds one person from one date to the next
