"""The region's page of the camp, and the choices that set a campaign's length and difficulty."""

import pytest

from atz_rogue.campaign import flow
from atz_rogue.campaign.calendar import Date, Pace
from atz_rogue.campaign.founding import new_campaign
from atz_rogue.campaign.region import Threat
from atz_rogue.campaign.tables import Difficulty, Length
from atz_rogue.engine.briefing import Goal
from atz_rogue.ui.camp import setup
from atz_rogue.ui.camp.camp import camp
from tests.support.screen import Screen


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (200, 60)])
def test_the_map_names_every_place_and_marks_what_has_become_of_it(size):
    campaign = new_campaign("map", "atz")
    region = campaign.region
    region.places[1].secured = region.places[2].secured = True
    region.horde, region.threat = region.places[2].name, Threat(region.places[2].name, Goal.SIEGE)
    text = Screen(size=size).run_out(camp, campaign, list)
    assert all(place.name.lower() in text.lower() for place in region.places)
    assert all(mark in text for mark in ("@", "★", "zZz!a", "Secured 2", "Lift the siege"))


def test_tab_turns_between_the_map_and_the_safehouse():
    screen = Screen("tab", "tab")
    screen.run_out(camp, new_campaign("map", "atz"), list)
    assert ["The safehouse" in frame for frame in screen.frames] == [False, True, False]


def test_no_offer_of_a_hard_campaign_is_clipped():
    campaign = new_campaign("map", "atz", difficulty=Difficulty.HARD)
    for slot in range(40, 76):
        campaign.date = Date(Pace.SEASONS, slot)
        campaign.region.horde = campaign.region.places[1 + slot % 17].name
        screen = Screen(*["down"] * (len(flow.offers(campaign)) - 1))
        screen.run_out(camp, campaign, list)
        assert [frame for frame in screen.frames if "…" in frame] == []


def test_the_set_up_says_how_long_it_takes_and_sets_the_length_and_difficulty():
    screen = Screen("t", "d", "d", "c", "b")
    _, campaign = setup.new_campaign(screen.display, "a", "atz", Pace.YEARS, None)
    assert any("22 missions, about 2 hours" in frame for frame in screen.frames)
    assert (campaign.length, campaign.difficulty, campaign.date.year) == (Length.LATE, Difficulty.HARD, 17)
