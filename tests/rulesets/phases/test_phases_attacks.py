"""To hit, damage, injuries and the weapon table."""

import pytest

from atz_rogue.engine.rules import Hazard
from atz_rogue.engine.state import Fate
from atz_rogue.engine.table_odds import MeleeQuestion, ShotQuestion
from atz_rogue.procedures.driving.placing import park
from atz_rogue.procedures.driving.riding import embark
from atz_rogue.rulesets import ruleset
from atz_rogue.rulesets.phases.tables import roll_bonus
from atz_rogue.world.components import Posture
from tests.rulesets.phases.phases_scene import QUIET, PhasesScene, plain
from tests.support.scene import keys, only, survivor

CLEAN = 5  # an infection die


@pytest.mark.parametrize(("die", "result"), [(3, "shot.miss"), (4, "shot.hit")])
def test_the_living_hit_on_four(die, result):
    s = PhasesScene("A..<", A=plain("pistol"))
    assert keys(s.order("fire", s.zombie, dice=[die, 1][: die - 2]))[0] == result


def test_a_natural_six_hits_and_a_natural_one_misses():
    s = PhasesScene("A" + "." * 20 + "<", A=survivor(1, "assault_rifle"))
    assert only(s.order("fire", s.zombie, dice=[5, 6, 1]), "shot").hits == 1
    s = PhasesScene("A.<", A=survivor(7, "rifle", "crack_shot"))
    assert keys(s.order("fire", s.zombie, dice=[1])) == ["shot.miss"]


@pytest.mark.parametrize(("cells", "needed"), [(6, 2), (7, 3), (12, 3), (13, 4), (18, 4), (19, 5), (48, 5)])
def test_range_bands(cells, needed):
    s = PhasesScene("A" + "." * (cells - 1) + "<", A=survivor(4, "rifle"))
    assert s.needs("fire") == (needed, 0)


def test_a_gun_reaches_as_far_as_under_atz():
    s = PhasesScene("A" + "." * 12 + "<", A=plain("pistol"))
    assert s.plan("fire", s.zombie).refusal == "out_of_range"


@pytest.mark.parametrize(
    ("rep", "needs"),
    [(1, (5, -1)), (2, (5, 0)), (3, (4, 0)), (4, (3, 0)), (5, (3, 1)), (6, (2, 1)), (7, (2, 2))],
)
def test_rep(rep, needs):
    assert PhasesScene("A.<", A=survivor(rep, "pistol")).needs("fire") == needs


@pytest.mark.parametrize(
    ("verb", "kit", "needed"),
    [
        ("fire", ("pistol", "crack_shot"), 3), ("fire", ("pistol", "brawler"), 4),
        ("attack", ("bludgeon", "brawler"), 3), ("attack", ("knife", "knifeman"), 3),
        ("attack", ("bludgeon", "knifeman"), 4), ("attack", ("bludgeon", "runt"), 5),
    ],
)  # fmt: skip
def test_skills(verb, kit, needed):
    assert PhasesScene("A<", A=plain(*kit)).needs(verb)[0] == needed


def test_the_living_are_at_minus_one_by_hand_against_the_terrifying():
    s = PhasesScene("AB", gang="B", A=plain("bludgeon"), B=plain("terrifying"))
    assert s.needs("attack", s.B) == (5, 0)


@pytest.mark.parametrize(("drawing", "needs"), [("A..-<", (5, -1)), ("A-..<", (4, 0)), ("A-<", (5, -1))])
def test_partial_cover_is_minus_one_to_hit_and_damage(drawing, needs):
    assert PhasesScene(drawing, A=plain("pistol")).needs("fire") == needs


def test_difficulty_is_at_most_three_either_way():
    assert roll_bonus(("moving_vehicle", "moving_vehicle", "range")) == -4
    assert roll_bonus((), 5) == 3


def test_shooting_from_a_moving_vehicle_is_difficult_and_nobody_aboard_grapples():
    s = PhasesScene("A... .... .... .... .... ......<", size=(12, 12), A=plain("pistol"))
    car = park(s.world, "sedan", (3, 5), running=True)
    embark(s.world, car, s.A)
    s.world.move(s.zombie, (s.cell(s.A)[0] + 4, s.cell(s.A)[1] + 3))
    still = s.needs("fire")[0]
    car.speed = 6
    assert s.needs("fire")[0] == min(6, still + 2)
    car.speed = 0
    s.world.move(s.zombie, next(c for c in s.world.level.neighbours(s.cell(s.A)) if s.world.vacant(c)))
    assert s.plan("shove", s.zombie).refusal == "no_room_to_grapple"


@pytest.mark.parametrize(("injuries", "needs"), [(1, (5, -1)), (2, (6, -2))])
def test_each_injury_is_minus_one_on_every_roll(injuries, needs):
    s = PhasesScene("A.<", A=plain("pistol"))
    s.injure(s.A, injuries)
    assert s.needs("fire") == needs
    assert s.game.rules.test_odds(s.game, s.A, 2) == pytest.approx((3 - injuries) / 6)


@pytest.mark.parametrize(
    ("die", "result", "injuries"),
    [(1, "staggered", 0), (3, "staggered", 0), (4, "hurt", 1), (5, "hurt", 1), (6, "dead", 0)],
)
def test_damage(die, result, injuries):
    s = PhasesScene("A..<", A=plain("pistol"))
    assert keys(s.order("fire", s.zombie, dice=[4, die]))[1] == f"harmed.zombie_{result}"
    assert (s.condition(s.zombie).injuries, s.condition(s.zombie).staggered) == (injuries, die < 6)
    assert (s.zombie in s.world.bodies) == (die < 6)


def test_staggers_cost_one_action_however_many_there_are():
    s = PhasesScene("A<", A=plain("sword"))
    s.order("attack", s.zombie, dice=[4, 1, 4, 1])
    assert s.game.rules.enemy_status(s.game, s.zombie) == "staggered"
    assert keys(s.zombies_act()) == []
    assert keys(s.zombies_act(1)) == ["blow.miss"]


def test_three_injuries_down_a_zombie_which_then_dies_to_one_act_with_no_roll():
    s = PhasesScene("A< B.", A=plain("bludgeon"))
    s.injure(s.zombie, 2)
    assert keys(s.order("attack", s.zombie, dice=[4, 4]))[1] == "harmed.zombie_out"
    assert (keys(s.zombies_act()), keys(s.zombies_act()), s.body(s.zombie).posture) == ([], [], Posture.OUT)
    assert keys(s.order("finish", s.zombie))[1] == "harmed.zombie_dead"
    assert s.state.kills == 1


def test_a_downed_zombie_does_not_stop_a_search():
    s = PhasesScene("##### #A.<# ##+##", A=plain("pistol"))
    s.world.sites[0].entered = True
    s.injure(s.zombie, 2)
    s.order("fire", s.zombie, dice=[4, 4])
    s.next_turn(QUIET)
    assert not s.plan("search").refusal


def test_a_downed_human_must_be_hit_and_then_dies_with_no_damage_roll():
    s = PhasesScene("AB CD", gang="B", A=plain("bludgeon"))
    s.injure(s.B, 2)
    assert keys(s.order("attack", s.B, dice=[4, 4]))[1] == "harmed.foe_out"
    assert not s.plan("capture", s.B).refusal
    assert keys(s.order("finish", s.B, dice=[3])) == ["blow.miss"]
    assert keys(s.order("finish", s.B, dice=[4])) == ["blow.hit", "harmed.foe_dead"]


@pytest.mark.parametrize(
    ("dice", "result"),
    [
        ([6, 4, CLEAN], "hurt"),
        ([6, 3], "dead"),
        ([4, 4], "staggered"),
        ([4, 3, CLEAN], "hurt"),
        ([3], "staggered"),
    ],
)
@pytest.mark.parametrize("armour", [{"protected": True}, {}])
def test_armour_lessens_death_or_injury_on_four(dice, result, armour):
    s = PhasesScene("<AB", A=plain(*["sports_pads"] * (not armour), **armour))
    assert keys(s.zombies_act(5, *dice))[1] == f"harmed.{result}"


def test_hard_as_nails_turns_one_death_into_two_injuries():
    s = PhasesScene("<AB", A=plain("hard_as_nails"))
    assert keys(s.zombies_act(5, 6, CLEAN, CLEAN))[1] == "harmed.too_tough"
    assert s.condition(s.A).injuries == 2
    assert keys(s.zombies_act(5, 6))[1] == "harmed.dead"


def test_a_star_is_saved_from_the_living_but_not_from_the_dead():
    s = PhasesScene("<AC....B", gang="B", A=survivor(5, star=True))
    s.play(lambda: s.game.rules.harm(s.game, s.A, Hazard("blast", 1, s.B)), [6])
    assert (s.body(s.A).posture, s.state.conduct[s.A].larger_than_life) == (Posture.OUT, True)
    s.zombies_act(5)
    assert s.state.conduct[s.A].fate is Fate.DEAD


@pytest.mark.parametrize(
    ("hazard", "odds"), [(Hazard("crash", 3), 3 / 6), (Hazard("fall", 3, deadly=False), 0)]
)
def test_a_hazard_adds_its_impact_above_one_to_damage(hazard, odds):
    s = PhasesScene("A")
    assert s.game.rules.harm_odds(s.game, s.A, hazard) == odds


@pytest.mark.parametrize(
    ("weapon", "hits", "damage"),
    [
        (None, 1, -2), ("bludgeon", 1, 0), ("fire_axe", 1, 1), ("sword", 2, 0), ("chainsaw", 2, 1),
        ("edged", 1, 1), ("knife", 1, 1), ("bat", 1, 0), ("crowbar", 1, 0), ("baton", 1, 0), ("tonfa", 1, 0),
        ("riot_shield", 1, 0),
    ],
)  # fmt: skip
def test_hand_weapon_table(weapon, hits, damage):
    s = PhasesScene("A<", A=plain(*filter(None, [weapon])))
    fuel = [1] * 4 * (weapon == "chainsaw")
    events = s.order("attack", s.zombie, dice=[*[3] * (hits - 1), 4, 1, *fuel])
    assert (len(only(events, "blow").dice), only(events, "harmed").needed) == (hits, damage)


@pytest.mark.parametrize(
    ("weapon", "hit", "hits", "damage", "shots", "reload"),
    [
        ("throwing_knives", 0, 2, -1, 3, 1), ("bricks", 0, 1, 0, 3, 1), ("bow", 0, 1, 1, 6, 1),
        ("slingshot", 0, 1, 1, 6, 1), ("crossbow", 0, 1, 2, 1, 1), ("pistol_crossbow", 0, 1, 2, 1, 1),
        ("pistol", 0, 1, 0, 6, 1), ("heavy_pistol", 0, 1, 1, 6, 1), ("rifle", 1, 1, 0, 6, 1),
        ("carbine", 1, 1, 0, 6, 1), ("semi_auto_rifle", 1, 1, 0, 6, 1), ("scoped_rifle", 1, 1, 1, 6, 1),
        ("scoped_semi_auto_rifle", 1, 1, 1, 6, 1), ("pump_shotgun", 0, 1, 2, 6, 1),
        ("single_shotgun", 0, 1, 2, 1, 1), ("double_shotgun", 0, 2, 2, 1, 1),
        ("assault_rifle", 0, 2, 0, 6, 1), ("smg", 0, 2, 0, 6, 1), ("machine_pistol", 0, 2, 0, 6, 1),
        ("heavy_machine_pistol", 0, 2, 1, 6, 1), ("lmg", 0, 5, 1, 6, 2),
    ],
)  # fmt: skip
def test_gun_table(weapon, hit, hits, damage, shots, reload):
    s = PhasesScene("A..<", A=plain(weapon), kinds=["grabber"])
    assert s.needs("fire") == (4 - hit, damage)
    for _ in range(shots):
        noise = s.plan("fire", s.zombie).noise
        s.order("fire", s.zombie, dice=[1] * hits)
        s.next_turn(*[QUIET] * noise)
    for _ in range(reload):
        assert s.plan("fire", s.zombie).refusal == "empty"
        s.order("reload")
        s.next_turn()
    assert not s.plan("fire", s.zombie).refusal
    assert s.world.people[s.A].weapons[0].clips == (3 if shots == 6 else 4)


def test_hits_are_shared_out_before_rolling_and_spend_one_shot():
    s = PhasesScene("A...< ....<", A=plain("lmg"))
    events = s.order("fire", s.zombie, spread=2, dice=[4, 5, 1, 4, 5])
    assert keys(events) == ["shot.hit", "harmed.zombie_dead", "harmed.zombie_dead"]
    assert s.survivor(s.A).fired == {"lmg": 1}


def test_a_sword_can_strike_two():
    s = PhasesScene("<A<", A=plain("sword"))
    events = s.order("attack", s.zombie, spread=2, dice=[4, 6, 4, 6])
    assert keys(events).count("harmed.zombie_dead") == 2


def test_the_ambidextrous_make_an_extra_hit_with_two_handguns():
    sheet = plain("pistol", "pistol", "ambidextrous")
    sheet.hold(*sheet.weapons)
    s = PhasesScene("A..<", A=sheet)
    assert s.plan("fire", s.zombie).order.count == 2


def test_a_gun_shoots_normally_in_contact_and_is_preferred_to_fists():
    s = PhasesScene("A<", A=plain("heavy_pistol"))
    assert s.needs("fire") == (4, 1)
    assert keys(s.order("attack", s.zombie, dice=[4, 5])) == ["shot.hit", "harmed.zombie_dead"]


def test_odds_away_from_the_table():
    rules = ruleset("phases")
    shot = rules.shot_odds(ShotQuestion(4, "pump_shotgun", 8, cover=True))
    assert shot == pytest.approx({"hit": 2 / 6, "kill": 2 / 6 * 2 / 6, "empty": 0})
    assert rules.melee_odds(MeleeQuestion(3, "bludgeon", 1)) == pytest.approx({"win": 1 / 2, "lose": 1 / 6})
