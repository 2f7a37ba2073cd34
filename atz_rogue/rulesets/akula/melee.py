"""Hand to hand: one die a side, however many zeds there are."""

from collections.abc import Sequence
from typing import NamedTuple

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.engine.events import Clashed, Tested
from atz_rogue.engine.game import Game
from atz_rogue.procedures.noise import make_noise
from atz_rogue.rulesets.akula.contact import grapplers
from atz_rogue.rulesets.akula.infection import risk_infection
from atz_rogue.rulesets.akula.rolls import Damage, Fight, Toll, inflicted, roll_damage, roll_fight
from atz_rogue.rulesets.akula.skills import hand_weapon, spend_luck, talents_of
from atz_rogue.rulesets.akula.state import markers_on, survivor_of, zed_of
from atz_rogue.rulesets.akula.tables import tables, total
from atz_rogue.rulesets.akula.wounds import bite_on, frame_of, protection, strike
from atz_rogue.world.components import Id


class Melee(NamedTuple):
    fight: Fight
    enemies: list[Id]  # in the order in which they would fall
    reasons: tuple[str, ...]


def is_loud(game: Game, person: Id) -> bool:
    weapon = hand_weapon(game.world.people[person].weapons)
    return weapon is not None and weapon.kind.motor


def _prowess(game: Game, person: Id, against: Id) -> tuple[str, ...]:
    afraid = against in game.world.people and Attribute.TERRIFYING in survivor_of(game, against).traits
    return talents_of(game, person).fighting(game.world.people[person].weapons) + modifiers(afraid=afraid)


def square_up(game: Game, person: Id, first: Id, touching: Sequence[Id]) -> Melee:
    """Against one of the living alone, or against all the zeds among `touching`."""
    world, own = game.world, _prowess(game, person, first)
    if first in world.people:
        theirs = total(_prowess(game, first, person))
        return Melee(Fight(total(own), theirs, bite_on(game, person), bite_on(game, first)), [first], own)
    standing = grapplers(game, touching)
    own += modifiers(burning=any(zed in world.burning for zed in standing))
    numbers = talents_of(game, person).outnumbered(len(standing))
    brutes = [zed for zed in standing if zed_of(game, zed).melee]
    strength = sum(zed_of(game, zed).melee - markers_on(game, zed) for zed in brutes)
    zeds = (zed for zed in touching if zed in world.zombies and not zed_of(game, zed).horde)
    order = sorted(zeds, key=lambda zed: (zed != first, zed not in standing, frame_of(game, zed).left))
    fight = Fight(total(own), total(numbers) + strength, bite_on(game, person) if standing else None)
    return Melee(fight, order, own + numbers + modifiers(tank=len(brutes)))


def felled(game: Game, zeds: Sequence[Id], pips: int) -> dict[Id, Damage]:
    """Each pip of the margin removes a zed, or wounds a Tank."""
    damage = {}
    for zed in zeds:
        if pips > 0:
            frame = frame_of(game, zed)
            damage[zed] = inflicted(frame, min(pips, frame.left), 0)
            pips -= frame.left
    return damage


def _lose(game: Game, loser: Id, winner: Id, damage: Damage) -> None:
    bitten = winner in game.world.zombies
    if damage.toll is Toll.UNHURT:
        spend_luck(game, loser, damage.rerolled)
        why = protection(game, loser)
        game.emit(Tested(loser, "bite", damage.faces, tables().bite.light, 1, "unharmed", why, winner))
        return
    strike(game, loser, winner, damage, "eaten" if bitten else "melee")
    if bitten and damage.toll is not Toll.DEAD:
        risk_infection(game, loser)


def combat(game: Game, person: Id, first: Id) -> None:
    """The same, whichever side began it. Someone who is out of the fight only rolls for the bite."""
    world = game.world
    if world.beaten(person):
        _lose(game, person, first, roll_damage(game.dice(), bite_on(game, person)))
        return
    fight, enemies, reasons = square_up(game, person, first, world.enemies_beside(person))
    game.tally("melee")
    bout = roll_fight(game.dice(), fight)
    margin = bout.margin
    spend_luck(game, person, margin.rerolled)
    own, theirs = margin.own[-1] + fight.own, margin.theirs + fight.theirs
    result = "won" if margin.pips > 0 else "flails" if not fight.bite else "lost" if margin.pips else "drawn"
    game.emit(Clashed(person, first, margin.own, own, (margin.theirs,), theirs, result, reasons))
    for fighter in (figure for figure in (person, first) if figure in world.people):
        game.state.conduct[fighter].fought = True
        make_noise(game, fighter, is_loud(game, fighter))
    if result == "lost":
        _lose(game, person, first, bout.damage)
    elif result == "won" and first in world.people:
        _lose(game, first, person, bout.damage)
    else:
        for zed, damage in felled(game, enemies, margin.pips).items():
            strike(game, zed, person, damage, "melee")
