"""The real program, on a system with no termios, answered by SDL's own events: player.py SAVES"""

import sys

from tcod.cffi import ffi, lib
from tcod.event import KeySym, Modifier

from atz_rogue.cli.main import main
from atz_rogue.ui.backend import REDRAW
from atz_rogue.ui.window.session import WindowBackend

sys.modules.update(termios=None, tty=None)
TEXTS = {letter: ffi.new("char[]", letter.encode()) for letter in "8O"}  # SDL keeps only the pointers


def push(kind, part="common", **fields):
    event = ffi.new("SDL_Event*", {part: {"type": kind, **fields}})
    assert lib.SDL_PushEvent(event)


def press(key, held=Modifier.NONE, types=""):
    push(lib.SDL_EVENT_KEY_DOWN, "key", key=key, mod=held, down=True)
    if types:
        push(lib.SDL_EVENT_TEXT_INPUT, "text", text=TEXTS[types])


def script(backend):
    yield press(KeySym.KP_8, Modifier.NUM, types="8")
    yield press(KeySym.UP, Modifier.LSHIFT)
    yield press(KeySym.O, Modifier.LSHIFT, types="O")
    backend.context.sdl_window.size = 900, 600
    yield press(KeySym.ESCAPE)
    print("keys:", *keys)
    print("sizes:", *sizes)
    print("inked:", bool(backend.context.sdl_renderer.read_pixels()[:20, :, :3].max() > 128))
    yield push(lib.SDL_EVENT_QUIT)


def read_key(backend, timeout=None):
    sizes["{}x{}".format(*backend.size())] = None
    key = real_read_key(backend, 0)
    if key is None and timeout is None:
        next(scripts.setdefault(backend, script(backend)))
        key = real_read_key(backend)
    keys.extend([key] if key not in (None, REDRAW) else [])
    return key


keys, sizes, scripts, real_read_key = [], {}, {}, WindowBackend.read_key
WindowBackend.read_key = read_key
sys.exit(main(["campaign", "mine", "--quick", "--seed", "window", "--no-hints", "--saves", sys.argv[1]]))
