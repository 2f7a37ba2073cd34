"""Judgements that need only plans and what is in sight, so that Grunts and bots share them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import prod

from atz_rogue.core.geometry import Cell, clearance, neighbours
from atz_rogue.engine.decisions import END, Order, Plan
from atz_rogue.world.character import Character
from atz_rogue.world.components import Id

Planner = Callable[[Order], Plan]

_SAFE_FIRST_AID = 0.12  # the most risk of finding the casualty dead
_SPOTS_TRIED = 6
_WORTH_A_BOMB = 1.3  # kills


def first_legal(planner: Planner, orders: Iterable[Order]) -> Plan:
    """The first of these that is not refused, or the end of the activation."""
    return next((plan for plan in map(planner, orders) if not plan.refusal), None) or planner(END)


def stopping_place(here: Cell, journey: Plan) -> Cell:
    """Where this move would end."""
    return (here, *journey.path)[journey.covered]


def best_move(
    planner: Planner, here: Cell, spots: Iterable[Cell], trouble: Callable[[Cell], float]
) -> Iterator[Order]:
    """A move toward one of these that really ends in less trouble than staying would bring."""
    best, least = None, trouble(here)
    for hoped, spot in sorted((trouble(spot), spot) for spot in spots)[:_SPOTS_TRIED]:
        if hoped >= least:
            break
        plan = planner(Order("go", cell=spot))
        if not plan.refusal and (real := trouble(stop := stopping_place(here, plan))) < least:
            best, least = stop, real
    if best:
        yield Order("go", cell=best)


def safe_attack(planner: Planner, enemy: Id, most_risk: float) -> Plan | None:
    plan = planner(Order("attack", enemy))
    return None if plan.refusal or plan.chance("lose") > most_risk else plan


def ways_out(here: Cell, dangers: Sequence[Cell], friends: Sequence[Cell]) -> Iterator[Order]:
    """Steps out of every enemy's reach, best first. Changing places would put a friend in it."""
    free = [cell for cell in neighbours(here) if cell not in friends and clearance(cell, dangers) > 1]
    free.sort(key=lambda cell: (-clearance(cell, dangers), clearance(cell, friends)))
    return (Order("step", cell=cell) for cell in free)


def in_contact(
    planner: Planner, foes: Sequence[Id], steps: Sequence[Order], most_risk: float
) -> Iterator[Order]:
    """Fight a lone enemy if that is safe, or likelier to work than getting away. Otherwise get away."""
    fight, escape = planner(Order("attack", foes[0])), first_legal(planner, steps)
    slips_away = prod(chance for _, chance in escape.odds)
    better_odds = fight.chance("kill") > slips_away and not fight.chance("dead")
    if len(foes) == 1 and not fight.refusal and (fight.chance("lose") <= most_risk or better_odds):
        yield fight.order
    yield from steps
    if any(planner(step).refusal == "no_move" for step in steps):
        yield Order("sprint")  # gives up the attack for another try
    if not fight.chance("dead"):
        yield fight.order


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


def bombing(planner: Planner, person: Character, enemies: Sequence[Id]) -> Iterator[Order]:
    """At the best of these, if it should account for several and no friend is under it."""
    if any(weapon.kind.charges for weapon in person.weapons):
        plans = [planner(Order("throw", enemy)) for enemy in enemies[:_SPOTS_TRIED]]
        worthy = [plan for plan in plans if plan.expected_kills >= _WORTH_A_BOMB and not plan.warning]
        yield from (plan.order for plan in sorted(worthy, key=lambda plan: -plan.expected_kills)[:1])


def finishing(fallen: Iterable[Id]) -> Iterator[Order]:
    """Tie up the living who are down, and destroy the dead by whichever means the rules have."""
    return (Order(verb, enemy) for enemy in fallen for verb in ("capture", "finish", "attack"))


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
