"""Grunts under each stance and fire discipline."""

import pytest

from atz_rogue.content.setting import Area
from atz_rogue.core.geometry import distance
from atz_rogue.engine.decisions import Order
from atz_rogue.procedures.casualties import fall
from atz_rogue.world.components import Posture
from tests.procedures.squad_scene import SquadScene
from tests.support.scene import keys, survivor


def test_followers_walk_in_step_with_the_star():
    s = SquadScene("CBA")
    s.order("go", cell=(9, 0))
    assert [s.cell(figure) for figure in (s.A, s.B, s.C)] == [(9, 0), (8, 0), (7, 0)]


def test_a_follower_far_behind_sprints_to_catch_up():
    s = SquadScene("B.............A")
    s.order("end", dice=[1, 1])
    assert s.world.apart(s.A, s.B) <= 2


def test_a_follower_out_of_step_keeps_its_move_for_a_sprint():
    s = SquadScene("B......A")
    s.order("go", cell=(15, 0), dice=[1, 1])
    assert s.world.apart(s.A, s.B) <= 2


def test_a_follower_steps_out_of_the_doorway():
    s = SquadScene("""
        ..#####
        .B'...#
        ..#.A.#
        ..#####
    """)
    s.world.sites[0].entered = True
    s.world.move(s.B, (2, 1))
    s.order("end")
    assert s.cell(s.B) != (2, 1)
    assert s.world.apart(s.A, s.B) <= 2


def test_a_follower_does_not_end_its_move_in_a_doorway():
    s = SquadScene("""
        .......######
        B......'....#
        .......#.A..#
        .......######
    """)
    s.world.sites[0].entered = True
    s.order("end")
    assert s.cell(s.B) == (6, 1)


def test_a_follower_goes_round_a_strange_building():
    s = SquadScene("""
        .####.
        .#..#.
        .#..#.
        B'..'A
        .#..#.
        .#..#.
        .####.
    """)
    for _ in range(3):
        s.roll_on("end")
    assert not s.world.sites[0].entered
    assert s.world.apart(s.A, s.B) <= 2


def test_followers_take_turns_at_a_window():
    s = SquadScene("""
        ####......
        #BC=.....A
        #D.#......
        ####......
    """)
    s.world.sites[0].entered = True
    for _ in range(8):
        s.roll_on("end")
    assert all(s.world.apart(s.A, grunt) <= 2 for grunt in (s.B, s.C, s.D))


def test_a_grunt_never_shoves_the_star():
    s = SquadScene(
        """
        |||||||||||||||
        .......AB.....<
        |||||||||||||||
        """,
        "fall_back",
    )
    s.order("end")
    assert s.cell(s.A) == (7, 1)


def test_hold_stays_put():
    s = SquadScene("BA", "hold")
    s.order("go", cell=(8, 0))
    s.order("end")
    assert s.cell(s.B) == (0, 0)


def test_cover_stays_put_and_watches():
    s = SquadScene("B.....A", "cover")
    assert keys(s.order("end")) == ["did.cover"]
    assert s.cell(s.B) == (0, 0)


def test_fall_back_gets_out_of_charging_range():
    s = SquadScene("A.........B..<", "fall_back")
    s.order("end")
    assert s.world.apart(s.B, s.zombie) >= 10


def test_search_sends_a_grunt_into_the_next_building():
    s = SquadScene(
        """
        ....#######
        AB..+.....#
        ....#######
        """,
        "search",
    )
    for _ in range(6):
        s.roll_on("end")
    assert s.world.sites[0].searched
    assert s.cell(s.A) == (0, 1)


def test_manual_asks_the_player():
    s = SquadScene("B.....A", "manual")
    s.order("end")
    assert (s.actor, s.cell(s.B)) == (s.B, (0, 0))


@pytest.mark.parametrize(
    ("discipline", "inches", "verb"),
    [
        ("at_will", 20, "fire"),
        ("up_close", 20, "end"),
        ("up_close", 9, "fire"),
        ("if_forced", 9, "end"),
        ("if_forced", 3, "end"),
    ],
)
def test_fire_discipline(discipline, inches, verb):
    s = SquadScene("AB" + "." * (inches - 1) + "<", discipline, B=survivor(4, "rifle"))
    assert s.choice(s.B).verb == verb


@pytest.mark.parametrize(("area", "verb"), [(Area.RURAL, "fire"), (Area.URBAN, "end")])
def test_a_grunt_holds_a_shot_that_would_draw_more_than_it_kills(area, verb):
    s = SquadScene("AB........<", B=survivor(4, "pistol"), area=area)
    assert s.choice(s.B).verb == verb


def test_a_grunt_picks_the_zombie_that_it_can_kill():
    s = SquadScene("AB....<...>", B=survivor(4, "pistol"))
    assert s.choice(s.B).target == s.zombies[1]


def test_a_grunt_reloads_and_then_shoots():
    s = SquadScene("AB........<", B=survivor(4, "rifle"))
    s.world.people[s.B].guns[0].run_dry()
    assert keys(s.order("end", dice=[6, 1])) == ["did.reload", "shot.hit", "harmed.zombie_dead"]


def test_a_weak_grunt_steps_away_from_a_zombie():
    s = SquadScene(".... AB<. ....", B=survivor(2))
    step = s.choice(s.B)
    assert step.verb == "step"
    assert step.cell != s.cell(s.A)
    assert distance(step.cell, s.cell(s.zombie)) > 1


def test_a_grunt_fetches_a_casualty():
    s = SquadScene("AB....C", C=survivor(2))
    fall(s.game, s.C, Posture.OUT)
    for _ in range(3):
        s.roll_on("end")
    assert s.world.carrying == {s.B: s.C}


def test_a_follower_does_not_come_to_heel_within_an_enemys_reach():
    s = SquadScene("B..........A..<", "if_forced", rules="rage")
    s.order("end")
    assert 6 <= s.world.apart(s.B, s.zombie) < 14


def test_a_grunt_steps_aside_for_a_clear_shot():
    s = SquadScene("...... BA....<", rules="rage", B=survivor(4, "pistol"))
    move = s.choice(s.B)
    assert move.verb == "go"
    s.world.move(s.B, move.cell)
    assert not s.game.plan(s.B, Order("fire", s.zombie)).refusal


def test_a_follower_does_not_sprint_at_a_shut_door():
    s = SquadScene("#### #B.+...................A #### ....", rules="rage")
    s.world.sites[0].entered = True
    assert s.choice(s.B).verb == "go"
