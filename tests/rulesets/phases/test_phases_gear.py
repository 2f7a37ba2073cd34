"""Ammunition, the chainsaw, explosives and friendly fire."""

import pytest

from atz_rogue.rulesets import ruleset
from atz_rogue.world.character import Weapon
from tests.rulesets.phases.phases_scene import QUIET, PhasesScene, plain
from tests.support.scene import keys

NORTH, EAST, SOUTH, WEST = 1, 3, 5, 7  # on the die for a neighbour
CLUSTER = ".....<. A....<< .....<."


def standing_target(drawing, *kit, **given):
    return PhasesScene(drawing, A=plain(*kit), kinds=["grabber"] * 9, **given)


def test_six_single_shots_use_a_clip_and_an_idle_round_reloads():
    s = standing_target("A..<", "crossbow")
    for _ in range(6):
        s.order("fire", s.zombie, dice=[1])
        s.next_turn()
        assert "did.reload" in keys(s.next_turn())
    assert s.world.people[s.A].weapons[0].clips == 3


def test_ammunition_is_shared_within_a_weapon_type():
    s = PhasesScene("AB", A=plain("pistol"), B=plain("pistol"))
    own, other = (s.world.people[person].weapons[0] for person in (s.A, s.B))
    own.clips = own.ready = 0
    s.order("reload")
    assert (own.ready, own.clips, other.clips) == (1, 1, 3)


def test_changing_a_clip_early_asks_first_and_loses_the_rest():
    s = standing_target("A..<", "pistol")
    assert s.plan("reload").refusal == "nothing_to_load"
    s.order("fire", s.zombie, dice=[1])
    s.next_turn(QUIET)
    assert s.plan("reload").warning == "wastes_shots"
    s.order("reload")
    assert (s.survivor(s.A).fired, s.world.people[s.A].weapons[0].clips) == ({}, 3)


def sawn(times, fuel):
    """Each swing staggers the zombie, so that it never answers."""
    s = PhasesScene("A<", A=plain("chainsaw"))
    for swing in range(times):
        events = s.order("attack", s.zombie, dice=[1, 4, 1, *(() if swing else fuel)])
        s.next_turn(QUIET, QUIET)
    s.world.remove(s.zombie)
    return s, keys(events)


def test_a_chainsaw_stalls_after_six_attacks_and_restarts_in_a_round():
    s, told = sawn(6, [6, 6, 6, 6])
    assert (told[-1], s.survivor(s.A).fuel) == ("did.stalls", 18)
    assert keys(s.order("reload")) == ["did.restart"]


def test_a_chainsaw_has_fuel_for_four_dice_of_attacks_and_takes_five_rounds_to_fill():
    s, told = sawn(4, [1, 1, 1, 1])
    assert (told[-1], s.world.people[s.A].weapons[0].clips) == ("did.out_of_fuel", 3)
    assert [keys(s.order("reload") + s.next_turn()) for _ in range(5)] == [["did.loading"]] * 4 + [
        ["did.restart"]
    ]


@pytest.mark.parametrize(
    ("bomb", "hit", "damage", "splash"),
    [
        ("molotov", 0, 1, 0), ("grenade", -1, 2, 1), ("grenade_launcher", -1, 1, 1),
        ("rocket_launcher", -1, 4, 2), ("pipe_bomb", -1, 1, 1),
    ],
)  # fmt: skip
def test_explosives_table(bomb, hit, damage, splash):
    s = standing_target(CLUSTER, bomb)
    target, wind = s.zombies[1], [1] * (bomb == "molotov")
    assert s.needs("throw", target) == (4 - hit, damage)
    events = s.order(
        "throw", target, dice=[4 - hit, *[NORTH, EAST][:splash], *wind, *[6 - damage] * (1 + splash)]
    )
    assert keys(events).count("mishap.zombie_dead") == 1 + splash == 4 - len(s.world.zombies)


def test_one_damage_roll_serves_everyone_in_a_cell_and_a_repeated_neighbour_is_wasted():
    s = standing_target(CLUSTER, "rocket_launcher")
    s.world.move(s.zombies[3], s.cell(s.zombies[1]))
    events = s.order("throw", s.zombies[1], dice=[5, EAST, EAST, 2, 1])
    assert keys(events)[3:] == ["mishap.zombie_dead", "mishap.zombie_dead", "mishap.zombie_hurt"]


def test_a_blast_beside_a_wreck_is_a_large_explosion():
    s = standing_target("......c A....<. .......", "grenade")
    events = s.order("throw", s.zombie, dice=[5, NORTH, SOUTH, WEST, 4])
    assert len(next(event for event in events if event.topic == "blast").cells) == 4


def test_a_miss_harms_nobody():
    s = standing_target(CLUSTER, "grenade")
    assert keys(s.order("throw", s.zombies[1], dice=[4])) == ["did.throw", "throw.failed"]
    assert s.world.people[s.A].weapons[0].clips == 2


def test_a_friend_in_the_splash_is_warned_of_and_loses_the_act_to_come():
    s = standing_target("A....<B C", "grenade")
    plan = s.plan("throw", s.zombie)
    assert (plan.warning, plan.chance("hit_friend")) == ("friend_in_blast", pytest.approx(2 / 6 / 8))
    s.order("throw", s.zombie, dice=[5, EAST, 4, 1])
    assert (s.actor, s.condition(s.B).staggered) == (s.C, False)


def test_a_second_rocket_takes_a_round_to_load():
    s = standing_target("A....<", "rocket_launcher", "rocket_launcher")
    s.order("throw", s.zombie, dice=[1])
    s.next_turn(QUIET, QUIET)
    assert s.plan("throw", s.zombie).refusal == "empty"
    s.order("reload")
    s.next_turn()
    assert not s.plan("throw", s.zombie).refusal


def test_a_molotov_burns_for_three_rounds():
    s = standing_target("A____<_ _______", "molotov", under="_______ _______")
    s.order("throw", s.zombie, dice=[4, 1, 5])
    burning = []
    for _ in range(4):
        burning.append(bool(s.world.flames))
        s.next_turn()
    assert burning == [True, True, True, False]


def test_friendly_fire_is_off_until_switched_on():
    s = standing_target("A...<B", "pistol")
    assert not s.plan("fire", s.zombie).chance("hit_friend")
    assert keys(s.order("fire", s.zombie, dice=[1])) == ["shot.miss"]


@pytest.mark.parametrize(
    ("dice", "told"), [([5], []), ([6, WEST], []), ([6, EAST, 4], ["did.stray_shot", "harmed.friend_hurt"])]
)
def test_friendly_fire_sends_a_miss_into_a_neighbouring_cell_on_a_six(dice, told):
    s = standing_target("A...<B", "pistol", options=["friendly_fire=on"])
    assert s.plan("fire", s.zombie).chance("hit_friend") == pytest.approx(1 / 2 / 6 / 8)
    assert keys(s.order("fire", s.zombie, dice=[1, *dice]))[1:] == told


def test_its_own_gear_is_found_beside_a_weapon():
    s = PhasesScene("#### #A.# #+##")
    s.world.sites[0].entered = True
    s.order("search", dice=[1, 4, 4, 6, 1, 1])
    assert s.world.people[s.A].weapons[1] == Weapon.fresh("sword")
    assert {"molotov", "grenade", "grenade_launcher", "rocket_launcher"} < set(ruleset("phases").gear)
