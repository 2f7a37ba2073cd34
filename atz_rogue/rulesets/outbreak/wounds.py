"""What damage and infection do to a figure."""

from attrs import define

from atz_rogue.content.people import Attribute
from atz_rogue.core.odds import chance
from atz_rogue.engine.events import Did, Harmed, Rolled
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Hazard
from atz_rogue.engine.state import Step
from atz_rogue.procedures.casualties import die, fall, harm_result, report_mishap, rise, slay
from atz_rogue.rulesets.outbreak.morale import frighten, witness
from atz_rogue.rulesets.outbreak.rolls import Hurt, Injury, roll_injury
from atz_rogue.rulesets.outbreak.skills import armour_save, seriously_hurt
from atz_rogue.rulesets.outbreak.state import Fright, fighter_of, ghoul_of
from atz_rogue.rulesets.outbreak.tables import Reasons, tables
from atz_rogue.world.components import Id, Posture, Side

_AS_A_MISHAP = {"saved": "unhurt", "wounded": "hurt", "serious": "hurt", "too_tough": "hurt"}


def _too_tough(game: Game, person: Id) -> bool:
    fighter = fighter_of(game, person)
    return Attribute.HARD_AS_NAILS in fighter.traits and not fighter.nails_spent


def lethal(game: Game, figure: Id) -> int:
    """The least damage that kills it. For someone Hard as Nails, more than any roll gives."""
    bands = tables().damage
    if figure in game.world.zombies:
        return bands.zombie_dead
    return bands.dead + 1 if _too_tough(game, figure) else bands.dead - fighter_of(game, figure).damage


def _result(game: Game, figure: Id, points: int) -> str:
    if points >= lethal(game, figure):
        return "dead"
    if figure in game.world.zombies:
        return "down"
    damage, bands = fighter_of(game, figure).damage + points, tables().damage
    if not points or damage >= bands.dead:
        return "too_tough" if points else "saved"
    return "serious" if damage >= bands.serious else "wounded"


def _suffer(game: Game, victim: Id, culprit: Id | None, points: int, cause: str, fright: Fright) -> None:
    world, result = game.world, _result(game, victim, points)
    if victim in world.zombies:
        if result == "dead":
            die(game, victim, culprit)
        else:
            fall(game, victim, Posture.STUNNED)
            ghoul_of(game, victim).toil = 0
    elif result == "dead":
        witness(game, victim, Fright(fright.source, fright.by_hand))
        slay(game, victim, culprit, cause)
    elif points:
        fighter = fighter_of(game, victim)
        fighter.nails_spent |= result == "too_tough"
        fighter.damage = min(tables().damage.dead - 1, fighter.damage + points)
        fighter.runs &= not seriously_hurt(fighter)
        world.people[victim].wounded = True
        game.state.errands.pop(victim, None)
        frighten(game, victim, fright)


def wound(game: Game, victim: Id, attacker: Id, hurt: Hurt, cause: str, reasons: Reasons = ()) -> None:
    """By a shot, a blow or a bite. `reasons` go to the morale test."""
    world, result = game.world, _result(game, victim, hurt.points)
    told = f"zombie_{result}" if victim in world.zombies else harm_result(game, victim, attacker, result)
    cell, needed = world.bodies[victim].cell, lethal(game, victim)
    game.emit(Harmed(victim, attacker, told, cell, hurt.faces, needed, (), hurt.plus, hurt.save_face))
    source = world.bodies.get(attacker, world.bodies[victim]).cell
    _suffer(game, victim, attacker, hurt.points, cause, Fright(source, cause == "melee", reasons))


def befall(game: Game, victim: Id, hazard: Hazard, hurt: Hurt, fright: Fright) -> None:
    """By a blast, a crash or the like."""
    points = hurt.points if hazard.deadly else min(hurt.points, lethal(game, victim) - 1)
    result = _result(game, victim, points)
    report_mishap(game, victim, hazard, _AS_A_MISHAP.get(result, result), hurt.faces if hurt.points else ())
    _suffer(game, victim, hazard.culprit, points, hazard.cause, fright)


def _injury(game: Game, victim: Id, hazard: Hazard) -> Injury:
    dice = min(hazard.impact + 1, tables().most_hazard_dice)
    return Injury((dice, tables().hazard_die, 0), armour_save(game, victim))


def harm(game: Game, victim: Id, hazard: Hazard) -> None:
    hurt = roll_injury(game.dice(), _injury(game, victim, hazard))
    fright = Fright(game.world.bodies[victim].cell, False, ("blasted",) * (hazard.cause == "blast"))
    befall(game, victim, hazard, hurt, fright)


def harm_odds(game: Game, victim: Id, hazard: Hazard) -> float:
    least = lethal(game, victim)
    return hazard.deadly * chance(roll_injury, _injury(game, victim, hazard), lambda h: h.points >= least)


def _turn(game: Game, victim: Id) -> Id:
    witness(game, victim, Fright(game.world.bodies[victim].cell, True))
    return rise(game, victim, tables().infection.turns_into)


def infect(game: Game, victim: Id, zombie: Id, critical: bool, dice: Rolled) -> None:
    """A second infection is always critical, and the new Rager starts prone."""
    world, fighter = game.world, fighter_of(game, victim)
    at_once, source = critical or fighter.countdown > 0, world.bodies[zombie].cell
    result = harm_result(game, victim, zombie, "critical" if at_once else "infected")
    game.emit(Harmed(victim, zombie, result, world.bodies[victim].cell, dice, tables().infection.phases))
    if at_once:
        fall(game, _turn(game, victim), Posture.STUNNED)
        return
    fighter.countdown, game.state.conduct[victim].infected = tables().infection.phases, True
    frighten(game, victim, Fright(source, True))
    witness(game, victim, Fright(source, True, ("saw_infection",)))


@define
class CountDown(Step):
    tag = "outbreak.count_down"

    def run(self, game: Game) -> None:
        for person in [f for f in game.world.people if f in game.world.bodies]:
            if (fighter := fighter_of(game, person)).countdown:
                fighter.countdown -= 1
                ours = game.world.side_of(person) is Side.PARTY
                if not fighter.countdown:
                    game.emit(Did(person, "turns" if ours else "foe_turns"))
                    _turn(game, person)
                elif ours and fighter.countdown == 1:
                    game.state.errands.clear()
                    game.emit(Did(person, "failing"))
