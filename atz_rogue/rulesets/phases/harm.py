"""What a strike or a hazard does to a figure: staggers, injuries, downing and death."""

from atz_rogue.engine.events import Did, Harmed, Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Hazard
from atz_rogue.procedures.casualties import die, fall, harm_result, report_mishap, slay
from atz_rogue.rulesets.phases.attacks import victim_of
from atz_rogue.rulesets.phases.options import in_play
from atz_rogue.rulesets.phases.rolls import CERTAIN, Strike, Struck, Toll, roll_strike, toll_chance
from atz_rogue.rulesets.phases.state import activation_of, held_by, phases, survivor_of, track
from atz_rogue.rulesets.phases.tables import Option, tables
from atz_rogue.world.components import Id, Posture

_HURTS = {Toll.STAGGERED: "staggered", Toll.INJURED: "hurt", Toll.DOWNED: "out", Toll.DEAD: "dead"}


def stagger(game: Game, figure: Id) -> None:
    """It costs the next action, which for someone waiting to act in this phase is that one."""
    game.state.errands.pop(figure, None)
    if figure in game.state.active[1:] and (activation := activation_of(game, figure)).acts:
        activation.acts, activation.halted = 0, True
        if not activation.delayed:
            return
    track(game, figure).staggered = True


def provoke(game: Game, target: Id, attacker: Id | None) -> None:
    """Whoever is attacked, hit or not, lets go. A zombie takes notice, and makes for a far attacker."""
    if target not in game.world.bodies:
        return
    if target in game.world.zombies:
        track(game, target).aware = True
        if attacker in game.world.bodies and game.world.apart(target, attacker) > tables().chase_range:
            game.world.zombies[target].heard = (game.world.bodies[attacker].cell,)
    if (held := held_by(game, target)) is not None:
        del phases(game).holds[held]
        game.emit(Did(target, "let_go", held))


def _dismember(game: Game, zombie: Id) -> None:
    condition, face = track(game, zombie), game.dice().die()
    leg = face in tables().loses_leg and not condition.lost_leg
    arm = face in tables().loses_arm and not condition.lost_arm
    condition.lost_leg, condition.lost_arm = condition.lost_leg or leg, condition.lost_arm or arm
    if leg or arm:
        game.emit(Tested(zombie, "maiming", (face,), min(tables().loses_leg), 1, "leg" if leg else "arm"))


def _suffer(game: Game, figure: Id, struck: Struck, culprit: Id | None, cause: str) -> None:
    world = game.world
    if struck.toll is Toll.DEAD:
        (slay if figure in world.people else die)(game, figure, culprit, cause)
        return
    stagger(game, figure)
    track(game, figure).injuries += struck.injuries
    if figure in world.people:
        world.people[figure].wounded |= struck.injuries > 0
        survivor_of(game, figure).nails_spent |= struck.cheated
        if culprit in world.zombies and in_play(game, Option.INFECTION):
            secret = game.dice("infection").roll(struck.injuries)
            game.state.conduct[figure].infected |= any(face >= tables().infects_on for face in secret)
    elif struck.toll is Toll.INJURED and in_play(game, Option.DISMEMBERMENT):
        for _ in range(struck.injuries):
            _dismember(game, figure)
    if struck.toll is Toll.DOWNED:
        fall(game, figure, Posture.OUT)


def land(game: Game, attacker: Id, target: Id, strike: Strike, struck: Struck, cause: str) -> None:
    """Tell of an attack's damage, and do it."""
    if struck.toll is Toll.MISSED:
        return
    world, hurt = game.world, _HURTS[struck.toll]
    if target in world.zombies:
        result = f"zombie_{hurt}"
    else:
        result = harm_result(
            game, target, attacker, "too_tough" if struck.cheated and hurt == "hurt" else hurt
        )
    saves = tuple("armour_saves" if saved else "armour_fails" for saved in struck.saves)
    game.emit(
        Harmed(target, attacker, result, world.bodies[target].cell, struck.damage_faces, strike.damage, saves)
    )
    _suffer(game, target, struck, attacker, cause)


def hazard_strike(game: Game, victim: Id, hazard: Hazard) -> Strike:
    """A sure hit, with +1 damage for each point of Impact above a pistol's (house rule)."""
    return Strike(CERTAIN, hazard.impact - 1, victim_of(game, victim), deadly=hazard.deadly)


def befall(game: Game, victim: Id, hazard: Hazard, struck: Struck) -> None:
    report_mishap(game, victim, hazard, _HURTS[struck.toll], struck.damage_faces)
    _suffer(game, victim, struck, hazard.culprit, hazard.cause)
    provoke(game, victim, hazard.culprit)


def suffer_hazard(game: Game, victim: Id, hazard: Hazard) -> None:
    befall(game, victim, hazard, roll_strike(game.dice(), hazard_strike(game, victim, hazard)))


def hazard_odds(game: Game, victim: Id, hazard: Hazard) -> float:
    return toll_chance(hazard_strike(game, victim, hazard), Toll.DOWNED, Toll.DEAD)
