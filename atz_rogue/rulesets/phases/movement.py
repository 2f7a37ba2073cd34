"""A survivor's steps, with what they provoke and whom they drag."""

from atz_rogue.core.geometry import Cell
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Moved
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Allowance
from atz_rogue.procedures import exploring
from atz_rogue.procedures.activation import steered
from atz_rogue.procedures.errands import has_other_business
from atz_rogue.procedures.walking import ground_cost, in_melee, relocate
from atz_rogue.rulesets.phases.budget import allowance, commit_to_move, pay_for_step, would_wind
from atz_rogue.rulesets.phases.lairs import spring_grabbers
from atz_rogue.rulesets.phases.melee import escape_chance, opportunists, take_opportunity
from atz_rogue.rulesets.phases.state import activation_of, condition_of, held_by, holder_of
from atz_rogue.world.components import Id, Side


def _exploring(game: Game, actor: Id) -> bool:
    """It is, or it is keeping up with a Leader who is."""
    errands, party = game.state.errands, game.world.side_of(actor) is Side.PARTY
    explorers = (figure for figure, errand in errands.items() if errand.order.verb == "explore")
    return party and any(f == actor or (f == game.leader() and not steered(game, actor)) for f in explorers)


def step_cost(game: Game, actor: Id, cell: Cell, move: Allowance) -> int:
    """A Move always covers at least one cell, however hard the ground."""
    world = game.world
    cost = ground_cost(game, actor, cell, move.left, move.fresh)
    if (friend := world.occupant(cell)) is not None and (in_melee(world, friend) or in_melee(world, actor)):
        raise Refused("friend_in_melee")
    if would_wind(game, actor, cost) and _exploring(game, actor):
        return move.left + cost  # left for the next round, so as to arrive ready to fight
    return min(cost, move.left) if move.fresh and move.left else cost


def _plan_explore(game: Game, actor: Id, order: Order) -> Plan:
    """Where it would stop short before its first step, and yet not end the round, it says why."""
    plan = exploring.EXPLORE.plan(game, actor, order)
    if plan.path and has_other_business(game, actor):
        move = allowance(game, actor)
        if would_wind(game, actor, ground_cost(game, actor, plan.path[0], move.left, move.fresh)):
            raise Refused("would_wind")
    return plan


EXPLORE = exploring.EXPLORE._replace(plan=_plan_explore)


def step_odds(game: Game, actor: Id, cell: Cell) -> tuple[tuple[str, float], ...]:
    enemies = opportunists(game, actor, cell)
    return (("get_clear", escape_chance(game, actor, enemies)),) if enemies else ()


def force(game: Game, figure: Id, cell: Cell) -> None:
    """Move a figure that has no say in it."""
    game.emit(Moved(figure, game.world.bodies[figure].cell, cell))
    game.world.open_door(cell)
    game.world.move(figure, cell)


def _weathers_attacks(game: Game, actor: Id, enemies: list[Id]) -> bool:
    """Whether it can go on with the step, once these have had their free attacks."""
    world = game.world
    for enemy in enemies:
        take_opportunity(game, enemy, actor)
        if actor not in world.bodies or world.bodies[actor].down:
            return False
    return holder_of(game, actor) is None


def step(game: Game, actor: Id, cell: Cell, cost: int) -> None:
    world, activation = game.world, activation_of(game, actor)
    enemies, origin = opportunists(game, actor, cell), world.bodies[actor].cell
    if not activation.steps:
        activation.engaged = world.enemies_beside(actor)
    pay_for_step(game, actor, cost)
    if not _weathers_attacks(game, actor, enemies):
        activation.acts, activation.halted = 0, True
        return
    if enemies:  # breaking away is never the free step
        commit_to_move(game, actor)
    if condition_of(game, actor).staggered:  # the Move goes on, and the stagger costs the next round
        activation.acts = 0
    held = held_by(game, actor)
    relocate(game, actor, cell)
    if held is not None and origin not in world.occupants:
        force(game, held, origin)
    spring_grabbers(game, actor)
