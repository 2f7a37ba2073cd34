"""What a round allows: one act, one step before it and one free act. Also delaying and hurrying."""

from collections.abc import Iterator

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import INCH
from atz_rogue.core.odds import chance
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threatened
from atz_rogue.engine.rules import Action, Allowance, Effort
from atz_rogue.procedures.casualties import stand_down
from atz_rogue.procedures.drink import Drunk
from atz_rogue.rulesets.phases.checks import check, check_needs
from atz_rogue.rulesets.phases.options import in_play
from atz_rogue.rulesets.phases.rolls import count_passes, roll_passes
from atz_rogue.rulesets.phases.state import activation_of, condition_of, has, held_by, phases, survivor_of
from atz_rogue.rulesets.phases.tables import Option, tables
from atz_rogue.world.components import Id

_DIAGONAL = INCH * 3 // 2


def speed(game: Game, person: Id) -> int:
    """One Move, in cells."""
    slow = has(game, person, Attribute.SLOW) or survivor_of(game, person).drunk is Drunk.STAGGERING
    cells = max(1, tables().move - slow - condition_of(game, person).injuries)
    return cells if held_by(game, person) is None else min(cells, tables().drag)


def allowance(game: Game, actor: Id) -> Allowance:
    activation, full = activation_of(game, actor), speed(game, actor) * INCH
    may_move = (activation.acts or activation.moved) and not (activation.halted or activation.delayed)
    left = full - activation.walked if may_move else 0
    return Allowance(left if left >= INCH else 0, full, not activation.steps)


def pay_for_step(game: Game, actor: Id, cost: int) -> None:
    activation = activation_of(game, actor)
    activation.steps, activation.walked = activation.steps + 1, activation.walked + cost
    if activation.steps > 1 or held_by(game, actor) is not None:
        commit_to_move(game, actor)


def commit_to_move(game: Game, actor: Id) -> None:
    activation = activation_of(game, actor)
    if not activation.moved:
        activation.acts, activation.moved = activation.acts - 1, True
        survivor_of(game, actor).loading = 0


def made_full_move(game: Game, person: Id) -> bool:
    """What was left would not have paid for a diagonal step."""
    activation = activation_of(game, person)
    return activation.moved and speed(game, person) * INCH - activation.walked < _DIAGONAL


def winded(game: Game, person: Id) -> bool:
    tired = survivor_of(game, person).full_moves >= tables().moves_to_wind
    return tired and not has(game, person, Attribute.AGILE)


def would_wind(game: Game, person: Id, cost: int) -> bool:
    """Whether a further step of this cost would make one full move too many."""
    if survivor_of(game, person).full_moves + 1 < tables().moves_to_wind or has(
        game, person, Attribute.AGILE
    ):
        return False
    activation = activation_of(game, person)
    return activation.steps > 0 and speed(game, person) * INCH - activation.walked - cost < _DIAGONAL


def may_step_first(game: Game, actor: Id) -> bool:
    return allowance(game, actor).left > 0 and not activation_of(game, actor).steps


def can_act(game: Game, actor: Id) -> bool:
    return activation_of(game, actor).acts > 0 and threatened(game.world, actor)


def cost(game: Game, actor: Id, effort: Effort) -> str:
    activation = activation_of(game, actor)
    if held_by(game, actor) is not None:
        raise Refused("holding")
    if effort is Effort.HANDLE and activation.free_act:
        return "free_act"
    if not activation.acts or actor not in game.state.active:
        raise Refused("not_now")
    if effort is Effort.ATTACK and activation.attacked:
        raise Refused("one_attack")
    if effort is Effort.ATTACK and winded(game, actor):
        raise Refused("winded")
    return "act"


def pay(game: Game, actor: Id, effort: Effort) -> None:
    activation = activation_of(game, actor)
    if effort is Effort.HANDLE and activation.free_act:
        activation.free_act = False
        return
    activation.acts -= 1
    activation.attacked |= effort is Effort.ATTACK
    activation.halted = activation.moved
    if not activation.moved:
        activation.steps = activation.walked = 0


def _require_whole_round(game: Game, actor: Id) -> None:
    activation = activation_of(game, actor)
    if activation.delayed:
        raise Refused("already_delayed")
    if activation.steps or activation.hurry or not activation.acts:
        raise Refused("round_begun")


def _plan_delay(game: Game, actor: Id, order: Order) -> Plan:
    _require_whole_round(game, actor)
    cost(game, actor, Effort.ATTACK)
    if len(phases(game).delayed) >= tables().most_delayed:
        raise Refused("enough_delayed")
    return Plan(order, cost="act")


def _delay(game: Game, actor: Id, plan: Plan) -> None:
    phases(game).delayed.append(actor)
    activation_of(game, actor).delayed = True
    game.emit(Did(actor, "delay"))
    stand_down(game, actor)


def _hurry_orders(game: Game, actor: Id) -> Iterator[Order]:
    if in_play(game, Option.SEVERAL_ACTIONS):
        yield from (Order("hurry", option=str(acts)) for acts in range(2, tables().most_acts + 1))


def _chance_of(acts: int, checks: tuple[int, ...]) -> float:
    return chance(roll_passes, checks, lambda rolls: count_passes(rolls) == acts)


def _plan_hurry(game: Game, actor: Id, order: Order) -> Plan:
    if order.option not in [offered.option for offered in _hurry_orders(game, actor)]:
        raise Refused("not_offered")
    _require_whole_round(game, actor)
    checks = (check_needs(game, actor),) * int(order.option)
    odds = tuple((f"acts_{acts}", _chance_of(acts, checks)) for acts in range(len(checks), -1, -1))
    return Plan(
        order, odds=odds, facts=(Phrase("fact.hurry", {"needed": checks[0], "total": 1 - len(checks)}),)
    )


def _hurry(game: Game, actor: Id, plan: Plan) -> None:
    """The checks are all rolled first, and the player spends the acts that passed (house rule)."""
    activation, declared = activation_of(game, actor), int(plan.order.option)
    activation.acts = check(game, actor, "hurry", check_needs(game, actor), declared)
    activation.hurry = declared - 1


DELAY = Action("focus", _plan_delay, _delay)
HURRY = Action("hurry", _plan_hurry, _hurry, orders=_hurry_orders)
