"""The zombies: their kinds, noticing, crowding, free attacks, infection and lost limbs."""

from collections import Counter

import pytest

from atz_rogue.engine.seat import Seat
from atz_rogue.rulesets.phases.horde import pace
from atz_rogue.rulesets.phases.lairs import hide_grabbers
from atz_rogue.rulesets.phases.state import holder_of, track
from tests.rulesets.phases.phases_scene import NOTICES, OVERLOOKS, PhasesScene, plain
from tests.support.scene import keys


def from_afar(cells, **given):
    return PhasesScene("A" + "." * (cells - 1) + "<", **given)


@pytest.mark.parametrize(
    ("kind", "injuries", "cells"),
    [
        ("walker", 0, 3),
        ("walker", 1, 2),
        ("walker", 2, 1),
        ("runner", 0, 7),
        ("runner", 2, 5),
        ("grabber", 0, 0),
    ],
)
def test_moves(kind, injuries, cells):
    s = from_afar(12, kinds=[kind])
    s.injure(s.zombie, injuries)
    s.zombies_act()
    assert s.cell(s.zombie) == (12 - cells, 0)


@pytest.mark.parametrize(("kind", "needed"), [("walker", 5), ("runner", 5), ("grabber", 4)])
def test_to_hit(kind, needed):
    s = PhasesScene("A<", kinds=[kind])
    assert keys(s.zombies_act(needed - 1))[0].endswith(".miss")
    assert keys(s.zombies_act(needed, *[1] * (kind != "grabber")))[0].endswith(".hit")


def test_a_zombie_steps_and_attacks_or_moves_but_not_both():
    assert keys(from_afar(2).zombies_act(1)) == ["blow.miss"]
    s = from_afar(3)
    assert (keys(s.zombies_act()), s.cell(s.zombie)) == ([], (1, 0))


@pytest.mark.parametrize(("cells", "dice", "moved"), [(12, [NOTICES], 3), (12, [OVERLOOKS], 0), (13, [], 0)])
def test_it_notices_within_twelve_on_four(cells, dice, moved):
    s = from_afar(cells, aware=False)
    s.zombies_act(*dice)
    assert s.cell(s.zombie) == (cells - moved, 0)


@pytest.mark.parametrize(("gun", "cells", "moved"), [("pistol", 12, 3), ("pistol", 20, 0), ("lmg", 20, 3)])
def test_a_gunshot_within_earshot_needs_no_roll(gun, cells, moved):
    s = PhasesScene(
        "A" + "." * (cells - 1) + "< . . <", aware=False, A=plain(gun), kinds=["walker", "grabber"]
    )
    s.order("fire", s.zombies[1], dice=[1] * (5 if gun == "lmg" else 1))
    s.zombies_act()
    assert s.cell(s.zombie) == (cells - moved, 0)


@pytest.mark.parametrize(("option", "most"), [("on", 6), ("off", 3)])
def test_three_share_a_cell_and_six_in_a_pressing_horde(option, most):
    s = PhasesScene("|||||| A..<<| ||||||", options=[f"pressing={option}"])
    for zombie in [*s.zombies, *(s.add_zombie((4, 1)) for _ in range(5))]:
        s.world.move(zombie, (4, 1))
        track(s.game, zombie).aware = True
    s.zombies_act()
    assert Counter(s.cell(zombie) for zombie in s.world.zombies)[1, 1] == most


def test_a_crowd_spreads_out_before_it_presses():
    s = PhasesScene(".... A..< ....")
    for _ in range(5):
        track(s.game, s.add_zombie((3, 1))).aware = True
    s.zombies_act()
    assert max(map(len, s.world.occupants.values())) == 3


@pytest.mark.parametrize(
    ("kit", "option", "needed"),
    [((), "on", [5, 5, 5, 4, 4]), ((), "off", [5] * 5), (("sidewalk_demon",), "on", [5, 5, 5, 5, 4])],
)
def test_the_fourth_and_later_attackers_have_plus_one(kit, option, needed):
    s = PhasesScene("<<< <A<", A=plain(*kit), options=[f"pressing={option}"])
    assert [event.needed for event in s.zombies_act(*[1] * 5)] == needed


def test_leaving_contact_gives_each_able_enemy_one_free_attack_a_round():
    s = PhasesScene(".<...... <A...... .<......")
    track(s.game, s.zombies[2]).staggered = True
    assert s.plan("step", cell=(2, 1)).odds == (("get_clear", pytest.approx(4 / 6)),)
    assert keys(s.walk(1, dice=[1])) == ["did.opportunity", "blow.miss"]
    assert keys(s.walk(1, dice=[1])) == ["did.opportunity", "blow.miss"]
    assert keys(s.walk(-2) + s.walk(2)) == []


def test_passing_by_draws_no_attack():
    assert keys(PhasesScene("A....... ...<....").walk(6)) == []


def test_opportunity_attacks_can_be_switched_off():
    assert keys(PhasesScene("<A...", options=["opportunity=off"]).walk(2)) == []


@pytest.mark.parametrize(("trait", "clear"), [("agile", 5 / 6), ("clumsy", 3 / 6)])
def test_footwork(trait, clear):
    assert PhasesScene("<A.", A=plain(trait)).plan("step", cell=(2, 0)).chance("get_clear") == pytest.approx(
        clear
    )


def test_a_stagger_on_the_way_out_lets_the_move_go_on_and_costs_the_next_round():
    s = PhasesScene("<A......")
    s.walk(6, dice=[5, 1])
    assert s.cell(s.A) == (7, 0)
    assert keys(s.next_turn()) == ["did.reels"]


def test_death_on_the_way_out_ends_the_step():
    s = PhasesScene("<A.. ...B")
    s.walk(1, dice=[5, 6])
    assert (s.world.remains[s.A].cell, s.actor) == ((1, 0), s.B)


def test_a_hostile_human_strikes_at_whoever_leaves():
    s = PhasesScene("BA..", gang="B", B=plain("bludgeon"))
    assert keys(s.walk(1, dice=[4, 4])) == ["did.opportunity", "blow.hit", "harmed.friend_hurt"]


@pytest.mark.parametrize(
    ("option", "secret", "infected"), [("on", [6], True), ("on", [5], False), ("off", [], False)]
)
def test_each_injury_from_a_zombie_infects_on_a_secret_six(option, secret, infected):
    s = PhasesScene("A<", options=[f"infection={option}"])
    assert keys(s.zombies_act(5, 4, *secret)) == ["blow.hit", "harmed.hurt"]
    conduct = s.state.conduct[s.A]
    assert (conduct.infected, conduct.bitten, s.world.people[s.A].wounded) == (infected, False, True)


@pytest.mark.parametrize(
    ("die", "cells", "armless"), [(2, 6, False), (3, 3, False), (4, 3, False), (5, 6, True), (6, 6, True)]
)
def test_dismemberment(die, cells, armless):
    s = PhasesScene("A..<", A=plain("pistol"), kinds=["runner"], options=["dismemberment=on"])
    s.order("fire", s.zombie, dice=[4, 4, die])
    assert (pace(s.game, s.zombie), s.condition(s.zombie).lost_arm) == (cells, armless)


def test_a_zombie_that_can_move_keeps_one_cell():
    s = from_afar(6)
    s.injure(s.zombie, 2)
    track(s.game, s.zombie).lost_leg = True
    assert pace(s.game, s.zombie) == 1


def test_a_grabber_with_one_arm_cannot_hold():
    s = PhasesScene("A<", kinds=["grabber"])
    track(s.game, s.zombie).lost_arm = True
    assert keys(s.zombies_act(4, 1)) == ["blow.hit", "harmed.staggered"]


def test_a_grabber_is_unseen_until_adjacent_and_grabs_at_whoever_walks_on():
    s = PhasesScene("A..... ......")
    s.phases.lairs.append((3, 1))
    assert (keys(s.walk(1)), Seat(s.game).view().enemies) == ([], ())
    assert keys(s.walk(1)) == ["did.springs"]
    assert keys(s.walk(-1, dice=[4])) == ["did.opportunity", "grab.hit"]
    assert (s.cell(s.A), s.world.zombies[holder_of(s.game, s.A)].kind) == ((2, 0), "grabber")


@pytest.mark.parametrize(("dice", "lairs"), [([5], []), ([6, 2], [(2, 1)])])
def test_one_building_in_six_has_a_grabber(dice, lairs):
    s = PhasesScene("####A #..#. #+##.")
    s.play(lambda: hide_grabbers(s.game), dice)
    assert s.phases.lairs == lairs


@pytest.mark.parametrize(("die", "kind"), [(19, "walker"), (20, "runner")])
def test_one_new_zombie_in_twenty_is_a_runner(die, kind):
    s = PhasesScene("A")
    s.state.streams.script.faces = [die]
    assert s.game.rules.zombie_kind(s.game) == kind
