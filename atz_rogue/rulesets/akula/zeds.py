"""A black card: the roused zeds of one type move, then each survivor whom they reached fights once."""

from collections.abc import Sequence

from atz_rogue.core.geometry import INCH, WHOLE_TABLE, Cell
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Hazard
from atz_rogue.procedures.shambling import (
    batter_doors,
    first_open,
    lurch,
    marching,
    nearest_first,
    toward_noise,
    ways_to_prey,
)
from atz_rogue.rulesets.akula import hordes
from atz_rogue.rulesets.akula.contact import take_hold, zeds_on
from atz_rogue.rulesets.akula.melee import combat
from atz_rogue.rulesets.akula.rousing import call, scented
from atz_rogue.rulesets.akula.state import markers_on, survivor_of, zed_of
from atz_rogue.rulesets.akula.tables import Card, tables
from atz_rogue.rulesets.akula.vehicles import besieged, drag_out
from atz_rogue.rulesets.akula.wounds import befall, bite_on
from atz_rogue.world.components import Id


def pace(game: Game, zed: Id) -> int:
    """Inches. Wounds slow a Tank, but not a Horde."""
    kind = zed_of(game, zed)
    return kind.move if kind.horde else max(1, kind.move - markers_on(game, zed))


def _victim(game: Game, zed: Id, living: Sequence[Id]) -> Id | None:
    """Of those on foot in contact, one whom it holds, and otherwise one who is standing."""
    world = game.world
    touching = [
        person for person in world.enemies_beside(zed) if person in living and not world.ride_of(person)
    ]
    return min(
        touching, key=lambda p: (zed not in survivor_of(game, p).held_by, world.beaten(p)), default=None
    )


def _engaged(game: Game, zed: Id, living: Sequence[Id]) -> bool:
    if _victim(game, zed, living) is not None:
        return True
    return any(map(game.world.ride_of, living)) and besieged(game, zed) is not None


def _roll(game: Game, zed: Id, check: str, needed: int, target: Id | None = None) -> bool:
    game.tally(check)
    face = game.dice().die()
    passed = face >= needed
    game.emit(Tested(zed, check, (face,), needed, int(passed), "passed" if passed else "failed", (), target))
    return passed


def _hurls(game: Game, tank: Id, prey: Id) -> bool:
    """Whether it spends the card on throwing debris."""
    world, table = game.world, tables()
    if world.apart(tank, prey) > table.debris_range or not world.sees(prey, tank):
        return False
    if not _roll(game, tank, "hurl", table.hurls_on, prey):
        return False
    if _roll(game, tank, "debris", table.debris_hits_on, prey):
        befall(game, prey, Hazard("debris", 0, tank), bite_on(game, prey))
    return True


def _ways(game: Game, zed: Id, prey: Id | None) -> list[Cell]:
    if prey is not None:
        return ways_to_prey(game, zed, prey)
    way = toward_noise(game, zed)
    return way.downhill(game.world.bodies[zed].cell) if way else []


def _close_in(game: Game, zed: Id, prey: Id | None, living: Sequence[Id]) -> None:
    world, body, full = game.world, game.world.bodies[zed], pace(game, zed) * INCH
    left = full
    while prey is None or not _engaged(game, zed, living):
        fresh = left == full  # a first step is made however hard the going
        step = first_open(game, body.cell, _ways(game, zed, prey), WHOLE_TABLE if fresh else left, fresh)
        if step is None:
            return
        if world.level.terrain_at(step[0]).opens_to and not _roll(game, zed, "door", tables().breaks_door_on):
            return
        lurch(game, zed, step[0])
        left -= step[1]
        if prey is None:
            prey = scented(game, zed, living)


def _activate(game: Game, zed: Id, living: Sequence[Id]) -> Id | None:
    """Returns whom it attacks."""
    kind, prey = zed_of(game, zed), scented(game, zed, living)
    mind = game.world.zombies[zed]
    if kind.calls:  # it needs no noise to know where the living are
        mind.heard = tuple(game.world.bodies[person].cell for person in living)
    if prey is None and not mind.heard:
        return None
    if kind.horde:
        hordes.surge(game, zed, prey)
        return None
    if kind.hurls and prey is not None and not _engaged(game, zed, living) and _hurls(game, zed, prey):
        return None
    _close_in(game, zed, prey, living)
    if scented(game, zed, living) is None and prey is None:
        return None
    if kind.calls:
        call(game, zed)
    return _victim(game, zed, living)


def _in_order(game: Game, card: Card) -> list[Id]:
    """Callers first, so that a call counts on this card; then the nearest, who would block the rest."""
    world, zeds = game.world, tables().zeds
    acting = (z for z in nearest_first(world) if zeds[world.zombies[z].kind].card is card)
    upright = (zed for zed in acting if not world.bodies[zed].down)
    return sorted(upright, key=lambda zed: not zeds[world.zombies[zed].kind].calls)


def play_black(game: Game, card: Card) -> None:
    world, living, attacked = game.world, game.world.living(), set[Id]()
    acting, at_the_doors = _in_order(game, card), []
    if world.barred:
        batter_doors(game, {z for z in acting if world.zombies[z].heard or scented(game, z, living)})
    march, anyone_aboard = marching(game, 0, tables().smell), any(map(world.ride_of, living))
    for zed in acting:
        kind = zed_of(game, zed)
        if not (kind.calls or kind.horde) and march(zed, pace(game, zed) * INCH):
            continue
        if not all(person in world.bodies for person in living):
            living = world.living()
        if (victim := _activate(game, zed, living)) is not None:
            take_hold(game, zed, victim)
            attacked.add(victim)
        elif anyone_aboard and besieged(game, zed):
            at_the_doors.append(zed)
    for victim in sorted(attacked):
        if victim in world.bodies:  # an earlier fight may have felled whatever attacked this one
            holders = [zed for zed in zeds_on(game, victim) if zed in survivor_of(game, victim).held_by]
            if attackers := [zed for zed in holders if zed_of(game, zed).card is card]:
                combat(game, victim, attackers[0])
    for zed in at_the_doors:  # last, since whoever is dragged out is not fought on this card
        if zed in world.zombies:
            drag_out(game, zed)
