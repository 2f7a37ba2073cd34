"""In Sight, Being Charged, Surprise, morale, Heroes and Free Will."""

import pytest

from atz_rogue.engine.state import Fate
from atz_rogue.rulesets.atz.firefight import Obey
from atz_rogue.rulesets.atz.horde import HordeActs, Shamble
from atz_rogue.rulesets.atz.morale import Rally
from atz_rogue.rulesets.atz.nerve import trial
from atz_rogue.rulesets.atz.reactions import InSight
from atz_rogue.rulesets.atz.state import Nerve, figure_of
from atz_rogue.rulesets.atz.tables import Outcome
from atz_rogue.world.components import Posture
from tests.support.scene import EAST, WEST, Scene, keys, only, survivor

TIE = [2, 6, 2]  # one round of melee
CORNER = "A|||||||| .|||||||| .......<<"  # going to (1, 2) brings two zombies into sight
HIDDEN = "A............ ||||||||||.|| ||||||||||.|| ||||||||||^||"  # it comes into sight on the move


@pytest.mark.parametrize(
    ("kit", "check", "dice"),
    [
        ([], "being_charged", 2),
        (["stone_cold"], "surprise", 3),
        (["wuss"], "being_charged", 1),
        (["wuss"], "wanting_to_charge", 1),
        (["wuss"], "rally", 1),
        (["wuss"], "surprise", 2),
    ],
)
def test_dice_that_a_grunt_rolls(kit, check, dice):
    s = Scene("AB", B=survivor(3, *kit))
    assert trial(s.game, s.B, check, "open").pool.dice == dice


def test_a_stone_cold_leader_still_rolls_three():
    s = Scene("A.", A=survivor(4, "stone_cold"))
    assert trial(s.game, s.A, "surprise", "any").pool.dice == 3


def test_a_boss_lends_a_die_within_six_inches_for_charges_alone():
    s = Scene("A.....BC", A=survivor(5, "boss"))
    asked = [(s.B, "being_charged"), (s.B, "wanting_to_charge"), (s.B, "rally"), (s.C, "being_charged")]
    assert [trial(s.game, figure, check, "open").pool.dice for figure, check in asked] == [3, 3, 2, 2]


@pytest.mark.parametrize(
    ("dice", "happens"),
    [
        ([2, 3, 6, 2], ["in_sight.fire", "shot.miss"]),
        ([2, 6, 6], ["in_sight.hold"]),
        ([6, 6, 6], ["in_sight.hold"]),
    ],
)
def test_in_sight_on_the_move_is_one_test_for_all(dice, happens):
    s = Scene(CORNER, A=survivor(4, "rifle"))
    assert keys(s.order("go", cell=(1, 2), dice=dice)) == happens


@pytest.mark.parametrize(
    ("dice", "happens"),
    [
        ([2, 3, 6, 2], ["in_sight.fire", "shot.miss"]),
        ([2, 6, 6, 2], ["in_sight.fire", "shot.miss"]),
        ([6, 6, 6], ["in_sight.hold"]),
    ],
)
def test_in_sight_standing_still(dice, happens):
    s = Scene(HIDDEN, A=survivor(4, "rifle"))
    assert keys(s.run(HordeActs(), dice=dice)) == happens


@pytest.mark.parametrize(("drawing", "facing"), [(HIDDEN, WEST), ("A..........<", EAST)])
def test_no_in_sight_for_a_zombie_behind_or_already_in_view(drawing, facing):
    s = Scene(drawing, A=survivor(4, "rifle"))
    s.body(s.A).facing = facing
    assert keys(s.run(HordeActs())) == []


def test_no_in_sight_beyond_twelve_inches():
    s = Scene("A" + "|" * 15 + " ." + "|" * 15 + " " + "." * 15 + "<", A=survivor(4, "rifle"))
    assert keys(s.order("go", cell=(0, 2))) == []
    assert s.world.known.in_sight == s.zombies


def test_e13_running_into_sight_compels_a_shot_and_spends_it():
    s = Scene(CORNER, A=survivor(5, "rifle"))
    s.order("sprint", dice=[2, 3, 6])
    events = s.order("go", cell=(1, 2), dice=[2, 3, 6, 5, 3])
    assert keys(events) == ["in_sight.fire", "shot.hit", "harmed.zombie_dead"]
    assert s.plan("fire", s.zombies[1]).refusal == "already_fired"


def test_covering_fire_adds_a_die_until_the_next_activation():
    s = Scene(HIDDEN, A=survivor(4, "rifle"))
    s.order("cover")
    assert "covering" in only(s.next_turn(1, 2, 6, 6, 6, 6), "in_sight").modifiers
    assert trial(s.game, s.A, "in_sight", "still").pool.dice == 3


def test_l1_three_reaction_volleys_a_phase():
    s = Scene("A...<", A=survivor(4, "rifle"))
    events = s.run(*[InSight(s.A, s.zombies)] * 4, dice=[2, 2, 6, 2] * 3)
    assert keys(events).count("shot.miss") == 3


@pytest.mark.parametrize(
    ("indoors", "dice", "happens"),
    [
        (False, [2, 3, 6, 2, *TIE], ["being_charged.fire", "shot.miss", "melee.tie"]),
        (False, [2, 6, 6, *TIE], ["being_charged.stay", "melee.tie"]),
        (False, [6, 6, 6], ["being_charged.runaway", "did.run_away"]),
        (True, [2, 3, 6, 2, *TIE], ["being_charged.fire", "shot.miss", "melee.tie"]),
        (True, [2, 6, 6, 2, *TIE], ["being_charged.fire", "shot.miss", "melee.tie"]),
        (True, [6, 6, 6, *TIE], ["being_charged.stay", "melee.tie"]),
    ],
)
def test_being_charged(indoors, dice, happens):
    s = Scene("###### #A..<+ ######" if indoors else "A..<", A=survivor(4, "rifle"))
    assert keys(s.run(HordeActs(), dice=dice)) == happens


def test_e15_a_charger_shrugs_off_a_hit_and_the_survivor_then_reloads():
    s = Scene("A...<", A=survivor(5, "machine_pistol"))
    events = s.next_turn(3, 4, 2, 3, 6, 4, 1, 1, 3, 2, 4, 5, 4)
    shot = ["being_charged.fire", "shot.hit", "harmed.zombie_unhurt", "did.run_dry"]
    assert keys(events) == [*shot, "melee.win", "harmed.zombie_down"]
    assert keys(s.order("reload")) == ["did.reload"]


def test_a_charger_that_is_shot_down_does_not_fight():
    s = Scene("A...<", A=survivor(4, "rifle"))
    assert keys(s.run(HordeActs(), dice=[2, 3, 6, 6, 5]))[-1] == "harmed.zombie_down"
    assert s.state.conduct[s.A].fought


@pytest.mark.parametrize(
    ("dice", "happens", "melee_dice"),
    [
        ([2, 3, 6, 3, 4, 6, *TIE], ["surprise.turn", "being_charged.stay", "melee.tie"], 2),
        ([2, 6, 6, 2, 2], ["surprise.startled", "melee.tie"], 1),
        ([6, 6, 6, 6], ["surprise.frozen", "melee.tie"], 0),
    ],
)
def test_surprise_from_behind(dice, happens, melee_dice):
    events = Scene(">..A").run(HordeActs(), dice=dice)
    assert (keys(events), len(only(events, "melee").dice)) == (happens, melee_dice)


def test_e11_a_startled_star_is_knocked_down():
    s = Scene(">..A", A=survivor(5, star=True))
    s.order("face", cell=(4, 0))
    events = s.next_turn(6, 1, 3, 6, 6, 6, 1, 4, 3)
    assert keys(events) == ["surprise.startled", "melee.lose", "harmed.down"]
    assert s.state.conduct[s.A].bitten


def test_two_ones_make_a_hero_who_no_longer_rolls():
    s = Scene("A..<")
    assert "did.hero" in keys(s.run(HordeActs(), dice=[1, 1, 6, *TIE]))
    assert trial(s.game, s.A, "being_charged", "open").chance(Outcome.FIRE) == 1


def test_in_sight_makes_no_heroes():
    s = Scene(HIDDEN, A=survivor(4, "rifle"))
    assert keys(s.run(HordeActs(), dice=[1, 1, 1, 2])) == ["in_sight.fire", "shot.miss"]


def test_the_star_stands_firm_by_default():
    events = Scene("A..<", A=survivor(5, star=True)).run(HordeActs(), dice=[6, 6, 6, *TIE])
    assert keys(events) == ["being_charged.runaway", "did.stands_firm", "melee.tie"]


def test_the_star_keeps_an_unspent_shot_for_the_player():
    s = Scene(CORNER, A=survivor(5, "rifle", star=True))
    assert keys(s.order("go", cell=(1, 2))) == []
    assert not s.plan("fire", s.zombie).refusal


def test_t2_free_will_may_duck_instead_of_firing():
    s = Scene(HIDDEN, A=survivor(5, "rifle", star=True))
    s.order("free_will", option="ask")
    assert keys(s.run(HordeActs(), dice=[3, 6, 6])) == ["in_sight.fire"]
    assert s.game.decision.options == ("fire", "stay", "duck_back", "runaway")
    assert keys(s.answer("duck_back")) == ["did.prone"]


def test_a_zombie_forgets_prey_that_fled_the_table_in_mid_move():
    s = Scene("A.......<" + "." * 30 + "B")
    s.run(Obey(s.A, "in_sight", Outcome.RUNAWAY, s.zombies), Shamble(s.zombies[:], prey=s.A), dice=[2, 2])
    assert (s.state.conduct[s.A].fate, s.cell(s.zombies[0])) == (Fate.LEFT, (2, 0))


def told(s, figure, outcome, *dice):
    return keys(s.run(Obey(figure, "being_charged", outcome, s.zombies), dice=dice))


def test_ducking_back_gets_out_of_sight_and_ends_the_move():
    s = Scene(".A....< .|||||| .......", A=survivor(4, "rifle"))
    assert told(s, s.A, Outcome.DUCK_BACK) == ["did.duck_back"]
    assert not s.world.sees(s.A, s.zombie)
    assert figure_of(s.game, s.A).turn.halted


@pytest.mark.parametrize(("kit", "posture"), [([], Posture.PRONE), (["nerves_of_steel"], Posture.STANDING)])
def test_ducking_back_in_the_open(kit, posture):
    s = Scene("..A...<", A=survivor(4, *kit))
    told(s, s.A, Outcome.DUCK_BACK)
    assert (s.cell(s.A), s.body(s.A).posture) == ((2, 0), posture)


def test_a_runaway_shelters_in_a_building():
    s = Scene("####........A #..+..B.< ####")
    s.world.sites[0].entered = True
    assert told(s, s.B, Outcome.RUNAWAY, 2, 2) == ["did.run_away", "fast_move.runs", "did.shelter"]
    assert s.state.conduct[s.B].ran


def test_l13_a_runaway_with_no_refuge_leaves_the_table():
    s = Scene("........A ..B.<.... .........")
    assert told(s, s.B, Outcome.RUNAWAY, 2, 2)[-1] == "did.flee"
    assert s.state.conduct[s.B].fate is Fate.LEFT


def test_a_surrounded_runaway_dies():
    s = Scene("|||.A |B<.. |||..")
    assert keys(s.run(HordeActs(), dice=[6, 6])) == ["being_charged.runaway", "did.run_away", "did.cornered"]
    assert s.state.conduct[s.B].fate is Fate.DEAD


def test_a_boss_takes_everyone_within_twelve_inches_along():
    s = Scene("B...........CA", B=survivor(4, "boss"), A=survivor(5))
    told(s, s.B, Outcome.RUNAWAY, 2, 2, 2, 2, 2)
    assert [s.state.conduct[figure].ran for figure in (s.A, s.B, s.C)] == [False, True, True]


@pytest.mark.parametrize(
    ("indoors", "dice", "result"),
    [
        (False, [2, 3, 6], "rallied"),
        (False, [2, 6, 6], "wavers"),
        (False, [6, 6, 6], "broken"),
        (True, [2, 6, 6], "rallied"),
        (True, [6, 6, 6], "broken"),
    ],
)
def test_a_leader_rallies_with_three_dice_once_a_turn(indoors, dice, result):
    s = Scene("##### #A.B+ #####" if indoors else "A.B")
    figure_of(s.game, s.B).nerve = Nerve.SHELTERING
    assert keys(s.run(Rally(), Rally(), dice=dice)) == [f"rally.{result}"]
    assert s.game.rules.takes_orders(s.game, s.B) is (result == "rallied")


@pytest.mark.parametrize(("drawing", "broken"), [("A..B", False), ("A.B", True)])
def test_no_rally_from_afar_or_once_broken(drawing, broken):
    s = Scene(drawing)
    figure = figure_of(s.game, s.B)
    figure.nerve, figure.beyond_rallying = Nerve.SHELTERING, broken
    assert s.run(Rally()) == []
