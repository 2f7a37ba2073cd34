"""A whole move at once, for a zombie that only follows a noise over plain ground.

Most of a horde is out of sight and has no choice to make, and moving it a cell at a time, through the
rule set, takes ten times as long. Cells are places in flat arrays here, with a border all round.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from atz_rogue.content.prices import Prices
from atz_rogue.content.terrain import Going
from atz_rogue.core.geometry import COMPASS, INCH, WHOLE_TABLE, WIDEST_MAP, Cell, on_storey
from atz_rogue.world.components import Id
from atz_rogue.world.paths import UNREACHABLE, ground_costs
lazy from atz_rogue.world.world import World

ARRIVED = 2 * INCH
"""This near to a noise, a zombie forgets it."""

_TURNS = (0, 1, -1, 2, -2)  # from the best direction, in the order that they are tried
_DEAREST = 255


def _framed(cells: NDArray[np.integer]) -> bytes:
    framed = np.zeros((cells.shape[0] + 2, cells.shape[1] + 2), np.uint8)  # np.pad takes far longer
    framed[1:-1, 1:-1] = cells
    return framed.tobytes()


class March:
    """Good until the ground changes or the living move. They are noticed within `sight`, or `scent`."""

    def __init__(self, world: World, prices: Prices, sight: int, scent: int, hard: tuple[Going, ...]) -> None:
        self._fields, self._prices = world.fields, prices  # not the world, which keeps this
        level, ground = world.level, world.level.bounds.slices
        plain = level.elevation[ground] == 0
        for person in world.living():
            eye = world.bodies[person].cell
            x, y = on_storey(eye)
            seen, smelt = (
                np.s_[max(0, x - r) : x + r + 1, max(0, y - r) : y + r + 1] for r in (sight, scent)
            )
            plain[seen] &= ~world.sight.view_from(eye)[ground][seen]
            plain[smelt] = False
        costs = ground_costs(prices, hard).clip(0, _DEAREST)
        straight, diagonal = (_framed(by_code.take(level.tiles[ground]) * plain) for by_code in costs)
        self._height = height = level.bounds.height + 2
        steps = [
            (way, dx * height + dy, dx, dy, diagonal if dx and dy else straight)
            for way, (dx, dy) in enumerate(COMPASS)
        ]
        self._tries = [[steps[(best + turn) % len(steps)] for turn in _TURNS] for best in range(len(steps))]
        self._plain = straight
        self._trails: dict[tuple[Cell, ...], tuple[memoryview, bytes] | None] = {}

    def _trail(self, heard: tuple[Cell, ...]) -> tuple[memoryview, bytes] | None:
        if heard not in self._trails:
            on_the_ground = heard and max(heard)[0] < WIDEST_MAP
            way = self._fields.toward(self._prices, heard, WHOLE_TABLE) if on_the_ground else None
            self._trails[heard] = way.ground.slope if way else None
        return self._trails[heard]

    def __call__(self, world: World, figure: Id, left: int, crowds: Sequence[int] = (1,)) -> bool:
        """False, with nothing done, if it needs the rule set. `crowds`: limits on a cell, tried in turn."""
        body, occupants = world.bodies[figure], world.occupants
        x, y = start = body.cell
        at = (x + 1) * self._height + y + 1
        if x >= WIDEST_MAP or not self._plain[at] or not (trail := self._trail(world.zombies[figure].heard)):
            return False
        (distances, best), facing, hindered = trail, body.facing, False
        while left >= INCH // 2:
            if not ARRIVED < (far := distances[at]) < UNREACHABLE:
                return False
            for crowd in crowds:
                for way, offset, dx, dy, costs in self._tries[best[at]]:
                    cell = x + dx, y + dy
                    has_room = cell not in occupants or (crowd > 1 and len(occupants[cell]) < crowd)
                    if has_room and distances[at + offset] < far:
                        if not (cost := costs[at + offset]):
                            return False
                        if cost <= left:
                            facing = way
                            break
                        hindered = True
                else:
                    continue
                break
            else:
                break
            at, (x, y), left = at + offset, cell, left - cost
        if (x, y) == start:
            return not hindered  # some rules allow one cell however hard the going
        world.move(figure, (x, y))
        body.facing = facing
        return True
