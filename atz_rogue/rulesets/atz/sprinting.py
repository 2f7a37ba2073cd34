"""The fast move: one set of dice for a group, read against each member's Rep."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from attrs import frozen

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import Dice, passes
from atz_rogue.core.geometry import INCH
from atz_rogue.core.odds import chance
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.engine.state import Stance
from atz_rogue.procedures.drink import Drunk
from atz_rogue.procedures.pools import Pool
from atz_rogue.rulesets.atz.groups import group_of, with_leader
from atz_rogue.rulesets.atz.state import figure_of, upright
from atz_rogue.rulesets.atz.tables import tables
from atz_rogue.world.components import Id


class Runner(NamedTuple):
    pool: Pool
    clumsy: bool
    staggering: bool


@frozen
class Stride:
    passed: int
    inches: int
    trips: bool


def _stride(dice: Dice, runner: Runner, rolled: tuple[int, ...]) -> Stride:
    passed, trips = passes(rolled, runner.pool.target), runner.clumsy and 1 in rolled
    inches = dice.die() if trips else tables().fast_move[passed]
    lost = sum(dice.roll(2)) if runner.staggering else 0
    return Stride(passed, max(0, inches - lost), trips)


def _roll_stride(dice: Dice, runner: Runner) -> Stride:
    return _stride(dice, runner, dice.roll(runner.pool.dice))


def _runner(game: Game, actor: Id) -> Runner:
    figure = figure_of(game, actor)
    pool = Pool(3 if with_leader(game, actor) else 2, game.world.people[actor].rep)
    return Runner(pool, Attribute.CLUMSY in figure.traits, figure.drunk is Drunk.STAGGERING)


def sprint_refusal(game: Game, figure: Id) -> str:
    world, turn = game.world, figure_of(game, figure).turn
    if world.ride_of(figure):
        return "aboard"
    if turn.fast:
        return "already_fast"
    if turn.lull or turn.done or turn.halted:
        return "lull" if turn.lull else "no_move"
    if turn.handled:
        return "hands_busy"
    if turn.fired:  # shooting first would dodge the penalty that is a fast move's only price
        return "already_fired"
    helpers = (f for f in world.friends_beside(figure) if upright(game, f) and f not in world.carrying)
    return "too_heavy" if figure in world.carrying and not any(True for _ in helpers) else ""


def _left_of(game: Game, figure: Id, stride: Stride) -> int:
    """What would remain of this fast move, after the ground already covered."""
    turn = figure_of(game, figure).turn
    return max(0, (stride.inches - turn.drag) * INCH - (turn.move_full - turn.move_left))


def sprint_chance(game: Game, figure: Id, enough: Callable[[int], bool]) -> float:
    """The chance that a fast move keeps this figure on its feet with `enough` movement left."""
    if sprint_refusal(game, figure):
        return 0.0
    return chance(
        _roll_stride, _runner(game, figure), lambda s: not s.trips and enough(_left_of(game, figure, s))
    )


def sprint(game: Game, group: Sequence[Id]) -> None:
    game.tally("fast_move")
    dice = game.dice()
    rolled = dice.roll(_runner(game, group[0]).pool.dice)
    for figure in group:
        runner, turn = _runner(game, figure), figure_of(game, figure).turn
        stride = _stride(dice, runner, rolled)
        spent, left = turn.move_full - turn.move_left, _left_of(game, figure, stride)
        turn.fast, turn.tripping, turn.move_left, turn.move_full = True, stride.trips, left, spent + left
        result = "trips" if stride.trips else "leads" if figure == game.leader() else "runs"
        rep, inches = runner.pool.target, max(0, stride.inches - turn.drag)
        game.emit(Tested(figure, "fast_move", rolled, rep, stride.passed, result, amount=inches))


def _sprint_odds(runner: Runner) -> tuple[tuple[str, float], ...]:
    def runs(passed: int) -> float:
        return chance(_roll_stride, runner, lambda stride: stride.passed == passed and not stride.trips)

    odds = tuple((f"sprint_{passed}", runs(passed)) for passed in (2, 1, 0))
    trips = chance(_roll_stride, runner, lambda stride: stride.trips)
    return (*odds, ("trip", trips)) if trips else odds


def _plan_sprint(game: Game, actor: Id, order: Order) -> Plan:
    if refusal := sprint_refusal(game, actor):
        raise Refused(refusal)
    state = game.state
    group = group_of(game, actor) if actor == game.leader() else []
    followers = [f for f in group[1:] if f in state.active and state.orders[f].stance is Stance.FOLLOW]
    runners = (actor, *(f for f in followers if not sprint_refusal(game, f)))
    return Plan(order, cost="worse_aim", odds=_sprint_odds(_runner(game, actor)), targets=runners)


SPRINT = Action("sprint", _plan_sprint, lambda game, actor, plan: sprint(game, plan.targets))
