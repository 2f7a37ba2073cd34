"""Nothing is asked twice, and a raid fits the budget of keys."""

import statistics

from atz_rogue.content.setting import Area
from atz_rogue.engine.briefing import Objective
from atz_rogue.rulesets import RULESETS
from benchmarks.pace import BUDGET, play
from tests.ui.encounter.test_map_screen import played, scene

MIDDLE = " ".join(["."] * 20 + ["." * 20 + "A" + "." * 13 + "<"])


def warnings(*keys):
    s = scene(MIDDLE, size=(41, 41))
    s.state.objective = Objective(2)
    screen = played(s, *keys)
    return sum("You have not done" in frame for frame in screen.frames)


def test_leaving_under_threat_asks_only_until_the_player_agrees():
    assert warnings("E", "y", ".", "E") == 1
    assert warnings("E", "n", "E") == 2


def test_raids_played_by_keys_are_within_the_budget():
    raids = [play("pace 1", rules, Area.OUTSKIRTS) for rules in RULESETS]
    assert statistics.median(raid.keys.total() for raid in raids) <= BUDGET
