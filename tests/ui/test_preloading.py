import gc
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from atz_rogue.ui import preloading
from tests.support.screen import Screen

# In a process of its own, since the other tests have imported everything.
_RAID = """
import sys
from pathlib import Path

from atz_rogue.campaign.founding import planned_raid
from atz_rogue.campaign.plans import RaidPlan
from atz_rogue.storage.tape import Mode, Tape
from benchmarks import pace
lazy from atz_rogue.content.text import _lines
lazy from atz_rogue.ui.camp.skyline import _picture

def first_uses():
    return {*sys.modules, f"{_lines.cache_info().misses}-texts", f"{_picture.cache_info().misses}-pictures"}

class Watcher(pace.Player):
    def read_key(self, timeout=None):
        if timeout is None and not self.pressed:
            self.before = first_uses()
        return super().read_key(timeout)

raid = planned_raid("late", "atz", RaidPlan())
display = pace.Display(player := Watcher(raid), pace.load_keymap(), pace.Settings(animation="off"))
pace.App(display, Path(sys.argv[1])).raid(raid, Tape(Mode.RAID, "late", True, "atz", plan=RaidPlan()))
print(len(raid.history), *(first_uses() - player.before))
"""


def test_after_the_first_pause_no_key_of_a_raid_waits_for_an_import_a_text_or_a_picture(tmp_path):
    root = Path(__file__).parents[2]
    said = subprocess.check_output([sys.executable, "-c", _RAID, tmp_path], cwd=root, text=True)
    assert said.split() == ["1"]


def test_a_key_interrupts_it(monkeypatch):
    imported, keys = [], iter([False, True])
    monkeypatch.setattr(preloading, "_LATER", ("first", "second"))
    monkeypatch.setattr(preloading, "import_module", imported.append)
    preloading.preload(SimpleNamespace(key_waiting=lambda: next(keys)))
    assert imported == ["first"]


@pytest.mark.parametrize(("size", "drawn"), [((80, 24), [80]), ((79, 24), []), ((1, 1), [])])
def test_nothing_is_drawn_ahead_for_a_screen_that_is_too_small(size, drawn):
    widths = []
    Screen(size=size).display.rehearse(lambda canvas: widths.append(canvas.width))
    assert widths == drawn


def test_garbage_is_collected_at_a_pause_and_not_during_a_key(monkeypatch):
    monkeypatch.setattr(preloading, "_LATER", ())
    monkeypatch.setattr(preloading, "_reading", ())
    gc.collect()
    gc.disable()
    try:
        assert not preloading.outstanding()
        litter = [[] for _ in range(50_000)]
        assert preloading.outstanding()
        preloading.preload(Screen().display)
        assert litter and not preloading.outstanding()
    finally:
        gc.enable()
