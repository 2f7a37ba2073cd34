"""What a hit does: obviously dead, the damage table and knock-back."""

from enum import StrEnum, auto

from attrs import field, frozen

from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import bearing, distance, line, projected
from atz_rogue.engine.events import Harmed
from atz_rogue.engine.game import Game
from atz_rogue.procedures.casualties import die, fall, harm_result, slay
from atz_rogue.rulesets.atz.state import atz, figure_of, too_tough
from atz_rogue.rulesets.atz.tables import tables
from atz_rogue.world.components import Id, Posture


class Hurt(StrEnum):
    UNHURT = auto()
    DOWN = auto()
    OUT = auto()
    DEAD = auto()


@frozen
class Blow:
    hits: int
    impact: int
    kills_on: int  # the Impact, or the shooter's Rep for a steady shot at a zombie; 0 cannot kill
    victim_rep: int
    on_zombie: bool
    shot: bool
    tough: bool = False  # Hard as Nails, and yet to use it


@frozen
class Harm:
    hurt: Hurt
    wounds: int = 0
    death_dice: tuple[int, ...] = field(default=(), eq=False)
    damage_dice: tuple[int, ...] = field(default=(), eq=False)
    too_tough: bool = False


def roll_harm(dice: Dice, blow: Blow) -> Harm:
    fatal = Hurt.DOWN if blow.tough else Hurt.DEAD
    shrugged_off = blow.on_zombie and blow.shot and blow.impact == 1
    if blow.shot and blow.hits >= blow.victim_rep and not shrugged_off:
        return Harm(fatal, too_tough=blow.tough)  # mega-death
    death = dice.roll(blow.hits) if blow.kills_on else ()
    if death and min(death) <= blow.kills_on:
        return Harm(fatal, 0, death, too_tough=blow.tough)
    if blow.on_zombie:
        return Harm(Hurt.UNHURT if shrugged_off else Hurt.DOWN, 0, death)
    damage = dice.roll(blow.hits)
    wounds = sum(die > blow.victim_rep - blow.impact for die in damage)
    return Harm(Hurt.OUT if wounds else Hurt.DOWN, wounds, death, damage)


def _knock_back(game: Game, victim: Id, attacker: Id, inches: int) -> None:
    world = game.world
    start = world.bodies[victim].cell
    away = projected(start, bearing(world.bodies[attacker].cell, start), inches)
    for cell in () if world.ride_of(victim) else line(start, away):
        if distance(start, cell) > inches or not world.vacant(cell):
            break
        if not world.level.touching(world.bodies[victim].cell, cell):
            break
        world.move(victim, cell)


def knock_down(game: Game, victim: Id) -> None:
    fall(game, victim, Posture.STUNNED)
    atz(game).stunned.append(victim)
    if zombie := game.world.zombies.get(victim):
        zombie.feeding = 0


def put_out(game: Game, victim: Id, wounds: int) -> None:
    fall(game, victim, Posture.OUT)
    figure = figure_of(game, victim)
    figure.wounds += wounds
    figure.hero = figure.examined = figure.hidden = False


def harm_zombie(game: Game, zombie: Id, attacker: Id, blow: Blow, harm: Harm, how: str) -> None:
    """`how` names what the die was read against: "on_rep" or "on_impact"."""
    cell, reasons = game.world.bodies[zombie].cell, (how if harm.death_dice else "mega_death",)
    game.emit(Harmed(zombie, attacker, f"zombie_{harm.hurt}", cell, harm.death_dice, blow.kills_on, reasons))
    if harm.hurt is Hurt.DEAD:
        die(game, zombie, attacker)
    elif harm.hurt is Hurt.DOWN:
        if blow.shot:
            _knock_back(game, zombie, attacker, blow.impact * blow.hits)
        knock_down(game, zombie)


def blow_on(game: Game, victim: Id, impact: int) -> Blow:
    """One blow by hand."""
    if victim in game.world.zombies:
        return Blow(1, impact, impact, tables().zombie.rep, on_zombie=True, shot=False)
    return Blow(1, impact, impact, game.world.people[victim].rep, False, False, too_tough(game, victim))


def harm_person(game: Game, victim: Id, attacker: Id, blow: Blow, harm: Harm) -> None:
    figure, cell, hurt = figure_of(game, victim), game.world.bodies[victim].cell, harm.hurt
    figure.nails_spent |= harm.too_tough
    result = harm_result(game, victim, attacker, "too_tough" if harm.too_tough else hurt)
    if game.world.beaten(victim) and hurt is not Hurt.DEAD:
        result = "no_worse"
    dice, reasons = harm.death_dice + harm.damage_dice, () if harm.death_dice else ("mega_death",)
    game.emit(Harmed(victim, attacker, result, cell, dice, blow.victim_rep - blow.impact, reasons))
    game.state.conduct[victim].bitten |= attacker not in game.world.people
    if hurt is Hurt.DEAD:
        slay(game, victim, attacker, "shot" if blow.shot else "melee")
        return
    if blow.shot and blow.impact > 1:
        _knock_back(game, victim, attacker, blow.impact * blow.hits)
    if hurt is Hurt.OUT:
        put_out(game, victim, harm.wounds)
    else:
        knock_down(game, victim)
