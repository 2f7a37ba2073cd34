"""Reinforcements, their placement, the opening horde, luring and the clock."""

import pytest

from atz_rogue.content.setting import Area
from atz_rogue.engine.state import Fate
from atz_rogue.procedures.casualties import die
from atz_rogue.procedures.noise import make_noise, placement, reinforce
from tests.support.scene import EAST, NORTH, Scene, keys, only

FIELD = ". " * 20 + "." * 20 + "A"  # A stands at (20, 20), facing east
LEFT_FRONT, FRONT, RIGHT_FRONT = (28, 12), (32, 20), (28, 28)
LEFT_REAR, REAR, RIGHT_REAR = (12, 12), (8, 20), (12, 28)


def field(**briefing):
    return Scene(FIELD, size=(41, 41), **briefing)


def zombie_cells(s):
    return [s.cell(zombie) for zombie in s.world.zombies]


def noise(s, shots, *dice):
    make_noise(s.game, s.A, shots)
    return s.play(lambda: reinforce(s.game) or s.game.advance(), dice)


@pytest.mark.parametrize(("area", "drawn"), [(Area.URBAN, 3), (Area.OUTSKIRTS, 2), (Area.RURAL, 1)])
def test_reinforcement_table(area, drawn):
    assert only(noise(field(area=area), 6, 1, 2, 3, 4, 5, 6, *[2] * drawn), "stirred").count == drawn


def test_placement_table():
    cells = [placement(field().world, (20, 20), EAST, die) for die in range(1, 7)]
    assert cells == [LEFT_FRONT, FRONT, RIGHT_FRONT, LEFT_REAR, REAR, RIGHT_REAR]


def test_t26_three_shots_bring_one_zombie():
    s = field(area=Area.URBAN)
    noise(s, 3, 5, 2, 3, 1)
    assert zombie_cells(s) == [LEFT_FRONT]


def test_e10_five_rounds_bring_two_to_the_right_rear():
    s = field()
    noise(s, 5, 1, 2, 4, 6, 6, 6, 6)
    assert zombie_cells(s) == [RIGHT_REAR, (11, 28)]


def test_t27_placement_is_from_where_the_shot_was_fired_and_causes_no_test():
    s = field()
    make_noise(s.game, s.A, 1)
    s.order("go", cell=(27, 20))
    assert keys(s.next_turn(6, 2, 5, 6)) == ["stirred.noise"]
    assert zombie_cells(s) == [FRONT]


def test_l17_the_table_edge_moves_a_placement_clockwise():
    assert placement(field().world, (20, 2), NORTH, 2) == (28, 10)


def test_a_building_in_the_way_puts_the_zombie_at_its_door():
    s = Scene("....##### A...#...# ....#...# ....##+##", size=(20, 20))
    assert placement(s.world, (0, 1), EAST, 2) == (6, 2)


def test_a_zombie_shifts_out_of_plain_view():
    s = Scene("A" + "." * 12 + "|", size=(20, 2))
    assert placement(s.world, (0, 0), EAST, 2) == (14, 0)


def test_a_sound_near_the_edge_is_marked_on_the_table():
    s = Scene("....##+#### ....#.....# ....#.....# ....#.....# A...#######", size=(20, 20))
    noise(s, 1, 6, 2)
    assert [mark.cell in s.world.level for mark in s.world.known.sounds] == [True]


@pytest.mark.parametrize(
    ("area", "levels"), [(Area.URBAN, [6, 4, 3]), (Area.OUTSKIRTS, [5, 3, 2]), (Area.RURAL, [1, 2, 1])]
)
def test_t32_the_opening_horde_is_a_die_plus_the_activity_level(area, levels):
    for phase, level in enumerate(levels, 1):
        s = field(area=area, phase=phase, horde=None)
        s.order("end", dice=[5, *[2] * (5 + level)])
        assert len(s.world.zombies) == 5 + level


def test_e4_the_opening_horde_is_placed_after_the_first_move():
    s = field(phase=2, horde=None)
    assert not s.world.zombies
    s.order("end", dice=[1, 1, 2, 6])
    assert zombie_cells(s) == [LEFT_FRONT, FRONT, RIGHT_REAR]


def test_a_lure_turns_zombies_in_earshot_and_brings_none():
    s = Scene("A" + "." * 22 + ">>")
    s.order("lure", cell=(5, 0))
    assert ([s.world.zombies[z].heard for z in s.zombies], s.state.noises) == ([((5, 0),), ()], [])


@pytest.mark.parametrize(
    ("cell", "refusal"),
    [((13, 0), "too_far_to_throw"), ((0, 3), "cannot_see_there"), ((-1, 0), "cannot_see_there")],
)
def test_where_a_lure_cannot_go(cell, refusal):
    assert Scene("A . ||||", size=(14, 4)).plan("lure", cell=cell).refusal == refusal


@pytest.mark.parametrize(("turn", "news"), [(39, "news.horde_soon"), (49, "news.horde")])
def test_the_clock_gives_warning(turn, news):
    s = field()
    s.state.turn = turn
    assert [event.key for event in s.next_turn(2, 1)] == [news]


@pytest.mark.parametrize(("turn", "dice"), [(50, 1), (54, 1), (55, 2), (98, 10)])
def test_l3_the_horde_grows(turn, dice):
    s = field()
    s.state.turn = turn
    assert len(only(s.next_turn(*[1] * dice, 2, 1), "stirred").dice) == dice


def test_l3_kills_stop_scoring_when_the_horde_comes():
    s = Scene("A.<<")
    for turn, zombie in zip((49, 50), s.zombies, strict=True):
        s.state.turn = turn
        die(s.game, zombie, s.A)
    assert (s.state.kills, s.state.scoring_kills) == (2, 1)


def test_l3_the_party_slips_away_at_turn_100():
    s = field()
    s.state.turn = 99
    s.next_turn(*[1] * 10)
    assert (s.game.over, s.state.conduct[s.A].fate) == (True, Fate.LEFT)
