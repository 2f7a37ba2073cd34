"""The title menu and the set-up forms, by keys."""

import pytest

from atz_rogue.campaign import founding
from atz_rogue.campaign.calendar import Pace
from atz_rogue.campaign.plans import RaidPlan
from atz_rogue.content.people import Attribute
from atz_rogue.content.setting import Area
from atz_rogue.storage.snapshot import checksum
from atz_rogue.ui.camp.raid_setup import raid_choices
from atz_rogue.ui.camp.setup import new_campaign
from atz_rogue.ui.camp.title import title
from tests.support.screen import Screen

STAR = founding.default_star("seed").name
PISTOL, HEAVY_PISTOL = "a", "b"


def set_up(*keys, name_problem=None):
    return new_campaign(Screen(*keys).display, "seed", "atz", Pace.SEASONS, name_problem)


def taken(*names):
    return lambda name: "That name is taken." if name in names else None


def in_hand(campaign):
    return [gun.id for gun in campaign.roster[0].sheet.in_hand]


@pytest.mark.parametrize(
    ("saves", "keys", "chosen"),
    [
        ([], ["enter"], ("new", "")),
        ([], ["c", "r"], ("raid", "")),
        (["New", "Old"], ["enter"], ("continue", "New")),
        (["New", "Old", "Older"], ["o", "down", "enter"], ("continue", "Older")),
        (["New", "Old"], ["o", "escape", "?", "escape", "q"], ("quit", "")),
        (["New"], ["escape", "escape"], ("quit", "")),
    ],
)
def test_the_title_menu(saves, keys, chosen):
    assert title(Screen(*keys).display, saves) == chosen


@pytest.mark.parametrize("plain", [False, True])
def test_the_title_survives_a_resize_and_shows_names_as_they_are(plain):
    assert "Continue {a}|b" in Screen((160, 50), (80, 24), plain=plain).run_out(title, ["{a}|b"])


def test_enter_begins_at_once_with_the_defaults():
    name, campaign = set_up("enter")
    assert (name, checksum(campaign)) == ("", checksum(founding.new_campaign("seed", "atz")))


def test_backing_out():
    assert set_up("g", "escape", "escape") is None
    assert raid_choices(Screen("escape").display, "seed", "atz") is None


def test_every_field_can_be_changed():
    star = ("n", "ctrl+u", "enter", *"Pris", "enter", "a", "b", "g", PISTOL, "s", "c", "w", "a")
    name, campaign = set_up(*star, "p", "a", "r", "b", "b", name_problem=taken())
    sheet = campaign.roster[0].sheet
    assert (name, sheet.name, sheet.attributes) == ("Pris", "Pris", [Attribute.HARD_AS_NAILS])
    assert (in_hand(campaign), sheet.hand_weapons[0].id) == (["pistol", "heavy_pistol"], "bludgeon")
    assert (campaign.date.pace, campaign.ruleset) == (Pace.YEARS, "rage")


def test_changing_the_gun_drops_a_second_that_no_longer_pairs():
    _, campaign = set_up("g", PISTOL, "s", "c", "g", HEAVY_PISTOL, "b")
    assert in_hand(campaign) == ["heavy_pistol"]


def test_the_default_name_is_a_free_one():
    assert set_up("enter", name_problem=taken(STAR, f"{STAR} 2"))[0] == f"{STAR} 3"


def test_a_taken_name_is_refused():
    keys = ("c", "ctrl+u", *"Old", "enter", *"er", "enter", "b")
    assert set_up(*keys, name_problem=taken("Old"))[0] == "Older"


def test_a_name_is_asked_for_when_no_default_will_do():
    keys = ("enter", "escape", "enter", "ctrl+u", "x", "enter")
    assert set_up(*keys, name_problem=lambda name: None if name == "x" else "No.")[0] == "x"


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_nothing_is_clipped(size):
    lists = [key for field in "agswpr" for key in (field, *["down"] * 21, "escape")]
    screen = Screen(*["down"] * 9, *lists, size=size)
    screen.run_out(new_campaign, "seed", "atz", Pace.SEASONS, taken())
    assert [frame for frame in screen.frames if "…" in frame] == []


@pytest.mark.parametrize(
    ("keys", "chosen"), [(["enter"], ("atz", RaidPlan())), (["r", "b", "c"], ("rage", RaidPlan(Area.URBAN)))]
)
def test_choosing_a_lone_raid(keys, chosen):
    assert raid_choices(Screen(*keys).display, "seed", "atz") == chosen
