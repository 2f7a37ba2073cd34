"""Spotting, the shooting modifiers, the missile weapons table and grenades."""

import pytest

from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import on_storey
from atz_rogue.engine.table_odds import MeleeQuestion, ShotQuestion
from atz_rogue.procedures.driving.placing import park
from atz_rogue.procedures.driving.riding import embark
from atz_rogue.rulesets import ruleset
from atz_rogue.rulesets.outbreak.melee import blow_at
from atz_rogue.rulesets.outbreak.sightlines import sighting
from atz_rogue.rulesets.outbreak.state import Gait
from atz_rogue.rulesets.outbreak.tables import total
from atz_rogue.world.components import Posture
from tests.rulesets.outbreak.outbreak_scene import MISS, OutbreakScene
from tests.support.scene import keys, only, survivor


def gunman(drawing, *kit, rep=4, **given):
    return OutbreakScene(drawing, A=survivor(rep, *(kit or ["pistol"])), **given)


@pytest.mark.parametrize(("rep", "skill"), list(enumerate((6, 8, 10, 12, 14, 16, 18), 1)))
def test_skill_follows_rep(rep, skill):
    s = gunman("A.......<", rep=rep)
    assert s.needs("fire", s.zombie) == skill


@pytest.mark.parametrize(
    ("drawing", "needed"),
    [("A...<", 18), ("A....<", 12), ('A...."<', 10), ("A....c<", 8), ("A....-<", 6), ("A-....<", 12)],
)
def test_range_and_the_three_grades_of_cover(drawing, needed):
    s = gunman(drawing)
    assert s.needs("fire", s.zombie) == needed


def test_a_building_is_hard_cover_only_from_outside():
    s = gunman("......#########  A.....'......<#  ......#B......#  ......#########", B=survivor(4, "pistol"))
    assert "hard_cover" in sighting(s.game, s.A, s.zombie)
    assert sighting(s.game, s.B, s.zombie) == ()


def test_aim_adds_two_a_point_up_to_four():
    s = gunman("A.......<")
    s.order("focus")
    assert s.needs("fire", s.zombie) == 14
    s.order("focus")
    assert (s.needs("fire", s.zombie), s.plan("focus").refusal) == (16, "fully_aimed")


def test_moving_loses_the_aim():
    s = gunman("A........<")
    s.order("focus")
    s.walk(1)
    assert s.needs("fire", s.zombie) == 12


def test_a_moving_target_and_a_running_shooter_are_each_minus_four():
    s = gunman("A.......<")
    s.ghoul(s.zombie).moving = True
    assert s.needs("fire", s.zombie) == 8
    s.order("sprint")
    s.walk(1)
    assert s.needs("fire", s.zombie) == 4


@pytest.mark.parametrize(("drawing", "target", "shooter"), [("A.......<", 8, 16), ("A...<", 12, 12)])
def test_being_prone_counts_only_beyond_four_inches(drawing, target, shooter):
    s = gunman(drawing, rep=4 if "......" in drawing else 1)
    s.body(s.zombie).posture = Posture.STUNNED
    assert s.needs("fire", s.zombie) == target
    s.body(s.zombie).posture = Posture.STANDING
    s.order("prone")
    assert s.needs("fire", s.zombie) == shooter


@pytest.mark.parametrize(("hills", "change"), [("3", 2), ("6", 4), ("2", 0), ("........3", -2)])
def test_height_is_two_a_storey(hills, change):
    s = gunman("A.......<", hills=hills)
    assert total(sighting(s.game, s.A, s.zombie)) == change


@pytest.mark.parametrize(("trait", "running", "needed"), [("crack_shot", False, 14), ("agile", True, 12)])
def test_attributes(trait, running, needed):
    s = gunman("A.......<", "pistol", trait)
    s.fighter(s.A).gait = Gait.RUNNING if running else Gait.STILL
    assert s.needs("fire", s.zombie) == needed


def test_a_one_always_hits_and_a_twenty_never_does():
    s = gunman("A....-<", rep=1)
    s.ghoul(s.zombie).moving = True
    assert keys(s.order("fire", s.zombie, dice=[1, 1, 9])) == [
        "spot.passed",
        "shot.hit",
        "harmed.zombie_dead",
    ]
    s = gunman("A..<", rep=7)
    assert keys(s.order("fire", s.zombie, dice=[20])) == ["shot.miss", "did.run_dry"]


def test_a_target_in_cover_is_spotted_first_and_stays_spotted():
    s = gunman('A...."<', "smg")
    assert s.plan("fire", s.zombie).cost == "points_2"
    assert keys(s.order("fire", s.zombie, dice=[11])) == ["spot.failed"]
    assert keys(s.order("fire", s.zombie, dice=[10, MISS])) == ["spot.passed", "shot.miss"]
    s.phase(6, 1, 1, 1)
    assert s.plan("fire", s.zombie).cost == "points_1"


def test_aim_and_a_scope_help_spotting():
    s = gunman('A...."<', "scoped_rifle")
    s.order("focus")
    assert only(s.order("spot", s.zombie, dice=[14]), "spot.passed").needed == 14
    assert s.plan("spot", s.zombie).refusal == "already_spotted"


@pytest.mark.parametrize(("damage", "result"), [(1, "down"), (8, "down"), (9, "dead")])
@pytest.mark.parametrize("kind", ["zed", "rager"])
def test_zombie_damage_table(kind, damage, result):
    s = gunman("A.......<", kinds=[kind])
    assert keys(s.order("fire", s.zombie, dice=[1, damage]))[1] == f"harmed.zombie_{result}"


def test_zombies_do_not_accumulate_damage():
    s = gunman("A.......<", "smg")
    for _ in range(2):
        s.order("fire", s.zombie, dice=[1, 8])
    assert s.body(s.zombie).down


@pytest.mark.parametrize(
    ("weapon", "inches", "kills", "floors", "marker"),
    [
        ("pistol", 25, [9], [8], "loud"),
        ("heavy_pistol", 25, [7], [6], "loud"),
        ("assault_rifle", 48, [9], [8], "loud"),
        ("rifle", 48, [9], [8], "loud"),
        ("pump_shotgun", 12, [4, 5], [4, 4], "very_loud"),
        ("pump_shotgun", 13, [9], [8], "very_loud"),
        ("double_shotgun", 12, [4, 5], [4, 4], "very_loud"),
        ("lmg", 48, [2, 2, 2, 3], [2, 2, 2, 2], "very_loud"),
        ("bow", 18, [9], [8], None),
        ("crossbow", 18, [9], [8], None),
        ("slingshot", 12, [5], [4], None),
    ],
)
def test_missile_weapons_table(weapon, inches, kills, floors, marker):
    for damage, dead in ((kills, True), (floors, False)):
        s = gunman(f"A{'.' * (inches - 1)}<", weapon)
        s.order("fire", s.zombie, dice=[1, *damage])
        assert (s.zombie not in s.world.bodies) == dead
        assert [each.key for each in s.game.rules.markers(s.game)] == [marker] * bool(marker)


@pytest.mark.parametrize(("weapon", "inches"), [("pistol", 26), ("double_shotgun", 13)])
def test_printed_ranges(weapon, inches):
    s = gunman(f"A{'.' * (inches - 1)}<", weapon)
    assert s.plan("fire", s.zombie).refusal == "out_of_range"


@pytest.mark.parametrize(
    ("weapon", "clips"),
    [*((gun, 3) for gun in ("pistol", "assault_rifle", "pump_shotgun", "lmg", "rifle", "double_shotgun")),
     *((bow, 4) for bow in ("bow", "crossbow", "slingshot"))],
)  # fmt: skip
def test_a_twenty_empties_a_gun_or_snaps_a_string(weapon, clips):
    s = gunman("A.......<", weapon)
    s.order("fire", s.zombie, dice=[20])
    gun = s.world.people[s.A].weapons[0]
    assert (gun.ready, gun.clips, s.plan("fire", s.zombie).refusal) == (0, clips, "empty")


RANK = "......< ......< A.....< ......< ......<"


@pytest.mark.parametrize(
    ("weapon", "damage", "results"),
    [
        ("pump_shotgun", [9, 8], ["dead", "down"]),
        ("lmg", [9, 8, 9, 1], ["dead", "down", "dead", "down"]),
        ("double_shotgun", [20, 7], ["dead"] * 3),
        ("double_shotgun", [20, 6], ["down"] * 3),
    ],
)
def test_templates_share_the_damage_across_the_line_of_fire(weapon, damage, results):
    s = gunman(RANK, weapon)
    events = s.order("fire", s.zombies[2], dice=[1, *damage])
    assert keys(events)[1:] == [f"harmed.zombie_{result}" for result in results]


def test_a_template_is_laid_to_spare_a_friend_and_warns_when_it_cannot():
    s = gunman("......B A.....< ......<", "pump_shotgun")
    assert s.plan("fire", s.zombie).targets == tuple(s.zombies)
    s = gunman("......B A.....< ......C", "pump_shotgun")
    assert s.plan("fire", s.zombie).chance("hit_friend") == 0.6


def test_in_contact_only_a_handgun_fires_and_it_uses_the_melee_table():
    s = gunman("A< .<")
    assert s.needs("fire", s.zombie) == 10
    s = gunman("A<", "rifle")
    assert s.plan("fire", s.zombie).refusal == "in_melee"


@pytest.mark.parametrize(
    ("armour", "weapon", "save"),
    [("sports_pads", "pistol", 4), (None, "pistol", 8), ("military_armour", "pistol", 12), (None, "lmg", 3)],
)
def test_armour_saves(armour, weapon, save):
    for die, result in ((save, "saved"), (save + 1, "wounded")):
        target = survivor(4, *[armour] * bool(armour), protected=not armour)
        s = gunman("A.......B", weapon, gang="B", B=target)
        damage = [1] * (4 if weapon == "lmg" else 1)
        assert keys(s.order("fire", s.B, dice=[1, *damage, die]))[1] == f"harmed.foe_{result}"


def test_a_grenade_has_a_kill_zone_and_a_danger_zone():
    s = gunman("A.....<<.<<", "grenade", size=(0, 3))
    events = s.order("throw", s.zombie, dice=[12, 2, 2, 2, 3, 2, 2, 2, 2, 6])
    assert keys(events)[2:] == [
        "blast.bang",
        "mishap.zombie_dead",
        "mishap.zombie_down",
        "mishap.zombie_down",
    ]
    assert not s.body(s.zombies[3]).down
    assert [(marker.cell, marker.key) for marker in s.game.rules.markers(s.game)] == [((6, 0), "very_loud")]


def test_a_grenade_that_misses_scatters_and_a_friend_near_it_is_warned_of():
    s = gunman("A.....<..B", "grenade", size=(14, 3))
    assert s.plan("throw", s.zombie).warning == "friend_in_blast"
    events = s.order("throw", s.zombie, dice=[13, 3, 3, 1, 1, 1, 1, 6])
    assert only(events, "blast").cell == (9, 0)
    assert (s.fighter(s.B).damage, s.fighter(s.B).fright.reasons) == (4, ("blasted",))


def test_a_molotov_lights_a_fire():
    s = gunman("A.....<", "molotov", size=(9, 3))
    s.order("throw", s.zombie, dice=[1, 1, 1])
    assert blow_at(s.game, s.A, s.zombie, (), s.fighter(s.A))[0].reasons == ("foe_burning",)
    assert terrain().ids[s.world.level.tiles[6, 0]] == "flames"


def test_table_odds():
    rules = ruleset("outbreak")
    assert rules.shot_odds(ShotQuestion(4, "pistol", 8)) == {"hit": 0.6, "kill": 0.36, "empty": 0.05}
    covered = ShotQuestion(4, "pistol", 8, human=True, cover=True, protected=True)
    assert rules.shot_odds(covered)["kill"] == pytest.approx(0.4 * 0.4 * 0.6)
    assert rules.melee_odds(MeleeQuestion(4, "bat", 1)) == {"win": 0.6, "lose": 0.16}
    assert rules.melee_odds(MeleeQuestion(4, "bat", 2))["lose"] == pytest.approx(1 - 0.8**2)


def test_a_roof_is_two_to_hit_from_and_two_against():
    s = gunman("A.......<", size=(0, 3), above=["....."])
    s.world.move(s.A, on_storey((0, 0), 1))
    assert "from_above" in sighting(s.game, s.A, s.zombie)
    assert "target_higher" in sighting(s.game, s.zombie, s.A)


def test_a_moving_vehicle_is_minus_four_both_ways():
    s = gunman(f"{'_' * 20}< {'_' * 21} {'_' * 21} A{'_' * 20}", size=(0, 9))
    car = park(s.world, "sedan", (5, 2), running=True)
    embark(s.world, car, s.A)
    assert "riding" not in sighting(s.game, s.A, s.zombie)
    car.speed = 6
    assert total(sighting(s.game, s.A, s.zombie)) == -4
    assert "target_moving" in sighting(s.game, s.zombie, s.A)
