"""The help key explains each screen, and leads to the rules."""

from contextlib import suppress

import pytest

from atz_rogue.campaign.founding import new_raid
from atz_rogue.ui.app import App, Wishes
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.widgets import Row, choose
from tests.support.screen import Screen


def title(app):
    app.menu()


def raid(app):
    app.raid(new_raid("help", "atz"))


def camp(app):
    app.campaign("c", Wishes("help"))


@pytest.mark.parametrize(
    ("start", "keys", "says"),
    [
        (title, "", "A campaign follows"),
        (title, "n", "Make your Star"),
        (title, "r", "outside any campaign"),
        (title, "s", "against the clock"),
        (title, "s enter", "A seed decides"),
        (title, "f", "best finished campaigns"),
        (title, "t", "Do what the panel asks"),
        (raid, "a", "Everything that this figure"),
        (raid, "c", "two standing orders"),
        (raid, "c enter", "Fire up close: Shoot the living"),
        (raid, "g", "Places that you know of"),
        (raid, "i", "everyone's sheet"),
        (raid, "p", "Dice are in brackets"),
        (raid, "w", "Feats that take a roll"),
        (raid, "x", "Move the cursor"),
        (raid, "m", "The whole area"),
        (raid, "z", "These odds are exact"),
        (raid, "E", "cannot be undone"),
        (raid, "escape", "quitting loses nothing"),
        (camp, "enter i", "the stockpile"),
        (camp, "enter w", "whether they go"),
        (camp, "enter v", "roll for a vehicle"),
        (camp, "enter m", "record so far"),
    ],
)
def test_each_screen_has_help_of_its_own_that_leads_to_the_rules(tmp_path, start, keys, says):
    screen = Screen(*keys.split(), "?", "/", size=(80, 50))
    with suppress(Interrupted):
        start(App(screen.display, tmp_path))
    explained = next(frame for frame in reversed(screen.frames) if "─ Help ─" in frame)
    assert says in " ".join(explained.replace("│", " ").split())
    assert "Search" in screen.text and "─ Help ─" not in screen.text


def test_a_long_reason_is_never_clipped():
    reason = "That needs a fresh activation: start your turn there, or wait."
    rows = [Row("A very long label for some action", ["a cost"]), Row("Fire", disabled=reason)]
    assert reason in Screen().run_out(choose, "Title", rows)
    rows[1] = Row("Search the building from end to end", disabled=reason)
    assert reason in Screen("down").run_out(choose, "Title", rows)
