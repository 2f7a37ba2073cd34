"""The round: its phases, moving, getting ready, delaying and several actions."""

import pytest

from atz_rogue.content.setting import Area
from atz_rogue.content.terrain import UNKNOWN
from atz_rogue.core.geometry import INCH
from atz_rogue.core.streams import Streams
from atz_rogue.engine.decisions import Order
from atz_rogue.engine.state import Errand, Stance
from atz_rogue.procedures.noise import OpeningHorde
from atz_rogue.rulesets.phases.budget import winded
from atz_rogue.rulesets.phases.state import activation_of, survivor_of
from tests.rulesets.phases.phases_scene import QUIET, PhasesScene, plain
from tests.support.scene import keys, only, survivor

WIDE = (40, 3)


def test_an_attack_is_the_whole_act():
    s = PhasesScene("AB....<", A=plain("pistol"))
    s.order("fire", s.zombie, dice=[1])
    assert s.actor == s.B


def test_one_step_keeps_the_act_and_a_second_makes_it_a_move():
    s = PhasesScene("A........<", A=plain("pistol"))
    s.walk(1)
    assert (s.plan("fire", s.zombie).refusal, s.panel()[1]) == ("", "act_stepped")
    s.walk(1)
    assert (s.plan("fire", s.zombie).refusal, s.panel()[1], s.cells_left()) == ("not_now", "act_moving", 4)


def test_an_attack_takes_the_step_that_it_needs_but_not_two():
    s = PhasesScene("A.<<", A=plain("bludgeon"))
    assert s.plan("attack", s.zombies[1]).refusal == "too_far_to_charge"
    assert keys(s.order("attack", s.zombie, dice=[4, 6])) == ["blow.hit", "harmed.zombie_dead"]
    assert s.cell(s.A) == (1, 0)


def test_the_first_draw_is_free_and_the_second_is_the_act():
    s = PhasesScene("A....<", A=plain("pistol", "rifle"))
    assert s.plan("wield", items=(1,)).cost == "free_act"
    s.order("wield", items=(1,))
    assert (s.plan("fire", s.zombie).refusal, s.plan("wield", items=(0,)).cost) == ("", "act")


def test_hostile_humans_act_before_zombies_and_the_nearest_zombie_first():
    s = PhasesScene("<.A< ..B", gang="B", B=plain("rifle"))
    s.next_turn()
    events = s.order("end", dice=[1, 1, 1])
    assert [e.actor for e in events if e.topic in ("shot", "tested")] == [s.B, s.zombies[1], s.zombie]


@pytest.mark.parametrize(
    ("kit", "injuries", "cells"), [((), 0, 6), ((), 1, 5), ((), 2, 4), (("slow",), 0, 5)]
)
def test_the_living_move_six_less_injuries(kit, injuries, cells):
    s = PhasesScene("A", A=plain(*kit))
    s.injure(s.A, injuries)
    assert s.cells_left() == cells


def test_a_low_obstacle_costs_two():
    s = PhasesScene("A-..")
    s.walk(1)
    assert s.cells_left() == 4


def ran(*moves, kit=()):
    s = PhasesScene("A", size=WIDE, A=plain("rifle", *kit))
    for cells in moves:
        s.walk(cells)
        s.next_turn()
    s.zombies = [s.add_zombie((39, 0))]
    s.play(s.game._settle)
    return s


@pytest.mark.parametrize(
    ("moves", "refusal"),
    [((6,), ""), ((6, 6), "winded"), ((6, 6, 6), "winded"), ((6, 4), ""), ((6, 6, 0), "")],
)
def test_two_full_moves_in_a_row_call_for_a_round_of_getting_ready(moves, refusal):
    s = ran(*moves)
    assert s.plan("fire", s.zombie).refusal == refusal


def test_the_agile_are_never_winded():
    s = ran(6, 6, kit=["agile"])
    assert not s.plan("fire", s.zombie).refusal


def test_attacking_in_contact_while_winded_gets_ready():
    s = ran(6, 6)
    s.world.move(s.zombie, (13, 0))
    assert keys(s.order("attack", s.zombie, dice=[1])) == ["did.gets_ready", "blow.miss"]
    s.next_turn()
    assert s.plan("attack", s.zombie).chance("win")


def test_delaying_acts_after_the_monsters_at_plus_one_with_no_move():
    s = PhasesScene("A......<", A=plain("pistol"))
    s.next_turn()
    s.order("focus")
    assert (s.cell(s.zombie), s.actor, s.panel()[:2]) == ((4, 0), s.A, ["delayed", "act_delayed"])
    assert (s.needs("fire"), s.plan("step", cell=(1, 0)).refusal) == ((3, 0), "no_move")


def test_only_two_may_delay_and_only_before_stepping():
    s = PhasesScene("A.......< B C D")
    s.walk(1)
    assert s.plan("focus").refusal == "round_begun"
    for verb in ("end", "focus", "focus"):
        s.order(verb)
    assert (s.actor, s.plan("focus").refusal) == (s.D, "enough_delayed")


def test_a_stagger_while_delaying_costs_this_action_and_the_next():
    s = PhasesScene("A<")
    s.next_turn()
    assert keys(s.order("focus", dice=[5, 1]))[-2:] == ["harmed.staggered", "did.delay_lost"]
    assert keys(s.next_turn(1)) == ["did.reels", "blow.miss"]
    s.next_turn()
    assert s.actor == s.A


def test_several_actions_is_off_until_switched_on():
    s = PhasesScene("A")
    assert s.plan("hurry", option="2").refusal == "not_offered"


@pytest.mark.parametrize(("acts", "needs"), [(2, (5, -1)), (3, (6, -2))])
def test_each_extra_act_is_minus_one_on_every_roll(acts, needs):
    s = PhasesScene("A....<", A=plain("pistol"), options=["several_actions=on"])
    assert s.plan("hurry", option=str(acts)).chance(f"acts_{acts}") == 0.5**acts
    s.order("hurry", option=str(acts), dice=[4] * acts)
    assert s.needs("fire") == needs


def test_several_actions_allow_one_attack_and_one_move():
    s = PhasesScene("A........<", A=plain("pistol"), options=["several_actions=on"])
    s.order("hurry", option="3", dice=[4, 5, 6])
    s.walk(3)
    s.order("fire", s.zombie, dice=[1])
    assert (s.actor, s.cells_left(), s.plan("fire", s.zombie).refusal) == (s.A, 0, "one_attack")


def test_a_failed_check_loses_that_act():
    s = PhasesScene("AB....<", A=plain("pistol"), options=["several_actions=on"])
    s.order("hurry", option="2", dice=[3, 4])
    s.order("fire", s.zombie, dice=[1])
    assert s.actor == s.B


def test_a_dumbass_loses_the_round_on_one_or_two():
    assert PhasesScene("AB", A=plain("dumbass"), dice=[2]).actor == 2
    assert PhasesScene("AB", A=plain("dumbass"), dice=[3]).actor == 1


def test_it_opens_with_two_thirds_of_the_zombies():
    s = PhasesScene("A", size=(30, 30), area=Area.OUTSKIRTS, horde=None)
    events = s.run(OpeningHorde(), dice=[4, *[2, 1] * 6])
    assert only(events, "stirred.opening").count == len(s.world.zombies) == 6


def test_buildings_hold_two_thirds_too_but_never_lose_their_only_one():
    rules = PhasesScene("A").game.rules
    assert [rules.lurking_zombies(count) for count in range(7)] == [0, 1, 1, 2, 3, 3, 4]


def test_only_the_loudest_noise_of_a_round_is_rolled():
    s = PhasesScene("A....< B C", A=plain("pistol"), B=plain("pistol"), C=plain("pump_shotgun"))
    added = []
    for _ in "ABC":
        added.append(s.plan("fire", s.zombie).noise)
        s.order("fire", s.zombie, dice=[1])
    assert added == [1, 0, 1]
    assert only(s.next_turn(QUIET, QUIET), "stirred").dice == (QUIET, QUIET)


def test_exploring_stops_short_so_that_nobody_arrives_winded():
    s = PhasesScene("AB", size=(60, 3))
    s.state.streams, s.state.orders[s.B].stance = Streams("explore"), Stance.FOLLOW
    s.state.errands[s.actor] = Errand(Order("explore"), [(x, 0) for x in range(1, 40)])
    s.game.decision = None
    while not s.game.decision:
        s.game.advance()
        assert not any(winded(s.game, person) for person in s.world.party())
    assert s.state.turn > 6


def test_exploring_that_would_stop_at_once_under_threat_says_why():
    s = PhasesScene("A.........<", size=(60, 3), A=survivor(4, "pistol"))
    s.world.known.tiles[30:] = UNKNOWN
    assert s.plan("explore").path
    survivor_of(s.game, s.actor).full_moves = 1
    activation = activation_of(s.game, s.actor)
    activation.steps, activation.walked, activation.moved = 4, 4 * INCH, True
    assert s.plan("explore").refusal == "would_wind"
