"""The range table, its modifiers, the damage table and blasts."""

import pytest

from atz_rogue.engine.table_odds import ShotQuestion
from atz_rogue.rulesets import ruleset
from atz_rogue.world.components import Posture
from tests.rulesets.akula.akula_scene import AkulaScene, lane
from tests.support.scene import keys, only, survivor

PRINTED = {
    "pistol": (1, 3, 6, 10),
    "machine_pistol": (3, 3, 6, 10),
    "pump_shotgun": (1, 5, 10, 15),
    "smg": (2, 5, 10, 15),
    "rifle": (1, 5, 10, 20),
    "assault_rifle": (2, 5, 10, 20),
    "lmg": (3, 10, 20, None),
    "scoped_rifle": (1, 10, 20, None),
}
CONVERTED = {
    "heavy_pistol": (1, 3, 6, 10),
    "heavy_machine_pistol": (3, 3, 6, 10),
    "double_shotgun": (2, 5, 10, 15),
    "carbine": (1, 5, 10, 20),
    "semi_auto_rifle": (2, 5, 10, 20),
    "bow": (1, 5, 10, 15),
    "crossbow": (1, 5, 10, 15),
}


def shooter(inches, *kit, rep=3, **given):
    return AkulaScene(lane(inches), A=survivor(rep, *kit), **given)


def fire(s, *dice, **details):
    return s.order("fire", s.zombie, dice=dice, **details)


@pytest.mark.parametrize(("gun", "row"), (PRINTED | CONVERTED).items())
def test_each_gun_has_its_dice_and_its_three_bands(gun, row):
    dice, short, medium, long = row
    for inches, needed in ((short, 4), (short + 1, 5), (medium, 5), (medium + 1, 6), (long or 70, 6)):
        assert keys(fire(shooter(inches, gun), *[needed - 1] * dice)) == ["shot.miss"]
        assert only(fire(shooter(inches, gun), *[needed] * dice, *[1] * dice), "shot").hits == dice
    if long:
        s = shooter(long + 1, gun)
        assert s.plan("fire", s.zombie).refusal == "out_of_range"


@pytest.mark.parametrize(("die", "result"), list(enumerate(["unhurt"] * 2 + ["down"] * 2 + ["dead"] * 2, 1)))
def test_the_damage_table(die, result):
    s = shooter(3, "pistol")
    assert keys(fire(s, 4, die)) == ["shot.hit", f"harmed.zombie_{result}"]
    assert s.gone(s.zombie) == (result == "dead")


@pytest.mark.parametrize(
    ("rep", "kit", "needed", "kills_on"),
    [
        (1, ["rifle"], 5, 5),
        (4, ["rifle"], 4, 5),
        (5, ["rifle"], 3, 4),
        (3, ["rifle", "crack_shot"], 3, 4),
        (5, ["rifle", "crack_shot"], 3, 4),
        (3, ["pump_shotgun"], 4, 4),
        (3, ["lmg"], 4, 4),
        (3, ["heavy_pistol"], 4, 4),
        (3, ["crossbow"], 4, 4),
    ],
)
def test_skill_adds_to_both_rolls_and_some_guns_to_damage(rep, kit, needed, kills_on):
    for die in (kills_on - 1, kills_on):
        s = shooter(3, *kit, rep=rep)
        assert only(fire(s, needed, die, count=1), "shot").needed == (needed,)
        assert s.gone(s.zombie) == (die == kills_on)


def test_aiming_is_an_action_that_adds_to_both_rolls_of_every_die():
    s = shooter(5, "smg")
    s.order("focus")
    assert s.plan("focus").refusal == "not_now"
    assert only(fire(s, 3, 3, 1, 4), "shot").hits == 2 and s.gone(s.zombie)


def test_an_aim_does_not_outlast_the_go():
    s = shooter(5, "rifle")
    s.order("focus")
    s.deal("♥")
    assert only(fire(s, 3), "shot").needed == (4,)


@pytest.mark.parametrize(("injuries", "inches", "needed"), [(1, 3, 5), (2, 3, 6), (2, 10, 6)])
def test_each_injury_is_one_off_but_a_six_always_hits(injuries, inches, needed):
    s = shooter(inches, "pistol")
    s.akula.markers[s.A] = injuries
    assert only(fire(s, 1), "shot").needed == (needed,)


def test_later_shots_may_go_to_a_target_within_an_inch_of_the_first():
    s = AkulaScene("A..<.< ...<", A=survivor(3, "machine_pistol"))
    assert s.plan("fire", s.zombie, spread=3).refusal == "nobody_in_spread"
    fire(s, 4, 1, 5, 4, 5, spread=2)
    assert [s.gone(zed) for zed in s.zombies] == [True, False, True]


def test_a_knocked_back_zed_does_nothing_until_the_joker():
    s = shooter(1, "pistol")
    fire(s, 4, 3)
    assert keys(s.black("number")) == [] and s.plan("step", cell=(0, 1)).odds == ()
    assert keys(s.joker()) == [] and s.body(s.zombie).posture is Posture.STANDING


def test_a_tank_ignores_knock_backs_and_falls_to_the_third_headshot():
    s = shooter(3, "machine_pistol", kinds=["tank"])
    fire(s, 4, 4, 4, 3, 5, 6)
    assert (s.markers(s.zombie), s.body(s.zombie).down) == (2, False)
    fire(s, 4, 1, 1, 5)
    assert s.gone(s.zombie)


def test_a_horde_takes_five_headshots():
    s = AkulaScene("A", size=(9, 3), A=survivor(3, "machine_pistol"))
    horde = s.add_horde((3, 0))
    s.order("fire", horde, dice=[4, 4, 4, 5, 5, 5])
    s.order("fire", horde, dice=[4, 4, 1, 4, 5])
    assert (s.markers(horde), s.body(horde).down) == (4, False)
    s.deal("♥")
    s.order("fire", horde, dice=[4, 1, 1, 5])
    assert s.gone(horde) and list(s.world.occupants) == [(0, 0)]


@pytest.mark.parametrize("gun", ["single_shotgun", "double_shotgun", "crossbow"])
def test_some_guns_take_an_action_to_reload_but_no_clip(gun):
    s = shooter(3, gun)
    fire(s, 1, count=1)
    assert s.plan("fire", s.zombie).refusal == "empty"
    s.order("reload")
    (weapon,) = s.world.people[s.A].weapons
    assert weapon.ready and weapon.clips == 4 and not s.actions()


@pytest.mark.parametrize(("kit", "dice"), [((), 1), (("ambidextrous",), 2)])
def test_two_guns_add_a_die_for_the_ambidextrous(kit, dice):
    s = shooter(3, "pistol", "pistol", *kit)
    s.world.people[s.A].hold(*s.world.people[s.A].weapons)
    assert s.plan("fire", s.zombie).order.count == dice


@pytest.mark.parametrize(
    ("die", "protected", "result"),
    [(2, False, "unhurt"), (3, False, "hurt"), (5, False, "dead"), (3, True, "unhurt"), (5, True, "hurt")],
)
def test_a_shot_at_the_living(die, protected, result):
    s = AkulaScene("A..G", gang="G", A=survivor(3, "pistol"), G=survivor(3, protected=protected))
    assert keys(s.order("fire", s.G, dice=[4, die]))[1] == f"harmed.foe_{result}"


def test_only_the_living_have_cover():
    s = AkulaScene("A.-G ..-<", gang="G", A=survivor(3, "pistol"))
    assert [s.plan("fire", each).chance("hit") for each in (s.G, s.zombie)] == pytest.approx([1 / 3, 1 / 2])


@pytest.mark.parametrize(
    ("bomb", "rounds", "bands"),
    [("pipe_bomb", 1, (5, 10)), ("rocket_launcher", 1, (5, 15, 25)), ("grenade_launcher", 2, (5, 15, 25))],
)
def test_each_explosive_has_its_dice_and_bands(bomb, rounds, bands):
    for needed, inches in enumerate(bands, 4):
        s = shooter(inches, bomb)
        events = s.order("throw", s.zombie, dice=[needed] * rounds + [1] * rounds)
        assert [e.needed for e in events if e.key == "lob.lands"] == [needed] * rounds
    s = shooter(bands[-1] + 1, bomb)
    assert s.plan("throw", s.zombie).refusal


@pytest.mark.parametrize(("bomb", "die"), [("pipe_bomb", 5), ("rocket_launcher", 4)])
def test_a_blast_is_three_inches_across_and_rolls_for_each_figure(bomb, die):
    s = AkulaScene("A...<<< ...<", A=survivor(3, bomb))
    s.order("throw", s.zombie, dice=[4, die, die - 1, die])
    assert [s.gone(zed) for zed in s.zombies] == [True, False, False, True]


def test_a_miss_scatters_by_direction_and_inches():
    s = AkulaScene("A...<...<", A=survivor(3, "pipe_bomb"))
    assert only(s.order("throw", s.zombie, dice=[3, 3, 4, 6]), "blast").cell == (8, 0)
    assert [s.gone(zed) for zed in s.zombies] == [False, True]


def test_a_friend_under_the_blast_is_a_warning():
    s = AkulaScene("A..B<", A=survivor(5, "pipe_bomb"))
    assert s.plan("throw", s.zombie).warning == "friend_in_blast"


def test_the_odds_command_agrees_with_the_arithmetic():
    odds = ruleset("akula").shot_odds(ShotQuestion(5, "assault_rifle", 8))
    assert odds == pytest.approx({"hit": 1 - 0.5**2, "kill": 1 - 0.75**2, "empty": 0})
    assert ruleset("akula").shot_odds(ShotQuestion(5, "pistol", 11))["hit"] == 0
