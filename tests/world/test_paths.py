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


@pytest.mark.parametrize("seed", range(6))
def test_what_a_field_says_does_not_depend_on_what_it_was_asked_before(seed):
    chance, window = np.random.default_rng(seed), Rect(0, 0, 90, 62 + seed)
    costs = chance.choice([0, 2, 4, 4, 8], window.size).astype(np.int32)
    whole, asked = Field(costs, window, [(30, 30)]), Field(costs, window, [(30, 30)])
    assert whole.reached.sum() > 1000
    for x, y in sorted(chance.integers(0, 60, (60, 2)).tolist(), key=lambda cell: whole[cell]):
        if chance.integers(2):
            far = min(whole[x, y], 500) - int(chance.integers(2))
            assert (asked.within(far) == whole.within(far)).all()
        assert asked.downhill((x, y)) == whole.downhill((x, y))
        assert (asked[x, y], asked.path_from((x, y))) == (whole[x, y], whole.path_from((x, y)))


def test_no_corner_is_cut_to_or_from_a_cell_off_the_map():
    level = drawn_level(".. ..")
    for outside, inside in (((2, 2), (1, 1)), ((-1, -1), (0, 0)), ((0, 2), (1, 1))):
        assert not level.touching(outside, inside) and not level.touching(inside, outside)
