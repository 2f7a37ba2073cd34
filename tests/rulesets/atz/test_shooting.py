"""To-hit, weapons, ammunition and what a hit does. A code such as t3 names a worked example."""

import pytest

from atz_rogue.content.people import Attribute
from atz_rogue.content.weapons import weapons
from atz_rogue.rulesets.atz.gunfire import Quarry, Shooter, aim, roll_hits
from atz_rogue.rulesets.atz.harm import Blow, Hurt, roll_harm
from atz_rogue.world.components import Posture
from tests.support.dice import Script
from tests.support.scene import Scene, keys, only, survivor


def man(**facts):
    return Quarry(False, 4, 8, True, **facts)


def two_guns(person):
    person.hold(*person.guns)
    return person


@pytest.mark.parametrize(
    ("shooter", "weapon", "quarry", "total"),
    [
        pytest.param(Shooter(4), "rifle", man(), 8, id="in the open"),
        pytest.param(Shooter(4), "rifle", man(protected=True), 9, id="protected"),
        pytest.param(Shooter(4), "rifle", man(prone=True), 9, id="prone"),
        pytest.param(Shooter(4), "rifle", man(cover=True), 10, id="cover"),
        pytest.param(Shooter(4), "rifle", Quarry(True, 4, 8, True, cover=True), 8, id="zombie in cover"),
        pytest.param(Shooter(4), "bow", man(), 9, id="primitive"),
        pytest.param(Shooter(4, fast=True), "rifle", man(), 9, id="fast"),
        pytest.param(Shooter(4, (Attribute.AGILE,), fast=True), "rifle", man(), 8, id="agile_t3"),
        pytest.param(Shooter(4, two_guns=True), "pistol", man(), 9, id="two guns"),
        pytest.param(Shooter(4, (Attribute.AMBIDEXTROUS,), two_guns=True), "pistol", man(), 8, id="ambi"),
        pytest.param(Shooter(4, carrying=True), "rifle", man(), 10, id="carrying"),
        pytest.param(Shooter(4, nauseous=True), "rifle", man(), 9, id="nauseous"),
        pytest.param(Shooter(4, fast=True), "bow", man(prone=True), 9, id="hindrances do not add up"),
    ],
)
def test_t3_total_needed_to_hit(shooter, weapon, quarry, total):
    assert aim(shooter, weapons()[weapon], 1, [quarry]).salvo.needed == (total - 4,)


def test_later_targets_are_harder_to_hit():
    assert aim(Shooter(4), weapons()["lmg"], 4, [man()] * 4).salvo.needed == (4, 5, 6, 6)


def test_t16_best_dice_go_to_the_first_target():
    salvo = aim(Shooter(4), weapons()["smg"], 3, [man(), man()]).salvo
    assert roll_hits(Script(4, 6, 5), salvo).on_target == (2, 0)


@pytest.mark.parametrize(
    ("dice", "hurt", "wounds"),
    [
        pytest.param((3, 5, 3, 2), Hurt.OUT, 1, id="worst counts_t19"),
        pytest.param((3, 5, 2, 1), Hurt.DOWN, 0, id="both pass"),
        pytest.param((3, 5, 6, 3), Hurt.OUT, 2, id="both fail"),
        pytest.param((6, 2), Hurt.DEAD, 0, id="obviously dead"),
    ],
)
def test_t19_two_rifle_hits_on_a_rep_4(dice, hurt, wounds):
    harm = roll_harm(Script(*dice), Blow(2, 2, 2, 4, on_zombie=False, shot=True))
    assert (harm.hurt, harm.wounds) == (hurt, wounds)


def test_hits_that_a_zombie_ignores_are_no_mega_death():
    assert roll_harm(Script(2, 2, 2, 2), Blow(4, 1, 1, 4, on_zombie=True, shot=True)).hurt is Hurt.UNHURT


def test_t4_crack_shot_keeps_the_better_die():
    s = Scene("A...<", A=survivor(4, "rifle", "crack_shot"))
    assert only(s.order("fire", s.zombie, dice=[2, 5, 1]), "shot").hits == 1


def test_knifeman_throws_with_two_dice():
    s = Scene("A...<", A=survivor(4, "throwing_knives", "knifeman"))
    assert keys(s.order("fire", s.zombie, dice=[1, 5, 1])) == ["shot.hit", "harmed.zombie_dead"]


@pytest.mark.parametrize(
    ("drawing", "result"),
    [
        pytest.param("A..>", "dead", id="facing away_t17"),
        pytest.param("A......<", "dead", id="beyond six inches"),
        pytest.param("A.....<", "unhurt", id="facing at six inches"),
    ],
)
def test_t17_a_steady_shot_kills_on_rep(drawing, result):
    s = Scene(drawing, A=survivor(4, "pistol"))
    assert keys(s.order("fire", s.zombie, count=1, dice=[5, 3])) == ["shot.hit", f"harmed.zombie_{result}"]


@pytest.mark.parametrize(
    ("drawing", "lands"),
    [pytest.param("A..<.....", 7, id="two inches a hit_t7"), pytest.param("A..<.|...", 4, id="wall")],
)
def test_t7_knock_back(drawing, lands):
    s = Scene(drawing, A=survivor(4, "heavy_pistol"))
    s.order("fire", s.zombie, dice=[5, 5, 3, 3])
    assert (s.cell(s.zombie), s.body(s.zombie).posture) == ((lands, 0), Posture.STUNNED)


@pytest.mark.parametrize(
    ("weapon", "reach", "rounds", "impact", "noise"),
    [
        ("pistol", 12, [1, 2], 1, 2),
        ("heavy_pistol", 12, [1, 2], 2, 2),
        ("single_shotgun", 12, [1], 2, 1),
        ("double_shotgun", 12, [1, 2], 2, 2),
        ("pump_shotgun", 12, [1], 2, 1),
        ("carbine", 24, [1, 2], 1, 2),
        ("smg", 24, [2, 3], 1, 3),
        ("rifle", 48, [1], 2, 1),
        ("scoped_rifle", 60, [1], 2, 1),
        ("semi_auto_rifle", 48, [1, 2], 2, 2),
        ("scoped_semi_auto_rifle", 60, [1, 2], 2, 2),
        ("machine_pistol", 12, [2, 3], 1, 3),
        ("heavy_machine_pistol", 12, [2, 3], 2, 3),
        ("assault_rifle", 48, [1, 2, 3], 2, 3),
        ("lmg", 48, [2, 3, 4, 5, 6], 3, 6),
        ("bow", 18, [1], 1, 0),
        ("crossbow", 18, [1], 2, 0),
        ("pistol_crossbow", 12, [1], 2, 0),
        ("throwing_knives", 4, [1], 1, 0),
    ],
)
def test_weapon_table(weapon, reach, rounds, impact, noise):
    s = Scene("A" + "." * (reach - 1) + "<<", A=survivor(4, weapon))
    assert [n for n in range(1, 8) if not s.plan("fire", s.zombie, count=n).refusal] == rounds
    assert s.plan("fire", s.zombies[1]).refusal == "out_of_range"
    assert (weapons()[weapon].impact, s.plan("fire", s.zombie).noise) == (impact, noise)


@pytest.mark.parametrize(
    ("kit", "row", "most"),
    [
        pytest.param(["smg"], "<<<<", 3, id="smg_t6"),
        pytest.param(["lmg"], "<<<<<<<", 6, id="lmg_t6"),
        pytest.param(["smg"], "<..<<", 2, id="only within the width"),
        pytest.param(["pistol"], "<...<", 1, id="too far apart"),
        pytest.param(["pistol", "sidewalk_demon"], "<...<", 2, id="sidewalk demon"),
        pytest.param(["rifle"], "<<", 1, id="rifle"),
        pytest.param(["pump_shotgun"], "<<<", 2, id="pump"),
        pytest.param(["double_shotgun"], "<<<<", 3, id="both barrels"),
    ],
)
def test_t6_spread(kit, row, most):
    s = Scene("A..." + row, A=survivor(4, *kit))
    assert max(n for n in range(1, 8) if not s.plan("fire", s.zombie, spread=n).refusal) == most


def test_t8_both_barrels_up_close_all_hit_one_target():
    s = Scene("A.<<<", A=survivor(4, "double_shotgun"))
    assert s.plan("fire", s.zombie, spread=2).refusal == "spread_too_wide"
    events = s.order("fire", s.zombie, dice=[6, 5, 4, 4, 3, 2, 2, 1])
    assert only(events, "shot").hits == 4
    assert only(events, "harmed.zombie_dead").modifiers == ("mega_death",)


@pytest.mark.parametrize(
    ("weapon", "dice", "ready", "clips"),
    [
        pytest.param("pistol", [1, 1], 0, 3, id="two ones"),
        pytest.param("pistol", [1, 2], 1, 4, id="a single one"),
        pytest.param("pump_shotgun", [3, 3, 1, 1], 0, 3, id="a pump counts every die"),
        pytest.param("pump_shotgun", [3, 3, 2, 1], 1, 4, id="a pump stays loaded"),
        pytest.param("single_shotgun", [3, 3, 1, 1], 0, 4, id="a barrel empties, keeping its clip"),
    ],
)
def test_tight_ammo(weapon, dice, ready, clips):
    s = Scene("A...<", A=survivor(4, weapon))
    s.order("fire", s.zombie, dice=dice)
    (gun,) = s.world.people[s.A].guns
    assert (gun.ready, gun.clips) == (ready, clips)


def test_one_barrel_leaves_the_other_loaded():
    s = Scene("A...<", A=survivor(4, "double_shotgun"))
    s.order("fire", s.zombie, count=1, dice=[2, 2, 2, 2])
    assert s.world.people[s.A].guns[0].ready == 1


def test_a_gun_is_reloaded_as_the_activation_ends_but_not_at_a_run():
    walker, runner = (Scene("A...<", A=survivor(4, "pistol")) for _ in range(2))
    runner.order("sprint", dice=[2, 2, 2])
    for s in walker, runner:
        s.order("fire", s.zombie, dice=[1, 1])
    assert runner.plan("reload").refusal == "too_fast"
    assert (keys(walker.order("end")), keys(runner.order("end"))) == (["did.reload"], [])


@pytest.mark.parametrize(
    ("kit", "refusal"),
    [
        pytest.param(["machine_pistol", "machine_pistol"], "", id="two machine pistols_t10"),
        pytest.param(["machine_pistol", "heavy_machine_pistol"], "", id="impact three"),
        pytest.param(["heavy_pistol", "heavy_pistol"], "cannot_wield", id="impact four"),
        pytest.param(["pistol", "rifle"], "cannot_wield", id="two hands"),
    ],
)
def test_t10_which_guns_pair(kit, refusal):
    assert Scene("A.", A=survivor(4, *kit)).plan("wield", items=(0, 1)).refusal == refusal


def test_two_guns_roll_and_run_dry_apart():
    s = Scene("A...<", A=two_guns(survivor(4, "pistol", "pistol")))
    events = s.order("fire", s.zombie, dice=[1, 1, 4, 1])
    assert keys(events) == ["shot.miss", "did.run_dry", "shot.miss"]
    assert sum(noise.dice for noise in s.state.noises) == 4


def test_one_shot_an_activation_anywhere_in_the_move():
    s = Scene("A....<", A=survivor(4, "rifle"))
    s.order("step", cell=(1, 0))
    s.order("fire", s.zombie, dice=[2])
    assert (s.plan("fire", s.zombie).refusal, s.plan("step", cell=(0, 0)).refusal) == ("already_fired", "")


def test_a_zombie_out_of_sight_is_no_target():
    s = Scene("A.|.<", A=survivor(4, "rifle"))
    assert s.plan("fire", s.zombie).refusal == "no_target"


def test_the_preview_is_exact():
    s = Scene("A...<", A=survivor(4, "heavy_pistol"))
    expected = {"hit": 3 / 4, "kill": 11 / 36, "down": 16 / 36, "empty": 1 / 36}
    assert dict(s.plan("fire", s.zombie).odds) == pytest.approx(expected)


def test_e14_a_volley_split_between_two_zombies():
    s = Scene("A......<<", A=survivor(5, "machine_pistol"))
    s.order("sprint", dice=[2, 3, 6])
    events = s.order("fire", s.zombie, spread=2, dice=[5, 3, 1, 4])
    assert keys(events) == ["shot.hit", "harmed.zombie_dead"]
    assert list(s.world.zombies) == s.zombies[1:]


def test_e17_a_crack_shot_kills_at_range_and_the_party_leaves():
    s = Scene("A......< B", A=survivor(4, "semi_auto_rifle", "crack_shot"))
    s.order("fire", s.zombie, count=1, dice=[6, 2, 3])
    assert keys(s.order("leave")) == ["did.leave", "did.leave"]
    assert (s.state.kills, s.game.over) == (1, True)
