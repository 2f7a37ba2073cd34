"""Shove, Trip and Hold."""

import pytest

from atz_rogue.core.geometry import storey
from atz_rogue.procedures.flames import ignite
from atz_rogue.rulesets.phases.state import holder_of
from atz_rogue.world.components import Posture
from tests.rulesets.phases.phases_scene import PhasesScene, plain
from tests.support.scene import keys

SOUTH = 5  # on the die for a direction


@pytest.mark.parametrize("verb", ["shove", "trip", "hold"])
def test_a_grapple_replaces_the_attack_and_does_nothing_on_a_miss(verb):
    s = PhasesScene("A<. B..")
    assert keys(s.order(verb, s.zombie, dice=[3])) == [f"{verb}.miss"]
    assert (s.actor, s.cell(s.zombie), s.game.rules.enemy_status(s.game, s.zombie)) == (s.B, (1, 0), "")


@pytest.mark.parametrize(("drawing", "x"), [("A<.", 2), ("A<<", 2), ("A<|", 1), ("A<B", 1)])
def test_a_shove_staggers_and_drives_back_a_cell_if_there_is_room(drawing, x):
    s = PhasesScene(drawing)
    s.order("shove", s.zombie, dice=[4])
    assert (s.cell(s.zombie), s.condition(s.zombie).staggered) == ((x, 0), True)


@pytest.mark.parametrize(("trait", "odds"), [("agile", 4 / 6), ("clumsy", 2 / 6)])
def test_balance_counts_in_a_shove(trait, odds):
    s = PhasesScene("A<.", A=plain(trait))
    assert (s.plan("shove", s.zombie).chance("win"), s.plan("trip", s.zombie).chance("win")) == (
        pytest.approx(odds),
        0.5,
    )


@pytest.mark.parametrize(("dice", "cell"), [([3], (2, 0)), ([4, SOUTH], (1, 1))])
def test_shoved_toward_flames_it_checks_and_on_a_pass_goes_at_random(dice, cell):
    s = PhasesScene("A<. ...")
    s.play(lambda: ignite(s.game, [(2, 0)]), [1])
    s.order("shove", s.zombie, dice=[4, *dice])
    assert s.cell(s.zombie) == cell


def test_a_zombie_is_a_danger_to_the_living():
    s = PhasesScene("AB.<", gang="B")
    assert keys(s.order("shove", s.B, dice=[4, 1])) == ["shove.hit", "swerve.failed"]


def test_a_shove_over_the_edge_of_a_roof_is_a_fall():
    s = PhasesScene("#####... #...#!.. #...+..A #####..<", above=["@@@@@ @ooo@! @ooo@ @@@@@"], size=(9, 7))
    (top,) = s.world.level.links[5, 1]
    s.world.move(s.A, (top[0] - 2, 2))
    s.world.move(s.zombie, (top[0] - 2, 3))
    s.play(s.game._settle)
    assert keys(s.order("shove", s.zombie, dice=[4, 1, 4]))[1:] == ["swerve.failed", "did.goes_over"]
    assert (storey(s.cell(s.zombie)), s.condition(s.zombie).injuries) == (0, 1)


def test_the_tripped_are_easier_to_hit_and_harm_until_they_spend_an_action_standing():
    s = PhasesScene("A< B.", B=plain("bludgeon"))
    s.order("trip", s.zombie, dice=[4])
    assert (s.needs("attack"), s.plan("trip", s.zombie).refusal) == ((3, 1), "target_down")
    assert keys(s.zombies_act()) == ["did.get_up"]
    assert (s.body(s.zombie).posture, s.needs("attack")) == (Posture.STANDING, (4, 0))


def test_the_tripped_roll_at_minus_one():
    s = PhasesScene("A<... B....")
    s.order("trip", s.zombie, dice=[4])
    s.world.move(s.B, (2, 0))
    assert s.plan("step", cell=(3, 0)).chance("get_clear") == pytest.approx(5 / 6)


def holding(drawing, **given):
    s = PhasesScene(drawing, **given)
    s.order("hold", s.zombie, dice=[4])
    return s


def test_the_held_do_nothing_and_are_harder_to_hit():
    s = holding("A< B.", B=plain("bludgeon"))
    assert (s.needs("attack"), keys(s.zombies_act()), keys(s.zombies_act())) == ((5, 0), [], [])


def test_the_holder_can_only_drag_two_cells_or_let_go():
    s = holding("<A....", A=plain("pistol"))
    s.next_turn()
    assert (s.plan("fire", s.zombie).refusal, s.cells_left()) == ("holding", 2)
    s.walk(2)
    assert (s.cell(s.zombie), s.cell(s.A)) == ((2, 0), (3, 0))
    s.next_turn()
    s.order("release")
    assert (holder_of(s.game, s.zombie), s.plan("fire", s.zombie).refusal) == (None, "")


def test_the_holder_lets_go_when_attacked_even_by_a_miss():
    s = holding("<A<")
    assert keys(s.zombies_act(1)) == ["blow.miss", "did.let_go"]


def grabbed():
    s = PhasesScene("A< B.", kinds=["grabber"], B=plain("bludgeon"))
    assert keys(s.zombies_act(4)) == ["grab.hit"]
    return s


@pytest.mark.parametrize(("die", "free"), [(4, False), (5, True)])
def test_a_zombies_victim_spends_the_round_to_break_out_on_five(die, free):
    s = grabbed()
    s.next_turn(die)
    assert (s.actor, holder_of(s.game, s.A) is None) == (s.B, free)


@pytest.mark.parametrize(("die", "free"), [(3, False), (4, True)])
def test_a_third_figure_breaks_a_hold_on_four(die, free):
    s = grabbed()
    s.order("end")
    s.order("free", dice=[die])
    assert (holder_of(s.game, s.A) is None) == free


def test_a_grabber_only_holds_while_it_holds_and_its_later_hits_do_damage():
    s = grabbed()
    assert keys(s.zombies_act()) == []
    s.order("end")
    assert keys(s.order("attack", s.zombie, dice=[1])) == ["blow.miss", "did.let_go"]
    assert keys(s.zombies_act(4, 1)) == ["blow.hit", "harmed.staggered"]
