"""Taking off an injury marker: a Medic's one certain try, or anyone's with a medical supply (house rules)."""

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


AID = Action("aid", _plan_aid, _aid, Effort.TEND)
