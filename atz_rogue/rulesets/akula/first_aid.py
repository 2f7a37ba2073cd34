"""Taking off an injury marker, and giving the Cure (house rules)."""

from collections.abc import Iterator

from atz_rogue.content.people import Attribute
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.rulesets.akula.infection import comatose
from atz_rogue.rulesets.akula.skills import test, test_odds
from atz_rogue.rulesets.akula.state import akula, markers_on, survivor_of
from atz_rogue.world.components import Id, Posture


def _is_ready_medic(game: Game, actor: Id) -> bool:
    survivor = survivor_of(game, actor)
    return Attribute.MEDIC in survivor.traits and not survivor.medic_spent


def _plan_aid(game: Game, actor: Id, order: Order) -> Plan:
    world = game.world
    near = [friend for friend in world.friends_beside(actor) if order.target in (None, friend)]
    if not (hurt := [friend for friend in near if markers_on(game, friend) or world.beaten(friend)]):
        raise Refused("no_casualty")
    if not (hurt := [friend for friend in hurt if not comatose(game, friend)]):
        raise Refused("past_help")
    if _is_ready_medic(game, actor):
        return Plan(order, odds=(("heal", 1.0),), facts=(Phrase("fact.medic"),), targets=(hurt[0],))
    if not (untreated := [friend for friend in hurt if not survivor_of(game, friend).treated]):
        raise Refused("already_treated")
    if not game.state.haul.medical or actor not in world.party():
        raise Refused("no_supplies")
    return Plan(order, odds=(("heal", test_odds(game, actor, 1)),), targets=(untreated[0],))


def _aid(game: Game, actor: Id, plan: Plan) -> None:
    world, patient = game.world, plan.targets[0]
    if _is_ready_medic(game, actor):
        survivor_of(game, actor).medic_spent = True
    else:
        game.state.haul.medical -= 1
        survivor_of(game, patient).treated = True
        if not test(game, actor, "first_aid")[0]:
            return
    left = akula(game).markers[patient] = max(0, markers_on(game, patient) - 1)
    world.people[patient].wounded = left > 0
    world.bodies[patient].posture = Posture.STANDING
    world.changes += 1
    game.emit(Did(actor, "patch_up", patient))


def _cure_orders(game: Game, actor: Id) -> Iterator[Order]:
    near = (actor, *game.world.friends_beside(actor))
    return (Order("cure", person) for person in near if game.state.conduct[person].infected)


def _plan_cure(game: Game, actor: Id, order: Order) -> Plan:
    if order.target is None or order.target not in (each.target for each in _cure_orders(game, actor)):
        raise Refused("no_casualty")
    if not game.state.haul.cure:
        raise Refused("no_cure")
    return Plan(order, targets=(order.target,))


def _cure(game: Game, actor: Id, plan: Plan) -> None:
    """Someone who had passed out is still out of the fight, until given first aid."""
    patient = plan.targets[0]
    game.state.haul.cure -= 1
    game.state.conduct[patient].infected, survivor_of(game, patient).fever = False, None
    game.emit(Did(actor, "cure", patient))


AID = Action("aid", _plan_aid, _aid, Effort.TEND)
CURE = Action("cure", _plan_cure, _cure, Effort.TEND, _cure_orders)
