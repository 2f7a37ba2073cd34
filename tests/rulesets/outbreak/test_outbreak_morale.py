"""Morale Break tests, their modifiers and both failure tables."""

import pytest

from atz_rogue.engine.decisions import Order
from atz_rogue.engine.state import Fate
from atz_rogue.rulesets.outbreak.sightlines import sighting
from atz_rogue.rulesets.outbreak.state import Fright
from atz_rogue.rulesets.outbreak.tables import Nerve
from atz_rogue.world.components import Posture
from tests.rulesets.outbreak.outbreak_scene import MISS, OutbreakScene
from tests.support.scene import keys, only, survivor

FAILS = 20
ROOMY = f"{'.' * 20}A"


def needed(s, person, **cause):
    return only(s.test_morale(person, 1, **cause), "morale").needed


@pytest.mark.parametrize(("rep", "morale"), list(enumerate((10, 10, 12, 14, 16, 18, 18), 1)))
def test_morale_by_level(rep, morale):
    s = OutbreakScene("A", A=survivor(rep))
    assert needed(s, s.A) == morale


@pytest.mark.parametrize(
    ("drawing", "kinds", "change"),
    [('A"', [], 3), ("Ac", [], 4), ("A-", [], 5), ("A....<<<", [], -4), ("A.....<", ["rager"], -4)],
)
def test_cover_helps_and_zombies_within_six_inches_do_not(drawing, kinds, change):
    s = OutbreakScene(drawing, kinds=kinds, size=(10, 2))
    assert needed(s, s.A) == 14 + change


@pytest.mark.parametrize(
    ("state", "change"),
    [({"damage": 6}, -4), ({"damage": 7}, -8), ({"countdown": 2}, -4)],
)
def test_wounds(state, change):
    s = OutbreakScene("A")
    for name, value in state.items():
        setattr(s.fighter(s.A), name, value)
    assert needed(s, s.A) == 14 + change


@pytest.mark.parametrize(
    ("own", "friend", "change"), [("stone_cold", "slow", 4), ("wuss", "slow", -4), ("poser", "boss", 0)]
)
def test_attributes(own, friend, change):
    s = OutbreakScene("AB", A=survivor(4, own), B=survivor(4, friend))
    assert needed(s, s.A) == 14 + change


def test_nerves_of_steel_needs_no_roll():
    s = OutbreakScene("A", A=survivor(4, "nerves_of_steel"))
    assert s.test_morale(s.A) == []


@pytest.mark.parametrize(("weapon", "morale"), [("pistol", 14), ("lmg", 11)])
def test_a_miss_calls_for_a_test_at_the_start_of_the_next_phase(weapon, morale):
    s = OutbreakScene("A.......B", gang="B", A=survivor(4, weapon))
    s.order("fire", s.B, dice=[MISS])
    assert only(s.phase(1, 6, 6, 1, 1, 1), "morale").needed == morale
    assert "morale.passed" not in keys(s.phase(6, 6, 1, 1, 1))


def test_a_blast_is_minus_ten():
    s = OutbreakScene("A")
    assert needed(s, s.A, reasons=("blasted",)) == 4


@pytest.mark.parametrize(("wound", "morale"), [([3], 6), ([11, 10], 14)])
def test_an_infection_or_a_death_tests_witnesses_within_twelve_inches(wound, morale):
    s = OutbreakScene("CB...........A<")
    s.fighter(s.A).damage = 3
    s.zombies_act(1, MISS, *wound)
    assert s.fighter(s.C).fright is None
    assert needed(s, s.B) == morale


@pytest.mark.parametrize(
    ("by_hand", "die", "nerve", "inches"),
    [
        (False, 1, Nerve.FIRM, 0), (False, 10, Nerve.FIRM, 0),
        (False, 11, Nerve.PINNED, 0), (False, 18, Nerve.PINNED, 0),
        (False, 19, Nerve.RETIRING, 12), (False, 20, Nerve.RETIRING, 12),
        (True, 1, Nerve.RETREATING, 6), (True, 15, Nerve.RETREATING, 6),
        (True, 16, Nerve.BROKEN, 12), (True, 20, Nerve.BROKEN, 12),
    ],
)  # fmt: skip
def test_failure_tables(by_hand, die, nerve, inches):
    s = OutbreakScene(ROOMY, size=(24, 2))
    s.test_morale(s.A, FAILS, die, by_hand=by_hand, source=(23, 0))
    assert (s.fighter(s.A).nerve, s.cell(s.A)) == (nerve, (20 - inches, 0))
    assert (s.body(s.A).posture is Posture.PRONE) == (nerve is Nerve.PINNED)


def test_going_firm_takes_cover_costs_two_points_and_shoots_at_minus_ten():
    s = OutbreakScene("A..-......B", gang="B", A=survivor(7, "pistol"))
    s.test_morale(s.A, FAILS, 1, source=(10, 0))
    assert s.cell(s.A) == (2, 0)
    assert sighting(s.game, s.B, s.A)[:2] == ("hard_cover", "hunkered")
    assert (s.needs("fire", s.B), s.plan("step", cell=(1, 0)).refusal) == (8, "gone_to_ground")


@pytest.mark.parametrize(("die", "lost"), [(1, 2), (11, 3)])
def test_the_pool_loses_two_points_for_going_firm_and_three_for_being_pinned(die, lost):
    s = OutbreakScene("A.......C B", gang="C", B=survivor(4, "pistol"), size=(9, 2))
    s.fighter(s.B).fright = Fright((8, 0), False)
    s.phase(FAILS, die, 6, 6, 1, 1, 1, 1)
    assert s.pool == 6 - lost


def test_someone_pinned_cannot_fire_and_stays_up_only_behind_cover():
    s = OutbreakScene("A-......<", A=survivor(4, "pistol"))
    s.test_morale(s.A, FAILS, 11)
    assert (s.body(s.A).posture, s.game.plan(s.A, Order("fire", s.zombie)).refusal) == (
        Posture.STANDING,
        "pinned",
    )


@pytest.mark.parametrize(
    ("by_hand", "worse"), [(False, [Nerve.PINNED, Nerve.RETIRING]), (True, [Nerve.BROKEN])]
)
def test_each_further_failure_is_worse_until_they_leave_the_table(by_hand, worse):
    s = OutbreakScene(ROOMY, size=(24, 2))
    s.test_morale(s.A, FAILS, 1, by_hand=by_hand, source=(23, 0))
    for nerve in worse:
        s.test_morale(s.A, FAILS)
        assert s.fighter(s.A).nerve is nerve
    s.test_morale(s.A, FAILS)
    assert (s.state.conduct[s.A].fate, s.state.conduct[s.A].ran) == (Fate.LEFT, True)


def test_an_earlier_failure_is_minus_five_a_retreat_four_more_and_a_pass_ends_both():
    s = OutbreakScene(ROOMY, size=(24, 2))
    s.test_morale(s.A, FAILS, 1, by_hand=True)
    assert only(s.test_morale(s.A, 5), "rally.passed").needed == 14 - 5 - 4
    assert (s.fighter(s.A).nerve, s.fighter(s.A).fright) == (Nerve.STEADY, None)
    assert needed(s, s.A) == 14
