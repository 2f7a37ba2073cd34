"""The fast move: one set of dice for a group, read against each member's Rep."""

from collections.abc import Sequence

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import passes
from atz_rogue.core.geometry import INCH
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.engine.state import Stance
from atz_rogue.procedures.pools import Pool, pass_chance
from atz_rogue.rulesets.atz.groups import group_of, with_leader
from atz_rogue.rulesets.atz.state import Drunk, figure_of, upright
from atz_rogue.rulesets.atz.tables import tables
from atz_rogue.world.components import Id, Side


def sprint_refusal(game: Game, figure: Id) -> str:
    world, turn = game.world, figure_of(game, figure).turn
    if turn.fast:
        return "already_fast"
    if turn.lull or turn.done or (turn.moved and not turn.move_full):
        return "lull" if turn.lull else "no_move"
    if turn.handled:
        return "hands_busy"
    helpers = (f for f in world.beside(figure, Side.PARTY) if upright(game, f) and f not in world.carrying)
    return "too_heavy" if figure in world.carrying and not any(True for _ in helpers) else ""


def sprint_pool(game: Game, figure: Id) -> Pool:
    return Pool(3 if with_leader(game, figure) else 2, game.world.people[figure].rep)


def sprint_left(game: Game, figure: Id, inches: int) -> int:
    """What would remain of a fast move of this length."""
    turn = figure_of(game, figure).turn
    return max(0, (inches - turn.drag) * INCH - (turn.move_full - turn.move_left))


def sprint(game: Game, runners: Sequence[Id]) -> None:
    game.tally("fast_move")
    dice = game.dice()
    rolled = dice.roll(sprint_pool(game, runners[0]).dice)
    for runner in runners:
        figure, rep = figure_of(game, runner), game.world.people[runner].rep
        passed, turn = passes(rolled, rep), figure.turn
        turn.tripping = Attribute.CLUMSY in figure.traits and 1 in rolled
        inches = dice.die() if turn.tripping else tables().fast_move[passed]
        if figure.drunk is Drunk.STAGGERING:
            inches = max(0, inches - sum(dice.roll(2)))
        spent, left = turn.move_full - turn.move_left, sprint_left(game, runner, inches)
        turn.fast, turn.move_left, turn.move_full = True, left, spent + left
        result = "trips" if turn.tripping else "leads" if runner == game.leader() else "runs"
        game.emit(Tested(runner, "fast_move", rolled, rep, passed, result, amount=max(0, inches - turn.drag)))


def _plan_sprint(game: Game, actor: Id, order: Order) -> Plan:
    if refusal := sprint_refusal(game, actor):
        raise Refused(refusal)
    state = game.state
    group = group_of(game, actor) if actor == game.leader() else []
    followers = [f for f in group[1:] if f in state.active and state.orders[f].stance is Stance.FOLLOW]
    pool = sprint_pool(game, actor)
    odds = [(f"sprint_{passed}", pass_chance(pool, passed)) for passed in (2, 1, 0)]
    if Attribute.CLUMSY in figure_of(game, actor).traits:
        odds.append(("trip", pass_chance(Pool(pool.dice, 1), 1, 2)))
    runners = (actor, *(f for f in followers if not sprint_refusal(game, f)))
    return Plan(order, cost="worse_aim", odds=tuple(odds), targets=runners)


SPRINT = Action("sprint", _plan_sprint, lambda game, actor, plan: sprint(game, plan.targets))
