"""Imports and garbage collection, done while the player thinks, so that no key waits for them."""

import gc
import sys
from collections.abc import Callable
from importlib import import_module

_WORTH_COLLECTING = 40_000  # new objects; well short of what starts a collection unasked

# In the order in which a raid needs them.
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


def _unloaded() -> list[str]:
    return [name for name in _LATER if name not in sys.modules]


def outstanding() -> bool:
    return gc.get_count()[0] > _WORTH_COLLECTING or bool(_unloaded())


def preload(interrupted: Callable[[], bool]) -> None:
    for name in (unloaded := _unloaded()):
        if interrupted():
            return
        import_module(name)
    if unloaded:
        gc.freeze()  # nearly all of it is code and data, which a collection would take 30 ms to look through
    elif outstanding():
        gc.collect()
