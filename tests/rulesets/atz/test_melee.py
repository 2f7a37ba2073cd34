"""Charging, rounds of melee, breaking off and the chainsaw."""

import pytest

from atz_rogue.content.people import Attribute
from atz_rogue.content.weapons import weapons
from atz_rogue.procedures.pools import Pool
from atz_rogue.rulesets.atz.brawl import fighter, zombie_pool
from atz_rogue.rulesets.atz.melee import Melee, Wound
from atz_rogue.rulesets.atz.state import figure_of
from atz_rogue.world.components import Posture
from tests.support.scene import Scene, keys, only, survivor

CHARGES = [2, 2, 6]  # a Leader's test to charge, passed


def locked(drawing, person, **others):
    """A is already in melee with every zombie."""
    s = Scene(drawing, A=person, **others)
    figure_of(s.game, s.A).foes = list(s.zombies)
    return s


@pytest.mark.parametrize(
    ("traits", "kit", "enemies", "pool"),
    [
        ([], [], 1, Pool(2, 4)),
        ([], [], 2, Pool(2, 3)),
        ([], [], 3, Pool(2, 2)),
        ([], [], 6, Pool(2, 2)),
        (["brawler"], [], 1, Pool(3, 4)),
        (["runt"], [], 1, Pool(2, 3)),
        (["knifeman"], ["knife"], 1, Pool(3, 4)),
        (["knifeman"], ["bat"], 1, Pool(2, 4)),
        (["sidewalk_demon"], [], 2, Pool(2, 4)),
        (["sidewalk_demon"], [], 3, Pool(2, 3)),
        ([], ["edged", "bludgeon"], 2, Pool(2, 4)),
        ([], ["bat", "bludgeon"], 2, Pool(2, 3)),
    ],
)
def test_a_rep_4_fights_with(traits, kit, enemies, pool):
    assert fighter(4, [*map(Attribute, traits)], [weapons()[item] for item in kit], enemies).pool == pool


def test_rep_never_falls_below_one():
    assert (fighter(2, [Attribute.RUNT], [], 3).pool.target, zombie_pool(3, 3).target) == (1, 1)


@pytest.mark.parametrize(
    ("kit", "target"), [([], 4), (["bludgeon"], 3), (["edged"], 2), (["bat"], 2), (["chainsaw"], 4)]
)
def test_t22_only_a_working_melee_weapon_lowers_the_enemy(kit, target):
    s = locked("A<", survivor(3, *kit))
    assert only(s.order("attack", s.zombie, dice=[3, 6, 1]), "melee.tie").enemy_needed == target


def test_t18_one_roll_is_compared_with_each_zombie():
    s = locked("A< .<", survivor(4, "edged"))
    events = s.order("attack", s.zombie, dice=[5, 3, 4, 1, 2])
    assert keys(events) == ["melee.win", "melee.tie", "harmed.zombie_dead"]
    assert (events[0].needed, events[0].enemy_needed) == (3, 2)


def test_two_survivors_outnumber_a_zombie():
    s = locked("A< B.", survivor(4))
    figure_of(s.game, s.B).foes = [s.zombie]
    assert [e.enemy_needed for e in s.run(Melee([s.A, s.B]), dice=[1, 6, 1, 6, 3])] == [3, 3]


@pytest.mark.parametrize(
    ("dice", "result"),
    [pytest.param([4, 6], "dead", id="either round kills_t20"), pytest.param([5, 6], "down", id="both fail")],
)
def test_t20_popping_the_weasel(dice, result):
    s = locked("A<", survivor(4, "machine_pistol"))
    events = s.order("attack", s.zombie, dice=[2, 2, 6, *dice])
    assert keys(events) == ["melee.win", "did.pop", f"harmed.zombie_{result}"]
    assert [noise.dice for noise in s.state.noises] == [2]


def test_e9_popping_can_empty_the_gun():
    s = locked("A<", survivor(5, "machine_pistol"))
    events = s.order("attack", s.zombie, dice=[2, 3, 3, 1, 1])
    assert keys(events) == ["melee.win", "did.pop", "harmed.zombie_dead", "did.run_dry"]


def test_the_star_may_be_asked_whether_to_pop():
    s = locked("A<", survivor(5, "pistol", star=True))
    s.order("free_will", option="ask")
    s.order("attack", s.zombie, dice=[2, 3, 6])
    assert keys(s.answer("strike", dice=[2])) == ["harmed.zombie_down"]


@pytest.mark.parametrize(
    ("person", "dice", "result", "bitten"),
    [
        (survivor(4), [2, 3], "down", True),
        (survivor(4), [2, 4], "out", True),
        (survivor(4), [1, 3], "dead", True),
        (survivor(5, star=True), [1, 3], "dead", True),
        (survivor(4, protected=True), [3], "armour_holds", False),
        (survivor(4, protected=True), [4, 2, 3], "down", True),
        (survivor(4, "hard_as_nails"), [1], "too_tough", True),
    ],
)
def test_losing_a_round(person, dice, result, bitten):
    s = locked("A<...B", person)
    assert keys(s.order("attack", s.zombie, dice=[6, 6, 1, *dice])) == ["melee.lose", f"harmed.{result}"]
    assert s.state.conduct[s.A].bitten is bitten


def test_hard_as_nails_works_once():
    s = locked("A< .<", survivor(4, "hard_as_nails"))
    events = s.order("attack", s.zombie, dice=[6, 6, 1, 1, 1, 1, 3])
    assert keys(events)[2:] == ["harmed.too_tough", "harmed.dead"]


def test_a_tie_is_fought_again_in_each_phase():
    s = locked("A<", survivor(4))
    assert keys(s.order("end", dice=[2, 6, 2])) == ["melee.tie"]
    assert keys(s.next_turn(5, 1, 2, 6, 2)) == ["melee.tie"]


def test_a_round_in_the_zombies_phase_leaves_the_chance_to_break_off():
    s = Scene("..A.<", A=survivor(4))
    assert keys(s.next_turn(1, 2, 2, 6, 6, 2, 6, 2)) == ["being_charged.stay", "melee.tie"]
    assert keys(s.order("step", cell=(1, 0))) == ["did.break_off"]


@pytest.mark.parametrize(
    ("dice", "happens"),
    [
        pytest.param([2, 5, 6], ["in_sight.hold"], id="moving, so one pass holds fire_t21"),
        pytest.param([2, 3, 6, 2], ["in_sight.fire", "shot.miss"], id="two passes fire"),
    ],
)
def test_t21_breaking_off_takes_in_sight(dice, happens):
    s = locked(".A<", survivor(4, "rifle"))
    assert keys(s.order("step", cell=(0, 0), dice=dice)) == ["did.break_off", *happens]
    assert s.plan("attack", s.zombie).refusal


def test_melee_rules_out_shooting_and_sidestepping():
    s = locked("A< ..", survivor(4, "rifle"))
    assert s.plan("fire", s.zombie).refusal == "in_melee"
    assert s.plan("step", cell=(0, 1)).refusal == "still_in_reach"


@pytest.mark.parametrize(
    ("dice", "trouble", "restart"),
    [pytest.param([4, 1], "did.stall", "", id="stalls_t9"), ([1, 1], "did.out_of_fuel", "no_fuel")],
)
def test_t9_a_chainsaw_cuts_in_the_round_that_stops_it(dice, trouble, restart):
    s = locked("A<", survivor(4, "chainsaw"))
    s.world.people[s.A].weapons[0].ready = 1
    events = s.order("attack", s.zombie, dice=[*dice, 2, 3])
    assert (keys(events), events[0].enemy_needed) == (["melee.win", trouble, "harmed.zombie_dead"], 1)
    s.next_turn(2, 1)
    assert s.plan("start_motor").refusal == restart


def test_a_running_chainsaw_is_six_dice_of_noise_a_turn():
    s = Scene("A.", A=survivor(4, "chainsaw"))
    s.order("start_motor")
    s.next_turn(*[1] * 6, 2, 1)
    s.order("stop_motor")
    assert len(only(s.next_turn(*[1] * 6, 2, 1), "stirred").dice) == 6
    assert s.state.noises == []


@pytest.mark.parametrize(
    ("ground", "dice", "happens"),
    [
        ("grass", [2, 2, 6, 2, 6, 2], ["wanting_to_charge.charge", "melee.tie"]),
        ("grass", [2, 6, 6, 2, 6, 2], ["wanting_to_charge.charge", "melee.tie"]),
        ("grass", [6, 6, 6], ["wanting_to_charge.stay"]),
        ("cover", [2, 2, 6, 2, 6, 2], ["wanting_to_charge.charge", "melee.tie"]),
        ("cover", [2, 6, 6, 2], ["wanting_to_charge.fire", "shot.miss"]),
        ("cover", [6, 6, 6], ["wanting_to_charge.stay"]),
        ("building", [2, 6, 6, 2], ["wanting_to_charge.fire", "shot.miss"]),
        ("building", [6, 6, 6], ["wanting_to_charge.duck_back", "did.prone"]),
    ],
)
def test_wanting_to_charge(ground, dice, happens):
    drawing = {"grass": "A..<", "cover": 'A".<', "building": "###### #A..<+ ######"}[ground]
    s = Scene(drawing, A=survivor(4, "rifle"))
    assert keys(s.order("attack", s.zombie, dice=dice)) == happens


@pytest.mark.parametrize(("kit", "result"), [([], "stay"), (["stone_cold"], "charge")])
def test_only_the_stone_cold_outdo_their_leader(kit, result):
    s = Scene("A..< B...", B=survivor(4, *kit))
    s.order("attack", s.zombie, dice=[6, 6, 6])
    melee = [2, 6, 2] if result == "charge" else []
    assert only(s.order("attack", s.zombie, dice=[2, 2, 6, *melee]), "wanting_to_charge").result == result


def test_a_long_charge_needs_a_fast_move_and_may_fall_short():
    s = Scene("A" + "." * 14 + "<")
    assert s.plan("attack", s.zombie).chance("contact") == pytest.approx(26 / 27 * 20 / 27)
    assert keys(s.order("attack", s.zombie, dice=[*CHARGES, 2, 6, 6]))[-1] == "did.charge_short"
    assert s.cell(s.A) == (12, 0)


def test_the_odds_of_contact_allow_for_tripping():
    s = Scene("A" + "." * 10 + "<", A=survivor(6, "clumsy"))
    assert s.plan("attack", s.zombie).chance("contact") == pytest.approx((5 / 6) ** 3)
    s.order("sprint", dice=[1, 2, 2, 6])
    assert s.plan("attack", s.zombie).refusal == "no_move"


def test_no_charge_after_firing():
    s = Scene("A..<", A=survivor(4, "rifle"))
    s.order("fire", s.zombie, dice=[2])
    assert s.plan("attack", s.zombie).refusal == "fired_before_charge"


def test_the_plan_of_a_charge_does_not_give_away_hidden_ground():
    plans = [Scene(f"A%%<. .|||. .{end}...").plan("attack", 2) for end in ".:"]
    assert plans[0] == plans[1]


@pytest.mark.parametrize(
    ("kit", "key", "noise"),
    [pytest.param(["rifle"], "finished_by_gun", 1, id="by gun_e16"), (["rifle", "knife"], "finished", 0)],
)
def test_e16_a_fallen_zombie_is_finished_in_passing(kit, key, noise):
    s = Scene(".A<", A=survivor(4, *kit))
    s.body(s.zombie).posture = Posture.STUNNED
    assert keys(s.order("finish", s.zombie)) == [f"harmed.{key}"]
    assert (sum(made.dice for made in s.state.noises), s.plan("step", cell=(0, 0)).refusal) == (noise, "")


def test_the_preview_of_a_round_is_exact():
    s = locked("A<", survivor(4, "edged"))
    expected = {"win": 20 / 27, "kill": 20 / 81, "lose": 1 / 27}
    assert dict(s.plan("attack", s.zombie).odds) == pytest.approx(expected)


def test_a_lesser_wound_to_someone_out_of_the_fight_is_not_told_as_news():
    s = Scene(">A<.B", A=survivor(3), B=survivor(5, star=True))
    events = s.run(*(Wound(zombie, s.A, 1, 1) for zombie in s.zombies), dice=[6, 6, 6, 1])
    assert keys(events) == ["harmed.out", "harmed.no_worse"]
