"""Captives, stolen kit and trouble at camp, from one date to the next."""

import pytest

from atz_rogue.campaign import flow, trouble
from atz_rogue.campaign.records import Outcome, Verdict
from atz_rogue.campaign.state import Stage
from atz_rogue.engine.briefing import Goal
from atz_rogue.engine.state import Conduct, Fate, Role
from atz_rogue.procedures.searching import strike_off
from atz_rogue.world.character import Supplies, Weapon
from tests.campaign.raids import NAMES, NO_DRIFTER, Raid, group, names, reloaded, survivor, verdicts
from tests.support.dice import Script


def captured(*who, faces=(), campaign=None):
    raid = Raid(campaign or group()).tell(*who, fate=Fate.CAPTURED)
    for name in who:
        raid.sheet(name).weapons = []
    raid.go_home(*faces)
    return reloaded(raid.campaign)


def goals(campaign):
    urgent = (Goal.RESCUE, Goal.RECLAIM, Goal.ESCAPE, Goal.DEFEND, Goal.GUARD)
    return [offer.goal for offer in flow.offers(campaign) if offer.goal in urgent]


def set_out(campaign, goal):
    return Raid(campaign, next(offer for offer in flow.offers(campaign) if offer.goal is goal))


def test_a_captive_stays_in_the_campaign_with_their_kit_close_by():
    campaign = captured("Walt")
    assert (names(campaign.captives), campaign.memorial) == (["Walt"], [])
    assert "Walt" not in names(campaign.roster)
    assert [gun.id for gun in campaign.captives[0].sheet.in_hand] == ["pistol"]
    assert goals(campaign) == [Goal.RESCUE, Goal.ESCAPE]


def test_kit_won_back_on_the_field_is_not_with_the_captive_as_well():
    raid = Raid(group()).tell("Walt", fate=Fate.CAPTURED)
    raid.sheet("Pris").receive(raid.sheet("Walt").surrender(0))
    raid.end()
    assert raid.campaign.captives[0].sheet.weapons == []


def test_the_way_back_is_on_the_map_where_they_were_taken():
    campaign = captured("Walt")
    assert set_out(campaign, Goal.ESCAPE).state.world.level.name == campaign.history[0].place


@pytest.mark.parametrize("searched", [True, False])
def test_a_recover_raid_frees_them_only_if_the_hideout_is_searched(searched):
    campaign = captured("Walt")
    raid = set_out(campaign, Goal.RESCUE)
    if searched:
        strike_off(flow.resume(campaign), raid.figures["Pris"], *raid.state.objective.buildings)
    assert verdicts(raid.end()) == [("Walt", Verdict.FREED if searched else Verdict.STILL_HELD)]
    assert ("Walt" in names(campaign.roster), campaign.hold is None) == (searched, searched)


def test_the_trail_goes_cold_after_three_other_raids():
    campaign = captured("Walt")
    told = [verdicts(Raid(campaign).go_home()) for _ in range(3)]
    assert told == [[], [], [("Walt", Verdict.NEVER_FOUND)]]
    assert (campaign.hold, campaign.memorial[0].verdict) == (None, Verdict.CAPTURED)


@pytest.mark.parametrize("who", [["Pris"], NAMES])
def test_a_captured_star_has_no_heir_and_can_only_break_out(who):
    campaign = captured(*who)
    assert (campaign.stage, campaign.star_deaths) == (Stage.CAMP, 0)
    assert [offer.goal for offer in flow.offers(campaign)] == [Goal.ESCAPE]
    assert set_out(campaign, Goal.ESCAPE).end().record.outcome is Outcome.SUCCESS
    assert sorted(names(campaign.roster)) == sorted(NAMES) and campaign.roster[0].sheet.star


def test_l10_each_try_at_escaping_takes_a_date_and_a_star_never_stops_trying():
    campaign = captured(*NAMES)
    for slot in range(1, 6):
        assert campaign.date.slot == slot
        set_out(campaign, Goal.ESCAPE).tell(*NAMES, fate=Fate.CAPTURED).go_home()
    assert len(reloaded(campaign).captives) == 4


def test_if_only_captives_are_left_one_of_them_becomes_the_star():
    raid = Raid(group(5, 4)).tell("Pris", fate=Fate.DEAD).tell("Trixie", fate=Fate.CAPTURED)
    assert verdicts(raid.go_home())[-1] == ("Trixie", Verdict.SUCCEEDED)
    assert raid.campaign.star_is_held


def test_a_bitten_captive_is_out_of_reach_of_the_cure():
    campaign = group()
    campaign.supplies.cure = 1
    Raid(campaign).tell("Walt", fate=Fate.CAPTURED, bitten=True).end(1)
    assert (campaign.hold, campaign.memorial[0].verdict, campaign.supplies.cure) == (None, Verdict.TURNED, 1)


def test_the_medicine_stays_in_camp_during_an_escape():
    campaign = captured("Walt", "Ada", faces=[NO_DRIFTER])
    campaign.supplies.medical = 2
    raid = set_out(campaign, Goal.ESCAPE)
    assert raid.state.haul.medical == 0
    raid.end()
    assert campaign.supplies.medical == 2


def test_robbed_kit_can_be_taken_back():
    raid = Raid(group()).tell("Walt", spared=True)
    raid.sheet("Walt").weapons = []
    raid.go_home()
    campaign = raid.campaign
    assert goals(campaign) == [Goal.RECLAIM]
    raid = set_out(campaign, Goal.RECLAIM)
    raid.state.mission.searched(flow.resume(campaign), raid.figures["Walt"], 0)
    raid.state.world.sites[raid.state.objective.buildings[0]].searched = True
    assert (raid.end().kit_found, campaign.hold) == (["pistol"], None)


def stocked():
    campaign = group()
    campaign.supplies = Supplies(ammo=5, armour=1, cure=1)
    campaign.spare_weapons = [Weapon.fresh(kind) for kind in ("pistol", "lmg")]
    return campaign


@pytest.mark.parametrize(("dice", "coming"), [((1, 2), [Goal.DEFEND]), ((2, 2), [])])
def test_raiders_come_for_a_good_stockpile_on_3_or_less(dice, coming):
    trouble.brew(campaign := stocked(), Script(*dice))
    assert goals(campaign) == coming
    assert trouble.brew(group(), Script()) == []


def test_raiders_who_are_not_met_take_half_and_keep_the_weapons():
    campaign = stocked()
    campaign.trouble = Goal.DEFEND
    Raid(campaign).end()
    assert campaign.supplies == Supplies(ammo=2, cure=1)
    assert [[w.id for w in kit] for kit in (campaign.spare_weapons, campaign.hold.kit)] == [
        ["pistol"],
        ["lmg"],
    ]


def test_raiders_who_are_beaten_off_take_nothing():
    campaign = stocked()
    campaign.trouble = Goal.DEFEND
    raid = set_out(campaign, Goal.DEFEND)
    raid.state.mission.broken = raid.state.mission.quarry
    raid.end()
    assert (campaign.supplies, campaign.hold) == (stocked().supplies, None)


def test_someone_tied_up_is_brought_back_as_a_prisoner():
    raid = Raid(group())
    raid.state.world.people[99] = survivor("Zed")
    raid.state.conduct[99] = Conduct(Fate.CAPTURED, role=Role.STRANGER)
    assert verdicts(raid.end())[0] == ("Zed", Verdict.LOCKED_UP)


@pytest.mark.parametrize(
    ("die", "offered", "size"), [(2, [Goal.GUARD], 4), (3, [], 4), (4, [], 4), (5, [], 5)]
)
def test_prisoners_break_out_wait_or_come_over(die, offered, size):
    campaign = group()
    campaign.prisoners = [survivor("Zed")]
    trouble.brew(campaign, Script(die))
    assert (goals(campaign), len(campaign.roster)) == (offered, size)


@pytest.mark.parametrize(("wanted", "left"), [(True, 1), (False, 2)])
def test_a_looted_vehicle_is_spent_only_by_choice(wanted, left):
    campaign = group()
    campaign.supplies.vehicles, campaign.takes_spare = 2, wanted
    Raid(campaign).go_home()
    Raid(campaign).go_home()
    assert campaign.supplies.vehicles == left
