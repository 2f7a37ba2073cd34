"""The camp, the aftermath and the ending, by keys."""

import random
from contextlib import suppress

import pytest

from atz_rogue.campaign import flow, founding
from atz_rogue.campaign.calendar import Date, Pace
from atz_rogue.campaign.records import Finding, Verdict
from atz_rogue.campaign.tables import Length
from atz_rogue.content.people import Attribute
from atz_rogue.content.weapons import weapons
from atz_rogue.engine.state import Fate
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.camp.aftermath import aftermath, ending
from atz_rogue.ui.camp.camp import camp
from atz_rogue.ui.camp.chronicle import finding_text
from atz_rogue.ui.camp.report import report
from atz_rogue.ui.camp.words import date_text
from atz_rogue.world.character import CLIPS, Supplies, Weapon
from tests.campaign.raids import NAMES, Raid, group, reloaded, survivor
from tests.support.screen import Screen

ABOUT_NOBODY = (
    "nobody_came", "kit_held", "outran", "overtaken", "ran_down", "lost_trail",
    "raiders_coming", "sacked", "breakout", "prisoners_gone", "secured", "held_out", "site_lost", "saved",
    "forsaken", "horde_broken", "horde_coming", "gang_coming", "cure_found", "takings",
    "tide", "living_won", "dead_won",
)  # fmt: skip
SIZES = [(80, 24), (160, 50)]


def visit(campaign, *keys, **options):
    """The last frame, and how many changes were announced."""
    changes = []
    return Screen(*keys, **options).run_out(camp, campaign, lambda: changes.append(1)), len(changes)


def veterans():
    """As much of everything as the screens should ever have to show."""
    campaign = group()
    campaign.date = Date(Pace.MONTHS, 224)
    campaign.supplies = Supplies(99, 99, 99, 99, 99, 99, 60)
    campaign.spare_weapons = [Weapon.fresh(weapon) for weapon in [*weapons()] * 2]
    for member in campaign.roster:
        member.sheet.name, member.sheet.wounded = member.sheet.name.ljust(8, "x"), True
        member.sheet.attributes = [
            Attribute.NERVES_OF_STEEL,
            Attribute.BOSS,
            Attribute.MEDIC,
            Attribute.PSYCHO,
        ]
        for weapon in ("machine_pistol", "pistol_crossbow", "bat"):
            member.sheet.receive(Weapon.fresh(weapon))
    return campaign


@pytest.mark.parametrize(("keys", "index"), [(["enter"], 0), (["down", "enter"], 1), (["c"], 2)])
def test_choosing_a_raid(keys, index):
    campaign = group()
    assert camp(Screen(*keys).display, campaign, list) == flow.offers(campaign)[index]


@pytest.mark.parametrize("keys", [["S"], ["up", "enter"], ["escape", "escape"]])
def test_quitting(keys):
    screen = Screen(*keys)
    assert camp(screen.display, group(), list) is None
    assert not screen.script


def test_the_camp_shows_the_date_the_group_and_the_raids():
    text, changes = visit(group())
    assert all(
        word in text
        for word in ("spring of year 2", "Phase 1", *NAMES, "city", "day clear", "danger", "Who Wins -5")
    )
    assert changes == 0


@pytest.mark.parametrize("size", SIZES)
def test_nothing_is_clipped(size):
    tour = [*["down"] * 10, "?", "escape", "i", "down", "s", "escape", "a", "a", *["escape"] * 3]
    screen = Screen(*tour, "w", "escape", "r", "down", "escape", "m", "t", size=size)
    screen.run_out(camp, veterans(), list)
    assert [frame for frame in screen.frames if "…" in frame] == []


def test_one_key_shares_out_the_kit():
    campaign = group()
    campaign.spare_weapons = [Weapon.fresh("assault_rifle")]
    text, changes = visit(campaign, "s")
    assert ("assault rifle" in text, changes) == (True, 1)


def test_moving_kit_by_hand():
    campaign = group()
    campaign.spare_weapons, campaign.supplies = [Weapon.fresh("smg")], Supplies(ammo=1, armour=1)
    smg_to_pris, armour_to_trixie, pair_them, add_clip = "aa", "ab", "ba", "b+"
    _, changes = visit(campaign, "i", "s", *smg_to_pris, *armour_to_trixie, "a", *pair_them, *add_clip)
    pris, trixie = (member.sheet for member in campaign.roster[:2])
    assert [(gun.id, gun.clips) for gun in pris.in_hand] == [("pistol", CLIPS), ("smg", CLIPS + 1)]
    assert (trixie.protected, campaign.supplies, changes) == (True, Supplies(), 4)


def test_any_grunt_can_stay_home_but_not_the_star():
    campaign = group()
    campaign.roster[0].sheet.wounded = campaign.roster[2].sheet.wounded = True
    _, changes = visit(campaign, "w", "a", "b", "c")
    assert ([member.resting for member in campaign.roster], changes) == ([False, True, True, False], 2)


def test_changing_rule_set_changes_what_the_sheets_say():
    campaign = group()
    campaign.roster[0].sheet.attributes = [Attribute.CRACK_SHOT]
    text, changes = visit(campaign, "r", "b", "i")
    assert (campaign.ruleset, changes) == ("rage", 1)
    assert "Crack Shot: +1 when shooting." in text


def test_the_memorial_and_past_raids():
    campaign = group()
    place = Raid(campaign).tell("Walt", fate=Fate.DEAD, cause="eaten").go_home().record.place
    assert "Walt was dragged down and eaten." in visit(campaign, "m", "m")[0]
    assert place in visit(campaign, "m", "t")[0]


def test_random_keys_lose_nothing():
    def counts(campaign):
        sheets = [member.sheet for member in campaign.roster]
        arms = campaign.spare_weapons + [weapon for sheet in sheets for weapon in sheet.weapons]
        clips = sum(weapon.clips for weapon in arms) + campaign.supplies.ammo + campaign.supplies.armoury_ammo
        return sorted(w.id for w in arms), clips, campaign.supplies.armour + sum(s.protected for s in sheets)

    campaign = veterans()
    screen = Screen(*random.Random(1).choices([*"iiaabcdsw+-", "enter", "down", "escape"], k=600))
    with suppress(Interrupted):
        while True:
            camp(screen.display, campaign, list)
    assert counts(reloaded(campaign)) == counts(veterans())


def test_the_aftermath_shows_its_dice_and_outlasts_keys_typed_ahead():
    campaign = group()
    Raid(campaign).tell("Trixie", was_out=True).end(2, 6)
    screen = Screen(["x", "space"])
    screen.read_key()
    assert "Trixie is not the same, and drops to Rep 3. [Recovery 2 6, Rep 4]" in screen.run_out(
        aftermath, campaign
    )
    assert aftermath(Screen("enter").display, campaign) is None


def test_the_star_chooses_an_attribute_and_can_go_back_to_the_aftermath_first():
    campaign = group()
    campaign.roster[0].points = 7
    Raid(campaign).tell("Pris", fought=True).end()
    screen = Screen("enter", "escape", "enter", "down", "enter")
    assert aftermath(screen.display, campaign) == flow.attribute_choices(campaign)[1]


@pytest.mark.parametrize("verdict", Verdict)
def test_every_verdict_is_worded_and_names_stay_text(verdict):
    text = finding_text(Finding(verdict, "{a}|b", cause="unheard of"))[0][0]
    assert text.endswith(".")
    assert ("{a}|b" in text) is (verdict not in ABOUT_NOBODY)


@pytest.mark.parametrize(
    ("path", "said"), [("saves/Pris.txt", "saves/Pris.txt"), ("", "could not be written")]
)
def test_the_ending_says_where_the_report_is(path, said):
    campaign = group()
    Raid(campaign).tell(*NAMES, fate=Fate.DEAD).go_home()
    text = Screen().run_out(ending, campaign, path)
    assert said in text
    assert "the last of the group was lost" in text


def test_a_campaigns_report():
    campaign = group()
    campaign.date, campaign.length = Date(Pace.YEARS, 18), Length.WAR
    place = Raid(campaign).kill(8).tell("Walt", fate=Fate.DEAD).go_home(6, 5).record.place
    text = report(campaign, "Long haul")
    assert all(
        part in text
        for part in ("Long haul", "Seed: test", "[Who Wins 6 5, -5]", "on Normal", "Walt was killed.", place)
    )
    assert max(map(len, text.splitlines())) <= 80


def test_a_lone_raids_report_is_the_same_before_and_after_its_aftermath_is_read():
    campaign = founding.new_raid("a", "atz")
    Raid(campaign).kill(8).end()
    before = report(campaign, "raid-1")
    flow.return_to_camp(campaign)
    assert "8 kills" in before
    assert report(reloaded(campaign), "raid-1") == before
    assert "Success at" in Screen().run_out(ending, campaign, "")


@pytest.mark.parametrize(
    ("pace", "text"),
    [(Pace.YEARS, "year 8"), (Pace.SEASONS, "autumn of year 3"), (Pace.MONTHS, "July of year 2")],
)
def test_dates(pace, text):
    assert date_text(Date(pace, 6)) == text


def test_the_largest_group_fits_the_smallest_screen():
    campaign = veterans()
    for name in ("Yuri", "Zed"):
        founding.enrol(campaign, survivor(name))
    assert "Zed" in visit(campaign)[0]
    text = visit(campaign, "tab")[0]
    assert "Zed" in text and "Save and quit" in text and "└" in text


@pytest.mark.parametrize("verdict", Verdict)
def test_any_finding_can_show_dice(verdict):
    assert "7" in finding_text(Finding(verdict, "Ann", dice=(7,)))[1][0]
