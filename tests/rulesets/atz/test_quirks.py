"""Attributes that slow a figure or take it out of its player's hands."""

import pytest

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import INCH
from atz_rogue.rulesets.atz.state import figure_of
from atz_rogue.world.components import Posture
from tests.support.scene import Scene, keys, only, survivor


def test_slow_loses_half_a_die_from_either_move():
    s = Scene("A.", A=survivor(4, "slow"), dice=[5])
    assert s.game.rules.allowance(s.game, s.A).left == 5 * INCH
    assert only(s.order("sprint", dice=[2, 2, 2]), "fast_move").amount == 13


def test_clumsy_stumbles_one_die_and_falls():
    s = Scene("A" + "." * 12, A=survivor(4, "clumsy"))
    assert sum(dict(s.plan("sprint").odds).values()) == pytest.approx(1)
    s.order("sprint", dice=[1, 2, 2, 3])
    s.order("go", cell=(12, 0))
    assert (s.cell(s.A), s.body(s.A).posture) == ((3, 0), Posture.PRONE)


def test_a_drunkard_who_passes_is_sober():
    assert Scene("A.", A=survivor(4, "drunkard"), dice=[4]).opening == []


@pytest.mark.parametrize(
    ("dice", "trait"),
    [([1], Attribute.PSYCHO), ([3, 6], Attribute.DUMBASS), ([6], Attribute.NERVES_OF_STEEL)],
)
def test_drink_adds_an_attribute_for_the_encounter(dice, trait):
    s = Scene("A.", A=survivor(4, "drunkard"), dice=[5, *dice])
    assert trait in figure_of(s.game, s.A).traits
    assert s.world.people[s.A].attributes == [Attribute.DRUNKARD]


def test_a_staggering_drunk_loses_one_die_walking_and_two_running():
    s = Scene("A.", A=survivor(4, "drunkard"), dice=[5, 2, 3])
    assert s.game.rules.allowance(s.game, s.A).left == 5 * INCH
    assert only(s.order("sprint", dice=[2, 2, 2, 4, 5]), "fast_move").amount == 7


def test_a_dead_drunk_passes_out():
    s = Scene("AB", B=survivor(4, "drunkard"), dice=[5, 4, 5])
    assert (s.body(s.B).posture, s.state.active) == (Posture.OUT, [s.A])


def test_a_nauseous_drunk_fights_with_one_die():
    s = Scene("A<", A=survivor(4, "drunkard"), dice=[5, 5])
    assert only(s.order("attack", s.zombie, dice=[2, 2, 6, 2, 2]), "melee").dice == (2,)


@pytest.mark.parametrize(("die", "asked"), [(1, False), (2, False), (3, False), (4, True)])
def test_a_dumbass_takes_orders_half_the_time(die, asked):
    s = Scene("A.", A=survivor(4, "dumbass"), dice=[die])
    assert (s.actor == s.A) is asked


def test_a_dumbass_keeps_walking():
    s = Scene("A" + "." * 20, A=survivor(4, "dumbass"), dice=[6])
    s.order("step", cell=(1, 0))
    s.next_turn(2, 1, 3)
    assert s.cell(s.A) == (9, 0)


def test_a_dumbass_keeps_firing():
    s = Scene("A.......<", A=survivor(4, "dumbass", "rifle"), dice=[6])
    s.order("fire", s.zombie, dice=[2])
    assert keys(s.next_turn(1, 2, 5, 3, 2))[-2:] == ["dumbass.repeats", "shot.miss"]


def test_a_psycho_charges_unasked():
    s = Scene("A...<", A=survivor(4, "psycho"), dice=[2, 2, 6, 2, 6, 2])
    assert keys(s.opening) == ["wanting_to_charge.charge", "melee.tie"]
    assert {Attribute.HARD_AS_NAILS, Attribute.NERVES_OF_STEEL} < set(figure_of(s.game, s.A).traits)


def test_l16_a_psycho_obeys_while_the_zombies_are_far_off():
    s = Scene("A" + "." * 16 + "<", A=survivor(4, "psycho"))
    assert s.actor == s.A
