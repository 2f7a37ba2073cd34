"""Morale Break tests, and the two tables for failing one."""

from attrs import define

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.core.geometry import INCH, Cell, clearance, distance
from atz_rogue.engine.events import Did, Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threats
from atz_rogue.engine.state import Step
from atz_rogue.procedures.casualties import depart
from atz_rogue.procedures.peril import Outlook
from atz_rogue.procedures.walking import Dash, affordable_path
from atz_rogue.rulesets.outbreak.sightlines import GRADES, cover, engaged_with
from atz_rogue.rulesets.outbreak.skills import Skill, check, level_for, seriously_hurt
from atz_rogue.rulesets.outbreak.state import Fright, Gait, fighter_of, has
from atz_rogue.rulesets.outbreak.tables import D20, Nerve, tables
from atz_rogue.rulesets.outbreak.victory import score_survivor
from atz_rogue.world.components import Id, Posture
from atz_rogue.world.reach import Danger
from atz_rogue.world.routes import route

FLEEING = (Nerve.RETIRING, Nerve.BROKEN)


def frighten(game: Game, person: Id, fright: Fright) -> None:
    """However many the causes, there is one test a phase, with each modifier once."""
    fighter = fighter_of(game, person)
    earlier = fighter.fright or fright
    reasons = tuple(dict.fromkeys(earlier.reasons + fright.reasons))
    fighter.fright = Fright(fright.source, earlier.by_hand or fright.by_hand, reasons)


def witness(game: Game, victim: Id, fright: Fright) -> None:
    world = game.world
    for friend in world.friends(victim):
        near = friend != victim and world.apart(friend, victim) <= tables().witness_range
        if near and world.sees(friend, victim):
            frighten(game, friend, fright)


def base_morale(rep: int) -> int:
    return tables().survivors.morale[level_for(rep)]


def morale(game: Game, person: Id, fright: Fright) -> Skill:
    world, fighter, table = game.world, fighter_of(game, person), tables()
    near = [z for z in world.known_enemies(person) if world.apart(person, z) <= table.dread_range]
    bosses = (
        f for f in world.standing(world.side_of(person)) if f != person and has(game, f, Attribute.BOSS)
    )
    grade = cover(world.level, world.bodies[person].cell, fright.source)
    reasons = modifiers(
        wound=fighter.damage > 0 and not seriously_hurt(fighter),
        serious_wound=seriously_hurt(fighter),
        infected=fighter.countdown > 0,
        failed_before=fighter.nerve is not Nerve.STEADY,
        retreating=fighter.nerve is Nerve.RETREATING,
        stone_cold=Attribute.STONE_COLD in fighter.traits,
        boss=any(world.apart(boss, person) <= table.boss_range for boss in bosses),
        faint_hearted=Attribute.POSER in fighter.traits or Attribute.WUSS in fighter.traits,
    )
    dread = tuple(f"{world.zombies[z].kind}_near" for z in near if z in world.zombies)
    shelter = (f"{grade}_shelter",) * bool(grade)
    return Skill(base_morale(world.people[person].rep), fright.reasons + shelter + reasons + dread)


def _refuge(game: Game, person: Id, source: Cell, inches: int, away: bool) -> list[Cell]:
    """The way to the best cover within reach, or when getting away, the best of the farthest."""
    world, prices, here = game.world, game.rules.prices, game.world.bodies[person].cell
    enemies = [world.bodies[enemy].cell for enemy in threats(world, person)] or [source]
    outlook = Outlook(world.known_tiles(person), prices, here, (Danger(cell, 1) for cell in enemies))

    def worth(cell: Cell) -> tuple[int, int]:
        shelter = GRADES.index(cover(world.level, cell, source))
        return shelter + away * clearance(cell, enemies), -distance(here, cell)

    spots = (c for c in outlook.spots(inches * INCH) if world.vacant(c) and not world.unopened(c))
    path = route(world, prices, person, [max([here, *spots], key=worth)]) or []
    return affordable_path(game, here, path, inches * INCH)


def _give_way(game: Game, person: Id, nerve: Nerve, source: Cell) -> None:
    """Forced moves are free, and provoke nothing. A passenger stays put."""
    fighter, body = fighter_of(game, person), game.world.bodies[person]
    fighter.nerve, fighter.locked = nerve, False
    game.state.errands.pop(person, None)
    if game.world.ride_of(person):
        return
    if nerve is Nerve.PINNED:
        fighter.gait = Gait.STILL
        if not cover(game.world.level, body.cell, source):
            body.posture = Posture.PRONE
    elif path := _refuge(game, person, source, tables().morale.moves[nerve], nerve is not Nerve.FIRM):
        body.posture, fighter.gait = Posture.STANDING, Gait.RUNNING if nerve in FLEEING else Gait.WALKING
        game.push(Dash(person, path))


def _failure(game: Game, person: Id, by_hand: bool) -> Nerve:
    table, name = (tables().morale.melee, "melee") if by_hand else (tables().morale.shooting, "shooting")
    game.tally(f"failed_{name}")
    face = game.dice().die(D20)
    highest, nerve = min((highest, nerve) for nerve, highest in table.items() if face <= highest)
    game.emit(Tested(person, "failure", (face,), highest, 0, nerve))
    return nerve


@define
class BreakTest(Step):
    tag = "outbreak.break_test"
    actor: Id

    def run(self, game: Game) -> None:
        world, person, fighter = game.world, self.actor, fighter_of(game, self.actor)
        fright, fighter.fright = fighter.fright, None
        if fright is None or person not in world.bodies or world.bodies[person].down:
            fighter.nerve = Nerve.STEADY
            return
        was = fighter.nerve
        name = "morale" if was is Nerve.STEADY else "rally"
        if Attribute.NERVES_OF_STEEL in fighter.traits or check(
            game, person, name, morale(game, person, fright)
        ):
            fighter.nerve = Nerve.STEADY
            return
        if was in FLEEING and not world.ride_of(person):
            score_survivor(game, person)
            game.emit(Did(person, "flee"))
            game.state.conduct[person].ran = True
            depart(game, person)
            return
        if was is Nerve.STEADY:
            nerve = _failure(game, person, fright.by_hand or bool(engaged_with(world, person)))
        else:
            game.emit(Did(person, nerve := tables().morale.worsens.get(was, was)))
        fighter.fright = Fright(fright.source, fright.by_hand)  # every result calls for another test
        _give_way(game, person, nerve, fright.source)
