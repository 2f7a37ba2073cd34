"""Outbreak's rolls, as checks that play, tests and previews all run."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import lru_cache

from attrs import evolve, field, frozen

from atz_rogue.core.dice import Dice
from atz_rogue.core.odds import chance
from atz_rogue.rulesets.outbreak.tables import D20, Throw, tables


@frozen
class Roll:
    success: bool
    mishap: bool
    face: int = field(eq=False)


def face_needed(skill: int) -> int:
    """A 1 always succeeds, and a 20 never does."""
    return max(1, min(D20 - 1, skill))


def roll_d20(dice: Dice, skill: int) -> Roll:
    face = dice.die(D20)
    return Roll(face <= face_needed(skill), face == D20, face)


@lru_cache(maxsize=512)
def success_chance(skill: int) -> float:
    return chance(roll_d20, skill, lambda roll: roll.success)


@frozen
class Injury:
    """What a hit would do to one figure."""

    throw: Throw
    save: int = 0
    shared_by: int = 1


@frozen
class Hurt:
    points: int  # no more than would kill anyone; 0 if armour stopped it
    faces: tuple[int, ...] = field(eq=False)
    save_face: int | None = field(default=None, eq=False)
    plus: int = field(default=0, eq=False)


def _roll_sum(dice: Dice, pool: tuple[int, int]) -> Hurt:
    """A die at a time, so that a preview branches on the sums and not on every pool."""
    count, sides = pool
    if not count:
        return Hurt(0, ())
    earlier, face = dice.check(_roll_sum, (count - 1, sides)), dice.die(sides)
    return Hurt(earlier.points + face, (*earlier.faces, face))


def _roll_damage(dice: Dice, injury: Injury) -> Hurt:
    count, sides, plus = injury.throw
    rolled = dice.check(_roll_sum, (count, sides))
    points = max(1, min(tables().damage.dead, (rolled.points + plus) // injury.shared_by))
    return Hurt(points, rolled.faces, plus=plus)


def _roll_save(dice: Dice, hurt: Hurt, save: int) -> Hurt:
    if save <= 0:
        return hurt
    saved = dice.check(roll_d20, save)
    return Hurt(0 if saved.success else hurt.points, hurt.faces, saved.face, hurt.plus)


def roll_injury(dice: Dice, injury: Injury) -> Hurt:
    return _roll_save(dice, dice.check(_roll_damage, evolve(injury, save=0)), injury.save)


@frozen
class Attack:
    """One roll to hit, against everyone whom it would catch."""

    skill: int
    injuries: tuple[Injury, ...]
    guard: int | None = None  # the skill of a parry or dodge


@frozen
class Attacked:
    roll: Roll
    guard: Roll | None = None
    hurts: tuple[Hurt, ...] = ()


def roll_attack(dice: Dice, attack: Attack) -> Attacked:
    roll = dice.check(roll_d20, attack.skill)
    guard = dice.check(roll_d20, attack.guard) if roll.success and attack.guard is not None else None
    if not roll.success or (guard and guard.success):
        return Attacked(roll, guard)
    if attack.injuries and attack.injuries[0].shared_by > 1:
        share = dice.check(_roll_damage, evolve(attack.injuries[0], save=0))
        return Attacked(roll, guard, tuple(_roll_save(dice, share, each.save) for each in attack.injuries))
    return Attacked(roll, guard, tuple(dice.check(roll_injury, each) for each in attack.injuries))


@lru_cache(maxsize=512)
def damage_chance(attack: Attack, least: int, place: int = 0) -> float:
    """The chance that one of those under it takes at least this much."""
    alone = evolve(attack, injuries=(attack.injuries[place],))
    return chance(roll_attack, alone, lambda done: done.hurts and done.hurts[0].points >= least)


@lru_cache(maxsize=512)
def mishap_chance(skill: int) -> float:
    return chance(roll_d20, skill, lambda roll: roll.mishap)


class Maul(StrEnum):
    MISSED = auto()
    GUARDED = auto()
    SAVED = auto()
    CRITICAL = auto()
    INFECTED = auto()
    WOUNDED = auto()


@frozen
class Bite:
    skill: int
    guard: int | None
    save: int


@frozen
class Bitten:
    maul: Maul
    roll: Roll = field(eq=False)
    guard: Roll | None = None
    points: int = 0
    faces: tuple[int, ...] = field(default=(), eq=False)  # armour, infection and damage, as far as it went

    @property
    def harmed(self) -> bool:
        return self.maul in (Maul.CRITICAL, Maul.INFECTED, Maul.WOUNDED)

    @property
    def infectious(self) -> bool:
        return self.maul in (Maul.CRITICAL, Maul.INFECTED)


def roll_bite(dice: Dice, bite: Bite) -> Bitten:
    """To hit, then any parry or dodge, armour, the infection table, and damage only for a clean wound."""
    swing, table = dice.check(roll_attack, Attack(bite.skill, (), bite.guard)), tables().infection
    roll, guard = swing.roll, swing.guard
    if not roll.success or (guard and guard.success):
        return Bitten(Maul.GUARDED if roll.success else Maul.MISSED, roll, guard)
    faces: tuple[int, ...] = ()
    if bite.save:
        saved = dice.check(roll_d20, bite.save)
        faces = (saved.face,)
        if saved.success:
            return Bitten(Maul.SAVED, roll, guard, 0, faces)
    wound = dice.die(D20)
    if wound <= table.infected:
        maul = Maul.CRITICAL if wound <= table.critical else Maul.INFECTED
        return Bitten(maul, roll, guard, 0, (*faces, wound))
    hurt = dice.check(_roll_damage, Injury(table.bite))
    return Bitten(Maul.WOUNDED, roll, guard, hurt.points, (*faces, wound, *hurt.faces))


def bite_chance(bite: Bite, wanted: Callable[[Bitten], object]) -> float:
    return chance(roll_bite, bite, wanted)
