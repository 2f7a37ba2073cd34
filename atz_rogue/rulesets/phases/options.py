"""The six optional rules, which the player switches at any time and which last the campaign."""

from collections.abc import Iterator

from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.rulesets.phases.tables import Option, tables
from atz_rogue.world.components import Id


def in_play(game: Game, option: Option) -> bool:
    chosen = game.state.options.get(f"phases.{option}")
    return tables().options[option] if chosen is None else chosen == "on"


def _switches(game: Game, actor: Id) -> Iterator[Order]:
    return (Order("options", option=f"{each}.{'off' if in_play(game, each) else 'on'}") for each in Option)


def _plan_switch(game: Game, actor: Id, order: Order) -> Plan:
    if all(order.option != switch.option for switch in _switches(game, actor)):
        raise Refused("not_offered")
    return Plan(order)


def _switch(game: Game, actor: Id, plan: Plan) -> None:
    option, setting = plan.order.option.split(".")
    game.state.options[f"phases.{option}"] = setting
    game.emit(Did(actor, f"options.{plan.order.option}"))


OPTIONS = Action("options", _plan_switch, _switch, orders=_switches)
