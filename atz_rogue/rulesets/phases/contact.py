"""What the acts that need contact share: picking the enemy, and stepping up to it first."""

from collections.abc import Callable, Iterator

from attrs import define, evolve

from atz_rogue.core.geometry import Cell, distance
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.engine.state import Step
from atz_rogue.procedures.activation import attempt
from atz_rogue.procedures.targets import sighted_target
from atz_rogue.rulesets.phases import budget, movement
from atz_rogue.rulesets.phases.melee import opportunists
from atz_rogue.world.components import Id

_STEP_AND_REACH = 3  # inches: two diagonal cells
_GETTING_READY = "getting_ready"  # what Attack does in contact, for someone who is winded

Planner = Callable[[Game, Id, Order, Cell], Plan]
"""Plans an act as if made from this cell."""


def _footing(game: Game, actor: Id, enemy: Id) -> Cell:
    """Where it stands, or one safe step away if that is what it takes to touch the enemy."""
    world, level = game.world, game.world.level
    here, there = world.bodies[actor].cell, world.bodies[enemy].cell
    if level.touching(here, there):
        return here
    if budget.may_step_first(game, actor) and not world.ride_of(actor):
        sees = world.sight.view_from(here).item
        for cell in level.neighbours(here):
            clear = (
                level.touching(cell, there) and level.touching(here, cell) and cell in level and sees(cell)
            )
            if clear and world.vacant(cell) and not opportunists(game, actor, cell):
                return cell
    raise Refused("too_far_to_charge")


@define
class Arrived(Step):
    """The act that follows a step, if whatever the step set off has left it possible."""

    tag = "phases.arrived"
    actor: Id
    order: Order

    def run(self, game: Game) -> None:
        if self.actor in game.state.active:
            attempt(game, self.actor, self.order)


def within_a_step(game: Game, actor: Id, downed: bool) -> list[Id]:
    world, here = game.world, game.world.bodies[actor].cell
    ranges = ((distance(here, world.bodies[enemy].cell), enemy) for enemy in world.known_enemies(actor))
    near = sorted(found for found in ranges if found[0] <= _STEP_AND_REACH)
    return [enemy for _, enemy in near if world.beaten(enemy) == downed]


def at_each_nearby(verb: str, downed: bool = False) -> Callable[[Game, Id], Iterator[Order]]:
    def orders(game: Game, actor: Id) -> Iterator[Order]:
        enemies: list[Id | None] = [*within_a_step(game, actor, downed)]
        return (Order(verb, enemy) for enemy in enemies or [None])

    return orders


def contact_action(
    verb: str,
    planner: Planner,
    perform: Callable[[Game, Id, Plan], None],
    orders: Callable[[Game, Id], Iterator[Order]] | None = None,
    effort: Effort = Effort.ATTACK,
) -> Action:
    """It keeps its own accounts, since the step comes before the act is paid for."""

    def plan(game: Game, actor: Id, order: Order) -> Plan:
        if order.target is None:
            raise Refused("nobody_in_reach")
        cell = _footing(game, actor, sighted_target(game.world, actor, order))
        planned = planner(game, actor, order, cell)
        path = () if cell == game.world.bodies[actor].cell else (cell,)
        if verb == "attack" and not path and budget.winded(game, actor):
            budget.cost(game, actor, Effort.BRIEF)
            return Plan(order, cost=_GETTING_READY, targets=planned.targets)
        return evolve(planned, cost=budget.cost(game, actor, effort), path=path)

    def act(game: Game, actor: Id, plan: Plan) -> None:
        if plan.cost == _GETTING_READY:
            game.emit(Did(actor, "gets_ready", plan.targets[0]))
            game.rules.end_activation(game, actor)
        elif plan.path:
            game.push(Arrived(actor, plan.order))
            cost = movement.step_cost(game, actor, plan.path[0], game.rules.allowance(game, actor))
            movement.step(game, actor, plan.path[0], cost)
        else:
            budget.pay(game, actor, effort)
            perform(game, actor, plan)

    return Action(verb, plan, act, orders=orders or at_each_nearby(verb))
