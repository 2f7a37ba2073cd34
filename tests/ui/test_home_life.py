"""Events, the chronicle and the hall of fame, by keys."""

import pytest

from atz_rogue.campaign import flow
from atz_rogue.campaign.calendar import Date, Pace
from atz_rogue.campaign.chronicle import annals
from atz_rogue.campaign.events.deck import deck
from atz_rogue.campaign.records import Ending, Winner
from atz_rogue.content.people import Attribute
from atz_rogue.engine.state import Fate
from atz_rogue.storage.fame import hall_of_fame
from atz_rogue.ui.camp.annals import browse
from atz_rogue.ui.camp.camp import camp
from atz_rogue.ui.camp.chart import chart_text
from atz_rogue.ui.camp.fame import enter_fame, show_fame
from atz_rogue.ui.camp.incidents import attend
from atz_rogue.ui.camp.report import report
from atz_rogue.ui.text import width_of
from tests.campaign.homes import household
from tests.campaign.raids import Raid
from tests.campaign.test_events import staged
from tests.support.screen import Screen


@pytest.mark.parametrize("key", deck())
def test_every_event_fits_the_smallest_screen_and_enter_settles_it(key):
    campaign, options = staged(key), deck()[key].options
    screen = Screen(*["down"] * (len(options) + 1), "enter", "enter")
    attend(screen.display, campaign, list)
    assert not campaign.home.pending and not screen.script
    assert not any(mark in frame for frame in screen.frames for mark in "{▼")
    assert "Decide later" in screen.frames[0].split("└")[0]
    assert all(option.label.split("{")[0] in screen.frames[0] for option in options)


def test_the_price_the_odds_and_the_risk_come_before_the_choice():
    text = Screen().run_out(attend, staged("radio"), list)
    assert all(part in text for part in ("Vehicles −1", "83%: food +8", "Otherwise: Walt dies"))


def test_a_choice_can_be_put_off():
    campaign = staged("radio")
    attend(Screen("escape", "escape").display, campaign, list)
    assert len(campaign.home.pending) == 1
    Screen("escape", "enter", "D", "enter", "enter").run_out(camp, campaign, list)
    assert not campaign.home.pending


def test_lying_low_names_its_price_and_turns_the_calendar():
    poor, rich = household(food=7), household(food=30)
    assert "It takes 8 food to stay in" in Screen("z").run_out(camp, poor, list)
    assert "8 of your 30 food" in Screen("z").run_out(camp, rich, list)
    assert "You lay low" in Screen("z", "enter").run_out(camp, rich, list)
    assert (poor.date.slot, rich.date.slot, rich.supplies.food < 30) == (0, 1, True)


def test_nothing_is_asked_if_only_one_choice_can_be_afforded():
    campaign = staged("bottles")
    campaign.supplies.ammo = 0
    campaign.roster[3].sheet.attributes = [Attribute.CRACK_SHOT]
    assert 'saying "bang"' in Screen().run_out(attend, campaign, list)


def eventful():
    campaign = household()
    Raid(campaign).tell("Walt", fate=Fate.DEAD, cause="eaten").kill(9).go_home()
    flow.begin(campaign, flow.offers(campaign)[0]).state.agenda.clear()
    campaign.ending = Ending(flow.conclude(campaign), Winner.LIVING)
    return campaign


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("t", "lies about Walt"),
        ("f", "lost"),
        ("m", "dragged down"),
        ("b", "Led by"),
        ("r", "lost in year 2"),
    ],
)
def test_the_chronicle_and_the_report_have_every_page(key, expected):
    campaign = eventful()
    assert expected in Screen(key).run_out(browse, campaign)
    assert expected in report(campaign, "{0} [b]")


@pytest.mark.parametrize("dates", [1, 16, 34, 66, 67, 228])
def test_the_chart_fits_one_page_however_long_the_campaign(dates):
    campaign = household()
    campaign.date = Date(Pace.MONTHS, dates)
    for slot in range(dates):
        campaign.supplies.food = slot % 60
        annals.close(campaign, slot, ())
    lines = chart_text(campaign)
    assert len(lines) <= 19 and max(map(width_of, lines)) <= 74


def test_the_hall_of_fame_ranks_keeps_names_as_text_and_enters_a_campaign_once(tmp_path):
    low, high = eventful(), eventful()
    low.history.clear()
    for name, campaign in (("low", low), ("../{high}", high), ("low", low)):
        enter_fame(tmp_path, name, campaign)
    (tmp_path / "hall-of-fame/torn.json").write_text('{"name": 3')
    assert [entry.name for entry in hall_of_fame(tmp_path)] == ["../{high}", "low"]
    assert "../{high}" in Screen().run_out(show_fame, tmp_path)


def test_an_ending_outlives_a_hall_that_cannot_be_written(tmp_path):
    (tmp_path / "hall-of-fame").write_text("in the way")
    assert "could not be updated" in enter_fame(tmp_path, "x", eventful())[0][0][0]
