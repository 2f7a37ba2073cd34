"""Checking a casualty: how bad is it?"""

from atz_rogue.content.people import Attribute
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.procedures.casualties import die
from atz_rogue.procedures.kit import casualties_beside
from atz_rogue.procedures.pools import Pool
from atz_rogue.rulesets.atz.nerve import Trial, roll_trial
from atz_rogue.rulesets.atz.state import atz, figure_of
from atz_rogue.rulesets.atz.tables import Outcome
from atz_rogue.world.components import Id, Posture


def _examination(game: Game, actor: Id, casualty: Id) -> Trial:
    person, wounds = game.world.people[casualty], figure_of(game, casualty).wounds
    extra_dice = {"medic": Attribute.MEDIC in figure_of(game, actor).traits, "armoured": person.armour > 0}
    extras = [reason for reason, applies in extra_dice.items() if applies]
    pool = Pool(2 + len(extras), person.rep - wounds)
    return Trial("how_bad_is_it", "any", pool, (*extras, *["wound"] * wounds))


def _plan_aid(game: Game, actor: Id, order: Order) -> Plan:
    casualties = [f for f in casualties_beside(game, actor) if order.target in (None, f)]
    if not (unchecked := [casualty for casualty in casualties if not figure_of(game, casualty).examined]):
        raise Refused("already_examined" if casualties else "no_casualty")
    test = _examination(game, actor, unchecked[0])
    odds = tuple(
        (str(outcome), test.chance(outcome)) for outcome in (Outcome.WINDED, Outcome.WOUNDED, Outcome.DEAD)
    )
    return Plan(order, odds=odds, targets=(unchecked[0],))


def _aid(game: Game, actor: Id, plan: Plan) -> None:
    casualty = plan.targets[0]
    test = _examination(game, actor, casualty)
    outcome = test.reads(roll_trial(game, actor, test, casualty).count)
    figure_of(game, casualty).examined = True
    if outcome is Outcome.DEAD:
        die(game, casualty, None, "wounds")
    elif outcome is Outcome.WINDED:
        game.world.bodies[casualty].posture = Posture.STUNNED
        game.world.changes += 1
        atz(game).stunned.append(casualty)


AID = Action("aid", _plan_aid, _aid, Effort.TEND)
