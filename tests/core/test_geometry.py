import pytest

from atz_rogue.core.geometry import around, bearing, distance, in_front, line, projected


@pytest.mark.parametrize(("cell", "inches"), [((0, 0), 0), ((1, 1), 1), ((2, 2), 3), ((3, -4), 5)])
def test_range_is_a_straight_line_to_the_nearest_inch(cell, inches):
    assert distance((0, 0), cell) == inches


def test_bearing_undoes_projection():
    assert [bearing((3, 3), projected((3, 3), way, 12)) for way in range(8)] == list(range(8))


def test_the_front_includes_both_flanks():
    assert [in_front((0, 0), 0, cell) for cell in ((0, -1), (5, 0), (-5, 0), (5, 1))] == [True] * 3 + [False]


def test_a_line_leaves_out_its_start():
    assert (line((0, 0), (3, 1)), line((0, 0), (0, 0))) == ([(1, 0), (2, 1), (3, 1)], [])


def test_around_agrees_with_distance():
    square = [(x, y) for x in range(-8, 9) for y in range(-8, 9)]
    assert set(around((0, 0), 6)) == {cell for cell in square if distance((0, 0), cell) <= 6}
