"""ATZ's basic test, which every rule set borrows between fights: dice at or under a number."""

from typing import NamedTuple

from attrs import field, frozen

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import Dice, passes
from atz_rogue.core.odds import chance
from atz_rogue.world.character import Character


class Pool(NamedTuple):
    dice: int
    target: int


@frozen
class Passed:
    count: int  # of the best two dice
    ones: int  # up to two
    rolled: tuple[int, ...] = field(eq=False)


def roll_pool(dice: Dice, pool: Pool) -> Passed:
    rolled = dice.roll(pool.dice)
    return Passed(passes(rolled, pool.target), min(2, rolled.count(1)), rolled)


def reaction_dice(person: Character, *, leads: bool) -> int:
    return 3 if leads or Attribute.STONE_COLD in person.attributes else 2


def pass_chance(pool: Pool, *counts: int) -> float:
    """The chance of passing exactly one of these numbers of dice."""
    return chance(roll_pool, pool, lambda passed: passed.count in counts)
