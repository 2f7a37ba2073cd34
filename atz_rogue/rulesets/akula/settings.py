"""The player's standing choices, which a campaign carries from one encounter to the next."""

from collections.abc import Callable, Iterator

from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.rulesets.akula.state import survivor_of
from atz_rogue.rulesets.akula.tables import tables
from atz_rogue.world.components import Id, Side

# The first of each is the default.
_CHOICES = {"infection": ("on", "off"), "rerolls": ("life", "anything")}


def _chosen(game: Game, verb: str) -> str:
    return game.state.options.get(f"akula.{verb}", _CHOICES[verb][0])


def infection_spreads(game: Game) -> bool:
    return _chosen(game, "infection") == "on"


def rerolls_freely(game: Game, person: Id) -> bool:
    return _chosen(game, "rerolls") == "anything" and game.world.side_of(person) is Side.PARTY


def _require_the_outset(game: Game) -> None:
    if game.state.turn > 1:
        raise Refused("only_at_the_outset")


def _require_rerolls(game: Game) -> None:
    if not any(survivor_of(game, person).rerolls for person in game.world.party()):
        raise Refused("no_rerolls")


def _setting(verb: str, require: Callable[[Game], None]) -> Action:
    def plan(game: Game, actor: Id, order: Order) -> Plan:
        if order.option not in _CHOICES[verb]:
            raise Refused("not_offered")
        if order.option == _chosen(game, verb):
            raise Refused("already_set")
        require(game)
        return Plan(order)

    def choose(game: Game, actor: Id, plan: Plan) -> None:
        game.state.options[f"akula.{verb}"] = plan.order.option
        game.emit(Did(actor, f"{verb}.{plan.order.option}"))

    return Action(verb, plan, choose, orders=lambda *_: [Order(verb, option=each) for each in _CHOICES[verb]])


def _skill_key(game: Game, person: Id) -> str:
    return f"akula.skill.{game.world.people[person].name}"


def _has_one_skill(game: Game, person: Id) -> bool:
    return tables().skills.melee <= game.world.people[person].rep < tables().skills.firearms


def has_swapped(game: Game, person: Id) -> bool:
    return _has_one_skill(game, person) and game.state.options.get(_skill_key(game, person)) == "firearms"


def _other_skill(game: Game, person: Id) -> str:
    return "melee" if has_swapped(game, person) else "firearms"


def _swap_orders(game: Game, actor: Id) -> Iterator[Order]:
    return (Order("swap_skill", person) for person in game.world.party() if _has_one_skill(game, person))


def _plan_swap(game: Game, actor: Id, order: Order) -> Plan:
    if order.target is None or order.target not in (each.target for each in _swap_orders(game, actor)):
        raise Refused("not_offered")
    _require_the_outset(game)
    return Plan(
        order, facts=(Phrase(f"fact.swap_{_other_skill(game, order.target)}"),), targets=(order.target,)
    )


def _swap(game: Game, actor: Id, plan: Plan) -> None:
    person = plan.targets[0]
    skill = game.state.options[_skill_key(game, person)] = _other_skill(game, person)
    game.emit(Did(person, f"swap_skill.{skill}"))


SETTINGS = (
    _setting("infection", _require_the_outset),
    _setting("rerolls", _require_rerolls),
    Action("swap_skill", _plan_swap, _swap, orders=_swap_orders),
)
