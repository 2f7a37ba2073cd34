"""Rolling how many buildings and vehicles a map has, and of what types."""

from collections.abc import Callable

from atz_rogue.content.setting import Area
from atz_rogue.content.setup import SetupTable, setup_tables
from atz_rogue.core.dice import Dice


def roll_buildings(dice: Dice, area: Area) -> list[str]:
    """House rule: the lowest ceiling that fits wins, since an even pick makes most of a city shops."""
    return _roll(dice, setup_tables()[area]["buildings"], _rarest)


def roll_vehicles(dice: Dice, area: Area) -> list[str]:
    """House rule: every type that fits the total is equally likely."""
    return _roll(dice, setup_tables()[area]["vehicles"], list)


def _rarest(ceilings: dict[str, int]) -> list[str]:
    lowest = min(ceilings.values())
    return [name for name, ceiling in ceilings.items() if ceiling == lowest]


def _roll(dice: Dice, table: SetupTable, shortlist: Callable[[dict[str, int]], list[str]]) -> list[str]:
    count = table.plus + sum(dice.half_d6() if table.halved else dice.die() for _ in range(table.dice))
    rolled: list[str] = []
    while len(rolled) < count:
        total = sum(dice.roll(2))
        fitting = {
            name: ceiling
            for name, ceiling in table.ceilings.items()
            if total <= ceiling and not (name in table.one_only and name in rolled)
        }
        if fitting:  # house rule: a total that fits nothing is rolled again
            rolled.append(dice.pick(shortlist(fitting)))
    return rolled
