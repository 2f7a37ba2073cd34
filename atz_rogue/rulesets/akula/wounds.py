"""Harm: who can take how much, and putting the result on the table."""

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.core.odds import chance
from atz_rogue.engine.events import Harmed
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Hazard
from atz_rogue.procedures.casualties import die, fall, harm_result, report_mishap, slay
from atz_rogue.rulesets.akula.contact import lose_hold
from atz_rogue.rulesets.akula.rolls import Damage, Frame, Toll, Wounding, roll_damage
from atz_rogue.rulesets.akula.skills import luck_of, spend_luck
from atz_rogue.rulesets.akula.state import akula, markers_on, survivor_of, zed_of
from atz_rogue.rulesets.akula.tables import tables, total
from atz_rogue.world.components import Id, Posture


def frame_of(game: Game, figure: Id) -> Frame:
    if figure in game.world.zombies:
        lives = zed_of(game, figure).lives
        return Frame(lives - markers_on(game, figure), tough=lives > 1)
    survivor = survivor_of(game, figure)
    left = 0 if game.world.beaten(figure) else tables().markers - markers_on(game, figure)
    return Frame(left, True, Attribute.HARD_AS_NAILS in survivor.traits and not survivor.nails_spent)


def protection(game: Game, figure: Id) -> tuple[str, ...]:
    return modifiers(armour=figure in game.world.people and game.world.people[figure].armour > 0)


def shot_at(game: Game, victim: Id, bonus: int, dice: int = 1) -> Wounding:
    """On the damage table, whose dice are the shooter's."""
    return Wounding(frame_of(game, victim), tables().damage, bonus + total(protection(game, victim)), dice)


def bite_on(game: Game, victim: Id, bonus: int = 0) -> Wounding:
    """On the bite table, whose die is the victim's own."""
    bonus += total(protection(game, victim))
    return Wounding(frame_of(game, victim), tables().bite, bonus, luck=luck_of(game, victim))


def _suffer(game: Game, victim: Id, damage: Damage, culprit: Id | None, cause: str) -> None:
    world, markers = game.world, akula(game).markers
    if damage.markers:
        markers[victim] = markers_on(game, victim) + damage.markers
    if victim in world.people:
        world.people[victim].wounded |= damage.markers > 0
        survivor_of(game, victim).nails_spent |= damage.toll is Toll.TOO_TOUGH
        if damage.toll is Toll.DEAD:
            slay(game, victim, culprit, cause)
        elif damage.toll is Toll.OUT:
            fall(game, victim, Posture.OUT)
    elif damage.toll is Toll.DEAD:
        markers.pop(victim, None)
        die(game, victim, culprit)
    elif damage.toll is Toll.DOWN:
        lose_hold(game, victim)
        fall(game, victim, Posture.STUNNED)


def strike(
    game: Game, victim: Id, attacker: Id, damage: Damage, cause: str, why: tuple[str, ...] = ()
) -> None:
    """Tell of an attack's damage, and apply it."""
    world, cell = game.world, game.world.bodies[victim].cell
    if victim in world.zombies:
        result = f"zombie_{damage.toll}"
    else:
        result = harm_result(game, victim, attacker, damage.toll)
        spend_luck(game, victim, damage.rerolled)
    game.emit(Harmed(victim, attacker, result, cell, damage.faces, 0, why + protection(game, victim)))
    _suffer(game, victim, damage, attacker, cause)


def befall(game: Game, victim: Id, hazard: Hazard, wounding: Wounding) -> None:
    """Roll for harm that has no attacker to name."""
    damage = roll_damage(game.dice(), wounding)
    if victim in game.world.people:
        spend_luck(game, victim, damage.rerolled)
    told = Toll.HURT if damage.toll is Toll.TOO_TOUGH else damage.toll
    report_mishap(game, victim, hazard, told, damage.faces)
    _suffer(game, victim, damage, hazard.culprit, hazard.cause)


def _peril(game: Game, victim: Id, hazard: Hazard) -> Wounding:
    by_impact = tables().hazards.dead if victim in game.world.zombies else tables().hazards.living
    bonus = by_impact[min(hazard.impact, len(by_impact) - 1)]
    if victim in game.world.zombies:
        return shot_at(game, victim, bonus)
    return bite_on(game, victim, bonus)._replace(deadly=hazard.deadly)


def stopping_chance(wounding: Wounding) -> float:
    return chance(roll_damage, wounding, lambda damage: damage.toll in (Toll.OUT, Toll.DEAD))


def harm(game: Game, victim: Id, hazard: Hazard) -> None:
    befall(game, victim, hazard, _peril(game, victim, hazard))


def harm_odds(game: Game, victim: Id, hazard: Hazard) -> float:
    return stopping_chance(_peril(game, victim, hazard))
