"""What the dead do with their points, and the attack that stepping near one invites."""

import pytest

from atz_rogue.content.setting import Area
from atz_rogue.content.terrain import terrain
from atz_rogue.engine.decisions import END
from atz_rogue.rulesets.outbreak.horde import stir_the_rest
from atz_rogue.world.components import Posture
from tests.rulesets.outbreak.outbreak_scene import MISS, OutbreakScene
from tests.support.scene import keys, only, survivor


def columns(s):
    return [s.cell(zombie)[0] for zombie in s.zombies]


@pytest.mark.parametrize(("kind", "moves", "points"), [("zed", 6, 2), ("rager", 18, 3)])
def test_a_zed_has_two_points_of_three_inches_and_a_rager_three_of_six(kind, moves, points):
    s = OutbreakScene(f"A{'.' * 29}<", kinds=[kind], size=(0, 2))
    s.world.zombies[s.zombie].heard = ((0, 0),)
    s.zombies_act(pool=10)
    assert (columns(s), s.their_pool) == ([30 - moves], 10 - points)


def test_three_act_at_a_time_nearest_first_and_each_draws_on_the_pool_once():
    s = OutbreakScene("A........<<<<", size=(0, 2))
    s.zombies_act()
    assert [s.ghoul(zombie).acted for zombie in s.zombies] == [True, True, True, False]
    s.zombies_act(pool=12)
    assert (s.their_pool, columns(s)[0]) == (10, 3)


def test_with_the_pool_empty_every_zombie_has_a_point_after_every_activation():
    s = OutbreakScene("A.........<<", size=(0, 2))
    for nearest in (7, 4):
        s.zombies_act(pool=0)
        assert columns(s)[0] == nearest


def test_when_the_living_are_done_the_pool_is_spent_and_the_rest_have_a_point():
    s = OutbreakScene("A........<<<", size=(0, 2))
    s.phase(1, 1, 1, 2)
    s.answer(END)
    assert columns(s) == [3, 4, 8]


def test_the_attack_is_free_after_moving_into_contact_and_otherwise_a_point():
    s = OutbreakScene("A......<", size=(0, 2))
    assert keys(s.zombies_act(MISS, pool=2)) == ["swing.bite_miss"]
    s.ghoul(s.zombie).acted = False
    assert (keys(s.zombies_act(MISS, pool=5)), s.their_pool) == (["swing.bite_miss"], 4)


@pytest.mark.parametrize(("kind", "needed"), [("zed", 15 - 6), ("rager", 20 - 6)])
def test_someone_in_cover_has_to_be_spotted_for_a_point(kind, needed):
    s = OutbreakScene("A-.........<", kinds=[kind], size=(0, 2))
    assert only(s.zombies_act(needed + 1, pool=5), "scent.failed").needed == needed
    assert (columns(s), s.their_pool) == ([11], 4)
    s.ghoul(s.zombie).acted = False
    s.zombies_act(needed, pool=2)
    assert columns(s) == [8 if kind == "zed" else 5]


def test_one_that_fails_to_spot_makes_for_a_marker():
    s = OutbreakScene("A-.........<", size=(0, 2))
    s.order("shout")
    s.zombies_act(MISS)
    assert columns(s) == [8]


@pytest.mark.parametrize(
    ("weapon", "inches", "drawn"), [("pistol", 18, True), ("pistol", 19, False), ("lmg", 40, True)]
)
def test_loud_is_heard_for_eighteen_inches_and_very_loud_everywhere(weapon, inches, drawn):
    s = OutbreakScene(f"A{'.' * (inches - 1)}>", A=survivor(4, weapon), size=(45, 2))
    s.order("fire", s.zombie, dice=[MISS])
    s.zombies_act()
    assert (columns(s)[0] < inches) == drawn


def test_markers_are_rolled_for_more_zombies_and_then_removed():
    s = OutbreakScene("A.............<", A=survivor(4, "pump_shotgun"), size=(30, 20))
    s.order("fire", s.zombie, dice=[MISS])
    s.next_turn(6, 5, 2, 1, 6, 1, 1, 1)
    assert (len(s.world.zombies), list(s.game.rules.markers(s.game))) == (2, [])


def test_standing_up_takes_two_points_and_with_one_it_crawls():
    s = OutbreakScene("A......<", size=(0, 2))
    s.body(s.zombie).posture = Posture.STUNNED
    s.zombies_act(pool=0)
    assert (columns(s), s.body(s.zombie).down) == ([6], True)
    s.ghoul(s.zombie).acted = False
    s.zombies_act()
    assert (columns(s), s.body(s.zombie).down, s.their_pool) == ([6], False, 16)


@pytest.mark.parametrize(
    ("barrier", "kind", "points"), [("-", "zed", 2), ("=", "zed", 4), ("+", "rager", 2), ("+", "zed", None)]
)
def test_something_low_takes_two_points_a_window_four_and_only_a_rager_opens_a_door(barrier, kind, points):
    s = OutbreakScene(f"A|......{barrier}< .|......||", kinds=[kind])
    s.world.zombies[s.zombie].heard = ((2, 0),)
    spent = 0
    while columns(s) == [9] and spent < 9:
        s.zombies_act(pool=0)
        spent += 1
    assert spent == (points or 9)


def test_stepping_within_two_inches_draws_an_attack_and_ends_the_move():
    s = OutbreakScene("A..<", A=survivor(4, "bat"))
    assert s.plan("step", cell=(1, 0)).chance("lose") == 0.16
    assert keys(s.walk(1, [MISS])) == ["did.pounces", "swing.bite_miss"]
    assert (s.cell(s.zombie)[0], s.plan("step", cell=(0, 0)).refusal) == (2, "caught")
    assert not s.plan("attack", s.zombie).refusal


def test_one_that_has_acted_only_grabs():
    s = OutbreakScene("A..<")
    s.ghoul(s.zombie).acted = True
    assert keys(s.walk(1)) == ["did.grabs"]


@pytest.mark.parametrize("drawing", ["A..<B", "A.|< ..|", "A.-< ..-"])
def test_none_comes_from_one_that_is_engaged_or_has_no_clear_path(drawing):
    s = OutbreakScene(drawing)
    assert keys(s.walk(1)) == []


def test_a_charge_meets_the_attack_first_and_its_preview_allows_for_that():
    s = OutbreakScene("A....<", A=survivor(4, "bat"))
    plan = s.plan("attack", s.zombie)
    clean, serious = 0.16 * 0.5 * 0.6, 0.16 * 0.5 * 0.4
    assert plan.chance("win") == pytest.approx(0.84 * 0.6 + (clean + 0.16 * 0.4) * 0.4 + serious * 0.3)
    events = s.order("attack", s.zombie, dice=[MISS, 12, 5])
    assert keys(events)[1:] == ["did.pounces", "swing.bite_miss", "swing.blow_hit", "harmed.zombie_dead"]
    assert s.pool == 1


def test_a_zed_that_a_door_stops_comes_through_the_window():
    s = OutbreakScene("....##### ....+<..# A...=...# ....#####")
    for _ in range(4):
        s.zombies_act(pool=0)
    assert s.cell(s.zombie) == (4, 2)
    assert s.world.level.terrain_at((4, 1)).opens_to


def test_two_fifths_as_many_start_on_the_map_or_lurk_indoors():
    s = OutbreakScene("A", size=(30, 30), horde=None, area=Area.URBAN)
    s.order("end", dice=[3, *[1] * 8])
    assert (len(s.world.zombies), s.game.rules.lurking_zombies(3)) == (4, 1)


def test_a_barred_door_is_battered_once_a_phase():
    s = OutbreakScene("A.|<", size=(0, 2))
    s.world.set_tile((2, 0), terrain().codes["barred_door"])
    s.ghoul(s.zombie).acted = True
    s.call(stir_the_rest, 6)
    assert terrain().ids[s.world.level.tiles[2, 0]] == "open_door"
