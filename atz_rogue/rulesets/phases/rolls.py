"""The rolls of Phases, as checks that play, tests and previews all run."""

from enum import StrEnum, auto
from functools import lru_cache

from attrs import evolve, field, frozen

from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import COMPASS
from atz_rogue.core.odds import chance
from atz_rogue.rulesets.phases.tables import tables

CERTAIN = 1
"""What a roll needs when no die is thrown."""


def needs(target: int, bonus: int) -> int:
    """A natural 6 succeeds and a natural 1 fails (house rule)."""
    return max(2, min(6, target - bonus))


@frozen
class Roll:
    passed: bool
    faces: tuple[int, ...] = field(eq=False)


def roll_d6(dice: Dice, needed: int) -> Roll:
    if needed == CERTAIN:
        return Roll(True, ())
    face = dice.die()
    return Roll(face >= needed, (face,))


def pass_chance(needed: int) -> float:
    return chance(roll_d6, needed, lambda roll: roll.passed)


def roll_passes(dice: Dice, needed: tuple[int, ...]) -> tuple[Roll, ...]:
    return tuple(dice.check(roll_d6, each) for each in needed)


def count_passes(rolls: tuple[Roll, ...]) -> int:
    return sum(roll.passed for roll in rolls)


class Toll(StrEnum):
    MISSED = auto()
    STAGGERED = auto()
    INJURED = auto()
    DOWNED = auto()
    DEAD = auto()


@frozen
class Victim:
    """What a target brings to a damage roll."""

    injuries: int = 0
    living: bool = False
    armoured: bool = False
    nails: bool = False  # its next death is only a wound
    downed: bool = False


@frozen
class Strike:
    """The hits aimed at one figure in one attack."""

    needed: int
    damage: int
    victim: Victim
    hits: int = 1
    deadly: bool = True


@frozen
class Damage:
    toll: Toll
    face: int = field(eq=False)


@frozen
class Struck:
    toll: Toll = Toll.MISSED
    injuries: int = 0  # new ones
    cheated: bool = False  # Hard as Nails was spent
    hits: int = field(default=0, eq=False)
    hit_faces: tuple[int, ...] = field(default=(), eq=False)
    damage_faces: tuple[int, ...] = field(default=(), eq=False)
    saves: tuple[bool, ...] = field(default=(), eq=False)
    over: bool = False  # any hits that are left are not rolled


_BY_GRAVITY = tuple(Toll)


def roll_damage(dice: Dice, bonus: int) -> Damage:
    face = dice.die()
    if face + bonus >= tables().dead_on:
        return Damage(Toll.DEAD, face)
    return Damage(Toll.INJURED if face + bonus >= tables().injured_on else Toll.STAGGERED, face)


def take_damage(dice: Dice, damage: Damage, strike: Strike, so_far: Struck) -> Struck:
    """One damage roll on top of what the attack has done already."""
    victim, toll, limit = strike.victim, damage.toll, tables().downed_at
    injuries, cheated, saves = so_far.injuries, so_far.cheated, so_far.saves
    if toll is Toll.DEAD and not strike.deadly:
        toll = Toll.INJURED
    if victim.armoured and toll is not Toll.STAGGERED:
        saves += (saved := dice.check(roll_d6, tables().armour_save).passed,)
        toll = toll if not saved else Toll.INJURED if toll is Toll.DEAD else Toll.STAGGERED
    if toll is Toll.DEAD and victim.nails and not cheated:
        toll, injuries, cheated = Toll.INJURED, limit - 1 - victim.injuries, True
    else:
        injuries += toll is Toll.INJURED
        toll = Toll.DOWNED if toll is Toll.INJURED and victim.injuries + injuries >= limit else toll
        toll = max(toll, so_far.toll, key=_BY_GRAVITY.index)
    faces = (*so_far.damage_faces, damage.face)
    return Struck(toll, injuries, cheated, so_far.hits, so_far.hit_faces, faces, saves)


def roll_strike(dice: Dice, strike: Strike) -> Struck:
    """Hit by hit, until the target is dead or, being alive, has gone down."""
    if not strike.hits:
        return Struck()
    # The earlier hits are a check of their own, so that a preview branches only on what they came to.
    struck, victim = dice.check(roll_strike, evolve(strike, hits=strike.hits - 1)), strike.victim
    if struck.over:
        return struck
    roll = dice.check(roll_d6, strike.needed)
    struck = evolve(struck, hits=struck.hits + roll.passed, hit_faces=struck.hit_faces + roll.faces)
    if roll.passed and (victim.downed or struck.toll is Toll.DOWNED):
        return evolve(struck, toll=Toll.DEAD if strike.deadly else Toll.STAGGERED, over=True)
    if roll.passed:
        struck = take_damage(dice, dice.check(roll_damage, strike.damage), strike, struck)
    return evolve(struck, over=struck.toll is Toll.DEAD or (struck.toll is Toll.DOWNED and victim.living))


@lru_cache(maxsize=512)
def toll_chance(strike: Strike, *tolls: Toll) -> float:
    return chance(roll_strike, strike, lambda struck: struck.toll in tolls)


@lru_cache(maxsize=512)
def hit_chance(strike: Strike) -> float:
    return chance(roll_strike, strike, lambda struck: struck.toll is not Toll.MISSED)


def roll_splash(dice: Dice, cells: int) -> frozenset[int]:
    """The directions of the neighbours that are caught. A repeat is wasted."""
    return frozenset(face - 1 for face in dice.roll(cells, len(COMPASS)))


def roll_stray(dice: Dice, needed: int) -> frozenset[int]:
    """The direction, if any, of the neighbouring cell that a missed shot hits."""
    return dice.check(roll_splash, 1) if dice.check(roll_d6, needed).passed else frozenset()
