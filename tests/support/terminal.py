"""A real program in a pseudo-terminal, and an emulator that shows what a player would see.

    with Terminal(python("tests/terminal/demo.py")) as terminal:
        terminal.wait_for("Demo")
        terminal.press("f2", "down", "enter")

Every wait ends as soon as its condition holds, so a busy machine makes a test slower but not wrong.
"""

import os
import re
import select
import signal
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

import pyte

ROOT = Path(__file__).parents[2]
PATIENCE = 30
"""Seconds before a wait is taken for a hang."""

_FRAME_END = re.compile(rb"\x1b\[\?25[hl]\Z")  # every frame closes by showing or hiding the cursor
_ALTERNATE_SCREEN, _BRACKETED_PASTE = 1049, 2004
_ENVIRONMENT = {
    "PATH": os.environ["PATH"],
    "PYTHONPATH": str(ROOT),
    "OPENBLAS_NUM_THREADS": "1",
    "TERM": "xterm-256color",
    "COLORTERM": "truecolor",
    "LC_ALL": "C.UTF-8",
}

_LETTERED = {"up": "A", "down": "B", "right": "C", "left": "D", "home": "H", "end": "F"}
_NUMBERED = {"insert": 2, "delete": 3, "pageup": 5, "pagedown": 6}
_NUMBERED |= {f"f{n}": code for n, code in enumerate((15, 17, 18, 19, 20, 21, 23, 24), 5)}
_MODIFIERS = {"shift": 2, "ctrl": 5}
XTERM_KEYS = {
    "enter": "\r",
    "escape": "\x1b",
    "tab": "\t",
    "shift+tab": "\x1b[Z",
    "backspace": "\x7f",
    "space": " ",
    **{key: f"\x1b[{code}" for key, code in _LETTERED.items()},
    **{key: f"\x1b[{code}~" for key, code in _NUMBERED.items()},
    **{f"f{n}": f"\x1bO{code}" for n, code in enumerate("PQRS", 1)},
    **{f"{m}+{key}": f"\x1b[1;{n}{code}" for m, n in _MODIFIERS.items() for key, code in _LETTERED.items()},
    **{f"{m}+{key}": f"\x1b[{code};{n}~" for m, n in _MODIFIERS.items() for key, code in _NUMBERED.items()},
    **{f"ctrl+{chr(ord('a') + n)}": chr(1 + n) for n in range(26)},
}


def python(*arguments):
    """The command that runs the tests' own interpreter."""
    return [sys.executable, *map(str, arguments)]


def game(*arguments):
    """The command that runs the game from this checkout."""
    return python("-c", "import sys; from atz_rogue.cli.main import main; sys.exit(main())", *arguments)


class _Emulator(pyte.Screen):
    """Adds the alternate screen, which pyte lacks."""

    def set_mode(self, *modes, private=False):
        if private and _ALTERNATE_SCREEN in modes and not self.has(_ALTERNATE_SCREEN):
            self._shell_rows = dict(self.buffer)
            self.buffer.clear()
            self.save_cursor()
        super().set_mode(*modes, private=private)

    def reset_mode(self, *modes, private=False):
        if private and _ALTERNATE_SCREEN in modes and self.has(_ALTERNATE_SCREEN):
            self.buffer.clear()
            self.buffer.update(self._shell_rows)
            self.restore_cursor()
        super().reset_mode(*modes, private=private)

    def has(self, private_mode):
        return private_mode << 5 in self.mode


class Terminal:
    """Runs `argv` in a session of its own. `env` adds to a fixed environment; a None there removes."""

    def __init__(self, argv, size=(80, 24), env=None, cwd=ROOT):
        self.output = b""
        self.screen = _Emulator(*size)
        self._stream = pyte.ByteStream(self.screen)
        # The program's end stays open here too, so that its modes can be read after it has gone.
        self._keyboard, self._device = os.openpty()
        termios.tcsetwinsize(self._device, size[::-1])
        os.set_blocking(self._keyboard, False)  # or typing at a program that has gone would wait for ever
        self._first_modes = self.modes
        self.process = subprocess.Popen(
            argv,
            cwd=cwd,
            env={name: str(v) for name, v in (_ENVIRONMENT | (env or {})).items() if v is not None},
            preexec_fn=lambda: os.login_tty(self._device),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
        self.process.kill()
        os.close(self._device)
        self.process.wait(PATIENCE)

    @property
    def lines(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return ["".join(row[x].data for x in range(self.screen.columns)).rstrip() for row in rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    def cell(self, x, y):
        """Has `data`, `reverse`, and `fg` and `bg` as "rrggbb", a colour's name or "default"."""
        return self.screen.buffer[y][x]

    @property
    def cursor(self):
        """Its (x, y), or None while it is hidden."""
        cursor = self.screen.cursor
        return None if cursor.hidden else (cursor.x, cursor.y)

    @property
    def modes(self):
        return termios.tcgetattr(self._device)

    @property
    def full_screen(self):
        return self.screen.has(_ALTERNATE_SCREEN)

    @property
    def restored(self):
        """Whether a shell would find the terminal as it left it."""
        return (
            self.modes == self._first_modes
            and not self.full_screen
            and not self.screen.has(_BRACKETED_PASTE)
            and pyte.modes.DECAWM in self.screen.mode
            and self.cursor is not None
            and self.screen.cursor.attrs == self.screen.default_char
        )

    def wait_until(self, condition, what="the condition"):
        """Wait for `condition()` to hold, never judging a frame that is half drawn."""
        self._pump(
            lambda: (not self.full_screen or _FRAME_END.search(self.output[-8:])) and condition(), what
        )

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text, repr(text))

    def wait_for_exit(self):
        """The exit code, negative if a signal ended the program."""
        self._pump(lambda: self.process.poll() is not None, "the exit")
        self._pump(lambda: not self._read(0), "the last of the output")
        return self.process.returncode

    def send(self, *keys):
        """Send key names or any other text all at once, and do not wait."""
        unsent = bytearray("".join(XTERM_KEYS.get(key, key) for key in keys).encode())

        def all_sent():
            with suppress(BlockingIOError):
                del unsent[: os.write(self._keyboard, unsent)]
            return not unsent

        if not all_sent():
            self._pump(all_sent, "it read its keys")

    def press(self, *keys):
        """Send keys one by one, each awaiting the next frame. Use `send` for a key that draws none.

        Where a key sets off several frames, follow this with `wait_for`.
        """
        for key in keys:
            self._await_frame(lambda key=key: self.send(key), f"a frame after {key!r}")

    def paste(self, text):
        self.send(f"\x1b[200~{text}\x1b[201~")

    def resize(self, width, height, wait=True):
        def change():
            self.screen.resize(height, width)
            termios.tcsetwinsize(self._device, (height, width))

        if wait:
            self._await_frame(change, f"a frame at {width}x{height}")
        else:
            change()

    def signal(self, number=signal.SIGTERM):
        self.process.send_signal(number)

    def close(self):
        """Close the terminal's window, which hangs up on the program."""
        if self._keyboard is not None:
            os.close(self._keyboard)
            self._keyboard = None

    def _await_frame(self, cause, what):
        self.wait_until(lambda: True, "the end of a frame")
        seen = len(self.output)
        cause()
        self.wait_until(lambda: len(self.output) > seen, what)

    def _pump(self, condition, what):
        __tracebackhide__ = True
        deadline = time.monotonic() + PATIENCE
        self._read(0)
        while not condition():
            exited = self.process.poll() is not None
            if not self._read(0.01) and exited and not condition():
                raise AssertionError(f"exit {self.process.returncode} came before {what}:\n{self.text}")
            if time.monotonic() > deadline:
                raise AssertionError(f"gave up waiting for {what}:\n{self.text}")

    def _read(self, timeout):
        """Pass on what the program has written, and say whether there was any."""
        if not select.select([] if self._keyboard is None else [self._keyboard], [], [], timeout)[0]:
            return False
        data = b""
        with suppress(OSError):  # some systems revoke the terminal when its session ends
            data = os.read(self._keyboard, 1 << 16)
        self.output += data
        self._emulate(data)
        return bool(data)

    def _emulate(self, data):
        self._stream.feed(data)
