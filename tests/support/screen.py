"""A back end in memory, for testing screens without a terminal.

screen = Screen("down", "enter")
assert choose(screen.display, "Title", ["One", "Two"]) == 1
assert "Two" in screen.text
"""

import re
from collections import deque

import pytest

from atz_rogue.ui.backend import REDRAW, Interrupted
from atz_rogue.ui.display import Display
from atz_rogue.ui.keymap import load_keymap
from atz_rogue.ui.settings.record import Settings
from atz_rogue.ui.terminal.ansi import Painter
from atz_rogue.ui.terminal.glyphs import Glyphs

PATIENCE = 3000  # timed waits in a row, after which they must be the ticks of a clock


def row(label):
    """In place of a key: choose the first row of the menu that begins with `label`, paging down to it."""

    def choose(screen):
        if found := re.search(rf"[│›] +(\S)  {re.escape(label)}", screen.text):
            return found[1]
        assert screen.frames[-2:] != [screen.text] * 2, f"no row {label!r} in\n{screen.text}"
        screen.script.appendleft(choose)
        return "pagedown"

    return choose


class Screen:
    """Plays a patient player, who gives the next of `keys` only when the game waits with no timeout.

    In place of a key, a (width, height) resizes the screen, and a list is a burst of keys typed ahead:
    all but its first can cut a timed wait short, or be dropped. When keys run out, `Interrupted` is raised.
    A function is called with this screen, and gives the key.
    """

    def __init__(self, *keys, size=(80, 24), plain=False, keymap=None, **settings):
        self.plain = plain
        self.script = deque(keys)
        self.frames = []  # each as text
        self.cursor = None
        self.rgb = None  # the last frame's ch, fg and bg, indexed [y, x]
        self._size = size
        self._typed_ahead = deque()
        self._interrupted = False
        self._waits = 0
        self._painter = Painter("none", Glyphs())
        self.display = Display(self, keymap or load_keymap(), Settings(**{"animation": "off"} | settings))

    @property
    def text(self):
        return self.frames[-1]

    @property
    def lines(self):
        return self.text.split("\n")

    def run_out(self, function, *arguments, **options):
        """The last frame of `function(display, ...)`, which must still be asking when the keys end."""
        with pytest.raises(Interrupted):
            function(self.display, *arguments, **options)
        return self.text

    def size(self):
        return self._size

    def present(self, console, cursor):
        self.frames.append("\n".join(self._painter.lines(console, styled=False)))
        self.cursor = cursor
        self.rgb = console.rgb.copy()

    def say(self, lines):
        self.frames.append("\n".join(lines))

    def read_key(self, timeout=None):
        if not self._typed_ahead:
            self._waits += 1
            if timeout is not None and not self._interrupted and self._waits < PATIENCE:
                return None
            self._waits = 0
            self._type_next()
        key = self._typed_ahead.popleft()
        if isinstance(key, tuple):
            self._size = key
            return REDRAW
        return key

    def drop_keys(self):
        self._typed_ahead.clear()

    def _type_next(self):
        if not self.script:
            self._interrupted = True
            raise Interrupted
        entry = self.script.popleft()
        if callable(entry):
            entry = entry(self)
        self._typed_ahead += entry if isinstance(entry, list) else [entry]
