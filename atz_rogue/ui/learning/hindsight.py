"""The chance that a roll already made would go as badly as it did.

The text's `chance` section says how each kind of roll is read: a reading, the die, and a number to use in
place of the event's own, as in "at_most d20 10".
"""

from collections.abc import Callable
from math import prod
from operator import ge
from typing import Any, NamedTuple

from atz_rogue.core.dice import Dice
from atz_rogue.core.errors import UserError
from atz_rogue.core.odds import outcomes
from atz_rogue.engine.seat import Seat
from atz_rogue.procedures.pools import Pool, pass_chance, roll_pool


class _Roll(NamedTuple):
    event: Any
    sides: int
    needed: Any  # a face, or one for each die
    seat: Seat

    def at_most(self, face: int) -> float:
        return min(max(face, 0), self.sides) / self.sides


def _any_at_least(roll: _Roll) -> float | None:
    count = len(roll.event.dice)
    needs = roll.needed if isinstance(roll.needed, tuple) else (roll.needed,) * count
    return 1 - prod(roll.at_most(face - 1) for face in needs) if len(needs) == count else None


def _ranked(roll: _Roll) -> float:
    """The dice are sorted, best first, and each has its own face to reach."""
    if roll.needed[0] == min(roll.needed):  # so the best die decides
        return 1 - roll.at_most(roll.needed[0] - 1) ** len(roll.event.dice)
    pools = outcomes(_best_first, (len(roll.event.dice), roll.sides))
    return sum(chance for faces, chance in pools if any(map(ge, faces, roll.needed, strict=False)))


def _best_first(dice: Dice, pool: tuple[int, int]) -> tuple[int, ...]:
    return tuple(sorted(dice.roll(*pool), reverse=True))


def _all_at_least(roll: _Roll) -> float | None:
    """The event does not say what a modifier is worth."""
    return None if roll.event.modifiers else (1 - roll.at_most(roll.needed - 1)) ** len(roll.event.dice)


def _fewer_passes(roll: _Roll) -> float:
    event = roll.event
    ours, theirs = Pool(len(event.dice), event.needed), Pool(len(event.enemy_dice), event.enemy_needed)
    return sum(
        chance * pass_chance(ours, *range(passed.count)) for passed, chance in outcomes(roll_pool, theirs)
    )


def _lower_total(roll: _Roll) -> float:
    """One die a side, where the event gives each total."""
    event = roll.event
    lead = (event.needed - event.dice[-1]) - (event.enemy_needed - event.enemy_dice[-1])
    return float(sum(roll.at_most(theirs - lead - 1) for theirs in range(1, roll.sides + 1)) / roll.sides)


def _over_leader(roll: _Roll) -> float | None:
    view = roll.seat.view()
    leader = view.member(view.leader)
    return 1 - roll.at_most(leader.sheet.rep) if leader else None


READINGS: dict[str, Callable[[_Roll], float | None]] = {
    "at_most": lambda roll: roll.at_most(roll.needed),
    "over": lambda roll: 1 - roll.at_most(roll.needed),
    "under": lambda roll: roll.at_most(roll.needed - 1),
    "this_low": lambda roll: roll.at_most(roll.event.dice[-1]),
    "any_at_least": _any_at_least,
    "ranked": _ranked,
    "first_at_most": lambda roll: roll.at_most(roll.needed[0]),
    "all_at_least": _all_at_least,
    "at_least": lambda roll: 1 - roll.at_most(roll.needed - 1),
    "at_least_with_bonus": lambda roll: 1 - roll.at_most(roll.needed - roll.event.needed - 1),
    "few_passes": lambda roll: pass_chance(
        Pool(len(roll.event.dice), roll.needed), *range(roll.event.passed + 1)
    ),
    "fewer_passes": _fewer_passes,
    "lower_total": _lower_total,
    "over_leader": _over_leader,
}


def chance_of(event: Any, reading: str, seat: Seat) -> float | None:
    """None where the event does not hold enough to tell."""
    try:
        name, die, *fixed = reading.split()
        needed = int(fixed[0]) if fixed else getattr(event, "needed", 0)
        return READINGS[name](_Roll(event, int(die.removeprefix("d")), needed, seat))
    except (ValueError, KeyError, AttributeError, TypeError, ZeroDivisionError) as error:
        raise UserError(f"the text's chance.{event.key}: cannot read that roll as {reading!r}") from error
