"""Taking over the terminal, and giving it back."""

import os
import signal
import sys
import termios
import tty
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from tcod.console import Console

from atz_rogue.core.errors import UserError
from atz_rogue.core.geometry import Cell
from atz_rogue.ui.backend import REDRAW, Backend, Deadline, Interrupted
from atz_rogue.ui.columns import columns
from atz_rogue.ui.settings.record import Settings
from atz_rogue.ui.terminal.ansi import HIDE_CURSOR, RESET, SHOW_CURSOR, Painter
from atz_rogue.ui.terminal.colours import colour_depth
from atz_rogue.ui.terminal.glyphs import glyphs_for_stdout
from atz_rogue.ui.terminal.keyboard import Keyboard
from atz_rogue.ui.terminal.signals import deferred_signals

_INPUT, _OUTPUT = 0, 1
_UNREPORTED_SIZE = (80, 24)

_MARK_PASTES, _UNMARK_PASTES = "\x1b[?2004h", "\x1b[?2004l"
# The alternate screen, and no wrapping, which would scroll at the last cell.
_ENTER = f"\x1b[?1049h\x1b[?7l{RESET}{HIDE_CURSOR}"
_LEAVE = f"{RESET}\x1b[?7h\r\n\x1b[?1049l{SHOW_CURSOR}"

AsciiGlyphs = Callable[[], Mapping[str, str]]
"""Called only if the map must be drawn in ASCII."""


class TerminalBackend:
    def __init__(self, settings: Settings, ascii_glyphs: AsciiGlyphs, keyboard: Keyboard) -> None:
        self._settings, self._ascii_glyphs = settings, ascii_glyphs
        self._style: tuple[str, bool] | None = None
        self._restyle()
        self._keyboard = keyboard
        self._shell_modes = termios.tcgetattr(_INPUT)
        self._taken_over = self._full_screen = False

    def _restyle(self) -> None:
        """The settings may have changed since the last frame."""
        if self._style != (style := (self._settings.colour, self._settings.ascii)):
            self._style, self._depth = style, colour_depth(style[0])
            self._glyphs = glyphs_for_stdout(style[1], self._ascii_glyphs)
            self._painter, self._repainting = Painter(self._depth, self._glyphs), True

    @property
    def plain(self) -> bool:
        self._restyle()
        return self._depth == "none"

    def size(self) -> tuple[int, int]:
        with suppress(OSError):
            width, height = os.get_terminal_size(_OUTPUT)
            if width and height:
                return width, height
        return _UNREPORTED_SIZE

    def present(self, console: Console, cursor: Cell | None) -> None:
        if self._taken_over:  # a game ended while suspended must not draw over the shell
            self._restyle()
            self._use_full_screen(True)
            _write(RESET * self._repainting + self._painter.frame(console, cursor))
            self._repainting = False

    def say(self, lines: Sequence[str]) -> None:
        if self._taken_over:
            self._restyle()
            self._use_full_screen(False)
            spelled = ("".join(self._glyphs[ord(letter)] for letter in columns(line)) for line in lines)
            _write("".join(f"{line}\r\n" for line in spelled))

    def _use_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            self._painter.forget()
            _write(_ENTER if wanted else _LEAVE)

    def read_key(self, timeout: float | None = None) -> str | None:
        deadline = Deadline(timeout)
        keyboard = self._keyboard
        while True:
            if not keyboard.ended:
                keyboard.gather(0 if keyboard.keys or keyboard.signals else deadline.remaining())
            if keyboard.signals:
                self._answer_signals()
                return REDRAW
            if keyboard.keys:
                return keyboard.keys.popleft()
            if deadline.remaining() == 0:
                return None

    def drop_keys(self) -> None:
        self._keyboard.drop_keys()

    def take_over(self) -> None:
        self._taken_over = True
        with suppress(termios.error):
            tty.setraw(_INPUT, termios.TCSANOW)  # the default would discard keys typed during launch
        self._full_screen = not self._settings.screen_reader
        _write(_MARK_PASTES + _ENTER * self._full_screen)

    def give_back(self) -> None:
        if not self._taken_over:
            return
        self._taken_over = False
        _write(_UNMARK_PASTES)
        self._use_full_screen(False)
        with suppress(termios.error):
            termios.tcsetattr(_INPUT, termios.TCSANOW, self._shell_modes)
            termios.tcflush(_INPUT, termios.TCIFLUSH)  # moves typed ahead are not shell commands

    def _answer_signals(self) -> None:
        signals = self._keyboard.signals
        if signal.SIGTSTP in signals:
            self._suspend()
        if self._keyboard.ended:
            raise Interrupted
        if signal.SIGTSTP in signals or signal.SIGCONT in signals:
            self.take_over()
        signals.clear()
        self._painter.forget()

    def _suspend(self) -> None:
        """Stop the whole job until the shell brings it to the foreground or ends it."""
        self.give_back()
        while not self._keyboard.ended:
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(0, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
            self._keyboard.gather_signals()
            if not _in_background():
                return


def _in_background() -> bool:
    with suppress(OSError):
        return os.tcgetpgrp(_INPUT) != os.getpgrp()
    return False


def _write(text: str) -> None:
    data = text.encode()
    with suppress(OSError):  # the terminal is gone, which the next read reports
        while data:
            data = data[os.write(_OUTPUT, data) :]


@contextmanager
def open_terminal(settings: Settings, ascii_glyphs: AsciiGlyphs) -> Iterator[Backend]:
    if not (os.isatty(_INPUT) and os.isatty(_OUTPUT)):
        raise UserError("this command needs a terminal, but its input or output is not one")
    sys.stdout.flush()
    with deferred_signals() as signal_pipe:
        backend = TerminalBackend(settings, ascii_glyphs, Keyboard(_INPUT, signal_pipe))
        try:
            backend.take_over()
            yield backend
        finally:
            backend.give_back()
