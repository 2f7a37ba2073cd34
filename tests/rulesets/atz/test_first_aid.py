"""Checking and carrying casualties."""

import pytest

from atz_rogue.engine.state import Fate
from atz_rogue.rulesets.atz.harm import put_out
from atz_rogue.world.components import Posture
from tests.support.scene import Scene, keys, only, survivor


def with_casualty(drawing="AB", wounds=1, **people):
    s = Scene(drawing, **people)
    put_out(s.game, s.B, wounds)
    return s


@pytest.mark.parametrize(("dice", "result"), [([3, 3], "winded"), ([3, 4], "wounded"), ([4, 4], "dead")])
def test_how_bad_is_it(dice, result):
    s = with_casualty()
    assert keys(s.order("aid", dice=dice)) == [f"how_bad_is_it.{result}"]
    assert (s.state.conduct[s.B].fate is Fate.DEAD) is (result == "dead")


def test_a_medic_and_armour_each_add_a_die_and_each_wound_costs_a_point():
    s = with_casualty(wounds=2, A=survivor(4, "medic"), B=survivor(4, protected=True))
    assert s.plan("aid").chance("dead") == pytest.approx((4 / 6) ** 4)
    assert only(s.order("aid", dice=[6, 6, 2, 2]), "how_bad_is_it.winded").needed == 2


def test_the_winded_rejoin_next_turn():
    s = with_casualty()
    s.order("aid", dice=[2, 2])
    s.next_turn(2, 1)
    assert (s.body(s.B).posture, s.state.active) == (Posture.STANDING, [s.A, s.B])


def test_the_wounded_are_checked_only_once():
    s = with_casualty()
    s.order("aid", dice=[2, 6])
    s.next_turn(2, 1)
    assert s.plan("aid").refusal == "already_examined"


def test_a_check_takes_a_whole_stationary_activation():
    s = with_casualty("A.B...<")
    s.order("step", cell=(1, 0))
    assert s.plan("aid").refusal == "not_now"


@pytest.mark.parametrize(("drawing", "refusal"), [("AB..C", "too_heavy"), ("AB C.", "")])
def test_it_takes_two_to_run_with_a_casualty(drawing, refusal):
    s = with_casualty(drawing)
    s.order("carry")
    s.next_turn(2, 1)
    assert s.plan("sprint").refusal == refusal
