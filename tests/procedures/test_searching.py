import pytest

from atz_rogue.content.setting import Area
from atz_rogue.content.sites import Loot
from atz_rogue.procedures.searching import loot_targets, roll_loot
from atz_rogue.rulesets import RULESETS
from tests.support.scene import Scene, keys, only, survivor


def indoors(drawing="##### +A..# #####", **details):
    s = Scene(drawing, **details)
    s.world.sites[0].entered = True
    return s


def targets(**details):
    """For weapons, ammunition, vehicles, armour and medicine; 0 is never."""
    found = loot_targets(indoors(**details).game, 0)
    return "".join(str(found.get(item, 0)) for item in Loot)


@pytest.mark.parametrize(
    ("building", "needed"),
    [
        ("apartments", "54200"),
        ("box_store", "54412"),
        ("church", "00400"),
        ("dock", "32300"),
        ("hospital", "00404"),
        ("house", "54200"),
        ("mall", "54511"),
        ("military_base", "66233"),
        ("office", "43411"),
        ("police_station", "65222"),
        ("restaurant", "43312"),
        ("retail_store", "54412"),
        ("school", "00402"),
        ("supermarket", "43312"),
        ("warehouse", "32310"),
    ],
)
def test_loot_by_building_in_a_city(building, needed):
    assert targets(building=building, area=Area.URBAN) == needed


@pytest.mark.parametrize(
    ("area", "by_phase"),
    [
        (Area.URBAN, ["66233", "55122", "44011"]),
        (Area.OUTSKIRTS, ["55123", "44012", "33011"]),
        (Area.RURAL, ["44012", "33001", "22000"]),
    ],
)
def test_loot_by_area_and_phase(area, by_phase):
    assert [targets(building="military_base", area=area, phase=phase) for phase in (1, 2, 3)] == by_phase


@pytest.mark.parametrize(
    ("building", "dice", "weapon"),
    [
        pytest.param("house", [6, 1, 1, 6], "edged", id="seven_t29"),
        ("house", [1, 2, 6], "chainsaw"),
        ("house", [2, 2, 1, 6], "crossbow"),
        ("house", [2, 3, 6], "bow"),
        ("house", [3, 3, 6], "bludgeon"),
        ("house", [6, 6, 6], "pistol"),
        ("police_station", [4, 5, 3, 6, 6], "pump_shotgun"),
        ("police_station", [5, 6, 6, 6], "machine_pistol"),
        ("police_station", [6, 6, 6, 6], "assault_rifle"),
        ("military_base", [6, 6, 6, 6, 6], "lmg"),
    ],
)
def test_t29_which_weapon_is_found(building, dice, weapon):
    s = indoors(building=building)
    s.order("search", dice=[1, *dice])
    assert [found.id for found in s.world.people[s.A].weapons] == [weapon]


def test_everyone_indoors_rolls_but_there_is_one_of_each_item():
    s = indoors("#####. +AB.#C #####.")
    assert s.plan("search").chance("find_ammo") == pytest.approx(5 / 9)
    assert keys(s.order("search", dice=[6, 6, 1, 1])) == ["visited.searched", "found.ammo"]
    assert (s.state.haul.ammo, s.state.active) == (1, [s.C])


def test_an_armoury_stocks_the_group_and_armours_the_finder():
    s = indoors(building="police_station", area=Area.URBAN, phase=1)
    s.order("search", dice=[1, 2, 2, 1, 1, 1, 1])
    haul = s.state.haul
    assert (haul.armoury_ammo, haul.vehicles, haul.medical, s.world.people[s.A].protected) == (1, 1, 1, True)
    assert Loot.VEHICLE not in loot_targets(s.game, 0)


def test_l26_a_medic_may_find_the_cure_in_a_city_hospital():
    s = indoors(A=survivor(4, "medic"), building="hospital", area=Area.URBAN)
    assert only(s.order("search", dice=[6, 1, 6, 6, 6, 4]), "found.cure").count == s.state.haul.cure == 4


def test_l18_a_building_is_searched_once_and_counts_toward_the_objective():
    s = indoors()
    assert [event.key for event in s.order("search", dice=[6, 6])] == ["visited.bare", "news.objective_met"]
    s.next_turn(2, 1)
    assert s.plan("search").refusal == "already_searched"


def test_no_search_with_an_enemy_in_sight_indoors():
    assert indoors("##### +A.<# #####").plan("search").refusal == "enemy_indoors"


def test_a_zombie_in_another_room_spoils_the_search_but_not_the_plan():
    s = indoors("###### +A.+<# ######")
    assert s.plan("search") == indoors("###### +A.+.# ######").plan("search")
    assert (keys(s.order("search")), s.world.sites[0].searched) == (["visited.disturbed"], False)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_search_in_a_campaign_shows_its_chance_of_food(rules):
    s = indoors(rules=rules, building="supermarket")
    assert "find_food" not in dict(s.plan("search").odds)
    s.state.foraging = True
    assert s.plan("search").chance("find_food") > 0


def test_a_search_that_earns_no_dice_finds_no_food():
    s = indoors(building="supermarket")
    s.state.foraging = True
    assert roll_loot(s.game, 0, []) == []
