"""Shaken and routed, Rally and First Aid."""

import pytest

from atz_rogue.procedures.casualties import die, fall
from atz_rogue.rulesets.rage.datacards import card_of
from atz_rogue.rulesets.rage.discipline import witness_death
from atz_rogue.world.components import Posture, Side
from tests.rulesets.rage.rage_scene import RageScene
from tests.support.scene import keys, only, survivor


def death_at(s, cell, *dice):
    s.play(lambda: witness_death(s.game, cell, Side.PARTY), dice)
    return s.run()


@pytest.mark.parametrize(("trait", "needed"), [("agile", 4), ("stone_cold", 2), ("poser", 6), ("wuss", 6)])
def test_a_death_within_six_inches_can_shake(trait, needed):
    s = RageScene("A", A=survivor(4, trait))
    assert only(death_at(s, (6, 0), needed - 1), "horror.failed").needed == needed
    assert s.model(s.A).shaken


@pytest.mark.parametrize(("trait", "x"), [("agile", 7), ("nerves_of_steel", 1), ("psycho", 1)])
def test_who_takes_no_check(trait, x):
    assert keys(death_at(RageScene("A", A=survivor(4, trait)), (x, 0))) == []


@pytest.mark.parametrize(("drawing", "needed"), [("A.....B", 2), ("A......B", 4)])
def test_a_boss_steadies_friends_within_six_inches(drawing, needed):
    s = RageScene(drawing, B=survivor(4, "boss", "nerves_of_steel"))
    assert only(death_at(s, (0, 1), 10), "horror").needed == needed


def test_shaken_hinders_attacks_once_however_often_it_is_caused_and_forbids_a_charge():
    s = RageScene("A..<", A=survivor(4, "pistol"))
    death_at(s, (0, 1), 1)
    death_at(s, (0, 1), 10)
    assert s.plan("attack", s.zombie).refusal == "too_shaken"
    assert only(s.order("fire", s.zombie, dice=[2, 2]), "shot").needed == (8, 8)


def routed():
    s = RageScene(". . . ...AB", size=(8, 8), A=survivor(4, "nerves_of_steel"))
    death_at(s, (3, 3), 1)
    death_at(s, (3, 3), 1)
    return s


def test_failing_while_shaken_means_a_run_for_the_edge():
    s = routed()
    s.deal([Side.PARTY] * 2)
    assert keys(s.order("end")) == ["did.flee"]
    assert (s.state.conduct[s.B].fate, s.state.conduct[s.B].ran) == ("left", True)


def test_a_rallied_survivor_takes_orders_and_has_not_fled():
    s = routed()
    s.deal([Side.PARTY] * 2)
    s.order("rally", s.B, dice=[4])
    s.order("end")
    assert (s.actor, s.model(s.B).shaken, s.state.conduct[s.B].ran) == (s.B, False, False)


@pytest.mark.parametrize(("die", "shaken"), [(4, False), (3, True)])
def test_rallying_oneself_is_the_combat_action(die, shaken):
    s = RageScene("A")
    death_at(s, (0, 1), 1)
    s.order("rally", dice=[die])
    assert (s.model(s.A).shaken, s.model(s.A).activation.combat_spent) == (shaken, True)


@pytest.mark.parametrize(("kit", "die", "damage"), [((), 4, 1), ((), 3, 2), (("medic",), 2, 1)])
def test_first_aid_spends_a_supply_and_is_tried_once(kit, die, damage):
    s = RageScene("AB", A=survivor(4, *kit, star=True), B=survivor(6))
    s.rage.damage[s.B] = 2
    assert s.plan("aid").refusal == "no_supplies"
    s.state.haul.medical = 2
    s.order("aid", dice=[die])
    assert (card_of(s.game, s.B).damage, s.state.haul.medical) == (damage, 1)
    assert s.plan("aid").refusal == "already_treated"


def test_first_aid_brings_round_someone_who_is_out():
    s = RageScene("AB")
    fall(s.game, s.B, Posture.OUT)
    s.state.haul.medical = 1
    s.order("aid", dice=[4])
    assert s.body(s.B).posture is Posture.STUNNED


def test_the_fallen_and_the_dead_show_no_status():
    s = RageScene("A..B<C")
    fall(s.game, s.B, Posture.OUT)
    die(s.game, s.C, None)
    assert [s.game.rules.badge(s.game, figure).status for figure in (s.B, s.C)] == ["", ""]
