"""Checks, and the healing that takes them."""

from collections.abc import Sequence

from atz_rogue.content.people import Attribute
from atz_rogue.core.odds import chance
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.rulesets.phases.attacks import handicaps
from atz_rogue.rulesets.phases.rolls import count_passes, needs, pass_chance, roll_passes
from atz_rogue.rulesets.phases.state import condition_of, has, track
from atz_rogue.rulesets.phases.tables import reasons, roll_bonus, tables
from atz_rogue.world.components import Id, Posture


def check_needs(game: Game, figure: Id, why: Sequence[str] = (), base: int | None = None) -> int:
    return needs(base or tables().check, roll_bonus((*handicaps(game, figure), *why)))


def check(game: Game, figure: Id, name: str, needed: int, count: int = 1, target: Id | None = None) -> int:
    """Roll this many, and return how many passed."""
    game.tally(name)
    rolls = roll_passes(game.dice(), (needed,) * count)
    faces, passed = tuple(face for roll in rolls for face in roll.faces), count_passes(rolls)
    result = "passed" if passed else "failed"
    game.emit(Tested(figure, name, faces, needed, passed, result, handicaps(game, figure), target))
    return passed


def _grade_needs(game: Game, actor: Id, grade: int, difficulty: int) -> int:
    """Rep counts as it does to hit, and missing by one is a partial success (house rules)."""
    skill = tables().rep.hit[game.world.people[actor].rep - 1]
    return needs(tables().check - (grade < 2), skill + roll_bonus(handicaps(game, actor), difficulty))


def graded(game: Game, actor: Id, check: str, bonuses: Sequence[int] = (0,)) -> tuple[int, ...]:
    game.tally(check)
    face = game.dice().die()
    grades = tuple(sum(face >= _grade_needs(game, actor, grade, b) for grade in (1, 2)) for b in bonuses)
    needed, result = _grade_needs(game, actor, 2, min(bonuses)), "passed" if min(grades) else "failed"
    game.emit(Tested(actor, check, (face,), needed, min(grades), result))
    return grades


def grade_odds(game: Game, actor: Id, grade: int, bonus: int = 0) -> float:
    return pass_chance(_grade_needs(game, actor, grade, bonus))


def _healing_needs(game: Game, healer: Id) -> int:
    return check_needs(game, healer, reasons(medic=has(game, healer, Attribute.MEDIC)))


def _ailments(game: Game, patient: Id) -> int:
    """Someone who is out cold for another reason than injuries takes one check to wake (house rule)."""
    return condition_of(game, patient).injuries or game.world.beaten(patient)


def _plan_aid(game: Game, actor: Id, order: Order) -> Plan:
    near = [f for f in game.world.friends_beside(actor) if order.target in (None, f) and _ailments(game, f)]
    if not (patients := [friend for friend in near if _ailments(game, friend) < tables().downed_at]):
        raise Refused("downed_for_good" if near else "nobody_injured")
    if not game.state.haul.medical:
        raise Refused("no_supplies")
    needed, count = _healing_needs(game, actor), int(_ailments(game, patients[0]))
    odds = (("heal", chance(roll_passes, (needed,) * count, count_passes)),)
    return Plan(order, odds=odds, facts=(Phrase("fact.heal", {"needed": needed}),), targets=(patients[0],))


def _aid(game: Game, actor: Id, plan: Plan) -> None:
    world, patient = game.world, plan.targets[0]
    game.state.haul.medical -= 1
    if healed := check(
        game, actor, "healing", _healing_needs(game, actor), _ailments(game, patient), patient
    ):
        condition = track(game, patient)
        condition.injuries = max(0, condition.injuries - healed)
        world.people[patient].wounded = condition.injuries > 0
        if world.beaten(patient):
            world.bodies[patient].posture = Posture.STANDING
            world.changes += 1


AID = Action("aid", _plan_aid, _aid, Effort.TEND)
