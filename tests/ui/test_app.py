"""The whole game from its title, in memory."""

from contextlib import suppress

import pytest

from atz_rogue.bots import BOTS
from atz_rogue.bots.simulation import simulate
from atz_rogue.campaign.calendar import Date, Pace
from atz_rogue.campaign.founding import new_campaign
from atz_rogue.campaign.tables import Length
from atz_rogue.core.streams import Stream
from atz_rogue.storage.document import Save
from atz_rogue.storage.folder import name_meant, saved_games
from atz_rogue.storage.slot import Slot
from atz_rogue.ui import app
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.camp.aftermath import ending
from tests.support.screen import Screen

KEYS = [*"hjklyubnHJKLfffoooo...gacrsixmzvFtedp?+-wEyS", *["enter"] * 8, "escape", "tab", "down", "up", "end"]
SIZES = [(80, 24), (133, 41), (20, 5), (80, 24)]


def from_the_title(screen, folder):
    with suppress(Interrupted):
        while screen.script:
            app.App(screen.display, folder).menu()


@pytest.mark.parametrize("seed", "ab")
def test_random_keys_and_resizes_leave_only_saves_that_open(tmp_path, monkeypatch, seed):
    dice = Stream.seeded(seed)
    monkeypatch.setattr(app, "random_seed", lambda: str(dice.bits()))
    from_the_title(Screen("n", "enter", *(dice.pick(KEYS + SIZES) for _ in range(500))), tmp_path)
    assert [slot.read().campaign.date.year for slot in saved_games(tmp_path)]


def test_the_last_raid_leads_to_the_ending_and_then_there_is_nothing_to_continue(tmp_path):
    campaign = new_campaign("last", "atz", Pace.YEARS, length=Length.WAR)
    campaign.date = Date(Pace.YEARS, campaign.dates[-1])
    Slot(tmp_path, "last").write(Save(campaign))
    screen = Screen("enter", "enter", "E", "y", "enter", "enter", "?")
    from_the_title(screen, tmp_path)
    assert "Continue" in screen.frames[0] and any("year 20" in frame for frame in screen.frames)
    assert "Continue" not in screen.frames[-2] and "New campaign" in screen.frames[-2]
    assert "year 20" in (tmp_path / "last.txt").read_text() and (tmp_path / "last.raids/001.txt").exists()
    screen = Screen("f")
    from_the_title(screen, tmp_path)
    assert "last saw the" in screen.text


def test_a_key_typed_ahead_does_not_close_the_ending():
    campaign = new_campaign("last", "atz", Pace.YEARS)
    simulate(campaign, BOTS["random"])
    screen = Screen(["x", "enter"])
    assert screen.read_key() == "x"
    assert "Score" in screen.run_out(ending, campaign, "")


def test_a_campaign_can_be_named_by_its_file(tmp_path):
    Slot(tmp_path, "a/b").write(Save(new_campaign("named", "atz", Pace.YEARS)))
    path = Slot(tmp_path, "a/b").path
    assert [name_meant(tmp_path, typed) for typed in ("a/b", path.name, str(path))] == ["a/b"] * 3
    assert name_meant(tmp_path, "new.save") == "new.save"
