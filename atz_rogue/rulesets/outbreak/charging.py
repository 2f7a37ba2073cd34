"""Attacking by hand, with a move first if the enemy is not yet in contact."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from attrs import define, evolve

from atz_rogue.core.geometry import INCH, Cell
from atz_rogue.core.odds import outcomes
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.engine.state import Step
from atz_rogue.procedures.targets import at_each_enemy, sighted_target
from atz_rogue.procedures.walking import Dash
from atz_rogue.rulesets.outbreak.budget import afford, at_call, attack_cost, pace, spend_attack
from atz_rogue.rulesets.outbreak.melee import armament, bite_at, blow_at, scuffle, strike
from atz_rogue.rulesets.outbreak.movement import buy_moves, climb_points, require_freedom
from atz_rogue.rulesets.outbreak.pouncing import Pounce, lies_in_wait, pouncer
from atz_rogue.rulesets.outbreak.rolls import Bite, Bitten, Maul, bite_chance, damage_chance, roll_bite
from atz_rogue.rulesets.outbreak.shooting import aiming, explained, plan_shot
from atz_rogue.rulesets.outbreak.sightlines import engaged_with, lying
from atz_rogue.rulesets.outbreak.state import Fighter, Gait, fighter_of
from atz_rogue.rulesets.outbreak.tables import tables
from atz_rogue.rulesets.outbreak.wounds import lethal
from atz_rogue.world.components import Id
from atz_rogue.world.paths import step_cost
from atz_rogue.world.routes import route

BARE_HANDED = "bare"


class Approach(NamedTuple):
    path: list[Cell]
    points: int = 0
    run: bool = False
    met: bool = False  # the enemy closes the last of the gap


def _way_to(game: Game, actor: Id, enemy: Id) -> tuple[list[Cell], bool]:
    world, level = game.world, game.world.level
    here, there = world.bodies[actor].cell, world.bodies[enemy].cell
    sides = [c for c in level.neighbours(there) if c in level and level.touching(c, there)]
    if not (path := route(world, game.rules.prices, actor, sides, wary=False)):
        raise Refused("no_way")
    known = world.known_enemies(actor)
    for taken, (a, b) in enumerate(pairwise((here, *path)), 1):
        found = pouncer(game, actor, b, known)
        barred = world.occupant(b) in world.people or climb_points(game, tables().climbs.living, a, b)
        if barred or (found and found[0] != enemy):
            raise Refused("no_clear_run")
        if found:
            return path[:taken], True
    return path, False


def _approach(game: Game, actor: Id, enemy: Id) -> Approach:
    """At a walk if the points allow it, and otherwise at a run."""
    world, fighter = game.world, fighter_of(game, actor)
    if enemy in world.enemies_beside(actor):
        return Approach([])
    require_freedom(game, actor)
    if engaged_with(world, actor) or lying(world, actor):
        raise Refused("cannot_charge")
    points, in_hand = at_call(game, actor) - attack_cost(game, actor), fighter.activation.move_left
    if points < 0:
        raise Refused("not_now")
    if (world.apart(actor, enemy) - tables().pounce_range) * INCH > in_hand + points * pace(
        game, actor, run=True
    ):
        raise Refused("too_far_to_charge")
    path, met = _way_to(game, actor, enemy)
    steps = [
        step_cost(world.level, game.rules.prices.living, *s)
        for s in pairwise((world.bodies[actor].cell, *path))
    ]
    if None in steps:
        raise Refused("no_clear_run")
    if (length := sum(filter(None, steps)) - in_hand) <= 0:
        return Approach(path, 0, fighter.gait is Gait.RUNNING, met)
    for run in (False, True):
        if (needed := -(-length // pace(game, actor, run=run))) <= points:
            return Approach(path, needed, run, met)
    raise Refused("too_far_to_charge")


def _after(game: Game, actor: Id, bitten: Bitten) -> Fighter | None:
    """The attacker as a bite would leave them, or None if it would be the end of them."""
    fighter = fighter_of(game, actor)
    if bitten.maul is Maul.CRITICAL or (bitten.infectious and fighter.countdown):
        return None
    if bitten.points >= lethal(game, actor):
        return None
    return evolve(
        fighter, damage=fighter.damage + bitten.points, countdown=fighter.countdown + bitten.infectious
    )


def _fates(game: Game, actor: Id, bite: Bite | None) -> list[tuple[Fighter | None, float]]:
    if bite is None:
        return [(fighter_of(game, actor), 1.0)]
    return [(_after(game, actor, bitten), chance) for bitten, chance in outcomes(roll_bite, bite)]


def _shot_instead(game: Game, actor: Id, order: Order, enemy: Id) -> Plan | None:
    """Someone with nothing to swing shoots, if their gun can be used at arm's length."""
    world = game.world
    if order.option == BARE_HANDED or enemy not in world.enemies_beside(actor):
        return None
    if armament(world.people[actor].weapons)[0]:
        return None
    try:
        return plan_shot(game, actor, Order("fire", enemy))
    except Refused:
        return None


def _plan_attack(game: Game, actor: Id, order: Order) -> Plan:
    enemy = sighted_target(game.world, actor, order)
    if shot := _shot_instead(game, actor, order, enemy):
        return shot
    path, points, run, met = _approach(game, actor, enemy)
    cost, bite = afford(game, actor, points + attack_cost(game, actor)), None
    charge = (actor, path[-1], run) if path else (None, None, False)
    reasons = (() if path else aiming(game, actor)) + scuffle(game, actor, enemy, *charge)
    if met and lies_in_wait(game, enemy):
        _, bite = bite_at(game, enemy, actor, scuffle(game, enemy, actor, *charge))
    fates = _fates(game, actor, bite)
    blows = [(blow_at(game, actor, enemy, reasons, left)[1], chance) for left, chance in fates if left]
    win, kill = (
        sum(p * damage_chance(blow, least) for blow, p in blows) for least in (1, lethal(game, enemy))
    )
    odds = {"win": win, "kill": kill} | ({"lose": 0.0} if enemy in game.world.zombies else {})
    if bite:
        odds["lose"] = bite_chance(bite, lambda bitten: bitten.harmed)
        odds["infected"] = bite_chance(bite, lambda bitten: bitten.infectious)
    skill, blow = blow_at(game, actor, enemy, reasons, fighter_of(game, actor))
    guarded = (Phrase("fact.guarded"),) * (blow.guard is not None)
    return Plan(
        order,
        cost=cost,
        odds=tuple((label, round(chance, 12)) for label, chance in odds.items()),
        expected_kills=kill,
        noise=armament(game.world.people[actor].weapons)[1].noise,
        facts=(Phrase("fact.strikes_first"),) * bool(bite) + explained(skill) + guarded,
        targets=(enemy,),
        path=tuple(path),
    )


@define
class Blow(Step):
    tag = "outbreak.blow"
    actor: Id
    target: Id
    aim: int

    def run(self, game: Game) -> None:
        world = game.world
        if self.actor not in world.bodies or world.bodies[self.actor].down:
            return
        if self.target in world.enemies_beside(self.actor):
            strike(game, self.actor, self.target, self.aim)
        else:
            game.emit(Did(self.actor, "charge_short"))


def _attack(game: Game, actor: Id, plan: Plan) -> None:
    fighter, enemy = fighter_of(game, actor), plan.targets[0]
    path, points, run, met = _approach(game, actor, enemy)
    if path:
        fighter.runs = run
        buy_moves(game, actor, points)
        game.emit(Did(actor, "charge", enemy))
    game.push(Dash(actor, path), *[Pounce(enemy, actor)] * met, Blow(actor, enemy, fighter.activation.aim))
    spend_attack(game, actor, attack_cost(game, actor))


def _attack_orders(game: Game, actor: Id) -> Iterator[Order]:
    for order in at_each_enemy("attack")(game, actor):
        shoots = order.target is not None and _shot_instead(game, actor, order, order.target)
        yield evolve(order, option=BARE_HANDED) if shoots else order


ATTACK = Action("attack", _plan_attack, _attack, orders=_attack_orders)
