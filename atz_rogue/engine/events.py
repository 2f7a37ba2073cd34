"""What happened, as records with no prose. The screen words them from data/text."""

from typing import ClassVar

from attrs import frozen

from atz_rogue.core.geometry import Cell
from atz_rogue.world.components import Id

Rolled = tuple[int, ...]
Modifiers = tuple[str, ...]
"""Keys of the facts that changed a roll."""


class Event:
    __slots__ = ()
    topic: ClassVar[str]

    @property
    def key(self) -> str:
        """Which line tells of it: the topic, then the event's `result` if it has one."""
        result = getattr(self, "result", "")
        return f"{self.topic}.{result}" if result else self.topic


@frozen
class Moved(Event):
    topic = "moved"
    actor: Id
    origin: Cell
    cell: Cell


@frozen
class Did(Event):
    """A plain act or change that took no roll."""

    topic = "did"
    actor: Id
    result: str
    target: Id | None = None
    weapon: str = ""


@frozen
class Tested(Event):
    """Dice against a number, read on the table named `check`."""

    topic = "tested"
    actor: Id
    check: str
    dice: Rolled
    needed: int
    passed: int
    result: str
    modifiers: Modifiers = ()
    target: Id | None = None
    amount: int = 0

    @property
    def key(self) -> str:
        return f"{self.check}.{self.result}"


@frozen
class Shot(Event):
    topic = "shot"
    actor: Id
    weapon: str
    targets: tuple[Id, ...]
    dice: Rolled
    needed: Rolled  # the face that each kept die had to show
    hits: int
    result: str
    modifiers: Modifiers
    origin: Cell
    cells: tuple[Cell, ...]


@frozen
class Clashed(Event):
    """One round of melee, from the side of the living."""

    topic = "melee"
    actor: Id
    target: Id
    dice: Rolled
    needed: int
    enemy_dice: Rolled
    enemy_needed: int
    result: str
    modifiers: Modifiers


@frozen
class Harmed(Event):
    topic = "harmed"
    target: Id
    actor: Id
    result: str
    cell: Cell
    dice: Rolled = ()
    needed: int = 0
    modifiers: Modifiers = ()
    bonus: int = 0  # added to the dice
    save: int | None = None  # the face of an armour die, if one was rolled apart


@frozen
class Mishap(Event):
    """What a hazard did to someone."""

    topic = "mishap"
    target: Id
    cause: str
    result: str
    cell: Cell
    dice: Rolled = ()


@frozen
class Drove(Event):
    """Something that happened to a vehicle, or was done to one."""

    topic = "drove"
    actor: Id
    vehicle: str
    result: str
    dice: Rolled = ()
    needed: int = 0


@frozen
class Blast(Event):
    topic = "blast"
    result: str  # "bang" or "flames"
    cell: Cell
    cells: tuple[Cell, ...]


@frozen
class Spotted(Event):
    """Enemies have come into sight. Travel stops, and so do keys typed ahead."""

    topic = "spotted"
    count: int
    target: Id  # the nearest
    range: int
    direction: int
    result: str = "dead"  # or "living", or "more" when the party already has enemies close by


@frozen
class Stirred(Event):
    """The roll for zombies: at the start, or drawn by noise."""

    topic = "stirred"
    result: str
    dice: Rolled
    needed: int
    count: int
    direction: int = 0


@frozen
class Visited(Event):
    """Entering, listening at or searching a building."""

    topic = "visited"
    actor: Id
    building: int
    result: str
    dice: Rolled = ()
    count: int = 0


@frozen
class Found(Event):
    topic = "found"
    actor: Id
    result: str
    dice: Rolled = ()
    needed: int = 0
    weapon: str = ""
    count: int = 1


@frozen
class Announced(Event):
    """News of the encounter as a whole: the clock, the objective, whose turn it is."""

    topic = "news"
    result: str
    dice: Rolled = ()
    count: int = 0
