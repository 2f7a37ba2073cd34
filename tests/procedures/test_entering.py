"""Who is in a building, listening for them, and doors."""

import pytest

from atz_rogue.content.setting import Area
from atz_rogue.content.sites import activity, building_row
from atz_rogue.procedures.casualties import fall
from atz_rogue.procedures.entering import Enter
from atz_rogue.procedures.occupants import roll_occupants
from atz_rogue.world.components import Posture
from tests.support.dice import Script
from tests.support.scene import Scene, keys, only

HOUSE = ".##### A+...# .#...# .#####"
NOBODY, ONE_ZOMBIE = [6, 6, 6, 6], [1, 6, 6, 6, 6]


@pytest.mark.parametrize(
    ("dice", "zombies", "survivors"),
    [
        pytest.param([4, 2, 6, 1, 6], 1, 0, id="higher passing die_t31"),
        pytest.param([1, 6, 1, 6, 6, 4, 3], 1, 1, id="a tie meets both"),
        pytest.param([2, 6, 1, 1, 4, 6], 0, 2, id="more passes"),
        pytest.param([3, 3, 2, 2], 0, 0, id="nobody passes"),
        pytest.param([1, 1, 6, 6, 5], 0, 0, id="no heads"),
    ],
)
def test_t31_activity_in_a_rural_house(dice, zombies, survivors):
    inside = roll_occupants(Scene(HOUSE).game, Script(*dice), 0)
    assert (inside.zombies, inside.survivors, inside.rolled) == (zombies, survivors, tuple(dice))


@pytest.mark.parametrize(("living", "met"), [(4, 1), (5, 0)])
def test_e3_a_rural_restaurant_in_phase_two_meets_survivors_on_four(living, met):
    game = Scene(HOUSE, building="restaurant", phase=2).game
    inside = roll_occupants(game, Script(2, 2, living, 6, 4, 1, 1), 0)
    assert (inside.zombies, inside.survivors) == (0, met)


def test_heads_are_counted_on_the_unmodified_level():
    game = Scene(HOUSE, building="church", area=Area.URBAN).game
    assert roll_occupants(game, Script(6, 6, 6, 6, 1, 2, 3, 4, 5, 6), 0).zombies == 3


@pytest.mark.parametrize(
    ("area", "types", "modifiers"),
    [
        (Area.URBAN, "apartments box_store church hospital mall office", (2, -1)),
        (Area.URBAN, "dock police_station restaurant retail_store school warehouse", (-1, 1)),
        (Area.URBAN, "supermarket", (1, 0)),
        (Area.RURAL, "house school", (1, -1)),
        (Area.RURAL, "supermarket", (-1, 1)),
        (Area.RURAL, "military_base", (-2, 2)),
    ],
)
def test_building_modifiers(area, types, modifiers):
    assert {building_row(activity().buildings, name, area) for name in types.split()} == {modifiers}


def test_l18_a_building_is_rolled_for_once_past_the_threshold():
    s = Scene(HOUSE)
    assert keys(s.order("step", cell=(1, 1))) == []
    assert keys(s.order("step", cell=(2, 1), dice=NOBODY)) == ["visited.empty"]
    assert keys(s.order("step", cell=(1, 1)) + s.order("step", cell=(2, 1))) == []


def test_nobody_is_ambushed_if_the_entrant_has_already_fallen():
    s = Scene("B##### .+A..# .#####")
    fall(s.game, s.A, Posture.STUNNED)
    assert keys(s.run(Enter(s.A, 0), dice=ONE_ZOMBIE)) == ["visited.zombies"]


@pytest.mark.parametrize(
    ("dice", "heard"),
    [
        ([2, 2, *ONE_ZOMBIE], ["listen.passed", "visited.counted"]),
        ([2, 6, *ONE_ZOMBIE], ["listen.passed", "visited.shuffling"]),
        ([2, 6, *NOBODY], ["listen.passed", "visited.silence"]),
        ([2, 6, 6, 6, 1, 6, 4, 4], ["listen.passed", "visited.voices"]),
        ([6, 6], ["listen.failed"]),
    ],
)
def test_listening_at_a_door_is_one_try(dice, heard):
    s = Scene(HOUSE)
    assert keys(s.order("listen", dice=dice)) == heard
    assert s.plan("listen").refusal == "nothing_to_hear"


def test_listening_hears_zombies_that_wandered_in():
    s = Scene(".##### A+..<# .#####")
    assert only(s.order("listen", dice=[2, 2, *NOBODY]), "visited.counted").count == 1


def test_closing_a_door_blocks_sight():
    s = Scene(".##### A'..<# .#####")
    s.order("close")
    assert (s.world.known.in_sight, s.plan("close").refusal) == ([], "no_open_door")
