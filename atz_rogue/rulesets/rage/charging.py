"""The Fight action, with a Charge first if the enemy is not yet in contact."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import define, evolve

from atz_rogue.content.terrain import Going
from atz_rogue.core.geometry import INCH, Cell
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.engine.state import Step
from atz_rogue.procedures.targets import at_each_enemy, sighted_target, spread_over
from atz_rogue.procedures.walking import Dash, affordable_path
from atz_rogue.rulesets.rage.budget import mov, require_action, spend_action
from atz_rogue.rulesets.rage.damage import odds_against, too_tough
from atz_rogue.rulesets.rage.melee import Blow, blow, defence, exchange, melee_dice, melee_noise
from atz_rogue.rulesets.rage.rolls import Toll, attack_odds, shares, toll_chance
from atz_rogue.rulesets.rage.sightlines import breaks_contact, enemies_touching, engaged_with, in_reach
from atz_rogue.rulesets.rage.state import model_of
from atz_rogue.rulesets.rage.tables import tables
from atz_rogue.world.components import Id
from atz_rogue.world.routes import route
from atz_rogue.world.world import World

_ROAD = 2  # cells that an inch of movement can cover at best
_ARMS_SPAN = 3  # inches between opposite corners of the cells round a figure


def _clear_run(world: World, actor: Id, path: Sequence[Cell]) -> bool:
    """A Charge stops for nothing: no door, crate or friend, and no check to get past another enemy."""
    for cell in path:
        ground = world.level.terrain_at(cell)
        if ground.opens_to or ground.going is Going.PLATFORM or world.occupant(cell) in world.people:
            return False
    return not any(breaks_contact(world, _seen_touching(world, actor, a), b) for a, b in pairwise(path))


def _seen_touching(world: World, actor: Id, cell: Cell) -> list[Id]:
    return [enemy for enemy in enemies_touching(world, actor, cell) if enemy in world.known_enemies(actor)]


def _approach(game: Game, actor: Id, enemy: Id) -> list[Cell]:
    world, level = game.world, game.world.level
    here, there = world.bodies[actor].cell, world.bodies[enemy].cell
    if in_reach(level, here, there):
        return []
    if engaged_with(game, actor):
        raise Refused("in_melee")
    if model_of(game, actor).shaken:
        raise Refused("too_shaken")
    require_action(game, actor, count=2)
    reach = mov(game, actor) + tables().charge_bonus * INCH
    if world.apart(actor, enemy) > _ROAD * reach // INCH + 1:
        raise Refused("too_far_to_charge")
    sides = [
        c
        for c in level.neighbours(there)
        if c in level and c not in world.occupants and in_reach(level, c, there)
    ]
    if not (path := route(world, game.rules.prices, actor, sides, wary=False)):
        raise Refused("no_way")
    if not _clear_run(game.world, actor, path):
        raise Refused("no_clear_run")
    if affordable_path(game, here, path, reach) != path:
        raise Refused("too_far_to_charge")
    return path


def _blows(game: Game, actor: Id, order: Order, enemy: Id, cell: Cell) -> list[Blow]:
    dice = melee_dice(game, actor)
    if order.spread > dice:
        raise Refused("spread_too_wide")
    targets = spread_over(
        game.world, enemy, _seen_touching(game.world, actor, cell), order.spread, _ARMS_SPAN
    )
    return [blow(game, actor, t, share) for t, share in zip(targets, shares(dice, len(targets)), strict=True)]


def _plan_attack(game: Game, actor: Id, order: Order) -> Plan:
    enemy = sighted_target(game.world, actor, order)
    require_action(game, actor, combat=True)
    path = _approach(game, actor, enemy)
    cell = path[-1] if path else game.world.bodies[actor].cell
    blows = _blows(game, actor, order, enemy, cell)
    odds, expected = attack_odds(tuple(each.strike for each in blows))
    backs = [back.strike for each in blows for back in defence(game, each.target, [actor], cell)]
    needed = tuple(face for strike in backs for face in strike.needed)
    risks = {}
    if backs:
        strike = evolve(backs[0], needed=needed)
        risks = {
            "lose": toll_chance(strike, Toll.DAMAGED, Toll.DESTROYED),
            "dead": toll_chance(strike, Toll.DESTROYED),
        }
        if too_tough(game, actor):
            del risks["dead"]
        elif all(each.target in game.world.people for each in blows):
            risks["go_down"] = risks.pop("dead")
    facts = (
        Phrase(
            "fact.melee" if needed else "fact.helpless",
            {"own": blows[0].strike.needed[0], "its": min(needed, default=0)},
        ),
        *(Phrase(f"modifier.{reason}") for reason in blows[0].reasons),
    )
    return Plan(
        order,
        cost="both_actions" if path else "combat_action",
        odds=odds_against(game, enemy, {"win": odds["hit"], "kill": odds["kill"]} | (risks or {"lose": 0.0})),
        expected_kills=expected,
        noise=melee_noise(game, actor),
        facts=facts,
        targets=tuple(each.target for each in blows),
        path=tuple(path),
    )


@define
class Fight(Step):
    tag = "rage.fight"
    actor: Id
    targets: list[Id]

    def run(self, game: Game) -> None:
        bodies = game.world.bodies
        if self.actor not in bodies:
            return
        here = bodies[self.actor].cell
        targets = [
            t for t in self.targets if t in bodies and in_reach(game.world.level, here, bodies[t].cell)
        ]
        if targets:
            split = zip(targets, shares(melee_dice(game, self.actor), len(targets)), strict=True)
            exchange(game, [blow(game, self.actor, target, share) for target, share in split])
        else:
            game.emit(Did(self.actor, "charge_short"))


def _attack(game: Game, actor: Id, plan: Plan) -> None:
    if plan.path:
        spend_action(game, actor)
        game.emit(Did(actor, "charge", plan.targets[0]))
    spend_action(game, actor, combat=True)
    game.push(Dash(actor, list(plan.path)), Fight(actor, list(plan.targets)))


def _attack_orders(game: Game, actor: Id) -> Iterator[Order]:
    """Someone with two dice may also split them."""
    yield from at_each_enemy("attack")(game, actor)
    if len(enemies := engaged_with(game, actor)) > 1 and melee_dice(game, actor) > 1:
        yield Order("attack", enemies[0], spread=2, option="split")


ATTACK = Action("attack", _plan_attack, _attack, orders=_attack_orders)
