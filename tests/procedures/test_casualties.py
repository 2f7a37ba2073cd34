"""Falling, dying, carrying and kit."""

import pytest

from atz_rogue.engine.briefing import Goal
from atz_rogue.engine.state import Fate
from atz_rogue.procedures.casualties import die, fall
from atz_rogue.world.components import Posture
from tests.support.scene import Scene, keys, survivor


@pytest.fixture
def carrying():
    """A carries B, and has a fresh activation."""
    s = Scene("AB..... ...... ......C")
    fall(s.game, s.B, Posture.OUT)
    s.order("carry")
    s.next_turn(2, 1)
    return s


def test_a_casualty_goes_with_the_carrier(carrying):
    s = carrying
    s.order("go", cell=(4, 0))
    assert (s.cell(s.B), s.world.occupants[4, 0]) == ((4, 0), [s.A])
    s.order("leave")
    assert (s.state.conduct[s.B].fate, s.world.carrying) == (Fate.LEFT, {})


def test_a_carrier_who_falls_drops_the_casualty(carrying):
    s = carrying
    fall(s.game, s.A, Posture.STUNNED)
    assert (s.world.friends_beside(s.A), s.world.carrying) == ([s.B], {})


def test_a_casualty_can_die_while_being_carried(carrying):
    s = carrying
    die(s.game, s.B, None, "wounds")
    assert (s.world.party(), s.world.carrying, s.world.occupants[0, 0]) == ([s.A, s.C], {}, [s.A])


def test_a_later_knock_down_does_not_revive_the_fallen():
    s = Scene("AB")
    fall(s.game, s.B, Posture.OUT)
    fall(s.game, s.B, Posture.STUNNED)
    assert (s.body(s.B).posture, s.state.conduct[s.B].was_out) == (Posture.OUT, True)


def test_a_chainsaw_stops_when_its_owner_is_put_out():
    s = Scene("AB", A=survivor(4, "chainsaw"))
    s.order("start_motor")
    fall(s.game, s.A, Posture.OUT)
    assert s.world.people[s.A].hand_weapons == []


def test_l14_the_encounter_ends_when_nobody_can_take_orders():
    s = Scene("A.")
    fall(s.game, s.A, Posture.OUT)
    s.run()
    assert s.game.over


def test_the_kill_that_completes_a_cull_is_announced():
    s = Scene("A.<<<<<", goal=Goal.CULL)
    news = [s.play(lambda z=z: die(s.game, z, s.A) or s.game.advance()) for z in s.zombies]
    assert [len(events) for events in news] == [0, 0, 0, 1, 0]


def test_the_kit_of_the_dead_takes_an_activation_to_pick_up():
    s = Scene("AB", B=survivor(4, "rifle", protected=True))
    die(s.game, s.B, None)
    assert keys(s.order("take")) == ["did.take", "did.take_armour"]
    assert ([gun.id for gun in s.world.people[s.A].in_hand], s.actor) == (["rifle"], None)


def test_giving_away_the_gun_in_hand_draws_the_next():
    s = Scene("AB", A=survivor(4, "rifle", "pistol"))
    s.order("give", s.B, items=(0,))
    assert [s.world.people[figure].in_hand[0].id for figure in (s.A, s.B)] == ["pistol", "rifle"]


@pytest.mark.parametrize(("friends_gun", "refusal"), [("pistol", ""), ("rifle", "no_clips")])
def test_after_four_clips_only_a_like_gun_can_lend_one(friends_gun, refusal):
    s = Scene("AB", A=survivor(4, "pistol"), B=survivor(4, friends_gun))
    for _ in range(4):
        s.world.people[s.A].guns[0].run_dry()
    assert s.plan("reload").refusal == refusal
    s.order("end")
    assert s.world.people[s.B].guns[0].clips == (4 if refusal else 3)
