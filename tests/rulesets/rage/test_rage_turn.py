"""The initiative deck, the two actions, and how zombies spend theirs."""

import pytest

from atz_rogue.engine.decisions import Refused
from atz_rogue.engine.rules import Effort
from atz_rogue.procedures.casualties import die, fall
from atz_rogue.rulesets.rage.horde import form_packs
from atz_rogue.rulesets.rage.turn import ambush
from atz_rogue.world.components import Posture, Side
from tests.rulesets.rage.rage_scene import RageScene
from tests.support.scene import keys, only, survivor

US, THEM = Side.PARTY, Side.DEAD
FIELD = "A" + "." * 20


def armed(drawing=FIELD + " .........<", **given):
    return RageScene(drawing, A=survivor(4, "pistol"), **given)


def test_the_deck_has_a_card_for_each_survivor_and_pack():
    s = RageScene("A..........< B..........<")
    s.next_turn(1, 2)
    assert (s.rage.drawn, sorted(s.rage.deck)) == (US, [THEM, US])


def test_packs_are_up_to_five_neighbours():
    s = RageScene("A..<<<<<<<.........<")
    assert [len(pack) for pack in form_packs(s.world)] == [5, 2, 1]


def test_everyone_has_the_free_first_move_even_with_an_enemy_near():
    s = RageScene("A.....< B")
    s.order("end")
    assert (s.state.turn, s.actor) == (1, s.B)


def test_anyone_may_take_a_card_and_the_first_action_commits_them():
    s = RageScene("A.........< B")
    s.deal([US, THEM, US], [s.zombies])
    s.order("switch", s.B)
    s.walk(1)
    assert s.plan("switch", s.A).refusal == "nobody_else_active"
    s.order("end")
    assert (s.actor, s.rage.deck, s.cell(s.zombie)[0]) == (s.A, [], 4)


def test_with_no_enemy_near_the_squad_shares_one_card():
    s = RageScene("A.. B..")
    s.deal([US, US])
    s.walk(1)
    assert (s.state.active, s.rage.deck) == ([s.A, s.B], [US])


def test_a_routed_survivor_cannot_help_on_the_squads_card():
    s = RageScene("AB.")
    s.model(s.B).routed = True
    s.deal([US, US])
    with pytest.raises(Refused, match="not_now"):
        s.game.rules.cost(s.game, s.B, Effort.SEARCH)


def test_a_dead_packs_card_goes_to_the_next_pack():
    s = RageScene("A.<.......<")
    die(s.game, s.zombie, None)
    s.deal([THEM, US, THEM], [[zombie] for zombie in s.zombies])
    assert s.cell(s.zombies[1]) == (4, 0)
    assert keys(s.order("end")) == []


def test_dying_with_the_card_passes_play_on():
    s = RageScene("A<........B", A=survivor(1, star=True))
    s.deal([US, US])
    s.order("attack", s.zombie, dice=[1, 10])
    assert (s.state.conduct[s.A].fate, s.actor) == ("dead", s.B)


def test_an_ambush_is_cut_into_the_deck_and_one_on_the_first_move_waits_for_the_shuffle():
    s = RageScene("A....<")
    s.play(lambda: ambush(s.game, [s.A], s.zombies), [1])
    assert (s.rage.deck, s.rage.packs) == ([THEM], [s.zombies])
    s.next_turn(1)
    assert (s.actor, s.rage.deck, s.rage.packs) == (s.A, [THEM], [s.zombies])


def test_a_stunned_survivor_only_stands_up():
    s = RageScene("AB")
    fall(s.game, s.B, Posture.STUNNED)
    s.deal([US, US])
    assert (keys(s.order("end")), s.actor) == (["did.get_up"], None)


@pytest.mark.parametrize(("kit", "run"), [((), 14), (("slow",), 12)])
def test_two_moves_make_a_run(kit, run):
    s = RageScene(FIELD, A=survivor(4, *kit))
    assert s.inches_left() == run
    s.walk(run)
    assert (s.cell(s.A), s.actor) == ((run, 0), None)


def test_walking_keeps_back_the_attack_unless_the_survivor_runs():
    s = armed()
    s.walk(6)
    assert s.plan("step", cell=(7, 0)).refusal == "no_move"
    s.order("sprint")
    assert (s.inches_left(), s.plan("fire", s.zombie).refusal) == (8, "not_now")


def test_one_combat_action_and_then_a_plain_move():
    s = armed()
    s.order("fire", s.zombie, dice=[2, 2])
    assert (s.plan("fire", s.zombie).refusal, s.inches_left()) == ("one_combat_action", 6)


def test_attacking_forfeits_the_rest_of_a_move():
    s = armed()
    s.walk(1)
    s.order("fire", s.zombie, dice=[2, 2])
    assert s.actor is None


def test_the_last_action_can_always_be_a_move():
    s = armed()
    s.order("focus")
    s.order("sprint")
    assert s.inches_left() == 6


def test_opening_a_door_is_an_action_that_ends_in_the_doorway():
    s = RageScene(".### A+.# .###")
    s.walk(1)
    assert (s.cell(s.A), s.inches_left()) == ((1, 1), 6)


def test_one_cell_is_always_allowed():
    s = RageScene("A. .~", A=survivor(1, "slow"))
    s.model(s.A).activation.actions, s.model(s.A).activation.moves_only = 1, False
    s.order("step", cell=(1, 1))
    assert s.cell(s.A) == (1, 1)


@pytest.mark.parametrize(
    ("drawing", "kit", "needed"),
    [("<A..", (), 4), ("<A.. <", (), 5), ("<A..", ("agile",), 3), ("<A..", ("clumsy",), 5)],
)
def test_leaving_contact_is_a_discipline_check(drawing, kit, needed):
    s = RageScene(drawing, A=survivor(4, *kit))
    assert only(s.walk(1, [needed]), "leaving_contact.passed").needed == needed
    assert s.cell(s.A) == (2, 0)


def test_failing_to_leave_wastes_one_action_and_the_other_may_try_again():
    s = RageScene("<A..")
    s.walk(1, [3])
    assert (s.cell(s.A), s.model(s.A).activation.actions) == ((1, 0), 1)
    s.order("sprint")
    s.walk(1, [4])
    assert (s.cell(s.A), s.inches_left()) == ((2, 0), 5)


@pytest.mark.parametrize(("die", "acts"), [(2, False), (3, True)])
def test_a_dumbass_loses_one_activation_in_three(die, acts):
    s = RageScene("AB", B=survivor(4, "dumbass"), dice=[die])
    assert (s.B in s.state.active) is acts


@pytest.mark.parametrize(
    ("kind", "damage", "start", "end", "dice"),
    [
        pytest.param("shambler", 0, 6, 1, (1, 1), id="charges MOV+2 and fights"),
        pytest.param("shambler", 0, 7, 1, (), id="two moves leave no fight"),
        pytest.param("shambler", 0, 12, 6, (), id="moves twice"),
        pytest.param("runner", 0, 9, 1, (1, 1), id="a runner's charge"),
        pytest.param("brute", 2, 4, 1, (1, 1, 1), id="a crippled charge"),
        pytest.param("brute", 2, 5, 3, (), id="a charge must end in contact"),
        pytest.param("shambler", 0, 13, 15, (3, 2), id="drifts beyond twelve inches"),
    ],
)
def test_a_zombies_activation(kind, damage, start, end, dice):
    s = RageScene("A" + "." * (start - 1) + "<...", kinds=[kind])
    s.rage.damage[s.zombie] = damage
    s.zombies_act(*dice)
    assert s.cell(s.zombie) == (end, 0)


def test_a_zombie_that_sees_nobody_makes_for_the_last_noise():
    s = RageScene("A" + "." * 19 + "<", A=survivor(4, "rifle"))
    s.order("fire", s.zombie, dice=[2])
    s.zombies_act()
    assert s.cell(s.zombie) == (14, 0)


def test_a_stunned_zombie_only_stands_up():
    s = RageScene("A<")
    fall(s.game, s.zombie, Posture.STUNNED)
    assert (keys(s.zombies_act()), s.body(s.zombie).down) == ([], False)
