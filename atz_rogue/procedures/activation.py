"""Beginning, spending and ending the activations of the player's figures."""

from collections.abc import Sequence

from atz_rogue.engine.decisions import Order, Plan
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threatened
from atz_rogue.engine.state import Errand, Stance
from atz_rogue.world.components import Id


def steered(game: Game, figure: Id) -> bool:
    """Whether the player gives this figure's orders."""
    state = game.state
    return figure in state.steered or state.orders[figure].stance is Stance.MANUAL or figure == game.leader()


def activate(game: Game, figures: Sequence[Id]) -> None:
    """Travel rolls on from turn to turn only while nothing threatens."""
    leader = game.leader()
    game.state.active = sorted(figures, key=lambda figure: (figure != leader, not steered(game, figure)))
    for figure in figures:
        if threatened(game.world, figure):
            game.state.errands.pop(figure, None)


def finish(game: Game, actor: Id) -> None:
    state = game.state
    if not steered(game, actor):
        state.errands.pop(actor, None)
    state.active.remove(actor)
    if actor in state.steered:
        state.steered.remove(actor)
    game.rules.end_activation(game, actor)
    if (leader := game.leader()) is not None and not any(steered(game, figure) for figure in state.active):
        # The nearest go first, so that those behind have room.
        state.active.sort(key=lambda figure: game.world.apart(figure, leader))


def carry_out(game: Game, actor: Id, plan: Plan) -> None:
    if plan.deferred:
        if plan.chance("task_done"):
            game.emit(Did(actor, "task_waits"))
        game.state.errands[actor] = Errand(plan.order, [], then=plan.order)
        finish(game, actor)
        return
    action = game.rules.actions[plan.order.verb]
    if action.effort is not None:
        game.rules.pay(game, actor, action.effort)
    if plan.expected_kills:  # an attack gives a sneak away
        game.world.eluded.pop(actor, None)
    action.perform(game, actor, plan)


def attempt(game: Game, actor: Id, order: Order) -> bool:
    """Carry out an order if it is legal."""
    plan = game.plan(actor, order)
    if not plan.refusal:
        carry_out(game, actor, plan)
    return not plan.refusal
