"""Crashes, falls and blasts, which hit like a weapon of their Impact."""

from attrs import evolve

from atz_rogue.core.odds import chance
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Hazard
from atz_rogue.procedures.casualties import die, report_mishap, slay
from atz_rogue.rulesets.atz.harm import Blow, Hurt, blow_on, knock_down, put_out, roll_harm
from atz_rogue.rulesets.atz.state import figure_of
from atz_rogue.world.components import Id


def _blow(game: Game, victim: Id, hazard: Hazard) -> Blow:
    blow = blow_on(game, victim, hazard.impact)
    return blow if hazard.deadly else evolve(blow, kills_on=0)


def odds(game: Game, victim: Id, hazard: Hazard) -> float:
    return chance(roll_harm, _blow(game, victim, hazard), lambda harm: harm.hurt in (Hurt.OUT, Hurt.DEAD))


def suffer(game: Game, victim: Id, hazard: Hazard) -> None:
    harm = roll_harm(game.dice(), _blow(game, victim, hazard))
    report_mishap(game, victim, hazard, harm.hurt, harm.death_dice + harm.damage_dice)
    if harm.too_tough:
        figure_of(game, victim).nails_spent = True
    if harm.hurt is Hurt.DOWN:
        knock_down(game, victim)
    elif harm.hurt is Hurt.OUT:
        put_out(game, victim, harm.wounds)
    elif victim in game.world.zombies:
        die(game, victim, hazard.culprit)
    else:
        slay(game, victim, hazard.culprit, hazard.cause)
