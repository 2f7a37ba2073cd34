"""The components that entities are made of."""

from enum import StrEnum, auto
from typing import Annotated

from attrs import Factory, define, frozen

from atz_rogue.core.geometry import Cell
from atz_rogue.world.character import Weapon

Id = Annotated[int, "id"]  # so that a save's ids can be told from its other numbers
Person = Annotated[int, "person"]  # an id that has a character sheet


class Side(StrEnum):
    PARTY = auto()
    DEAD = auto()
    RAIDERS = auto()
    OUTLAWS = auto()
    LOOTERS = auto()


GANGS = (Side.RAIDERS, Side.OUTLAWS, Side.LOOTERS)
"""The sides that other survivors can take. Each is hostile to every other side."""


class Posture(StrEnum):
    STANDING = auto()
    PRONE = auto()
    STUNNED = auto()
    OUT = auto()  # out of the fight


_DOWN = (Posture.STUNNED, Posture.OUT)


@define
class Body:
    """A figure on the table."""

    cell: Cell
    side: Side
    facing: int
    posture: Posture = Posture.STANDING
    size: int = 1  # the side of the square that it covers, of which `cell` is the north-west corner

    @property
    def cells(self) -> list[Cell]:
        if self.size == 1:
            return [self.cell]
        x, y = self.cell
        return [(x + dx, y + dy) for dx in range(self.size) for dy in range(self.size)]

    @property
    def down(self) -> bool:
        return self.posture in _DOWN


@define
class Zombie:
    kind: str = "zombie"
    heard: tuple[Cell, ...] = ()  # it makes for the nearest of these
    feeding: int = 0  # turns left
    climbs: bool | None = None  # ladders; rolled at the foot of its first


@frozen
class Remains:
    cell: Cell
    kind: str  # a zombie's kind, or "human"


@define
class Pile:
    """Kit lying on the ground."""

    cell: Cell
    weapons: list[Weapon] = Factory(list)
    armour: bool = False
    pockets: bool = False  # a beaten enemy's, not yet gone through


@frozen
class Flame:
    cell: Cell
    turn: int  # when it caught
    leaves: str  # the terrain that is there afterwards
    culprit: Id | None


@define
class Site:
    """What has happened to one building."""

    entered: bool = False
    upstairs: list[int] = Factory(list)  # the upper floors that have been entered
    searched: bool = False
    listened: bool = False
