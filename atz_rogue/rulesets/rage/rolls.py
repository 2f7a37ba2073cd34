"""RAGE's two rolls, as checks that play, tests and previews all run."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache

from attrs import field, frozen

from atz_rogue.core.dice import Dice
from atz_rogue.core.odds import chance
from atz_rogue.rulesets.rage.datacards import DataCard
from atz_rogue.rulesets.rage.tables import tables

D10 = 10


@frozen
class Roll:
    success: bool
    natural_one: bool
    face: int = field(eq=False)


def face_needed(target_value: int, bonus: int) -> int:
    """A natural 10 always succeeds, and a 1 does not always fail."""
    return max(1, min(D10, target_value - bonus))


def roll_d10(dice: Dice, needed: int) -> Roll:
    face = dice.die(D10)
    return Roll(face >= needed, face == 1, face)


@lru_cache(maxsize=512)
def success_chance(needed: int) -> float:
    return chance(roll_d10, needed, lambda roll: roll.success)


class Toll(StrEnum):
    UNHURT = auto()
    DAMAGED = auto()
    STUNNED = auto()
    DESTROYED = auto()


@frozen
class Strike:
    """The dice aimed at one model in one action."""

    needed: tuple[int, ...]
    tracks_left: int
    tough: int  # 0 for none, or while Stunned


@frozen
class Struck:
    toll: Toll
    damage: int
    ones: int
    faces: tuple[int, ...] = field(eq=False)
    tough_face: int | None = field(default=None, eq=False)


def strike_at(target: DataCard, stunned: bool, bonuses: Sequence[int]) -> Strike:
    needed = tuple(face_needed(target.dv, bonus) for bonus in bonuses)
    return Strike(needed, target.tracks_left, 0 if stunned else target.tough)


def roll_strike(dice: Dice, strike: Strike) -> Struck:
    rolls = [dice.check(roll_d10, needed) for needed in strike.needed]
    damage, ones = sum(roll.success for roll in rolls), sum(roll.natural_one for roll in rolls)
    faces = tuple(roll.face for roll in rolls)
    if damage < strike.tracks_left:
        return Struck(Toll.DAMAGED if damage else Toll.UNHURT, damage, ones, faces)
    if not strike.tough:
        return Struck(Toll.DESTROYED, damage, ones, faces)
    tough = dice.check(roll_d10, face_needed(tables().check, strike.tough))
    return Struck(Toll.STUNNED if tough.success else Toll.DESTROYED, damage, ones, faces, tough.face)


def roll_attack(dice: Dice, strikes: tuple[Strike, ...]) -> tuple[Struck, ...]:
    return tuple(dice.check(roll_strike, strike) for strike in strikes)


def spends_clip(results: Sequence[Struck]) -> bool:
    return sum(struck.ones for struck in results) >= tables().dry_ones


def shares(dice: int, targets: int) -> list[int]:
    """Dice split evenly, the first targets taking the odd ones."""
    return [dice // targets + (place < dice % targets) for place in range(targets)]


@lru_cache(maxsize=512)
def toll_chance(strike: Strike, *tolls: Toll) -> float:
    return chance(roll_strike, strike, lambda struck: struck.toll in tolls)


@lru_cache(maxsize=2048)
def attack_odds(strikes: tuple[Strike, ...]) -> tuple[dict[str, float], float]:
    """The odds against the first target, and the kills to expect among them all."""
    odds = {
        "hit": toll_chance(strikes[0], Toll.DAMAGED, Toll.STUNNED, Toll.DESTROYED),
        "kill": toll_chance(strikes[0], Toll.DESTROYED),
        "down": toll_chance(strikes[0], Toll.STUNNED),
        "empty": chance(roll_attack, strikes, spends_clip),
    }
    return odds, sum(toll_chance(strike, Toll.DESTROYED) for strike in strikes)
