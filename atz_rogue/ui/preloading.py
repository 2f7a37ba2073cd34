"""Work that is done while the player thinks, so that no key waits for it."""

import gc
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module

from atz_rogue.content.sites import loot
from atz_rogue.content.text import Wording
from atz_rogue.core.errors import UserError
from atz_rogue.ui.display import Display
lazy from atz_rogue.ui.camp.skyline import skyline

_WORTH_COLLECTING = 40_000  # new objects; well short of what starts a collection unasked

# Each in the order in which a raid needs them.
_LATER = (
    "atz_rogue.ui.encounter.overlays",
    "atz_rogue.ui.learning.hindsight",
    "atz_rogue.ui.encounter.effects",
    "atz_rogue.ui.learning.inquest",
    "atz_rogue.campaign.chase",
    "atz_rogue.ui.camp.chart",
    "atz_rogue.ui.camp.aftermath",
    "atz_rogue.ui.camp.report",
    "atz_rogue.runs.course",
    "atz_rogue.ui.camp.fame",
    "atz_rogue.runs.records",
    "atz_rogue.ui.replay.filming",
    "glob",  # pathlib imports it lazily
)
_WORDS = ("overlays", "help", "safehouse", "runs")
_reading: deque[Callable[[], object]] = deque([loot, *(partial(Wording, f"text/{n}.toml") for n in _WORDS)])


def _unloaded() -> list[str]:
    return [name for name in _LATER if name not in sys.modules]


def outstanding() -> bool:
    return gc.get_count()[0] > _WORTH_COLLECTING or bool(_reading or _unloaded())


def preload(display: Display) -> None:
    unloaded = _unloaded()
    for name in unloaded:
        if display.key_waiting():
            return
        import_module(name)
    first_time = bool(unloaded or _reading)
    while _reading:
        if display.key_waiting():
            return
        with suppress(UserError):  # a fault in a file is reported where it is needed
            _reading.popleft()()
    if first_time:
        display.rehearse(skyline)
        gc.freeze()  # nearly all of it is code and data, which a collection would take 30 ms to look through
    elif outstanding():
        gc.collect()
