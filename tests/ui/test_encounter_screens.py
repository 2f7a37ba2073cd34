"""Setting up encounters, buying a squad, and the pursuit, by keys."""

from contextlib import suppress

import pytest

from atz_rogue.campaign import points
from atz_rogue.campaign.founding import new_raid
from atz_rogue.campaign.plans import ON_FOOT, RaidPlan
from atz_rogue.campaign.state import Stage
from atz_rogue.content.setting import Area, Light, Weather
from atz_rogue.engine.briefing import Goal
from atz_rogue.storage.slot import Slot
from atz_rogue.ui.app import App, Wishes
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.camp.camp import camp
from atz_rogue.ui.camp.raid_setup import raid_choices
from tests.campaign.raids import group, survivor
from tests.campaign.test_captives import captured
from tests.support.screen import Screen

BUDGET_150 = ("f", "c")


def plan(*keys):
    return raid_choices(Screen(*keys).display, "seed", "atz")[1]


def test_every_field_of_a_lone_raid_can_be_changed():
    keys = (
        "e",
        "end",
        "enter",
        "g",
        "o",
        "9",
        "enter",
        "9",
        "enter",
        "v",
        "a",
        "p",
        "b",
        "t",
        "c",
        "w",
        "b",
        "b",
    )
    wanted = RaidPlan(Area.RURAL, 2, Light.NIGHT, Weather.RAIN, None, Goal.BATTLE, ON_FOOT, gang_points=99)
    assert plan(*keys) == wanted


def test_enter_takes_the_suggested_squad():
    bought = plan(*BUDGET_150, "enter", "enter")
    assert 120 < points.total(bought.force) <= bought.points == 150


def test_a_squad_over_its_budget_cannot_leave_the_shop():
    dearer = ("a", "r", "end", "enter", "a", "escape")
    assert "over the budget of 150" in Screen(*BUDGET_150, *dearer, "t").run_out(raid_choices, "seed", "atz")
    force = plan(*BUDGET_150, *dearer, "b", "x", "b", "x", "t", "enter").force
    assert (force[0].rep, points.total(force) <= 150) == (7, True)


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_nothing_in_the_set_up_is_clipped(size):
    lists = [key for field in "egvptw" for key in (field, *["down"] * 11, "escape")]
    screen = Screen(
        *["down"] * 11, *lists, *BUDGET_150, "+", "g", *["down"] * 19, "escape", "escape", size=size
    )
    screen.run_out(raid_choices, "seed", "atz")
    assert [frame for frame in screen.frames if "…" in frame] == []


def test_the_camp_chooses_the_vehicle_and_spends_a_looted_one():
    campaign = group()
    campaign.supplies.vehicles = 1
    Screen("v", "a", "b", "b", "escape").run_out(camp, campaign, list)
    assert (campaign.vehicle, campaign.takes_spare) == ("bus", True)


def test_the_fullest_camp_shows_every_offer_and_scrolls_to_the_last_chore():
    campaign = captured("Walt")
    campaign.trouble, campaign.prisoners = Goal.GUARD, [survivor("Zed")]
    campaign.roster += group().roster[1:3]
    screen = Screen(*["down"] * 5, "end")
    screen.run_out(camp, campaign, list)
    assert "Stop a breakout" in screen.frames[0] and "Break out" in screen.frames[0]
    assert "captive" in screen.text and "Save and quit" in screen.text
    assert any("holds Walt" in frame for frame in screen.frames)
    assert [frame for frame in screen.frames if "…" in frame] == []


def test_a_pursuit_can_be_left_and_taken_up_again(tmp_path):
    screen = Screen("o", "S")
    screen.display.settings.animation = "fast"
    assert not App(screen.display, tmp_path).raid(new_raid("x", "atz", goal=Goal.FLEE))
    assert "Round 1" in screen.text and "to get away" in screen.text
    assert Slot(tmp_path, "raid-1").read().campaign.stage is Stage.PURSUIT
    again = Screen("S")
    App(again.display, tmp_path).campaign("raid-1", Wishes())
    assert again.text == screen.text


@pytest.mark.parametrize("goal", [Goal.FLEE, Goal.CHASE])
def test_enter_alone_leads_through_a_pursuit_to_the_map_or_the_aftermath(tmp_path, goal):
    frames = []
    for seed in "abcdef":
        screen = Screen(*["enter"] * 6)
        with suppress(Interrupted):
            App(screen.display, tmp_path).raid(new_raid(seed, "atz", goal=goal))
        frames += screen.frames
    assert any("Turn 1" in frame for frame in frames) and any("Aftermath" in frame for frame in frames)
    assert [frame for frame in frames if "Pursuit from" in frame and "…" in frame] == []
