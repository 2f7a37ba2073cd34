"""--window, on SDL's dummy driver, so that no display is needed."""

import ast
import subprocess
import sys

import pytest
from tcod.event import KeyDown, KeySym, Modifier, Scancode

from atz_rogue.content.files import DATA
from atz_rogue.ui.window.font import CELLS, Font
from atz_rogue.ui.window.keys import key_of
from atz_rogue.ui.window.shapes import shape_of
from tests.support.terminal import PATIENCE, ROOT, game, python

BARE = {"PYTHONPATH": str(ROOT), "OPENBLAS_NUM_THREADS": "1"}
POSIX_MODULES = {"fcntl", "termios", "tty", "pty", "pwd", "grp", "resource", "select", "curses", "readline"}
POSIX_NAMES = {
    "os": {"fork", "kill", "killpg", "getuid", "geteuid", "getpgrp", "uname", "nice", "mkfifo", "fchmod"}
    | {"fdatasync", "statvfs", "sched_getaffinity", "O_DIRECTORY", "O_NONBLOCK", "O_NOFOLLOW", "O_CLOEXEC"},
    "signal": {"SIGHUP", "SIGQUIT", "SIGKILL", "SIGPIPE", "SIGALRM", "SIGTSTP", "SIGCONT", "SIGWINCH"}
    | {"alarm", "setitimer", "pthread_sigmask"},
}


def run(argv, **env):
    return subprocess.run(argv, capture_output=True, text=True, env=BARE | env, timeout=PATIENCE)


def test_the_game_is_played_in_a_window_with_no_unix_terminal_and_closing_it_saves(tmp_path):
    played = run(python(ROOT / "tests/window/player.py", tmp_path), SDL_VIDEO_DRIVER="dummy")
    assert (played.returncode, played.stderr) == (0, "")
    assert played.stdout.split("\n")[:-1] == [
        "keys: 8 shift+up O escape",
        "sizes: 110x34 90x30",
        "inked: True",
    ]
    assert (tmp_path / "mine.save").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have a display without being told of one")
def test_with_no_display_it_says_so(tmp_path):
    refused = run(game("raid", "--window", "--saves", tmp_path))
    assert refused.returncode == 2 and refused.stderr.startswith("atz-rogue: --window needs a display")


@pytest.mark.parametrize(
    ("key", "held", "name"),
    [
        (KeySym.KP_7, Modifier.NUM, "7"),
        (KeySym.KP_7, Modifier.NONE, "home"),
        (KeySym.KP_5, Modifier.NONE, "5"),
        (KeySym.KP_3, Modifier.NUM | Modifier.RSHIFT, "shift+pagedown"),
        (KeySym.LEFT, Modifier.LSHIFT, "shift+left"),
        (KeySym.TAB, Modifier.LSHIFT, "shift+tab"),
        (KeySym.KP_ENTER, Modifier.LSHIFT, "enter"),
        (KeySym.U, Modifier.LCTRL, "ctrl+u"),
        (KeySym.Q, Modifier.LCTRL | Modifier.RALT, None),
        (KeySym.K, Modifier.LSHIFT, None),
    ],
)
def test_keys_have_the_names_that_a_terminal_gives_them(key, held, name):
    assert key_of(KeyDown(scancode=Scancode.UNKNOWN, sym=key, mod=held)) == name


def test_the_font_has_every_glyph_in_the_game_and_comes_with_its_licence():
    files = [*(ROOT / "atz_rogue").rglob("*.py"), *DATA.rglob("*.toml"), *DATA.rglob("*.md")]
    font = Font(min(CELLS, key=CELLS.get))
    glyphs = {glyph for path in files for glyph in path.read_text(encoding="utf-8")} - {"\n"}
    assert [glyph for glyph in sorted(glyphs) if not font.learn(glyph)] == []
    assert not font.learn("李")
    assert "Permission is hereby granted" in (DATA / "font/LICENSE").read_text()


@pytest.mark.parametrize("size", CELLS.values())
def test_walls_meet_at_the_edges_of_their_cells(size):
    for corner, across, down in ("┌─│", "┏━┃", "╔═║"):
        ink = shape_of(corner, *size)
        assert (ink[:, -1] == shape_of(across, *size)[:, 0]).all() and ink[:, -1].any()
        assert (ink[-1] == shape_of(down, *size)[0]).all() and not (ink[0].any() or ink[:, 0].any())


def test_a_terminal_launch_loads_neither_the_window_nor_the_settings_writer(tmp_path):
    code = "import sys; from atz_rogue.cli.main import main; main(); print(*sys.modules)"
    loaded = set(run(python("-c", code, "raid", "--saves", tmp_path)).stdout.split())
    assert "atz_rogue.ui.terminal.session" in loaded
    assert not loaded & {"atz_rogue.ui.window", "tcod.context", "tcod.event", "tomlkit"}


def posix_only(node):
    if isinstance(node, ast.Import):
        return any(alias.name in POSIX_MODULES for alias in node.names)
    if isinstance(node, ast.ImportFrom):
        names = {alias.name for alias in node.names}
        return node.module in POSIX_MODULES or bool(names & POSIX_NAMES.get(node.module, set()))
    if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("read_text", "write_text"):
        return all(keyword.arg != "encoding" for keyword in node.keywords)  # Windows would not assume UTF-8
    return isinstance(node, ast.Attribute) and node.attr in POSIX_NAMES.get(getattr(node.value, "id", ""), ())


def test_nothing_outside_the_terminal_back_end_is_posix_only():
    paths = [path for path in (ROOT / "atz_rogue").rglob("*.py") if path.parent.name != "terminal"]
    nodes = ((path, node) for path in paths for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    assert [f"{path.relative_to(ROOT)}:{node.lineno}" for path, node in nodes if posix_only(node)] == []
