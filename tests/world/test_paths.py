import numpy as np
import pytest
import tcod.path

from atz_rogue.core.geometry import Rect
from atz_rogue.world.paths import UNREACHABLE, Field
from tests.support.scene import drawn_level


@pytest.mark.parametrize("size", [(5, 5), (32, 32), (33, 7), (5, 5)])
def test_a_field_holds_the_same_distances_as_a_plain_search(size):
    costs = np.random.default_rng(sum(size)).choice([0, 2, 4, 4, 8], size).astype(np.int32)
    window, expected = Rect(10, 20, *size), np.full(size, UNREACHABLE, np.int32)
    expected[1, 2], expected[4, 4] = 0, 9
    tcod.path.dijkstra2d(expected, costs, 2, 3, out=expected)
    field = Field(costs, window, [(11, 22)], [((14, 24), 9)])
    assert [field[cell] for cell in window.cells()] == expected.T.ravel().tolist()
    assert field[9, 20] == field[0, 0] == UNREACHABLE


def test_no_corner_is_cut_to_or_from_a_cell_off_the_map():
    level = drawn_level(".. ..")
    for outside, inside in (((2, 2), (1, 1)), ((-1, -1), (0, 0)), ((0, 2), (1, 1))):
        assert not level.touching(outside, inside) and not level.touching(inside, outside)
