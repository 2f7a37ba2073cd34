"""The step that plays out the party's activations, and the orders that direct the squad."""

from collections.abc import Iterator

from attrs import define

from atz_rogue.engine.decisions import END, Decision, Order, OrderDecision, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.engine.state import Fire, Stance, Step
from atz_rogue.procedures import (
    climbing,
    entering,
    errands,
    exploring,
    kit,
    luring,
    mercy,
    ordnance,
    pacts,
    searching,
    squad,
    travel,
)
from atz_rogue.procedures.activation import attempt, carry_out, finish, steered
from atz_rogue.procedures.driving import riding, strafing, traffic
from atz_rogue.procedures.tasks import athletics, handiwork, opposed
from atz_rogue.world.components import Id


@define
class Command(Step):
    """Runs until every active figure has finished, asking the player about those steered by hand."""

    tag = "command"

    def run(self, game: Game) -> Decision | None:
        state, rules = game.state, game.rules
        if not state.active:
            return None
        actor = state.active[0]
        ride, move = game.world.ride_of(actor), rules.allowance(game, actor)
        under_way = ride is not None and bool(ride.speed or ride.course)
        spent = (under_way or not move.left) and not rules.can_act(game, actor)
        compelled = None if spent else rules.compulsion(game, actor)
        if not (spent or compelled or actor in state.errands) and steered(game, actor):
            return OrderDecision(actor)
        game.push(self)
        if spent:
            finish(game, actor)
        elif actor in state.errands:
            errands.pursue(game, actor, move)
        elif compelled:
            if not attempt(game, actor, compelled):
                finish(game, actor)
        else:
            carry_out(game, actor, squad.choose(game, actor))
        return None

    def obey(self, game: Game, plan: Plan) -> None:
        game.push(self)
        carry_out(game, game.state.active[0], plan)


def _plan_switch(game: Game, actor: Id, order: Order) -> Plan:
    others = [f for f in game.state.active if f != actor and order.target in (None, f)]
    if not others:
        raise Refused("nobody_else_active")
    return Plan(order, targets=(min(others, key=lambda figure: (figure < actor, figure)),))


def _switch(game: Game, actor: Id, plan: Plan) -> None:
    state, chosen, leader = game.state, plan.targets[0], game.leader()
    state.steered = [chosen]
    state.errands.pop(chosen, None)
    state.active.sort(key=lambda figure: (figure != chosen, figure != leader, not steered(game, figure)))


_STANDING_ORDERS: dict[str, Stance | Fire] = {order.value: order for order in (*Stance, *Fire)}


def _command_orders(game: Game, actor: Id) -> Iterator[Order]:
    return (Order("command", option=option) for option in _STANDING_ORDERS)


def _plan_command(game: Game, actor: Id, order: Order) -> Plan:
    leader = game.leader()
    grunts = tuple(f for f in game.world.party() if f != leader and order.target in (None, f))
    if order.option not in _STANDING_ORDERS:
        raise Refused("not_offered")
    if not grunts:
        raise Refused("nobody_to_command")
    return Plan(order, targets=grunts)


def _command(game: Game, actor: Id, plan: Plan) -> None:
    given = _STANDING_ORDERS[plan.order.option]
    for grunt in plan.targets:
        if isinstance(given, Stance):
            game.state.orders[grunt].stance = given
            game.state.errands.pop(grunt, None)
        else:
            game.state.orders[grunt].fire = given
    whom = "all" if plan.order.target is None else "one"
    game.emit(Did(actor, f"command_{whom}.{given}", plan.order.target))


_SHARED_ACTIONS = (
    Action(END.verb, lambda game, actor, order: Plan(order), lambda game, actor, _: finish(game, actor)),
    travel.STEP,
    travel.RUN,
    travel.GO,
    exploring.EXPLORE,
    climbing.ASCEND,
    climbing.DESCEND,
    travel.LEAVE,
    riding.BOARD,
    riding.START,
    traffic.DRIVE,
    riding.ALIGHT,
    strafing.STRAFE,
    searching.SEARCH,
    entering.LISTEN,
    entering.CLOSE,
    luring.LURE,
    ordnance.THROW,
    ordnance.TORCH,
    kit.RELOAD,
    kit.WIELD,
    kit.GIVE,
    kit.TAKE,
    kit.CARRY,
    kit.PUT_DOWN,
    *handiwork.ACTIONS,
    *athletics.ACTIONS,
    *opposed.ACTIONS,
    mercy.CAPTURE,
    pacts.BETRAY,
    Action("switch", _plan_switch, _switch),
    Action("command", _plan_command, _command, orders=_command_orders),
)


def with_shared(*own: Action) -> dict[str, Action]:
    """A rule set's verbs, then the shared ones that it does not replace."""
    actions = {action.verb: action for action in own}
    return actions | {action.verb: action for action in _SHARED_ACTIONS if action.verb not in actions}
