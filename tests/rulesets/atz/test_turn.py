"""Activation, groups and moving."""

import pytest

from atz_rogue.core.geometry import INCH
from atz_rogue.procedures.casualties import fall
from atz_rogue.rulesets.atz.groups import activated_by
from atz_rogue.rulesets.atz.harm import knock_down
from atz_rogue.rulesets.atz.sprinting import sprint
from atz_rogue.rulesets.atz.turn import initiative
from atz_rogue.world.components import Posture
from tests.support.scene import NORTH, SOUTH, Scene, keys, only, survivor


def inches_left(s, figure):
    return s.game.rules.allowance(s.game, figure).left / INCH


def test_t11_own_rep_or_the_leaders_must_reach_the_die():
    s = Scene("A.B" + "." * 20 + "C.D", A=survivor(5), B=survivor(2), C=survivor(4), D=survivor(3))
    s.next_turn(4, 2)
    assert s.state.active == [s.A, s.B, s.C]


@pytest.mark.parametrize(
    ("drawing", "led"),
    [("A...........B...C", "ABC"), ("A...........B....C", "AB"), ("A............BC", "A"), ("A|B.C", "A")],
)
def test_a_leader_reaches_groups_in_sight_within_twelve_inches(drawing, led):
    s = Scene(drawing, A=survivor(5))
    assert activated_by(s.game, 5) == [getattr(s, name) for name in led]


def test_the_best_figure_standing_leads_while_the_star_is_down():
    s = Scene("ABC", A=survivor(5, star=True), B=survivor(3), C=survivor(4))
    fall(s.game, s.A, Posture.OUT)
    assert (s.game.leader(), activated_by(s.game, 4)) == (s.C, [s.B, s.C])


@pytest.mark.parametrize(
    ("dice", "news", "we_act", "zombie_at"),
    [
        pytest.param((2, 1), "us_first", True, 15, id="party first_e6"),
        pytest.param((1, 1), "doubles", False, 15, id="doubles_e5"),
        ((3, 4), "them_first", True, 9),
        ((4, 5), "only_us", True, 15),
        ((5, 4), "only_them", False, 9),
        ((5, 6), "nobody", False, 15),
    ],
)
def test_e6_e5_activation_dice(dice, news, we_act, zombie_at):
    s = Scene("A" + "." * 14 + "<")
    assert only(s.next_turn(*dice), "news").result == news
    assert (s.actor == s.A, s.cell(s.zombie)) == (we_act, (zombie_at, 0))


def test_the_news_counts_a_grunt_who_outranks_the_star():
    s = Scene("AB", A=survivor(3, star=True), B=survivor(5))
    s.next_turn(5, 6)
    assert (s.actor, initiative(s.game)) == (s.B, "only_us")


def test_on_doubles_both_sides_get_up_and_guns_are_loaded():
    s = Scene("A.....<", A=survivor(4, "pistol"))
    s.order("end")
    s.world.people[s.A].guns[0].run_dry()
    knock_down(s.game, s.A)
    knock_down(s.game, s.zombie)
    assert keys(s.next_turn(6, 6)) == ["did.get_up", "did.reload"]
    assert not s.body(s.zombie).down


def test_on_doubles_a_casualty_may_be_checked_but_nobody_shoots():
    s = Scene("AB....<", A=survivor(4, "pistol"))
    fall(s.game, s.B, Posture.OUT)
    s.next_turn(6, 6)
    assert (s.plan("aid").refusal, s.plan("fire", s.zombie).refusal) == ("", "not_now")


def test_a_stunned_figure_stays_down_for_the_rest_of_the_turn():
    s = Scene("A..<")
    assert keys(s.next_turn(1, 2, 2, 6, 6, 6, 6, 1, 2, 2))[-1] == "harmed.down"
    assert s.actor is None
    assert keys(s.next_turn(1, 5)) == ["did.get_up"]


def test_e12_a_friend_shoots_the_zombie_over_the_star_who_then_stands():
    s = Scene("B..A<", A=survivor(5, star=True), B=survivor(4, "semi_auto_rifle", "crack_shot"))
    s.order("end")
    s.order("end")
    knock_down(s.game, s.A)
    assert keys(s.next_turn(4, 6)) == ["did.get_up"]
    s.order("end")
    events = s.order("fire", s.zombie, dice=[6, 5, 2, 1, 2, 5])
    assert (only(events, "shot").hits, s.state.kills, s.state.noises[0].dice) == (2, 1, 2)


@pytest.mark.parametrize(("rep", "inches"), [(1, 6), (2, 6), (3, 8), (7, 8)])
def test_normal_move(rep, inches):
    s = Scene("A" + "." * 20, A=survivor(rep))
    s.order("go", cell=(20, 0))
    assert s.cell(s.A) == (inches, 0)


@pytest.mark.parametrize(
    ("ground", "left"), [(".", 7), ('"', 7), ("&", 6), (":", 6), ("-", 6), ("+", 6), ("=", 0), ("~", 0)]
)
def test_cost_of_ground(ground, left):
    s = Scene(f"A{ground}")
    s.order("step", cell=(1, 0))
    assert inches_left(s, s.A) == left


def test_a_diagonal_costs_an_inch_and_a_half():
    s = Scene("A. ..")
    s.order("step", cell=(1, 1))
    assert inches_left(s, s.A) == 6.5


@pytest.mark.parametrize(("drawing", "cell"), [("A|", (1, 0)), ("A%", (1, 0)), ("A| |.", (1, 1))])
def test_ground_that_cannot_be_entered(drawing, cell):
    assert Scene(drawing).plan("step", cell=cell).refusal == "blocked"


def test_fording_takes_three_turns():
    s = Scene("A.~~~~~~... ..%%%%%%")
    s.order("go", cell=(10, 0))
    stops = [s.cell(s.A)]
    for _ in range(2):
        s.next_turn(2, 1)
        stops.append(s.cell(s.A))
    assert stops == [(2, 0), (7, 0), (10, 0)]


@pytest.mark.parametrize("ground", "=~")
def test_a_fast_move_cannot_reopen_a_move_that_the_ground_ended(ground):
    s = Scene(f"A{ground}.....<", A=survivor(4, "rifle"))
    s.order("step", cell=(1, 0))
    assert (s.plan("sprint").refusal, s.plan("fire", s.zombie).refusal) == ("no_move", "")


def test_t13_a_group_reads_one_roll_against_each_rep():
    s = Scene("BCD" + "." * 20 + "A", A=survivor(6), B=survivor(5), C=survivor(4), D=survivor(3))
    s.play(lambda: sprint(s.game, [s.B, s.C, s.D]), [4, 5])
    assert [inches_left(s, figure) for figure in (s.B, s.C, s.D)] == [16, 12, 8]


def test_followers_share_their_leaders_three_dice():
    s = Scene("AB", A=survivor(5), B=survivor(3))
    s.order("command", option="follow")
    assert [event.amount for event in s.order("sprint", dice=[6, 4, 2])] == [16, 12]


def test_ground_already_covered_counts_against_a_fast_move():
    s = Scene("A...")
    s.order("go", cell=(3, 0))
    s.order("sprint", dice=[2, 6, 6])
    assert inches_left(s, s.A) == 9


def test_no_fast_move_after_a_steady_shot():
    s = Scene("A...<", A=survivor(4, "rifle"))
    s.order("fire", s.zombie, dice=[2])
    assert s.plan("sprint").refusal == "already_fired"


def test_no_fast_move_after_swapping_weapons():
    s = Scene("A.", A=survivor(4, "rifle", "pistol"))
    s.order("wield", items=(1,))
    assert s.plan("sprint").refusal == "hands_busy"


def test_going_prone_ends_the_move_but_not_the_shot():
    s = Scene("A...<", A=survivor(4, "rifle"))
    s.order("prone")
    assert (inches_left(s, s.A), s.plan("sprint").refusal, s.plan("fire", s.zombie).refusal) == (
        0,
        "no_move",
        "",
    )


def test_a_figure_ends_facing_the_nearest_threat_unless_told_otherwise():
    s = Scene("AB .. .. ^^")
    s.order("end")
    s.order("face", cell=(1, -1))
    s.order("end")
    assert (s.body(s.A).facing, s.body(s.B).facing) == (SOUTH, NORTH)
