"""Rival bands: who is behind what, and what they remember."""

from copy import deepcopy
from itertools import pairwise

import pytest

from atz_rogue.campaign import flow, homelife
from atz_rogue.campaign.calendar import Date, Pace
from atz_rogue.campaign.founding import new_campaign
from atz_rogue.campaign.rivals import bands
from atz_rogue.content.setting import Area
from atz_rogue.core.streams import Stream
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.engine.state import Conduct, Fate, Role
from tests.campaign.homes import household, noted
from tests.campaign.raids import Raid, reloaded, survivor


def meets(raid, sheet, role=Role.STRANGER, fate=Fate.LEFT, **conduct):
    world = raid.state.world
    figure, world.next_id = world.next_id, world.next_id + 1
    world.people[figure] = deepcopy(sheet)
    raid.state.conduct[figure] = Conduct(fate, role=role, **conduct)
    raid.state.checks["first_sight"] = 1
    return raid


def test_the_neighbours_are_introduced_after_the_first_date():
    campaign = new_campaign("seed", "atz")
    flow.skip(campaign)
    assert {"band_fair", "band_greedy", "band_cruel"} <= set(noted(campaign))
    assert len({band.name for band in campaign.home.bands}) == 3


@pytest.mark.parametrize(
    ("conduct", "dealings", "key"),
    [({"engaged": True}, -1, "band_fought"), ({"role": Role.ALLY}, 1, "band_helped"), ({}, 0, None)],
)
def test_a_band_remembers_a_fight_or_help_but_not_a_parting(conduct, dealings, key):
    campaign = household()
    band = campaign.home.bands[0]
    rep = band.chief.rep
    meets(Raid(campaign), band.chief, **conduct).go_home()
    assert reloaded(campaign).home.band(band.name).dealings == dealings
    assert [k for k in noted(campaign) if k in ("band_fought", "band_helped")] == [key] * bool(key)
    assert band.chief.rep == rep + (dealings < 0)


def test_a_known_band_brings_its_past_to_a_later_encounter():
    campaign, met = household(), []
    for band in campaign.home.bands:
        band.dealings = -1
    for _ in range(4):
        raid = Raid(campaign)
        met += [(raid.state.neighbour.band, raid.state.dealings)] if raid.state.neighbour else []
        raid.state.neighbour = None
        campaign.trouble = None
        raid.go_home()
        campaign.home.pending.clear()
    assert met and all(campaign.home.band(name) and dealings == -1 for name, dealings in met)


@pytest.mark.parametrize(("strength", "key"), [(5, "band_heir"), (1, "band_broken")])
def test_a_fallen_leader_has_an_heir_unless_nobody_is_left(strength, key):
    campaign = household()
    band = campaign.home.bands[0]
    band.strength, chief = strength, band.chief
    meets(Raid(campaign), chief, fate=Fate.DEAD).go_home()
    assert key in noted(campaign)
    assert chief not in [each.chief for each in campaign.home.bands]


def test_a_leader_left_lying_comes_back_harder():
    campaign = household()
    band = campaign.home.bands[0]
    name, rep = band.chief.name, band.chief.rep
    meets(Raid(campaign), band.chief, fate=Fate.ABANDONED).go_home()
    assert (band.chief.name, band.chief.rep, "band_scarred" in noted(campaign)) == (name, rep + 1, True)


def test_strangers_who_help_become_a_band():
    campaign = household()
    meets(Raid(campaign), survivor("Zed", 4, "rifle"), Role.ALLY).go_home()
    newest = campaign.home.bands[-1]
    assert (newest.chief.name, newest.dealings) == ("Zed", 1)


def test_the_band_that_took_a_friend_holds_them():
    campaign = household()
    band = campaign.home.bands[0]
    meets(Raid(campaign), band.chief, engaged=True).tell("Ada", fate=Fate.CAPTURED).go_home()
    assert homelife.opponents(campaign, Briefing("any", Area.RURAL, goal=Goal.RESCUE)) is band


def test_a_provoked_band_raids_and_takes_half_the_food_if_it_is_ignored():
    campaign = household(food=24)
    band = campaign.home.bands[0]
    campaign.home.sworn = band.name
    bands.stir(campaign, Stream.seeded("any"))
    assert campaign.trouble is Goal.DEFEND
    assert homelife.opponents(campaign, Briefing("any", Area.RURAL, goal=Goal.DEFEND)) is band
    Raid(campaign).go_home()
    assert [(n.band, n.number) for n in campaign.home.notes if n.key == "band_sacks"] == [(band.name, 12)]


@pytest.mark.parametrize(("goal", "seen"), [(Goal.DEFEND, {True}), (Goal.RECRUIT, {True, False})])
def test_a_leader_comes_to_every_raid_on_you_but_not_to_every_skirmish(goal, seen):
    campaign, chiefs = household(), set()
    for seed in "abcdefgh":
        briefing = Briefing(seed, Area.RURAL, goal=goal)
        chiefs.add(bool(homelife.leader(homelife.opponents(campaign, briefing), briefing)))
    assert chiefs == seen


def test_the_raiders_on_the_table_are_led_by_the_leader_of_the_band():
    campaign = household()
    campaign.trouble, campaign.home.raider = Goal.DEFEND, campaign.home.bands[1].name
    people = Raid(campaign, Briefing("home", Area.RURAL, goal=Goal.DEFEND)).state.world.people
    assert campaign.home.bands[1].chief.name in [person.name for person in people.values() if person.band]


def test_spite_brings_raids_but_not_one_after_another():
    campaign, raids = household(), []
    del campaign.home.bands[2:]
    for slot in range(200):
        campaign.date, campaign.trouble = Date(Pace.MONTHS, slot), None
        campaign.home.bands[0].regard, campaign.home.bands[1].regard = -3, 0
        bands.stir(campaign, campaign.dice("rivals"))
        raids += [slot] * bool(campaign.trouble)
    assert len(raids) > 2
    assert min(later - earlier for earlier, later in pairwise(raids)) >= bands.table().raids_apart


def test_the_region_is_never_empty_for_long():
    campaign = household()
    campaign.home.bands.clear()
    bands.stir(campaign, Stream.seeded("any"))
    assert (len(campaign.home.bands), noted(campaign)) == (1, ["band_arrives"])
