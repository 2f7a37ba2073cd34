"""Where a figure could move to, and how dangerous each place is to stop in, on the ground as known."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

import numpy as np

from atz_rogue.content.prices import NORMAL_RATE, Prices
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import INCH, Cell, Rect, distance
from atz_rogue.engine.decisions import Plan
from atz_rogue.engine.table_odds import MeleeOdds, MeleeQuestion
from atz_rogue.world.character import Character
from atz_rogue.world.level import Mask, Tiles
from atz_rogue.world.paths import Field, hoped_rates, rates
from atz_rogue.world.reach import Danger, Reach

_MOVES_TWICE = 0.3  # about how often an enemy moves twice before a survivor moves again
_MOST_WEIGHED = 24  # of a horde, the nearest are enough
_FASTEST_GROUND = 2  # cells to the inch
_FINE_GRID = 8 * INCH  # a longer move than this has only some of its cells considered
_BRUSHING_PAST = 5  # times the cost of the ground beside an enemy
_SLIGHT_RISK = 0.05  # of losing a round to one zombie


def caution(person: Character, melee_odds: MeleeOdds) -> float:
    """1 for someone who can shrug off a lone zombie, and more the likelier it is to do harm."""
    weapon = next((weapon.id for weapon in person.weapons if weapon.kind.melee), None)
    risk = _risk(melee_odds, MeleeQuestion(person.rep, weapon, 1, tuple(person.attributes)))
    return max(1, risk * (1 + person.wounded) / _SLIGHT_RISK)


@lru_cache(maxsize=64)
def _risk(melee_odds: MeleeOdds, question: MeleeQuestion) -> float:
    return melee_odds(question)["lose"]


@cache
def _shut() -> Mask:
    """By tile code."""
    return np.array([kind.opens_to is not None for kind in terrain().kinds])


class Outlook:
    """The ground round one figure, as the enemy could cross it and as the figure could."""

    def __init__(self, tiles: Tiles, prices: Prices, here: Cell, dangers: Iterable[Danger]) -> None:
        self._tiles, self._prices, self._here = tiles, prices, here
        self._dangers = sorted(dangers, key=lambda danger: distance(here, danger.cell))[:_MOST_WEIGHED]

    @cached_property
    def _in_one_move(self) -> Reach:
        return Reach(self._tiles, self._prices, self._dangers, 1)

    @cached_property
    def _in_two_moves(self) -> Reach:
        return Reach(self._tiles, self._prices, self._dangers, 2)

    def exposure(self, cell: Cell) -> int:
        """How many enemies could charge someone standing here."""
        return self._in_one_move[cell]

    def peril(self, cell: Cell) -> float:
        """About how many would reach someone who stopped here."""
        at_once = self.exposure(cell)
        return at_once + (self._in_two_moves[cell] - at_once) * _MOVES_TWICE

    def enemies_within(self, inches: int) -> int:
        return sum(distance(self._here, danger.cell) <= inches for danger in self._dangers)

    def worth_a_sprint(self, journey: Plan) -> bool:
        """A walk would fall short, and there is no door ahead for which a sprinter could not stop."""
        ahead = journey.path[: journey.covered + 1]
        return len(journey.path) > journey.covered and not any(_shut()[self._tiles[cell]] for cell in ahead)

    def quick_ground(self, cell: Cell) -> bool:
        """Whether the enemy moves faster than usual here."""
        return 0 < rates(self._prices, True).item(self._tiles[cell]) < NORMAL_RATE

    def spots(self, movement: int) -> list[Cell]:
        """A spread of the places that this much movement reaches with no door to open."""
        window, tiles = self._around(self._here, _FASTEST_GROUND * movement // INCH)
        costs = hoped_rates(self._prices, False).take(tiles)
        costs[_shut()[tiles]] = 0
        for (x, y), _ in self._dangers:
            x, y = x - window.x, y - window.y
            costs[max(0, x - 1) : max(0, x + 2), max(0, y - 1) : max(0, y + 2)] *= _BRUSHING_PAST
        field, (x, y) = Field(costs, window, [self._here]), self._here
        gap = 1 + movement // _FINE_GRID
        first_x, first_y = (x - window.x) % gap, (y - window.y) % gap
        reached = field.within(movement)[1 + first_x : -1 : gap, 1 + first_y : -1 : gap]
        cells = np.argwhere(reached) * gap + (window.x + first_x, window.y + first_y)
        return [(a, b) for a, b in cells.tolist() if (a, b) != self._here]

    def _around(self, centre: Cell, radius: int) -> tuple[Rect, Tiles]:
        left, top = max(0, centre[0] - radius), max(0, centre[1] - radius)
        tiles = self._tiles[left : centre[0] + radius + 1, top : centre[1] + radius + 1]
        return Rect(left, top, *tiles.shape), tiles
