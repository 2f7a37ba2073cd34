"""Opening a window, showing consoles in it, and hearing its keys."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import numpy as np
import tcod.context
import tcod.event
from tcod.cffi import ffi, lib
from tcod.console import Console

from atz_rogue.core.errors import UserError
from atz_rogue.core.geometry import Cell
from atz_rogue.ui import palette
from atz_rogue.ui.backend import NAMED_KEYS, PASTE, REDRAW, Backend, Deadline, Interrupted
from atz_rogue.ui.display import MIN_HEIGHT, MIN_WIDTH
from atz_rogue.ui.settings.record import Settings
from atz_rogue.ui.terminal.glyphs import Glyphs
from atz_rogue.ui.window.font import CELLS, Font
from atz_rogue.ui.window.keys import also_types, key_of

_FIRST_SIZE = 110, 34
_SIGNAL_LAG = 0.5  # seconds: Python cannot run a signal's handler while SDL waits
_UNSEEN_DRIVERS = (b"offscreen", b"dummy")  # SDL falls back on these
_EXPOSED = ("PixelSizeChanged", "WindowResized", "WindowExposed", "WindowRestored", "WindowSizeChanged")
_ENDING = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]

AsciiGlyphs = Callable[[], Mapping[str, str]]


class WindowBackend:
    def __init__(self, settings: Settings, ascii_glyphs: AsciiGlyphs) -> None:
        self.ended = False
        self._settings, self._font = settings, Font(settings.font)
        self._glyphs = Glyphs(), Glyphs(ascii_glyphs())
        self._codes: dict[tuple[int, bool], int] = {}
        self._keys: deque[str] = deque()
        self._exposed = self._echo_due = False
        self.context = tcod.context.new(
            columns=_FIRST_SIZE[0],
            rows=_FIRST_SIZE[1],
            tileset=self._font.tileset,
            title="ATZ Rogue",
            vsync=False,
            argv=[],
        )
        assert self.context.sdl_window
        self._window = self.context.sdl_window
        self._window.start_text_input()

    @property
    def plain(self) -> bool:
        return self._settings.colour == "none"

    def _follow_the_font(self) -> None:
        if self._font.size != self._settings.font:
            self._font, self._codes = Font(self._settings.font), {}
            self.context.change_tileset(self._font.tileset)
            (width, height), (across, down) = CELLS[self._font.size], self._window.size
            self._window.size = max(across, MIN_WIDTH * width), max(down, MIN_HEIGHT * height)

    def size(self) -> tuple[int, int]:
        self._follow_the_font()
        return self.context.recommended_console_size()

    def _code(self, code: int) -> int:
        """A letter that the font lacks is drawn as it would be in ASCII."""
        if (wanted := (code, self._settings.ascii)) not in self._codes:
            forms = (glyphs[code][:1] or " " for glyphs in self._glyphs[self._settings.ascii :])
            self._codes[wanted] = ord(next(filter(self._font.learn, forms)))
        return self._codes[wanted]

    def present(self, console: Console, cursor: Cell | None) -> None:
        shown = Console(console.width, console.height)
        cells = shown.rgb
        cells[:] = console.rgb
        codes, places = np.unique(cells["ch"], return_inverse=True)
        cells["ch"] = np.array([self._code(code) for code in codes.tolist()])[places].reshape(cells.shape)
        if self.plain:
            lit = (cells["bg"].max(axis=2) >= palette.HIGHLIGHT_LEVEL)[..., None]
            cells["fg"] = np.where(lit, palette.BACKGROUND, palette.TEXT)
            cells["bg"] = np.where(lit, palette.TEXT, palette.BACKGROUND)
        if cursor and 0 <= cursor[0] < shown.width and 0 <= cursor[1] < shown.height:
            cell = cells[cursor[1], cursor[0]]
            cell["fg"], cell["bg"] = palette.BACKGROUND, palette.BRIGHT
        self.context.present(shown, keep_aspect=True, integer_scaling=True, clear_color=palette.BACKGROUND)

    def say(self, lines: Sequence[str]) -> None:
        raise NotImplementedError("the settings never have a screen reader in a window")

    def _hear(self, event: tcod.event.Event) -> None:
        if isinstance(event, tcod.event.Quit):
            self.ended = True
        elif isinstance(event, tcod.event.WindowEvent):
            self._exposed |= event.type in _EXPOSED
        elif isinstance(event, tcod.event.TextInput):
            if not (self._echo_due and event.text.isdigit()):
                self._keys += ("space" if letter == " " else letter for letter in event.text)
            self._echo_due = False
        elif isinstance(event, tcod.event.KeyDown):
            key = key_of(event)
            self._echo_due = bool(key) and also_types(event)
            if key == "ctrl+c":
                self.ended = True
            elif key == "ctrl+v":
                self._keys.append(PASTE + _clipboard())
            elif key and (key in NAMED_KEYS or len(key) == 1):
                self._keys.append(key)

    def read_key(self, timeout: float | None = None) -> str | None:
        deadline, patience = Deadline(timeout), 0.0
        while True:
            for event in tcod.event.wait(patience) if patience else tcod.event.get():
                self._hear(event)
            if self.ended:
                raise Interrupted
            if self._exposed:
                self._exposed = False
                return REDRAW
            if self._keys:
                return self._keys.popleft()
            if (left := deadline.remaining()) == 0:
                return None
            patience = min(left or _SIGNAL_LAG, _SIGNAL_LAG)

    def drop_keys(self) -> None:
        for event in tcod.event.get():
            self._hear(event)
        self._keys.clear()


def _clipboard() -> str:
    return bytes(ffi.string(ffi.gc(lib.SDL_GetClipboardText(), lib.SDL_free))).decode(errors="replace")


def _require_a_display() -> None:
    lib.SDL_SetLogPriorities(lib.SDL_LOG_PRIORITY_ERROR)
    asked_for = os.environ.get("SDL_VIDEO_DRIVER") or os.environ.get("SDL_VIDEODRIVER")
    started = lib.SDL_InitSubSystem(lib.SDL_INIT_VIDEO)
    if not started or (not asked_for and ffi.string(lib.SDL_GetCurrentVideoDriver()) in _UNSEEN_DRIVERS):
        raise UserError("--window needs a display, and there is none; leave it out to play in the terminal")


@contextmanager
def open_window(settings: Settings, ascii_glyphs: AsciiGlyphs) -> Iterator[Backend]:
    _require_a_display()
    try:
        backend = WindowBackend(settings, ascii_glyphs)
    except RuntimeError as error:
        raise UserError(f"could not open a window: {error}") from error

    def end(*_: object) -> None:
        backend.ended = True

    handlers = {number: signal.signal(number, end) for number in _ENDING}
    try:
        with backend.context:
            yield backend
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
