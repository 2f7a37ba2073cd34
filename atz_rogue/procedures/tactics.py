"""Judgements that need only plans and what is in sight, so that Grunts and bots share them."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from atz_rogue.core.geometry import Cell, distance, neighbours
from atz_rogue.engine.decisions import END, Order, Plan
from atz_rogue.world.character import Character
from atz_rogue.world.components import Id

Planner = Callable[[Order], Plan]

IMMINENT = 7  # a zombie this near can charge on its next move
_SAFE_FIRST_AID = 0.12  # the most risk of finding the casualty dead
_FAR_OFF = 99


def first_legal(planner: Planner, orders: Iterable[Order]) -> Plan:
    """The first of these that is not refused, or the end of the activation."""
    return next((plan for plan in map(planner, orders) if not plan.refusal), None) or planner(END)


def clearance(cell: Cell, dangers: Iterable[Cell]) -> int:
    return min((distance(cell, danger) for danger in dangers), default=_FAR_OFF)


def exposure(cell: Cell, dangers: Iterable[Cell]) -> int:
    """How many of them could charge someone standing here."""
    return sum(distance(cell, danger) <= IMMINENT for danger in dangers)


def safe_attack(planner: Planner, enemy: Id, most_risk: float) -> Plan | None:
    plan = planner(Order("attack", enemy))
    return None if plan.refusal or plan.chance("lose") > most_risk else plan


def ways_out(here: Cell, dangers: Sequence[Cell], friends: Sequence[Cell]) -> Iterator[Order]:
    """Steps out of every enemy's reach, best first. Changing places would put a friend in it."""
    free = [cell for cell in neighbours(here) if cell not in friends and clearance(cell, dangers) > 1]
    free.sort(key=lambda cell: (-clearance(cell, dangers), clearance(cell, friends)))
    return (Order("step", cell=cell) for cell in free)


def readiness(person: Character) -> Iterator[Order]:
    """Have a loaded gun in hand."""
    if any(gun.ready for gun in person.in_hand):
        return
    yield Order("reload")
    loaded = [i for i, gun in enumerate(person.weapons) if gun.kind.ranged and gun.ready]
    if loaded:
        yield Order("wield", items=(max(loaded, key=lambda i: person.weapons[i].kind.worth),))


def tending(planner: Planner, calm: bool) -> Iterator[Order]:
    """What to do for a casualty alongside."""
    if calm and planner(Order("aid")).chance("dead") <= _SAFE_FIRST_AID:
        yield Order("aid")
    yield Order("carry")


def finishing(fallen: Iterable[Id]) -> Iterator[Order]:
    """Destroy enemies that are down, by whichever means the rules have."""
    return (Order(verb, enemy) for enemy in fallen for verb in ("finish", "attack"))


def steadied(attack: Order) -> Iterator[Order]:
    """An attack by someone who is staying put, and so has time to spare for it."""
    yield Order("focus")
    yield attack


def succour(planner: Planner, calm: bool) -> Iterator[Order]:
    """Steady whoever is shaken, and treat wounds, when nothing presses."""
    if calm:
        yield Order("rally")
        if planner(Order("aid")).chance("heal"):
            yield Order("aid")
