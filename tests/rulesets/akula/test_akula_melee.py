"""The grab, wrestling free, hand-to-hand combat, Tanks and Hordes."""

import pytest

from atz_rogue.engine.state import Fate
from atz_rogue.engine.table_odds import MeleeQuestion
from atz_rogue.procedures.flames import ignite
from atz_rogue.rulesets import ruleset
from atz_rogue.rulesets.akula.contact import is_held, take_hold
from tests.rulesets.akula.akula_scene import AkulaScene, lane
from tests.support.scene import keys, only, survivor

THREE = "......< .....A< ......<"


def fighter(drawing="A<", *kit, rep=3, protected=False, **given):
    return AkulaScene(drawing, A=survivor(rep, "pistol", *kit, protected=protected), **given)


def held(drawing, *kit, **given):
    s = fighter(drawing, *kit, **given)
    take_hold(s.game, s.zombie, s.A)
    return s


def scores(s):
    """What each side adds to its die."""
    return next(tuple(f.values.values()) for f in s.plan("attack", s.zombie).facts if f.key == "fact.melee")


@pytest.mark.parametrize("die", range(1, 7))
def test_stepping_beside_a_zed_is_a_grab_on_an_odd_die(die):
    s = fighter("A.<")
    assert s.plan("step", cell=(1, 0)).odds == (("dodge", 0.5),)
    s.step(dice=[die])
    assert (is_held(s.game, s.A), s.actions()) == (die % 2 == 1, 1)
    assert s.survivor(s.A).go.move_left == (0 if die % 2 else 32)


def test_each_zed_has_one_grab_in_a_move():
    s = fighter("A..... ..<.<.")
    s.step(dice=[2])
    s.step()
    s.step(dice=[4])
    assert s.cell(s.A) == (3, 0)


def test_after_a_grab_the_second_action_may_shoot_or_fight_and_the_zed_waits_for_its_card():
    s = fighter("A.<")
    assert keys(s.step(dice=[1])) == ["grab.caught"]
    assert [s.plan(verb, s.zombie).refusal for verb in ("fire", "attack")] == ["", ""]
    assert s.plan("sprint").refusal == "held"


@pytest.mark.parametrize(
    ("drawing", "kit", "own", "free"),
    [
        (".....A<", (), 3, False),
        (".....A<", (), 4, True),
        (THREE, (), 5, False),
        (THREE, (), 6, True),
        (THREE, ("sidewalk_demon",), 5, True),
        (".....A<", ("agile",), 3, True),
        (".....A<", ("clumsy",), 4, False),
    ],
)
def test_wrestling_free_needs_the_higher_score_and_costs_an_action_either_way(drawing, kit, own, free):
    s = held(drawing, *kit)
    s.step(-1, dice=[own, 3])
    assert (s.cell(s.A)[0], s.actions(), is_held(s.game, s.A)) == (5 - free, 1, not free)


def test_wrestling_free_includes_three_inches():
    s = held(".....A<")
    assert s.plan("step", cell=(4, 0)).odds == (("wrestle", pytest.approx(15 / 36)),)
    s.step(-1, dice=[6, 1])
    s.walk(2, dx=-1)
    assert (s.actions(), s.survivor(s.A).go.move_left) == (1, 0)


def test_a_zed_moves_attacks_and_holds():
    s = fighter(lane(4))
    assert keys(s.black("number", 3, 3)) == ["melee.drawn"] and is_held(s.game, s.A)


@pytest.mark.parametrize(
    ("rep", "kit", "bonus"),
    [
        (3, (), -1),
        (3, ("pistol",), 0),
        (3, ("bludgeon",), 1),
        (3, ("edged",), 1),
        (3, ("sword",), 2),
        (3, ("chainsaw",), 2),
        (2, ("pistol",), -1),
        (4, ("pistol",), 1),
        (3, ("pistol", "brawler"), 1),
        (4, ("pistol", "brawler"), 2),
        (3, ("knife", "knifeman"), 2),
        (3, ("bludgeon", "knifeman"), 1),
        (3, ("pistol", "runt"), -1),
    ],
)
def test_the_survivors_modifiers(rep, kit, bonus):
    s = AkulaScene("A<", A=survivor(rep, *kit))
    assert only(s.order("attack", s.zombie, dice=[3, 3 + bonus]), "melee.drawn").needed == 3 + bonus


def test_each_injury_is_one_off_in_melee():
    s = fighter()
    s.akula.markers[s.A] = 2
    assert scores(s) == (-2, 0)


@pytest.mark.parametrize(
    ("kinds", "wounds", "bonus"), [([], 0, 2), (["tank"], 0, 5), (["tank"], 2, 3), (["tank", "tank"], 0, 8)]
)
def test_the_zeds_modifiers(kinds, wounds, bonus):
    s = fighter(THREE, kinds=kinds)
    s.akula.markers[s.zombie] = wounds
    assert scores(s) == (0, bonus)


def test_the_books_example_five_against_three_removes_two():
    s = fighter(THREE)
    s.order("attack", s.zombie, dice=[5, 1])
    assert [s.gone(zed) for zed in s.zombies] == [True, True, False]


def test_there_is_one_combat_a_card_and_all_in_contact_count():
    s = fighter(THREE, kinds=["fast"])
    assert only(s.black("number", 6, 1), "melee.won").enemy_needed == 3 and not s.world.zombies


def test_each_pip_is_a_wound_to_a_tank():
    s = fighter(kinds=["tank"])
    s.order("attack", s.zombie, dice=[6, 1])
    assert s.markers(s.zombie) == 2


@pytest.mark.parametrize("protected", [False, True])
@pytest.mark.parametrize("die", range(1, 7))
def test_the_bite_table_and_armour(die, protected):
    s, score = fighter(protected=protected), die - protected
    s.order("attack", s.zombie, dice=[1, 2, die, *[1] * (score in (3, 4))])
    assert (s.gone(s.A), s.markers(s.A)) == (score >= 5, score in (3, 4))


def test_a_knocked_back_zed_can_be_hit_and_cannot_bite():
    s = fighter()
    s.order("fire", s.zombie, dice=[4, 3])
    assert s.plan("attack", s.zombie).chance("lose") == 0
    assert keys(s.order("attack", s.zombie, dice=[1, 6])) == ["melee.flails"]


@pytest.mark.parametrize(("weapon", "roused"), [("chainsaw", True), ("sword", False)])
def test_a_chainsaw_is_loud(weapon, roused):
    s = fighter(f"A<{'.' * 15}<", weapon)
    s.order("attack", s.zombie, dice=[6, 1])
    assert bool(s.world.zombies[s.zombies[1]].heard) == roused


def test_an_attack_from_afar_is_a_move_with_its_grab_and_then_the_fight():
    s, far = fighter(lane(6)), fighter(lane(7))
    assert far.plan("attack", far.zombie).refusal == "too_far_to_charge"
    assert keys(s.order("attack", s.zombie, dice=[1, 6, 1])) == [
        "grab.caught",
        "melee.won",
        "harmed.zombie_dead",
    ]
    assert s.actions() == 0


@pytest.mark.parametrize(("dice", "loser"), [([6, 1, 3], "G"), ([1, 6, 3], "A")])
def test_between_the_living_the_loser_rolls_the_bite_table_with_no_infection(dice, loser):
    s = fighter("AG", "terrifying", gang="G", G=survivor(3, "pistol"))
    assert only(s.order("attack", s.G, dice=dice), "melee").enemy_needed == dice[1] - 1
    assert s.markers(getattr(s, loser)) == 1


@pytest.mark.parametrize(
    ("dice", "x", "injuries"), [([4], 4, 0), ([5, 3], 10, 0), ([6, 4, 3], 10, 1), ([5, 6, 2], 10, 0)]
)
def test_a_tank_hurls_debris_on_five_or_six_instead_of_moving(dice, x, injuries):
    s = fighter(lane(10), kinds=["tank"])
    s.black("royal", *dice)
    assert (s.cell(s.zombie)[0], s.markers(s.A)) == (x, injuries)


def test_a_tank_in_contact_fights_instead():
    assert keys(fighter(kinds=["tank"]).black("royal", 4, 1)) == ["melee.drawn"]


def test_each_wound_slows_a_tank():
    s = fighter(lane(10), kinds=["tank"])
    s.akula.markers[s.zombie] = 2
    s.black("royal", 1)
    assert s.cell(s.zombie) == (6, 0)


def test_a_horde_moves_three_inches_on_an_ace_and_removes_whoever_it_touches():
    s = AkulaScene("A B", size=(12, 4))
    horde = s.add_horde((7, 0))
    s.black("number")
    s.black("ace")
    assert s.cell(horde) == (4, 0)
    s.black("ace")
    assert [s.state.conduct[each].fate for each in (s.A, s.B)] == [Fate.DEAD] * 2


def test_a_horde_neither_grabs_nor_can_be_fought():
    s = AkulaScene("A", size=(12, 4))
    horde = s.add_horde((2, 0))
    assert keys(s.step()) == [] and s.plan("attack", horde).refusal == "horde"


def test_a_horde_stays_out_of_doors():
    s = AkulaScene("#### #A.' #..' ####", size=(12, 4))
    horde = s.add_horde((6, 1))
    s.black("ace")
    assert s.cell(horde) == (4, 1) and not s.gone(s.A)


def test_the_odds_command_agrees_with_the_arithmetic():
    odds = ruleset("akula").melee_odds(MeleeQuestion(4, "pistol", 2))
    assert odds == pytest.approx({"win": 15 / 36, "lose": 15 / 36 * 4 / 6})


def test_a_burning_zed_is_one_off_to_fight():
    s = fighter()
    s.now(lambda game: ignite(game, [(1, 0)]), 1)
    assert scores(s) == (-1, 0)
