"""The turn sequence, and what each action costs."""

import pytest

from atz_rogue.engine.decisions import END
from atz_rogue.engine.state import Stance
from atz_rogue.rulesets.outbreak.state import Gait
from atz_rogue.world.components import Posture, Side
from tests.rulesets.outbreak.outbreak_scene import MISS, OutbreakScene
from tests.support.scene import keys, survivor

FIELD = {"size": (40, 3)}


@pytest.mark.parametrize(("dice", "pool"), [((6, 6, 6), 9), ((3, 4, 2), 5), ((1, 1, 1), 3)])
def test_the_pool_is_half_a_die_a_head_rounded_up_and_at_least_one_each(dice, pool):
    s = OutbreakScene("ABC", **FIELD)
    s.phase(*dice, 2, 3, 6)
    assert (s.pool, s.their_pool) == (pool, 11)


@pytest.mark.parametrize(("verbs", "inches"), [((), 9), (("sprint",), 18), (("prone",), 2)])
def test_a_point_walks_three_runs_six_or_crawls_one(verbs, inches):
    s = OutbreakScene("A", **FIELD)
    for verb in verbs:
        s.order(verb)
    assert s.inches_left() == inches
    s.walk(inches)
    assert (s.cell(s.A), s.pool, s.actor) == ((inches, 0), 0, None)


@pytest.mark.parametrize(("ground", "points"), [("-", 1), ("=", 3), ("+", 1)])
def test_climbing_costs_one_for_something_low_and_three_for_a_window(ground, points):
    s = OutbreakScene(f"A{ground}", **FIELD)
    s.walk(1)
    assert (s.cell(s.A), s.pool) == ((1, 0), 3 - points)


def test_a_climb_that_the_points_do_not_cover_is_finished_in_the_next_phase():
    s = OutbreakScene("A...=", **FIELD)
    assert keys(s.walk(4)) == ["did.climbing"]
    s.phase(1, 1, 1, 1)
    s.walk(1)
    assert s.cell(s.A) == (4, 0)


def test_going_prone_and_standing_cost_one_each_and_count_as_still():
    s = OutbreakScene("A", **FIELD)
    s.walk(1)
    s.order("prone")
    assert (s.body(s.A).posture, s.fighter(s.A).gait, s.pool) == (Posture.PRONE, Gait.STILL, 1)
    s.order("prone")
    assert (s.body(s.A).posture, s.pool) == (Posture.STANDING, 0)


def test_someone_prone_gets_up_for_a_journey():
    s = OutbreakScene("A", **FIELD)
    s.order("prone")
    s.order("go", cell=(9, 0))
    assert (s.body(s.A).posture, s.cell(s.A)) == (Posture.STANDING, (3, 0))


def test_a_dive_is_one_cell_for_two_points():
    s = OutbreakScene("A-", **FIELD)
    assert s.plan("dive", cell=(2, 0)).refusal == "blocked"
    s.order("dive", cell=(1, 0))
    assert (s.cell(s.A), s.body(s.A).posture, s.pool) == ((1, 0), Posture.PRONE, 1)


def test_stopping_costs_a_point_and_is_paid_unasked_by_someone_who_stays_put():
    s = OutbreakScene("A", **FIELD)
    s.walk(1)
    s.order("stop")
    assert (s.fighter(s.A).gait, s.pool) == (Gait.STILL, 1)
    s.walk(3)
    assert s.fighter(s.A).gait is Gait.WALKING
    s.phase(6, 1, 1, 1)
    s.answer(END)
    assert (s.fighter(s.A).gait, s.pool) == (Gait.STILL, 2)


@pytest.mark.parametrize(("kit", "second"), [("pistol", "points_2"), ("smg", "points_1")])
def test_a_second_shot_costs_two_unless_the_gun_is_automatic(kit, second):
    s = OutbreakScene("A.......<", A=survivor(4, kit))
    assert s.plan("fire", s.zombie).cost == "points_1"
    s.order("fire", s.zombie, dice=[MISS])
    assert s.plan("fire", s.zombie).cost == second


def test_a_second_blow_costs_two():
    s = OutbreakScene("A<")
    s.order("attack", s.zombie, dice=[MISS])
    s.order("attack", s.zombie, dice=[MISS])
    assert s.pool == 0


def test_a_reload_takes_three_points_over_as_many_phases_as_need_be():
    s = OutbreakScene("A.......<", A=survivor(4, "pistol"))
    gun = s.world.people[s.A].weapons[0]
    s.order("fire", s.zombie, dice=[20])
    assert keys(s.order("reload")) == ["did.loading"]
    s.phase(6, 1, 1, 1)
    assert keys(s.order("reload")) == ["did.reload"]
    assert (gun.ready, gun.clips, s.pool) == (1, 3, 2)


def test_a_point_is_kept_for_everyone_yet_to_act():
    s = OutbreakScene("A.........< B C", size=(12, 3))
    s.phase(2, 2, 3, 1, 1, 1)
    assert (s.pool, s.inches_left()) == (4, 3)
    s.order("push")
    assert s.inches_left() == 6
    assert s.plan("push").refusal == "pool_spoken_for"


def test_any_survivor_may_take_the_activation_and_then_the_dead_have_theirs():
    s = OutbreakScene("A...........< B", size=(14, 3))
    s.phase(4, 4, 6, 6, 6)
    s.order("switch", s.B)
    s.order("shout")
    assert s.plan("switch").refusal == "nobody_else_active"
    s.answer(END)
    assert (s.actor, s.cell(s.zombie)[0], s.their_pool) == (s.A, 6, 16)


def test_points_left_over_buy_another_activation_for_someone_hard_pressed():
    s = OutbreakScene("A|. .|. B|<", A=survivor(4, "pistol"), size=(3, 6))
    s.world.move(s.zombie, (0, 5))
    s.phase(6, 6, 1, 1, 1)
    s.body(s.zombie).posture, s.ghoul(s.zombie).acted = Posture.STANDING, True
    for _ in range(3):
        s.order("shout")
    s.answer(END)
    assert (s.actor, s.pool) == (s.A, 3)


def test_with_nothing_near_the_squad_moves_together_and_travel_rolls_on():
    s = OutbreakScene("CBA", A=survivor(4, star=True), **FIELD)
    for grunt in (s.B, s.C):
        s.state.orders[grunt].stance = Stance.FOLLOW
    s.order("go", cell=(30, 0))
    s.phase(4, 4, 4, 1, 1, 1)
    assert s.actor is None
    assert s.cell(s.A) == (17, 0)
    assert max(s.world.apart(s.A, grunt) for grunt in (s.B, s.C)) <= 3


def test_a_gang_rolls_its_own_pool_and_takes_turns_with_the_party():
    s = OutbreakScene("A.........C B.........D", gang="CD", C=survivor(4, "pistol"), D=survivor(4, "pistol"))
    s.phase(6, 6, 1, 1, 1, 1, 1)
    assert s.outbreak.pools[Side.RAIDERS] == 2
    events = s.order("end", dice=[MISS])
    assert (keys(events), s.actor) == (["shot.miss"], s.B)


@pytest.mark.parametrize(("die", "acts"), [(2, False), (3, True)])
def test_a_dumbass_loses_one_phase_in_three(die, acts):
    s = OutbreakScene("A", A=survivor(4, "dumbass"))
    s.phase(die, 6, 1, 1, 1)
    assert (s.actor == s.A) == acts


def test_slow_takes_an_inch_off_each_point():
    assert OutbreakScene("A", A=survivor(4, "slow"), **FIELD).inches_left() == 6
