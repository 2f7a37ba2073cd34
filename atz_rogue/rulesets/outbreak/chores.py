"""Reloading, making a noise, First Aid and the Cure."""

from collections.abc import Iterator

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did, Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.engine.state import Noise
from atz_rogue.procedures import kit
from atz_rogue.procedures.activation import steered
from atz_rogue.rulesets.outbreak.budget import afford, most, spare, spend
from atz_rogue.rulesets.outbreak.rolls import success_chance
from atz_rogue.rulesets.outbreak.skills import Skill, check, plain_skill
from atz_rogue.rulesets.outbreak.state import fighter_of, has
from atz_rogue.rulesets.outbreak.tables import tables
from atz_rogue.world.components import Id, Posture, Side


def _still_owed(game: Game, actor: Id) -> int:
    return tables().costs.reload - fighter_of(game, actor).loading


def load(game: Game, actor: Id, points: int) -> None:
    """A reload may be paid for over several activations (house rule)."""
    fighter, points = fighter_of(game, actor), min(points, _still_owed(game, actor))
    spend(game, actor, points)
    fighter.loading += points
    if _still_owed(game, actor):
        game.emit(Did(actor, "loading"))
    else:
        fighter.loading = 0
        kit.reload_all(game, actor)


def _for_loading(game: Game, actor: Id) -> int:
    return min(_still_owed(game, actor), most(game, actor) if steered(game, actor) else spare(game, actor))


def _plan_reload(game: Game, actor: Id, order: Order) -> Plan:
    kit.RELOAD.plan(game, actor, order)
    cost = afford(game, actor, max(1, _for_loading(game, actor)))
    return Plan(order, cost=cost, facts=(Phrase("fact.reload", {"points": _still_owed(game, actor)}),))


def _shout(game: Game, actor: Id, plan: Plan) -> None:
    """It turns the zombies that are there, but brings no more."""
    body = game.world.bodies[actor]
    spend(game, actor, tables().costs.shout)
    game.rules.hear(game, Noise(body.cell, body.facing, 0))
    game.emit(Did(actor, "shout"))


def _within_reach(game: Game, actor: Id) -> list[Id]:
    return [*game.world.friends_beside(actor), actor]


def _treatment(game: Game, actor: Id, patient: Id) -> str:
    """What First Aid could do now: "delay", "heal" or nothing."""
    fighter, world = fighter_of(game, patient), game.world
    if (
        fighter.countdown
        and fighter.tended_in < game.state.turn
        and fighter.delays < tables().infection.most_delays
    ):
        return "delay"
    supplied = game.state.haul.medical and world.side_of(actor) is Side.PARTY
    return "heal" if supplied and not fighter.healed and (fighter.damage or world.beaten(patient)) else ""


def _patients(game: Game, actor: Id) -> list[Id]:
    return [patient for patient in game.world.friends_beside(actor) if _treatment(game, actor, patient)]


def _first_aid(game: Game, actor: Id) -> Skill:
    return plain_skill(game, actor).given(modifiers(medic=has(game, actor, Attribute.MEDIC)))


def _plan_aid(game: Game, actor: Id, order: Order) -> Plan:
    if not (patients := [friend for friend in _patients(game, actor) if order.target in (None, friend)]):
        raise Refused("no_patient")
    odds = ((_treatment(game, actor, patients[0]), success_chance(_first_aid(game, actor).value)),)
    return Plan(order, cost=afford(game, actor, tables().costs.first_aid), odds=odds, targets=(patients[0],))


def _heal(game: Game, actor: Id, patient: Id) -> None:
    world, fighter, face = game.world, fighter_of(game, patient), game.dice().die(tables().infection.heals)
    fighter.damage = max(0, fighter.damage - face)
    world.people[patient].wounded = fighter.damage > 0
    game.emit(Tested(actor, "healing", (face,), 0, 1, "passed", target=patient, amount=fighter.damage))
    if world.beaten(patient):
        world.bodies[patient].posture = Posture.PRONE
        world.changes += 1


def _aid(game: Game, actor: Id, plan: Plan) -> None:
    patient = plan.targets[0]
    fighter, treatment = fighter_of(game, patient), _treatment(game, actor, patient)
    spend(game, actor, tables().costs.first_aid)
    works = check(game, actor, treatment, _first_aid(game, actor), patient)
    if treatment == "delay":
        fighter.tended_in = game.state.turn
        fighter.delays += works
        fighter.countdown += works * tables().infection.delay
    elif works:
        game.state.haul.medical -= 1
        fighter.healed = True
        _heal(game, actor, patient)


def _aid_orders(game: Game, actor: Id) -> Iterator[Order]:
    patients: list[Id | None] = [*_patients(game, actor)]
    return (Order("aid", patient) for patient in patients or [None])


def _infected(game: Game, actor: Id) -> list[Id]:
    return [friend for friend in _within_reach(game, actor) if fighter_of(game, friend).countdown]


def _plan_cure(game: Game, actor: Id, order: Order) -> Plan:
    if not game.state.haul.cure:
        raise Refused("no_cure")
    if not (patients := [friend for friend in _infected(game, actor) if order.target in (None, friend)]):
        raise Refused("nobody_infected")
    return Plan(order, targets=(patients[0],))


def _cure(game: Game, actor: Id, plan: Plan) -> None:
    patient = plan.targets[0]
    game.state.haul.cure -= 1
    fighter_of(game, patient).countdown, game.state.conduct[patient].infected = 0, False
    game.emit(Did(actor, "cure", patient))


def _cure_orders(game: Game, actor: Id) -> Iterator[Order]:
    patients: list[Id | None] = [*_infected(game, actor)]
    return (Order("cure", patient) for patient in patients or [None])


RELOAD = Action(
    "reload", _plan_reload, lambda game, actor, _: load(game, actor, max(1, _for_loading(game, actor)))
)
SHOUT = Action(
    "shout", lambda game, actor, order: Plan(order, cost=afford(game, actor, tables().costs.shout)), _shout
)
AID = Action("aid", _plan_aid, _aid, orders=_aid_orders)
CURE = Action("cure", _plan_cure, _cure, Effort.HANDLE, _cure_orders)
