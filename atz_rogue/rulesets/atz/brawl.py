"""The arithmetic of melee, as checks that play, tests and previews all run."""

from collections.abc import Sequence
from typing import NamedTuple

from atz_rogue.content.people import Attribute
from atz_rogue.content.weapons import WeaponKind
from atz_rogue.core.dice import Dice
from atz_rogue.core.odds import chance
from atz_rogue.procedures.pools import Pool, roll_pool
from atz_rogue.rulesets.atz.harm import Harm, Hurt
from atz_rogue.rulesets.atz.tables import tables

IMPROVISED = 1  # the Impact of fists or a gun butt, which takes nothing off the enemy's Rep


class Fighter(NamedTuple):
    """A survivor's side of one round."""

    pool: Pool
    impact: int  # of a real melee weapon; 0 without one
    modifiers: tuple[str, ...]


def _outnumbered(enemies: int) -> int:
    return min(2, max(0, enemies - 1))


def fighter(
    rep: int,
    traits: Sequence[Attribute],
    weapons: Sequence[WeaponKind],
    enemies: int,
    *,
    nauseous: bool = False,
    afraid: bool = False,
    scorched: bool = False,
    enemy_impact: int = 0,
    most_dice: int | None = None,
) -> Fighter:
    """It fights with the best melee weapon that it carries, or with two that fit one hand each."""
    best = max(weapons, key=lambda kind: (kind.impact, kind.pairs), default=None)
    two_weapons = best is not None and best.pairs and sum(kind.pairs for kind in weapons) > 1
    knife = best is not None and any(kind.knife and kind.impact == best.impact for kind in weapons)
    held_off = two_weapons or Attribute.SIDEWALK_DEMON in traits
    dice = {
        "brawler": int(Attribute.BRAWLER in traits),
        "knifeman": int(knife and Attribute.KNIFEMAN in traits),
        "nauseous": -nauseous,
        "afraid": -afraid,
        "scorched": -scorched,
    }
    penalties = {
        "runt": int(Attribute.RUNT in traits),
        "outnumbered": _outnumbered(enemies - held_off),
        "outreached": max(0, enemy_impact - (best.impact if best else 0)),
    }
    reasons = [reason for reason, amount in (dice | penalties).items() if amount]
    count = max(0, 2 + sum(dice.values()))
    if most_dice is not None:
        count, reasons = min(count, most_dice), [*reasons, "surprised"]
    pool = Pool(count, max(1, rep - sum(penalties.values())))
    return Fighter(pool, best.impact if best else 0, tuple(reasons))


def zombie_pool(enemy_impact: int, enemies: int = 1) -> Pool:
    return Pool(1, max(1, tables().zombie.rep - enemy_impact - _outnumbered(enemies)))


def roll_margins(dice: Dice, pools: tuple[Pool, ...]) -> tuple[int, ...]:
    """How many more dice the first pool passes than each of the others."""
    own, *enemies = (dice.check(_passes, pool) for pool in pools)
    return tuple(own - enemy for enemy in enemies)


def _passes(dice: Dice, pool: Pool) -> int:
    return roll_pool(dice, pool).count


def round_odds(own: Pool, enemies: Sequence[Pool]) -> dict[str, float]:
    pools = (own, *enemies)
    return {
        "win": chance(roll_margins, pools, lambda margins: max(margins) > 0),
        "lose": chance(roll_margins, pools, lambda margins: min(margins) < 0),
    }


class Popped(NamedTuple):
    harm: Harm
    emptied: bool


def roll_pop(dice: Dice, pool: Pool) -> Popped:
    """Popping the weasel: one die a round, and any at or under Rep kills."""
    passed = roll_pool(dice, pool)
    return Popped(Harm(Hurt.DEAD if passed.count else Hurt.DOWN, 0, passed.rolled), passed.ones == 2)
