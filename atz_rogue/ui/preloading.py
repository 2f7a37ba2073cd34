"""Imports and garbage collection, done while the player thinks, so that no key waits for them."""

import gc
import sys
from collections.abc import Callable
from importlib import import_module

_WORTH_COLLECTING = 40_000  # new objects; well short of what starts a collection unasked

# In the order in which a raid needs them.
_LATER = tuple(
    f"atz_rogue.{name}"
    for name in (
        "ui.encounter.overlays",
        "ui.learning.hindsight",
        "ui.encounter.effects",
        "ui.learning.inquest",
        "campaign.chase",
        "ui.camp.chart",
        "ui.camp.aftermath",
        "ui.camp.report",
        "runs.course",
        "ui.camp.fame",
        "runs.records",
        "ui.replay.filming",
    )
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
