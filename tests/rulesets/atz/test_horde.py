"""How zombies see, hear, wander, feast and ambush."""

import pytest

from atz_rogue.engine.state import Fate
from atz_rogue.procedures.casualties import fall
from atz_rogue.procedures.noise import make_noise
from atz_rogue.rulesets.atz.horde import HordeActs
from atz_rogue.world.components import Posture
from tests.support.scene import NORTH, SOUTH, Scene, keys, only, survivor

HOUSE = "..##### BA+...# ..#...# ..#####"
ONE_ZOMBIE = [1, 6, 6, 6, 6]  # a rural house's activity dice in Phase 1, then its head count


def zombie_after_moving(drawing, *dice, **more):
    s = Scene(drawing, **more)
    s.run(HordeActs(), dice=dice)
    return s.cell(s.zombie)


@pytest.mark.parametrize(
    ("drawing", "ends"),
    [
        pytest.param("A...........v", (6, 0), id="seen at twelve inches"),
        pytest.param("A............v", (13, 6), id="unseen at thirteen"),
        pytest.param("A...>", (10, 0), id="unseen behind"),
        pytest.param("A...........>&&&&&", (15, 0), id="half speed in woods"),
    ],
)
def test_a_zombie_makes_for_whom_it_sees_and_otherwise_walks_on(drawing, ends):
    assert zombie_after_moving(drawing, size=(20, 20)) == ends


def test_lying_in_cover_hides_from_a_zombie_beyond_three_inches():
    s = Scene('A"......v', size=(20, 20))
    s.order("step", cell=(1, 0))
    s.order("prone")
    s.run(HordeActs())
    assert s.cell(s.zombie) == (8, 6)


@pytest.mark.parametrize(("die", "facing"), [(1, NORTH), (2, SOUTH)])
def test_l17_a_zombie_turns_at_a_wall_left_on_odd_and_only_once(die, facing):
    s = Scene("A|||| ||.|| ||>|| ||.|| |||||")
    s.run(HordeActs(), dice=[die])
    assert s.body(s.zombie).facing == facing


def test_gunfire_draws_zombies_from_anywhere_and_the_nearest_wins():
    s = Scene("A" + "." * 24 + "v" + "." * 34 + "B")
    make_noise(s.game, s.A, 1)
    make_noise(s.game, s.B, 6)
    s.run(HordeActs())
    assert s.cell(s.zombie) == (19, 0)


def test_a_zombie_opens_doors_but_does_not_climb_windows():
    s = Scene("#######. #A....=< #.....#. #.....+. #######.")
    s.run(HordeActs())
    assert s.world.level.terrain_at((6, 3)).name == "open door"
    assert s.cell(s.zombie) in s.world.level.buildings[0].rect


def test_t25_a_fallen_survivor_is_eaten_and_the_feast_holds_the_zombie():
    s = Scene("A.......B<")
    fall(s.game, s.B, Posture.STUNNED)
    assert keys(s.run(HordeActs(), dice=[3])) == ["harmed.eaten"]
    assert s.state.conduct[s.B].fate is Fate.DEAD
    s.run(HordeActs())
    assert s.cell(s.zombie) == (9, 0)
    s.run(HordeActs())
    assert s.cell(s.zombie) == (3, 0)


def test_a_zombie_that_reaches_a_casualty_eats_only_next_time():
    s = Scene("A.......B..<")
    fall(s.game, s.B, Posture.OUT)
    assert keys(s.run(HordeActs())) == []
    assert keys(s.run(HordeActs(), dice=[1])) == ["harmed.eaten"]


def test_a_zombie_knocked_down_gets_up_only_in_a_later_turn():
    s = Scene("A...........<..", A=survivor(4, "rifle"))
    s.order("fire", s.zombie, dice=[6, 6])
    s.run(HordeActs())
    assert s.body(s.zombie).down
    s.next_turn(1, 5, 1)
    assert s.cell(s.zombie) == (8, 0)


def enter_together(s, *dice):
    """A steps inside with B following into the doorway."""
    s.order("command", option="follow")
    s.order("step", cell=(2, 1))
    return s.order("step", cell=(3, 1), dice=dice)


def test_t33_the_unlucky_one_is_surprised_by_a_higher_score():
    s = Scene(HOUSE, B=survivor(3))
    events = enter_together(s, *ONE_ZOMBIE, 6, 3, 2, 5, 6, 6, 6)
    assert keys(events) == ["visited.zombies", "ambush.surprised", "surprise.frozen", "melee.tie"]
    assert (only(events, "ambush").actor, only(events, "ambush").amount) == (s.B, 6)


def test_t33_an_equal_score_is_no_surprise():
    s = Scene(HOUSE, B=survivor(3))
    events = enter_together(s, *ONE_ZOMBIE, 6, 3, 5, 2, 6, 6, 6, 2, 6, 2)
    assert keys(events) == ["visited.zombies", "ambush.ready", "being_charged.stay", "melee.tie"]


def test_e7_e8_the_star_meets_a_zombie_in_a_restaurant():
    star = survivor(5, "machine_pistol", star=True)
    s = Scene(HOUSE, A=star, B=survivor(4, "runt"), building="restaurant", phase=2)
    meeting, shooting = [1, 6, 6, 5, 2, 6, 5, 3, 6, 1], [3, 4, 6, 4, 2, 1, 5]
    events = enter_together(s, *meeting, *shooting, 2, 6, 2)
    assert keys(events)[1:5] == ["ambush.ready", "being_charged.fire", "shot.hit", "harmed.zombie_unhurt"]


def test_everyone_gets_one_zombie_before_anyone_gets_two():
    s = Scene(HOUSE, phase=2)
    events = enter_together(s, *ONE_ZOMBIE, 6, 1, 6, 6, 6, 6, 6, 6, 2, 6, 2, 6, 2, 2)
    assert [event.actor for event in events if event.topic == "melee"] == [s.A, s.B]


def test_a_friend_waiting_outside_does_not_draw_off_the_ambush():
    s = Scene(HOUSE)
    s.order("step", cell=(2, 1))
    s.world.move(s.B, (1, 1))
    events = s.order("step", cell=(3, 1), dice=[*ONE_ZOMBIE, 1, 6, 6, 6, 6, 2, 6, 2])
    assert only(events, "melee").actor == s.A
