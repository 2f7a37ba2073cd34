"""Signals, put off until the game next asks for a key."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager

ENDING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
_WATCHED = (*ENDING, signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH)
# Raw mode delivers these as keys. They take effect as signals do: at once, and never dropped.
SIGNAL_KEYS = {"ctrl+c": signal.SIGINT, "ctrl+z": signal.SIGTSTP, "ctrl+l": signal.SIGWINCH}


@contextmanager
def deferred_signals() -> Iterator[int]:
    """Make signals do nothing but write their numbers to a pipe, whose reading end this gives."""
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    old_pipe = signal.set_wakeup_fd(writing, warn_on_full_buffer=False)
    old_handlers = {number: signal.signal(number, lambda *_: None) for number in _WATCHED}
    try:
        yield reading
    finally:
        for number, handler in old_handlers.items():
            # A closing terminal hangs up more than once, and must not cut short the last save.
            if number != signal.SIGHUP:
                signal.signal(number, handler)
        signal.set_wakeup_fd(old_pipe)
        os.close(reading)
        os.close(writing)
