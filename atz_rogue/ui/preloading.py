"""Imports that launch put off, made while the player thinks, so that no key waits for them."""

import sys
from collections.abc import Callable
from importlib import import_module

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


def outstanding() -> list[str]:
    return [name for name in _LATER if name not in sys.modules]


def preload(interrupted: Callable[[], bool]) -> None:
    for name in outstanding():
        if interrupted():
            return
        import_module(name)
