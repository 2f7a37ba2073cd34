"""Searching for many enemies at once gives what a search for each would."""

import numpy as np
import pytest

from atz_rogue.content.prices import prices
from atz_rogue.content.setting import Area
from atz_rogue.core.geometry import INCH, distance
from atz_rogue.mapgen.generate import generate
from atz_rogue.rulesets import RULESETS
from atz_rogue.world.paths import Field, rates
from atz_rogue.world.reach import Danger, Reach


@pytest.mark.parametrize("moves", [1, 2])
@pytest.mark.parametrize("rules", RULESETS)
def test_a_crowd_reaches_what_its_members_would(rules, moves):
    level, chance = generate(Area.OUTSKIRTS, rules), np.random.default_rng(moves)
    ground = level.bounds
    costs = rates(prices(rules), True).take(level.tiles[ground.slices])
    plain = [tuple(cell) for cell in np.argwhere(costs == 4).tolist()]
    cells = [plain[0], plain[0], plain[-1], *(plain[n] for n in chance.integers(len(plain), size=12))]
    dangers = [Danger(cell, int(chance.integers(1, 9))) for cell in cells]
    expected = dict.fromkeys(ground.cells(), 0)
    for cell, inches in dangers:
        within = Field(costs, ground, [cell]).within(moves * (inches * INCH + INCH // 2))[1:-1, 1:-1]
        for x, y in np.argwhere(within).tolist():
            expected[x, y] += distance(cell, (x, y)) <= 13
    reach = Reach(level.tiles, prices(rules), dangers, moves)
    assert {cell: reach[cell] for cell in expected} == expected
