"""The player's standing answers: the Star's Free Will, and whether Grunts take What Now."""

from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.rulesets.atz.state import FreeWill, atz
from atz_rogue.world.components import Id

_WHAT_NOW = ("obey", "dither")


def _plan_free_will(game: Game, actor: Id, order: Order) -> Plan:
    if order.option not in tuple(FreeWill):
        raise Refused("not_offered")
    if order.option == atz(game).free_will:
        raise Refused("already_set")
    return Plan(order)


def _set_free_will(game: Game, actor: Id, plan: Plan) -> None:
    atz(game).free_will = FreeWill(plan.order.option)
    game.emit(Did(actor, f"free_will.{plan.order.option}"))


FREE_WILL = Action(
    "free_will",
    _plan_free_will,
    _set_free_will,
    orders=lambda game, actor: [Order("free_will", option=will.value) for will in FreeWill],
)


def _plan_what_now(game: Game, actor: Id, order: Order) -> Plan:
    if order.option not in _WHAT_NOW:
        raise Refused("not_offered")
    if order.option == _WHAT_NOW[atz(game).grunts_dither]:
        raise Refused("already_set")
    return Plan(order)


def _set_what_now(game: Game, actor: Id, plan: Plan) -> None:
    atz(game).grunts_dither = plan.order.option == "dither"
    game.emit(Did(actor, f"what_now.{plan.order.option}"))


WHAT_NOW = Action(
    "what_now",
    _plan_what_now,
    _set_what_now,
    orders=lambda game, actor: [Order("what_now", option=option) for option in _WHAT_NOW],
)
