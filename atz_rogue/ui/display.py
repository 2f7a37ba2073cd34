"""Drawing frames and waiting for keys, for screens written as plain blocking functions."""

from collections.abc import Hashable

from atz_rogue.core.geometry import Rect
from atz_rogue.storage.trail import TRAIL
from atz_rogue.ui import palette
from atz_rogue.ui.backend import PASTE, REDRAW, Backend, Deadline, Interrupted
from atz_rogue.ui.canvas import Canvas, Draw
from atz_rogue.ui.keymap import Keymap
from atz_rogue.ui.settings.record import Settings
from atz_rogue.ui.transcript import Transcript
lazy from atz_rogue.ui.colour_blind import recolour

MIN_WIDTH = 80
MIN_HEIGHT = 24


class Display:
    ruleset = ""  # the one in play, whose rules the help leads to

    def __init__(self, backend: Backend, keymap: Keymap, settings: Settings | None = None) -> None:
        self.backend = backend
        self.keymap = keymap
        self.settings = settings or Settings()
        self.bare = self  # with no clock in the way
        self.hurried = False  # it is a race, which has no animation
        self._canvas = Canvas(*backend.size(), backend.plain)
        self._said: set[Hashable] = set()
        self._lasting: set[Hashable] = set()
        self._keys_read = 0
        self._peeked: str | None = None
        self._stale = False

    def through(self, backend: Backend) -> Display:
        """The same keys and settings, on a back end that wraps this one."""
        display = Display(backend, self.keymap, self.settings)
        display.bare = self.bare
        return display

    @property
    def animation(self) -> str:
        return "off" if self.hurried or self.settings.screen_reader else self.settings.animation

    def show(self, draw: Draw) -> None:
        """Draw one frame, or the size notice if the screen is too small for it."""
        if self.settings.screen_reader:
            self._say(draw)
            return
        self._said = self._lasting = set()
        size = self.backend.size()
        if (*size, self.backend.plain) == (self._canvas.width, self._canvas.height, self._canvas.plain):
            self._canvas.clear()
        else:
            self._canvas = Canvas(*size, self.backend.plain)
        if self._too_small():
            _size_notice(self._canvas, "window" if self.settings.window else "terminal")
        else:
            draw(self._canvas)
        if self.settings.palette == "colour_blind":
            recolour(self._canvas)
        self.backend.present(self._canvas.console, self._canvas.cursor)
        self._stale = False

    def rehearse(self, draw: Draw) -> None:
        """Draw without showing, so that whatever it keeps is ready."""
        if not (self.settings.screen_reader or self._too_small()):
            draw(Canvas(self._canvas.width, self._canvas.height, self._canvas.plain))

    def _say(self, draw: Draw) -> None:
        """All of a new screen, and after that only what changes."""
        draw(transcript := Transcript(self._keys_read))
        lines = transcript.lines
        same_screen = transcript.lasting or self._said.issuperset(lines[:1])
        heard = self._said | (self._lasting & transcript.lasting) if same_screen else set()
        self.backend.say([line[0] for line in lines if line not in heard])
        self._said, self._stale = set(lines), False
        self._lasting = {*transcript.lasting} or self._lasting

    def key(self, draw: Draw, timeout: float | None = None, *, paste: bool = False) -> str | None:
        """Draw, then wait for a key."""
        self.show(draw)
        return self.wait(draw, timeout, paste=paste)

    def wait(self, draw: Draw, timeout: float | None = None, *, paste: bool = False) -> str | None:
        """The next key, or None after `timeout` seconds. `draw` is called only if the picture is lost.

        Pasted text is dropped unless `paste` is set.
        """
        deadline = Deadline(timeout)
        while True:
            if self._stale:
                self.show(draw)
            key = self._peeked or self.backend.read_key(deadline.remaining())
            self._peeked = None
            if key is None or self._accept(key, paste):
                self._keys_read += key is not None
                TRAIL.answers += [(key, self._canvas.width, self._canvas.height)] if key else []
                return key

    def key_waiting(self, timeout: float | None = 0) -> bool:
        """Whether a key comes within `timeout` seconds. It is left for `key` or `wait` to read.

        An interruption counts as a key and is raised by them, so this is safe to call in mid-turn.
        """
        deadline = Deadline(timeout)
        try:
            while self._peeked is None and (key := self.backend.read_key(deadline.remaining())):
                if self._accept(key, paste=False):
                    self._peeked = key
        except Interrupted:
            return True
        return self._peeked is not None

    def drop_keys(self) -> None:
        self._peeked = None
        self.backend.drop_keys()

    def _accept(self, key: str, paste: bool) -> bool:
        if key == REDRAW:
            self._stale = True
            self._said = self._lasting = set()
            return False
        return not self._too_small() and (paste or not key.startswith(PASTE))

    def _too_small(self) -> bool:
        small = self._canvas.width < MIN_WIDTH or self._canvas.height < MIN_HEIGHT
        return small and not self.settings.screen_reader


def _size_notice(canvas: Canvas, what: str) -> None:
    notice = f"Too small: {canvas.width}x{canvas.height}. Enlarge the {what} to {MIN_WIDTH}x{MIN_HEIGHT}."
    x, y = max(0, (canvas.width - len(notice)) // 2), canvas.height // 3
    canvas.wrapped(Rect(x, y, canvas.width - x, canvas.height - y), notice, palette.WARN)
