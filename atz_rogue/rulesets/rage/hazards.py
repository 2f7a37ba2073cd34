"""Crashes, falls and blasts: an attack with a die for each point of Impact (house rule)."""

from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Hazard
from atz_rogue.procedures.casualties import die, fall, report_mishap
from atz_rogue.rulesets.rage.damage import too_tough
from atz_rogue.rulesets.rage.datacards import card_of
from atz_rogue.rulesets.rage.rolls import Strike, Toll, roll_strike, strike_at, toll_chance
from atz_rogue.rulesets.rage.state import model_of, rage
from atz_rogue.rulesets.rage.tables import tables
from atz_rogue.world.components import Id, Posture

_MOST_DICE = 5
_HURTS = {Toll.UNHURT: "unhurt", Toll.DAMAGED: "hurt", Toll.STUNNED: "down", Toll.DESTROYED: "dead"}


def _strike(game: Game, victim: Id, hazard: Hazard) -> Strike:
    bonuses = [tables().hazard_bonus] * min(hazard.impact, _MOST_DICE) or [0]
    return strike_at(card_of(game, victim), game.world.bodies[victim].down, bonuses)


def _survives_it(game: Game, victim: Id) -> bool:
    return victim in game.world.people and too_tough(game, victim)


def odds(game: Game, victim: Id, hazard: Hazard) -> float:
    return 0.0 if _survives_it(game, victim) else toll_chance(_strike(game, victim, hazard), Toll.DESTROYED)


def suffer(game: Game, victim: Id, hazard: Hazard) -> None:
    """A person who is destroyed is out of the fight, as by any of the living."""
    world, card = game.world, card_of(game, victim)
    struck = roll_strike(game.dice(), _strike(game, victim, hazard))
    hurt = _HURTS[struck.toll]
    if victim in world.people:
        world.people[victim].wounded |= struck.damage > 0
        if hurt == "dead" and _survives_it(game, victim):
            hurt, model_of(game, victim).nails_spent = "hurt", True
        elif hurt == "dead":
            hurt = "out"
    report_mishap(game, victim, hazard, hurt, struck.faces)
    rage(game).damage[victim] = min(card.tracks - 1, card.damage + struck.damage)
    if hurt == "dead":
        del rage(game).damage[victim]
        die(game, victim, hazard.culprit)
    elif hurt in ("down", "out"):
        fall(game, victim, Posture.STUNNED if hurt == "down" else Posture.OUT)
