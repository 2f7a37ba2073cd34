"""The book's rolls and damage tracks, and the data cards that characters convert to."""

import pytest
from attrs import astuple

from atz_rogue.content.weapons import weapons
from atz_rogue.rulesets.rage.damage import harm_survivor
from atz_rogue.rulesets.rage.datacards import card_of, survivor_card, zombie_card
from atz_rogue.rulesets.rage.discipline import check
from atz_rogue.rulesets.rage.rolls import face_needed, roll_d10
from atz_rogue.rulesets.rage.tables import tables
from tests.rulesets.rage.rage_scene import RageScene
from tests.support.dice import Script
from tests.support.scene import survivor


@pytest.mark.parametrize(
    ("target", "bonus", "face", "success"),
    [
        pytest.param(9, 3, 6, True, id="equal to the target value"),
        pytest.param(9, 3, 5, False, id="one short"),
        pytest.param(15, -2, 10, True, id="auto 10"),
        pytest.param(15, -2, 9, False, id="only a 10 is automatic"),
        pytest.param(9, 8, 1, True, id="a 1 need not fail"),
    ],
)
def test_a_target_value_roll(target, bonus, face, success):
    assert roll_d10(Script(face), face_needed(target, bonus)).success is success


@pytest.mark.parametrize(("face", "passed"), [(4, True), (3, False)])
def test_a_discipline_check_is_a_die_plus_dis_against_ten(face, passed):
    s = RageScene("A")
    s.state.streams.script.faces = [face]
    assert check(s.game, s.A, "horror") is passed


def test_the_books_three_track_model_weakens_at_two_damage_and_is_destroyed_at_three():
    s = RageScene("A.....< ........B", A=survivor(6))
    harm_survivor(s.game, s.A, s.zombie, 2)
    assert astuple(card_of(s.game, s.A))[:7] == (3, 2, 4, 6, 9, 3, 3)
    harm_survivor(s.game, s.A, s.zombie, 1)
    assert s.state.conduct[s.A].fate == "dead"


@pytest.mark.parametrize(
    ("rep", "stats"),
    [
        (1, (1, 5, 3, 8, 0)),
        (2, (1, 5, 4, 9, 1)),
        (3, (2, 6, 5, 9, 2)),
        (4, (2, 6, 6, 10, 3)),
        (5, (2, 6, 7, 10, 4)),
        (6, (3, 6, 8, 11, 5)),
        (7, (3, 6, 8, 11, 6)),
    ],
)
def test_a_survivors_card_by_rep(rep, stats):
    card = survivor_card(rep, protected=False)
    assert (card.tracks, card.mov, card.dis, card.dv, card.mav) == stats
    assert (card.rav, survivor_card(rep, protected=True).dv) == (card.mav, card.dv + 1)


@pytest.mark.parametrize(
    ("kind", "stats"),
    [("shambler", (1, 3, 9, 1, 1, 2)), ("runner", (1, 6, 9, 2, 1, 0)), ("brute", (3, 3, 11, 4, 2, 2))],
)
def test_zombie_cards(kind, stats):
    card = zombie_card(kind)
    assert (card.tracks, card.mov, card.dv, card.mav, card.attacks, card.tough) == stats


GUNS = {
    "slingshot": (1, 0, 12, 0),
    "bricks": (1, 0, 4, 0),  # dice, RAV, range, noise
    "pistol": (2, 0, 12, 1),
    "heavy_pistol": (2, 1, 12, 1),
    "single_shotgun": (2, 2, 12, 2),
    "pump_shotgun": (2, 2, 12, 2),
    "double_shotgun": (3, 2, 12, 2),
    "carbine": (2, 0, 24, 1),
    "smg": (3, 0, 24, 1),
    "rifle": (1, 2, 48, 1),
    "scoped_rifle": (1, 2, 60, 1),
    "semi_auto_rifle": (2, 1, 48, 1),
    "scoped_semi_auto_rifle": (2, 1, 60, 1),
    "machine_pistol": (3, 0, 12, 1),
    "heavy_machine_pistol": (3, 1, 12, 1),
    "assault_rifle": (3, 1, 48, 1),
    "lmg": (4, 2, 48, 2),
    "bow": (1, 0, 18, 0),
    "crossbow": (1, 1, 18, 0),
    "pistol_crossbow": (1, 1, 12, 0),
    "throwing_knives": (1, 0, 4, 0),
}


@pytest.mark.parametrize("gun", [name for name, kind in weapons().items() if kind.ranged])
def test_ranged_weapon_profiles(gun):
    profile = tables().weapons[gun]
    assert (profile.dice, profile.rav, profile.range, profile.noise) == GUNS[gun]


@pytest.mark.parametrize(("rep", "damage"), [(4, 1), (2, 0)])
def test_an_old_wound_is_a_point_of_damage_but_never_the_last(rep, damage):
    person = survivor(rep)
    person.wounded = True
    s = RageScene("A", A=person)
    assert card_of(s.game, s.A).damage == damage
