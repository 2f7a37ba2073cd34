"""The combat actions that help: Rally and First Aid."""

from collections.abc import Iterator

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.rulesets.rage.budget import require_action, spend_action
from atz_rogue.rulesets.rage.discipline import check, check_needs, morale_modifiers
from atz_rogue.rulesets.rage.rolls import success_chance
from atz_rogue.rulesets.rage.state import model_of, rage
from atz_rogue.world.components import Id, Posture


def _shaken(game: Game, actor: Id) -> list[Id]:
    """The routed first, since they are about to be out of reach."""
    near = [f for f in (actor, *game.world.friends_beside(actor)) if model_of(game, f).shaken]
    return sorted(near, key=lambda friend: not model_of(game, friend).routed)


def _plan_rally(game: Game, actor: Id, order: Order) -> Plan:
    if not (shaken := [friend for friend in _shaken(game, actor) if order.target in (None, friend)]):
        raise Refused("nobody_shaken")
    require_action(game, actor, combat=True)
    odds = success_chance(check_needs(game, actor, morale_modifiers(game, actor)))
    return Plan(order, cost="combat_action", odds=(("rally", odds),), targets=(shaken[0],))


def _rally(game: Game, actor: Id, plan: Plan) -> None:
    spend_action(game, actor, combat=True)
    if check(game, actor, "rally", morale_modifiers(game, actor), plan.targets[0]):
        model = model_of(game, plan.targets[0])
        model.shaken = model.routed = game.state.conduct[plan.targets[0]].ran = False


def _rally_orders(game: Game, actor: Id) -> Iterator[Order]:
    shaken: list[Id | None] = [*_shaken(game, actor)]
    return (Order("rally", friend) for friend in shaken or [None])


def _skill(game: Game, actor: Id) -> tuple[str, ...]:
    return modifiers(medic=Attribute.MEDIC in model_of(game, actor).traits)


def _plan_aid(game: Game, actor: Id, order: Order) -> Plan:
    world = game.world
    near = [friend for friend in world.friends_beside(actor) if order.target in (None, friend)]
    hurt = [f for f in near if rage(game).damage.get(f) or world.bodies[f].posture is Posture.OUT]
    if not (patients := [friend for friend in hurt if not model_of(game, friend).treated]):
        raise Refused("already_treated" if hurt else "no_casualty")
    if not game.state.haul.medical:
        raise Refused("no_supplies")
    odds = success_chance(check_needs(game, actor, _skill(game, actor)))
    return Plan(order, odds=(("heal", odds),), targets=(patients[0],))


def _aid(game: Game, actor: Id, plan: Plan) -> None:
    world, patient, damage = game.world, plan.targets[0], rage(game).damage
    game.state.haul.medical -= 1
    model_of(game, patient).treated = True
    if not check(game, actor, "first_aid", _skill(game, actor), patient):
        return
    if world.bodies[patient].posture is Posture.OUT:  # back from destroyed to its last track
        world.bodies[patient].posture = Posture.STUNNED
        world.changes += 1
    else:
        damage[patient] -= 1
        world.people[patient].wounded = damage[patient] > 0


RALLY = Action("rally", _plan_rally, _rally, orders=_rally_orders)
AID = Action("aid", _plan_aid, _aid, Effort.ATTACK)
