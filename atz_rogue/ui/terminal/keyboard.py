"""Waiting for keys and signals together."""

import codecs
import os
import select
import signal
import sys
import time
from collections import deque
from contextlib import suppress

from atz_rogue.ui.terminal.keys import KeyParser
from atz_rogue.ui.terminal.signals import ENDING, SIGNAL_KEYS


class Keyboard:
    def __init__(self, terminal: int, signal_pipe: int) -> None:
        self.keys: deque[str] = deque()
        self.signals: set[int] = set()
        self._terminal = terminal
        self._signal_pipe = signal_pipe
        os.set_blocking(signal_pipe, False)
        self._decoder = codecs.getincrementaldecoder(sys.stdin.encoding)(errors="ignore")
        self._parser = KeyParser()
        self._last_heard = 0.0

    @property
    def ended(self) -> bool:
        return not self.signals.isdisjoint(ENDING)

    def gather(self, timeout: float | None) -> bool:
        """Take in what arrives within `timeout` seconds, if anything does. It may return sooner."""
        patience = self._parser.patience
        if patience is not None:
            left = max(0.0, self._last_heard + patience - time.monotonic())
            timeout = left if timeout is None else min(left, timeout)
        ready, _, _ = select.select([self._terminal, self._signal_pipe], [], [], timeout)
        if self._signal_pipe in ready:
            self.gather_signals()
        if self._terminal in ready:
            self._read()
        elif patience is not None and time.monotonic() >= self._last_heard + patience:
            self.keys += self._parser.give_up()
        return bool(ready)

    def gather_signals(self) -> None:
        with suppress(BlockingIOError):
            self.signals.update(os.read(self._signal_pipe, 4096))

    def drop_keys(self) -> None:
        while not self.ended and self.gather(0):
            pass
        # Half of a key typed ahead must not arrive later as a key of its own.
        while not self.ended and self._parser.patience is not None:
            self.gather(None)
        self.keys.clear()

    def _read(self) -> None:
        try:
            data = os.read(self._terminal, 65536)
        except OSError:
            data = b""
        if not data:
            self.signals.add(signal.SIGHUP)
        self._last_heard = time.monotonic()
        for key in self._parser.feed(self._decoder.decode(data)):
            if key in SIGNAL_KEYS:
                self.signals.add(SIGNAL_KEYS[key])
            else:
                self.keys.append(key)
