"""Where a figure could move to, and how dangerous each place is to stop in, on the ground as known."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from atz_rogue.content.prices import NORMAL_RATE, Prices
from atz_rogue.content.terrain import UNKNOWN, terrain
from atz_rogue.core.geometry import INCH, Cell, Rect, distance, squared
from atz_rogue.engine.decisions import Plan
from atz_rogue.engine.table_odds import MeleeOdds, MeleeQuestion
from atz_rogue.world.character import Character
from atz_rogue.world.level import Mask, Tiles
from atz_rogue.world.paths import Costs, Field, rates

_TWO_MOVES = 13  # an enemy may move twice before a survivor moves again
_MOVES_TWICE = 0.3  # and about how often it does
_MOST_WEIGHED = 24  # of a horde, the nearest are enough
_FASTEST_GROUND = 2  # cells to the inch
_FINE_GRID = 8 * INCH  # a longer move than this has only some of its cells considered
_BRUSHING_PAST = 5  # times the cost of the ground beside an enemy
_SLIGHT_RISK = 0.05  # of losing a round to one zombie


class Danger(NamedTuple):
    """An enemy on its feet."""

    cell: Cell
    reach: int  # in cells, over ground like that on which it stands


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
        self._fields: dict[Cell, tuple[Field, int]] = {}
        self._farthest: dict[int, list[tuple[Danger, Cell, int]]] = {}
        self._moves: dict[tuple[Cell, int], list[float]] = {}

    def exposure(self, cell: Cell) -> int:
        """How many enemies could charge someone standing here."""
        return len(self._moves_to(cell, 1))

    def peril(self, cell: Cell) -> float:
        """About how many would reach someone who stopped here."""
        return sum(1 if moves <= 1 else _MOVES_TWICE for moves in self._moves_to(cell, 2))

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
        costs = _hoped_rates(self._prices, False).take(tiles)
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

    def _moves_to(self, cell: Cell, most: int) -> list[float]:
        """For each enemy that gets here within `most` moves, the way as a multiple of its reach."""
        if (found := self._moves.get((cell, most))) is None:
            found = self._moves[cell, most] = []
            x, y = cell
            for danger, (a, b), farthest in self._ranges(most):
                if (a - x) * (a - x) + (b - y) * (b - y) <= farthest:
                    way, reach = self._fields.get(danger.cell) or self._survey(danger)
                    if (moves := way.up_to(cell, most * reach) / reach) <= most:
                        found.append(moves)
        return found

    def _ranges(self, moves: int) -> list[tuple[Danger, Cell, int]]:
        """Each enemy, with the square of the most cells that these moves could take it."""
        if moves not in self._farthest:
            self._farthest[moves] = [
                (d, d.cell, squared(_farthest(self._prices, d.reach, moves))) for d in self._dangers
            ]
        return self._farthest[moves]

    def _survey(self, danger: Danger) -> tuple[Field, int]:
        window, tiles = self._around(danger.cell, _farthest(self._prices, danger.reach, 2))
        self._fields[danger.cell] = found = _threat(self._prices, danger, window, tiles.tobytes())
        return found


@cache
def _farthest(prices: Prices, reach: int, moves: int) -> int:
    """The most cells that these moves could cover, on the quickest ground."""
    quickest = min(price.rate for price in prices.dead.values())
    return min(_TWO_MOVES, -(-moves * (2 * reach + 1) * NORMAL_RATE // (2 * quickest)))


@cache
def _hoped_rates(prices: Prices, dead: bool) -> Costs:
    """Unknown ground is taken to be open."""
    by_code = rates(prices, dead).copy()
    by_code[UNKNOWN] = NORMAL_RATE
    return by_code


@lru_cache(maxsize=128)  # every Grunt weighs the same enemies, several times a turn
def _threat(prices: Prices, danger: Danger, window: Rect, tiles: bytes) -> tuple[Field, int]:
    costs = _hoped_rates(prices, True).take(np.frombuffer(tiles, np.uint8).reshape(window.size))
    underfoot = costs.item(danger.cell[0] - window.x, danger.cell[1] - window.y)
    reach = danger.reach * INCH * min(underfoot or NORMAL_RATE, NORMAL_RATE) // NORMAL_RATE
    reach += INCH // 2  # the last step may be a diagonal
    return Field(costs, window, [danger.cell]), reach
