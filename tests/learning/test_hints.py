"""Hints that appear once."""

import re
from contextlib import suppress
from itertools import count

import pytest

from atz_rogue.campaign.founding import new_raid
from atz_rogue.content.text import Wording
from atz_rogue.core.streams import Streams
from atz_rogue.engine.seat import Seat
from atz_rogue.rulesets import RULESETS
from atz_rogue.scenarios.cues import CUES
from atz_rogue.ui.app import App, Wishes
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.encounter.narration import TONES
from atz_rogue.ui.encounter.screen import play
from atz_rogue.ui.keymap import load_keymap
from atz_rogue.ui.learning.aside import with_keys
from atz_rogue.ui.learning.hints import Coach, hints_for
from atz_rogue.ui.learning.learned import forget_hints, learned
from atz_rogue.ui.text import wrap
from tests.support.scene import Scene, survivor
from tests.support.screen import Screen


def played(folder, drawing, *keys, pace=60, rules="atz", **options):
    """`pace` is the seconds between looks at the clock. No folder is no coach."""
    s = Scene(drawing, size=(30, 20), rules=rules, A=survivor(5, "pistol", star=True))
    s.state.streams = Streams("hints")
    screen, clock = Screen(*keys, **options), count(0, pace)
    with suppress(Interrupted):
        coach = folder and Coach(folder, clock.__next__)
        play(screen.display, Seat(s.game), "", [], lambda: None, coach=coach)
    return screen


def titles(screen):
    return list(dict.fromkeys(re.findall(r"Hint: (.+?) ─", "".join(screen.frames))))


def test_a_hint_is_shown_once_across_games_until_it_is_forgotten(tmp_path):
    assert titles(played(tmp_path, "A")) == ["getting about"]
    assert titles(played(tmp_path, "A")) == []
    forget_hints(tmp_path)
    assert titles(played(tmp_path, "A")) == ["getting about"]


def test_one_that_had_no_time_to_be_read_stays_and_comes_back(tmp_path):
    assert "Hint: getting about" in played(tmp_path, "A", "right", "right", pace=0).text
    assert learned(tmp_path) == set()
    assert "Hint:" not in played(tmp_path, "A", "right").text


def test_it_costs_no_key_and_hides_nothing_but_ground(tmp_path):
    keys = "right", "f", "f"
    plain, hinted = played(None, "A.........<", *keys), played(tmp_path, "A.........<", *keys)
    assert "Hint: an empty gun" in hinted.text
    assert [line[57:] for line in hinted.lines] == [line[57:] for line in plain.lines]
    assert hinted.lines[-5:] == plain.lines[-5:]


@pytest.mark.parametrize("rules", RULESETS)
def test_each_rule_set_explains_its_own_idea_at_the_first_zombie(tmp_path, rules):
    played(tmp_path, "A............<", "down", ".", "down", rules=rules)
    assert any(name.startswith(f"{rules}.") for name in learned(tmp_path))


def test_the_setting_turns_them_off(tmp_path):
    assert titles(played(tmp_path, "A.....<", "down", hints=False)) == []


def test_a_raid_has_them_and_a_timed_run_has_none(tmp_path):
    raid, timed = Screen(), Screen("enter", "enter")
    with suppress(Interrupted):
        App(raid.display, tmp_path).raid(new_raid("hints", RULESETS[0]))
    with suppress(Interrupted):
        App(timed.display, tmp_path).campaign("timed", Wishes("hints", quick=True, timed=True))
    assert titles(raid) and "Turn " in timed.text and not titles(timed)


def test_a_damaged_or_unwritable_record_only_repeats_them(tmp_path):
    (tmp_path / "learned.txt").write_bytes(b"\xff\x00junk")
    assert titles(played(tmp_path, "A")) == ["getting about"]
    assert titles(played(tmp_path / "learned.txt", "A", "right")) == ["getting about"]


@pytest.mark.parametrize("rules", RULESETS)
def test_every_hint_waits_for_something_real_and_fits_three_rows(rules):
    words, keymap = Wording("text/events.toml", f"rulesets/{rules}/text.toml"), load_keymap()
    for hint in hints_for(rules):
        for cue in (cue for cues in hint.when for cue in cues):
            keys = [cue, f"{cue}.glyph", *(f"{tone}.{cue}" for tone in TONES)]
            assert cue in CUES or any(key in words for key in keys), cue
        runs = with_keys(hint.say, keymap)
        assert "no key" not in str(runs) and len(wrap(runs, 54)) <= 3, hint.name
