"""Reach and movement, measured over the ground."""

from atz_rogue.content.prices import prices
from atz_rogue.core.geometry import INCH
from atz_rogue.procedures.peril import Outlook
from atz_rogue.world.reach import Danger
from tests.support.scene import drawn_level


def outlook(drawing, *dangers, rules="atz"):
    return Outlook(drawn_level(drawing, size=(20, 2)).tiles, prices(rules), (0, 0), dangers)


def test_peril_falls_off_beyond_one_move_and_ends_beyond_two():
    ground = outlook(".", Danger((0, 0), 6))
    assert [ground.peril((x, 0)) for x in (6, 7, 14)] == [1, 0.3, 0]


def test_a_road_lengthens_the_reach_of_an_enemy_beside_it():
    ground = outlook("._____________", Danger((0, 0), 6), rules="rage")
    assert ground.exposure((10, 0)) == 1


def test_nothing_reaches_through_a_wall():
    assert outlook(".|. .|.", Danger((2, 0), 6)).peril((0, 0)) == 0


def test_a_move_goes_farther_on_a_road_and_stops_at_a_shut_door():
    assert max(outlook("_" * 20, rules="rage").spots(4 * INCH)) == (8, 0)
    assert max(outlook("..+ ..#").spots(6 * INCH)) == (1, 1)
