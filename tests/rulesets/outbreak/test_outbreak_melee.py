"""Hand to hand, bites, wounds and infection."""

import pytest

from atz_rogue.engine.rules import Hazard
from atz_rogue.engine.state import Fate
from atz_rogue.procedures.driving.placing import park
from atz_rogue.procedures.driving.riding import embark
from atz_rogue.rulesets.outbreak.melee import scuffle
from atz_rogue.rulesets.outbreak.state import Gait
from atz_rogue.rulesets.outbreak.tables import total
from atz_rogue.rulesets.outbreak.wounds import CountDown
from atz_rogue.world.components import Posture
from tests.rulesets.outbreak.outbreak_scene import MISS, OutbreakScene
from tests.support.scene import keys, only, survivor

BITES = (1, MISS)  # it hits, and the parry fails


def armed(drawing, *kit, rep=4, **given):
    return OutbreakScene(drawing, A=survivor(rep, *kit), **given)


@pytest.mark.parametrize(
    ("rep", "zed", "rager"),
    [(1, 12, 16), (2, 12, 16), (3, 10, 14), (4, 8, 12), (5, 6, 10), (6, 4, 8), (7, 4, 8)],
)
def test_what_a_zombie_needs_against_each_level(rep, zed, rager):
    for kind, needed in (("zed", zed), ("rager", rager)):
        s = armed("A<", rep=rep, kinds=[kind])
        assert only(s.zombies_act(needed + 1), "swing.bite_miss").needed == needed


def test_a_blow_is_harder_against_a_rager_and_against_a_better_fighter():
    s = armed("A<", kinds=["rager"])
    assert s.needs("attack", s.zombie) == 8
    s = armed("AB", gang="B", B=survivor(5))
    assert s.needs("attack", s.B) == 8
    s = armed("AB", gang="B", B=survivor(4, "terrifying"))
    assert s.needs("attack", s.B) == 8


@pytest.mark.parametrize(
    ("who", "state", "change"),
    [("B", Posture.PRONE, 4), ("B", Gait.RUNNING, -2), ("A", Posture.PRONE, -4), ("A", Gait.RUNNING, -2)],
)
def test_posture_and_running(who, state, change):
    s = armed("AB", gang="B")
    figure = getattr(s, who)
    if isinstance(state, Gait):
        s.fighter(figure).gait = state
    else:
        s.body(figure).posture = state
    assert s.needs("attack", s.B) == 10 + change


def test_each_extra_attacker_is_two_for_them_and_two_against_the_outnumbered():
    s = armed("A< <<")
    assert (s.needs("attack", s.zombie), total(scuffle(s.game, s.zombie, s.A))) == (8, 4)
    s = armed("A< <<", "sidewalk_demon")
    assert total(scuffle(s.game, s.zombie, s.A)) == 2


def test_aim_helps_a_blow():
    s = armed("A<")
    s.order("focus")
    assert only(s.order("attack", s.zombie, dice=[15]), "swing").needed == 14


@pytest.mark.parametrize(("kit", "needed"), [(["brawler"], 14), (["runt"], 10), (["knifeman", "knife"], 14)])
def test_attributes(kit, needed):
    s = armed("A<", *kit)
    assert s.needs("attack", s.zombie) == needed


@pytest.mark.parametrize(
    ("weapon", "kills", "mishap"),
    [
        ("chainsaw", [4, 5], "fuel"),
        *((weapon, [5], "dropped") for weapon in ("sword", "fire_axe", "bat", "crowbar", "bludgeon")),
        ("baton", [5], "breaks"),
        ("riot_shield", [5], None),
        ("tonfa", [7], None),
        ("knife", [5], "stuck"),
        ("edged", [5], "stuck"),
    ],
)
def test_hand_weapons_table(weapon, kills, mishap):
    s = armed("A<", weapon)
    assert keys(s.order("attack", s.zombie, dice=[1, *kills[:-1], kills[-1] - 1]))[1] == "harmed.zombie_down"
    assert keys(s.order("attack", s.zombie, dice=[1, *kills]))[1] == "harmed.zombie_dead"
    assert {marker.key for marker in s.game.rules.markers(s.game)} == (
        {"very_loud"} if mishap == "fuel" else set()
    )
    s = armed("A<", weapon)
    assert keys(s.order("attack", s.zombie, dice=[20]))[1:] == [f"did.mishap_{mishap}"] * bool(mishap)
    usable = [kept.id for kept in s.world.people[s.A].weapons if kept.clips]
    assert (usable, len(s.world.piles)) == ([] if mishap else [weapon], mishap == "dropped")


def test_a_dropped_weapon_takes_two_points_to_pick_up():
    s = armed("A<", "bat")
    s.order("attack", s.zombie, dice=[20])
    s.order("take")
    assert (s.world.people[s.A].weapons[0].id, s.pool) == ("bat", 0)


def test_a_fist_does_a_d10_and_a_twenty_breaks_a_bone():
    s = armed("A<")
    assert keys(s.order("attack", s.zombie, dice=[1, 8]))[1] == "harmed.zombie_down"
    s.order("attack", s.zombie, dice=[20, 3])
    assert s.fighter(s.A).damage == 3


def test_with_nothing_to_swing_a_handgun_is_used_unless_told_otherwise():
    s = armed("A<", "pistol")
    assert s.plan("attack", s.zombie).order.verb == "fire"
    assert s.plan("attack", s.zombie, option="bare").noise == 0


@pytest.mark.parametrize(
    ("kit", "needed"), [([], 12), (["riot_shield"], 17), (["tonfa"], 14), (["tonfa"] * 2, 16)]
)
def test_parry(kit, needed):
    s = armed("A<", *kit)
    assert only(s.zombies_act(1, needed), "parry.passed").needed == needed


def test_whoever_parries_must_stay_and_whoever_dodges_may_leave_but_not_attack():
    s = armed(".A<", "pistol")
    s.zombies_act(1, 1)
    assert s.plan("step", cell=(0, 0)).refusal == "parried"
    s = armed(".A<", "pistol")
    s.order("guard", option="dodge")
    assert keys(s.zombies_act(1, 12))[1] == "dodge.passed"
    assert keys(s.walk(1, dx=-1)) == []
    assert (s.cell(s.A), s.plan("fire", s.zombie).refusal) == ((0, 0), "broke_off")


@pytest.mark.parametrize(("kit", "needed"), [([], 12), (["agile"], 14), (["clumsy"], 10)])
def test_otherwise_leaving_takes_a_dodge_roll_and_failing_wastes_the_point(kit, needed):
    s = armed(".A<", *kit)
    s.walk(1, [needed + 1], dx=-1)
    assert (s.cell(s.A), s.pool) == ((1, 0), 2)
    s.order("sprint")
    s.walk(1, [needed], dx=-1)
    assert s.cell(s.A) == (0, 0)


def test_only_the_first_hit_of_each_enemys_activation_is_guarded():
    s = armed("A< .<")
    assert keys(s.zombies_act(1, 1, 1, 1)) == ["swing.bite_hit", "dodge.passed"] * 2
    s = armed("AB", gang="B")
    assert keys(s.order("attack", s.B, dice=[1, 1]))[1] == "parry.passed"
    assert keys(s.order("attack", s.B, dice=[1, 1]))[1] == "harmed.foe_wounded"


def test_a_person_parries_a_blow_and_then_has_an_armour_save():
    s = armed("AB", gang="B", B=survivor(4, protected=True))
    assert keys(s.order("attack", s.B, dice=[1, 13, 10, 8])) == [
        "swing.blow_hit",
        "parry.failed",
        "harmed.foe_saved",
    ]


def test_armour_stops_a_bite_before_any_infection():
    s = OutbreakScene("A<", A=survivor(4, protected=True))
    assert keys(s.zombies_act(*BITES, 8))[2:] == ["armour.passed"]


@pytest.mark.parametrize(
    ("dice", "result"),
    [
        ([1], "critical"),
        ([2], "critical"),
        ([3], "infected"),
        ([10], "infected"),
        ([11, 6], "wounded"),
        ([20, 7], "serious"),
    ],
)
def test_infection_table(dice, result):
    s = armed("B........A<")
    assert keys(s.zombies_act(*BITES, *dice))[2] == f"harmed.{result}"
    assert s.state.conduct[s.A].infected == (result == "infected")
    assert not s.state.conduct[s.A].bitten


def test_a_critical_infection_leaves_a_prone_rager():
    s = armed("B........A<")
    s.zombies_act(*BITES, 1)
    rager = s.world.occupant((9, 0))
    assert (s.world.zombies[rager].kind, s.body(rager).down) == ("rager", True)
    assert (s.state.conduct[s.A].fate, s.state.conduct[s.A].cause) == (Fate.DEAD, "turned")


def test_a_second_infection_is_critical():
    s = armed("B........A<")
    s.fighter(s.A).countdown = 2
    assert keys(s.zombies_act(*BITES, 10))[2] == "harmed.critical"


def test_an_infection_costs_four_skill_and_half_speed_and_turns_in_two_phases():
    s = OutbreakScene("A< B", A=survivor(4, "nerves_of_steel"), B=survivor(4, "nerves_of_steel"), size=(9, 2))
    s.zombies_act(1, MISS, 3)
    assert s.needs("attack", s.zombie) == 12 - 4 + 2
    s.world.remove(s.zombie)
    assert s.inches_left() == 4.5
    assert keys(s.phase(1, 1, 1, 1, 1)) == ["did.failing"]
    assert keys(s.phase(1, 1, 1, 1)) == ["did.turns"]
    rager = s.world.occupant((0, 0))
    assert (s.world.zombies[rager].kind, s.body(rager).down) == ("rager", False)


def test_first_aid_buys_two_phases_once_a_phase_and_three_times_at_most():
    s = OutbreakScene("AB", A=survivor(4, "medic"), B=survivor(3))
    s.fighter(s.B).countdown = 2
    for left in (4, 5, 6):
        s.order("aid", dice=[16])
        assert (s.fighter(s.B).countdown, s.plan("aid").refusal) == (left, "no_patient")
        s.phase(6, 6, 1, 1, 1)
    assert s.plan("aid").refusal == "no_patient"


def test_a_medical_supply_heals_a_d6_once():
    s = OutbreakScene("AB", B=survivor(3))
    s.fighter(s.B).damage, s.state.haul.medical = 9, 2
    s.order("aid", dice=[12, 4])
    assert (s.fighter(s.B).damage, s.state.haul.medical, s.plan("aid").refusal) == (5, 1, "no_patient")


def test_the_cure_ends_an_infection_for_a_point():
    s = armed("A<")
    s.zombies_act(*BITES, 3)
    assert s.plan("cure").refusal == "no_cure"
    s.state.haul.cure = 1
    s.order("cure")
    assert (s.fighter(s.A).countdown, s.state.conduct[s.A].infected, s.state.haul.cure, s.pool) == (
        0,
        False,
        0,
        2,
    )


@pytest.mark.parametrize(
    ("damage", "needed", "runs"), [(1, 8, True), (6, 8, True), (7, 6, False), (12, 6, False)]
)
def test_survivor_damage_table(damage, needed, runs):
    s = armed("A<")
    s.fighter(s.A).damage = damage
    assert (s.needs("attack", s.zombie), not s.plan("sprint").refusal) == (needed, runs)


@pytest.mark.parametrize(("kit", "result"), [([], "dead"), (["hard_as_nails"], "too_tough")])
def test_damage_adds_up_and_thirteen_kills(kit, result):
    s = armed("B........A<", *kit)
    s.fighter(s.A).damage = 3
    assert keys(s.zombies_act(*BITES, 11, 10))[2] == f"harmed.{result}"


def test_a_star_is_larger_than_life_against_the_living():
    s = OutbreakScene("B..AC", gang="B", A=survivor(5, star=True))
    s.call(lambda game: game.rules.harm(game, s.A, Hazard("blast", 2, s.B)), 6, 6, 6)
    assert s.state.conduct[s.A].larger_than_life


def test_a_hazard_that_is_not_deadly_stops_short_of_killing():
    s = armed("A")
    s.call(lambda game: game.rules.harm(game, s.A, Hazard("fall", 2, deadly=False)), 6, 6, 6)
    assert s.fighter(s.A).damage == 12


def test_a_wound_is_carried_in_and_a_serious_one_calls_for_a_recovery_check():
    wounded = survivor(4)
    wounded.wounded = True
    s = OutbreakScene("AB", A=wounded)
    assert s.fighter(s.A).damage == 1
    s.fighter(s.B).damage = 7
    s.order("leave")
    assert s.game.over
    assert [s.state.conduct[person].was_out for person in (s.A, s.B)] == [False, True]
    assert wounded.wounded


def test_a_passenger_who_turns_is_put_out_of_the_vehicle():
    s = OutbreakScene(f"AB{'_' * 12} {'_' * 14} {'_' * 14} {'_' * 14}", size=(0, 8))
    car = park(s.world, "sedan", (7, 2), running=True)
    embark(s.world, car, s.B)
    s.fighter(s.B).countdown = 1
    s.run(CountDown())
    assert ([zombie.kind for zombie in s.world.zombies.values()], s.world.riders(car)) == (["rager"], [])
