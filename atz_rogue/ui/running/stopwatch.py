"""The clock. It stands between the screens and the terminal, so it is on every screen and hears every key."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from time import monotonic

from tcod.console import Console

from atz_rogue.core.geometry import Cell
from atz_rogue.ui import palette
from atz_rogue.ui.backend import PASTE, REDRAW, Backend, Deadline
from atz_rogue.ui.running.words import clock_text

FACE_WIDTH = 9
_TICK = 0.1  # seconds between looks at the face and the ghost


class Restart(Exception):  # noqa: N818 - a request, not a fault
    """The player wants to begin again, whatever screen is open."""


class Stopwatch:
    def __init__(self, backend: Backend, corner: str = "") -> None:
        """`corner` is "top" (left) or "bottom" (right). With neither, it times without being seen."""
        self.keys = 0
        self.caption = ""
        self.restarts: Callable[[str], bool] = lambda _: False
        self.chores: deque[Iterator[object]] = deque()  # done a step at a time, and never on the clock
        self.watched: Callable[[], object] = lambda: None  # the screen is redrawn when this changes
        self._backend, self._corner = backend, corner
        self._banked, self._since, self._stopped = 0, 0.0, False
        self._frame: tuple[Console, Cell | None] | None = None
        self._shown: tuple[str, object] = "", None

    def reset(self, milliseconds: int = 0, keys: int = 0) -> None:
        """It starts again on the next key."""
        self._banked, self.keys, self._since, self._stopped = milliseconds, keys, 0.0, False

    def stop(self, milliseconds: int) -> None:
        self._banked, self._since, self._stopped = milliseconds, 0.0, True

    @property
    def running(self) -> bool:
        return bool(self._since)

    @property
    def milliseconds(self) -> int:
        return self._banked + (int(1000 * (monotonic() - self._since)) if self._since else 0)

    def finish_chores(self) -> None:
        while self.chores:
            self._do_a_chore()

    def _do_a_chore(self) -> None:
        try:
            next(self.chores[0])
        except StopIteration:
            self.chores.popleft()

    @property
    def plain(self) -> bool:
        return self._backend.plain

    def size(self) -> tuple[int, int]:
        return self._backend.size()

    def _face(self) -> str:
        """Whole seconds while it runs: tenths would keep a slow line or a screen reader busy."""
        text = clock_text(self.milliseconds)
        return f"{self.caption}{text if self._stopped else text[:-2]:>{FACE_WIDTH - 1}} "

    def present(self, console: Console, cursor: Cell | None) -> None:
        if self._corner:
            face = self._face()
            self._frame, self._shown = (console, cursor), (face, self.watched())
            x, y = (0, 0) if self._corner == "top" else (console.width - len(face), console.height - 1)
            if self._corner == "top" and console.ch[0, 0] == ord("┌"):  # a box's title is there
                x = console.width - len(face) - 2
            console.print(
                x, y, face, fg=palette.BRIGHT, bg=palette.SELECTION if self.running else palette.PANEL
            )
        self._backend.present(console, cursor)

    def say(self, lines: Sequence[str]) -> None:
        self._frame = None  # the face is not read out
        self._shown = "", self.watched()
        self._backend.say(lines)

    def read_key(self, timeout: float | None = None) -> str | None:
        key = None
        while timeout is None and self.chores and not self.running and not (key := self._backend.read_key(0)):
            self._do_a_chore()
        key = key or (
            self._tick(timeout) if self._corner and self.running else self._backend.read_key(timeout)
        )
        if key and self.restarts(key):
            raise Restart
        if key and key != REDRAW and not (self._stopped or key.startswith(PASTE)):
            self.keys += 1
            self._since = self._since or monotonic()
        return key

    def _tick(self, timeout: float | None) -> str | None:
        deadline = Deadline(timeout)
        while True:
            left, tick = deadline.remaining(), _TICK - self.milliseconds / 1000 % _TICK
            if left is not None and left <= tick:
                return self._backend.read_key(left)
            if key := self._backend.read_key(tick):
                return key
            if self.watched() != self._shown[1]:
                self._shown = self._shown[0], self.watched()
                return REDRAW
            if self._frame and self._face() != self._shown[0]:
                self.present(*self._frame)

    def drop_keys(self) -> None:
        self._backend.drop_keys()
