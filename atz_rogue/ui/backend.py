"""The seam between the screens and whatever shows them."""

import time
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Protocol

from tcod.console import Console

from atz_rogue.core.geometry import Cell

REDRAW = "redraw"
"""Read in place of a key when the screen has changed size or lost its picture."""

PASTE = "paste:"
"""Read in place of a key, followed by the pasted text."""

_MOVING_KEYS = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown")

RESERVED_KEYS = tuple(f"ctrl+{letter}" for letter in "chijlmz")
"""A terminal sends these as other keys, or takes them to interrupt, redraw and suspend."""

NAMED_KEYS = (
    *_MOVING_KEYS,
    *("enter", "escape", "tab", "shift+tab", "backspace", "delete", "insert", "space"),
    *(f"{modifier}+{key}" for modifier in ("shift", "ctrl") for key in _MOVING_KEYS),
    *(f"f{number}" for number in range(1, 13)),
    *(key for letter in ascii_lowercase if (key := f"ctrl+{letter}") not in RESERVED_KEYS),
)
"""Every key that is not a printable character."""


class Interrupted(Exception):  # noqa: N818
    """The player pressed Ctrl-C, or the screen is gone: save and leave."""


class Deadline:
    """A timeout that several waits share. None is forever."""

    def __init__(self, timeout: float | None) -> None:
        self._end = None if timeout is None else time.monotonic() + timeout

    def remaining(self) -> float | None:
        return None if self._end is None else max(0.0, self._end - time.monotonic())


class Backend(Protocol):
    @property
    def plain(self) -> bool:
        """True when there is no colour, so that glyphs must carry every meaning."""

    def size(self) -> tuple[int, int]:
        """Columns and rows."""

    def present(self, console: Console, cursor: Cell | None) -> None:
        """Show one frame, with the cursor on a cell or hidden."""

    def say(self, lines: Sequence[str]) -> None:
        """In place of a frame, add these to a scrolling transcript."""

    def read_key(self, timeout: float | None = None) -> str | None:
        """The next key, or None after `timeout` seconds. Once it raises Interrupted it always does."""

    def drop_keys(self) -> None:
        """Forget whatever was typed ahead."""
