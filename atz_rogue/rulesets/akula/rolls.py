"""Akula's rolls, as checks that play, tests and previews all run."""

from enum import StrEnum, auto
from typing import NamedTuple

from attrs import evolve, field, frozen

from atz_rogue.core.dice import Dice
from atz_rogue.rulesets.akula.tables import Results, tables

D6 = 6


class Toll(StrEnum):
    UNHURT = auto()
    HURT = auto()
    DOWN = auto()  # knocked back
    TOO_TOUGH = auto()
    OUT = auto()
    DEAD = auto()


class Frame(NamedTuple):
    """What decides how much harm a figure can take."""

    left: int  # markers that it would take to stop it; 0 for someone who is already out
    person: bool = False
    tough: bool = False  # a zed that ignores knock-backs, or a person who would shrug off a death


class Luck(NamedTuple):
    rerolls: int = 0
    freely: bool = False  # on any bad die, not only one that would kill

    @property
    def to_spare(self) -> bool:
        return self.freely and self.rerolls > 0


@frozen
class Damage:
    toll: Toll = Toll.UNHURT
    markers: int = 0
    rerolled: int = 0
    faces: tuple[int, ...] = field(default=(), eq=False)


def inflicted(frame: Frame, grave: int, light: int) -> Damage:
    """What this many results from the top and middle rows of a table do."""
    if not frame.person:
        if grave:
            return Damage(Toll.DEAD if grave >= frame.left else Toll.HURT, grave)
        return Damage(Toll.DOWN if light and not frame.tough else Toll.UNHURT)
    if (grave and not frame.tough) or (grave + light and not frame.left):
        return Damage(Toll.DEAD)
    if grave:
        return Damage(Toll.TOO_TOUGH, frame.left - 1)
    if not light:
        return Damage()
    return Damage(Toll.OUT if light >= frame.left else Toll.HURT, min(light, frame.left))


class Wounding(NamedTuple):
    """Dice on the damage table, or on the bite table."""

    frame: Frame
    table: Results
    bonus: int = 0
    dice: int = 1
    luck: Luck = Luck()
    deadly: bool = True


def _read(faces: tuple[int, ...], wounding: Wounding) -> Damage:
    scores = [max(1, min(D6, face + wounding.bonus)) for face in faces]
    grave = sum(score >= wounding.table.grave for score in scores) * wounding.deadly
    light = sum(score >= wounding.table.light for score in scores) - grave
    return evolve(inflicted(wounding.frame, grave, light), faces=faces)


def roll_damage(dice: Dice, wounding: Wounding) -> Damage:
    damage, luck = _read(dice.roll(wounding.dice), wounding), wounding.luck
    if luck.rerolls and (damage.toll is Toll.DEAD or (luck.freely and damage.toll is not Toll.UNHURT)):
        again = _read(dice.roll(wounding.dice), wounding)
        return evolve(again, rerolled=1, faces=damage.faces + again.faces)
    return damage


def face_needed(score: int, bonus: int) -> int:
    """A natural 1 always fails, and a natural 6 always succeeds."""
    return max(2, min(D6, score - bonus))


class Shots(NamedTuple):
    """The dice fired at one figure in one action."""

    needed: int
    wounding: Wounding  # its dice are those fired
    reroll: bool = False


@frozen
class Hits:
    count: int
    damage: Damage
    rerolled: int
    faces: tuple[int, ...] = field(eq=False)


def roll_shots(dice: Dice, shots: Shots) -> Hits:
    faces = dice.roll(shots.wounding.dice)
    if rerolled := shots.reroll and max(faces) < shots.needed:
        faces += dice.roll(1)
    hits = sum(face >= shots.needed for face in faces)
    damage = dice.check(roll_damage, shots.wounding._replace(dice=hits)) if hits else Damage()
    return Hits(hits, damage, rerolled, faces)


class Contest(NamedTuple):
    """One die a side: a melee, or a try at wrestling free."""

    own: int
    theirs: int
    reroll_under: int | None = None  # a margin below this is rolled again


@frozen
class Margin:
    pips: int
    rerolled: int
    own: tuple[int, ...] = field(eq=False)  # the last counts
    theirs: int = field(eq=False)


def roll_contest(dice: Dice, contest: Contest) -> Margin:
    own, theirs = dice.roll(1), dice.die()
    edge = contest.own - contest.theirs - theirs
    if contest.reroll_under is not None and own[0] + edge < contest.reroll_under:
        own += dice.roll(1)
    return Margin(own[-1] + edge, len(own) - 1, own, theirs)


class Fight(NamedTuple):
    own: int
    theirs: int
    bite: Wounding | None  # what losing brings, unless the enemy is helpless
    blow: Wounding | None = None  # what winning does to one of the living


@frozen
class Bout:
    margin: Margin
    damage: Damage  # to the loser, if that is one of the living


def roll_fight(dice: Dice, fight: Fight) -> Bout:
    rerolls = fight.bite is not None and fight.bite.luck.to_spare
    margin = dice.check(roll_contest, Contest(fight.own, fight.theirs, 0 if rerolls else None))
    if margin.pips < 0 and (bite := fight.bite):
        luck = bite.luck._replace(rerolls=bite.luck.rerolls - margin.rerolled)
        return Bout(margin, dice.check(roll_damage, bite._replace(luck=luck)))
    return Bout(margin, dice.check(roll_damage, fight.blow) if margin.pips > 0 and fight.blow else Damage())


def roll_grab(dice: Dice, _: None = None) -> tuple[int, bool]:
    face = dice.die()
    return face, face % 2 == 1


def grade(face: int, bonus: int) -> int:
    """The general test, read as failure, partial success or success (house rule)."""
    return sum(face >= face_needed(score, bonus) for score in (tables().test.light, tables().test.grave))


def roll_grade(dice: Dice, bonus: int) -> int:
    return grade(dice.die(), bonus)
