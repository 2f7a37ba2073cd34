"""The terminal layer, driven through a pseudo-terminal."""

import shlex
import signal
import subprocess

import pytest

from atz_rogue.ui import palette
from tests.support.terminal import ROOT, Terminal, python

DEMO = python(ROOT / "tests/terminal/demo.py")
INTERRUPTED = 3


@pytest.fixture
def demo():
    with Terminal(DEMO) as terminal:
        terminal.wait_for("Heard []")
        yield terminal


@pytest.fixture
def suspended():
    """The demo, stopped by Ctrl-Z under a shell with job control."""
    shell = ["bash", "--norc", "--noediting", "-i"]
    with Terminal(shell, env={"PS1": "ready>", "HISTFILE": ""}) as terminal:
        terminal.wait_for("ready>")
        terminal.send(shlex.join(DEMO), "enter")
        terminal.wait_for("Heard []")
        terminal.press("a")
        terminal.send("ctrl+z")
        terminal.wait_for("Stopped")
        yield terminal


def test_a_frame_shows_its_text_colours_and_cursor(demo):
    assert demo.lines[2] == "♣ ─ Zoë 李雷 ?[2J|"
    assert demo.cell(17, 2).data == "|"
    assert demo.lines[0] == "Demo 80x24", "writing the last cell must not scroll"
    assert demo.lines[23].endswith("end")
    assert (demo.cell(0, 3).fg, demo.cell(0, 3).bg) == (
        bytes(palette.BRIGHT).hex(),
        bytes(palette.SELECTION).hex(),
    )
    assert demo.cursor == (5, 3)
    assert not demo.restored
    demo.send("q")
    assert demo.wait_for_exit() == 0
    assert demo.restored


def test_trial_1_resizing_redraws_and_keeps_the_state(demo):
    demo.press("a", "f2", "down")
    before = demo.text
    demo.resize(1, 1)
    demo.resize(79, 23)
    assert "Too small: 79x23. Enlarge the terminal to 80x24." in demo.text
    demo.resize(80, 90)
    assert demo.lines[0] == "Demo 80x90"
    demo.resize(300, 100)
    assert "Search the pharmacy" in demo.text
    for width in range(60, 100):
        demo.resize(width, 30, wait=False)
    demo.resize(80, 24)
    demo.wait_until(lambda: demo.text == before)


def test_trial_2_escape_alone_closes_a_menu(demo):
    demo.press("f2", "escape")
    assert demo.lines[1] == "Heard [f2=None]"


def test_trial_2_unknown_sequences_and_pastes_are_not_keys(demo):
    demo.send("\x1b[99;7q", "\x1b]11;rgb:0/0/0\a")
    demo.paste("q\x03\x1b[A" * 200)
    demo.press("\x1bOx", "up")
    assert demo.lines[1] == "Heard [8 up]"


def test_trial_2_a_text_field_takes_typed_and_pasted_text(demo):
    demo.press("f3", "é")
    demo.paste("李\r\n雷")
    demo.send("enter")
    demo.wait_for("Heard [f3=é李 雷]")
    assert demo.cursor == (5, 3)


def test_keys_typed_ahead_can_be_dropped(demo):
    demo.send("a", "f6", *["up"] * 50)
    demo.wait_for("f6=None")
    demo.press("b")
    assert demo.lines[1] == "Heard [a f6=None b]"


@pytest.mark.parametrize("ending", ["ctrl+c", signal.SIGTERM, signal.SIGHUP])
def test_an_ending_interrupts_a_prompt_and_restores_the_terminal(demo, ending):
    demo.press("f3")
    (demo.send if ending == "ctrl+c" else demo.signal)(ending)
    assert demo.wait_for_exit() == INTERRUPTED
    assert demo.restored


def test_closing_the_terminal_interrupts(demo):
    demo.close()
    assert demo.wait_for_exit() == INTERRUPTED


def test_a_crash_is_reported_on_a_restored_terminal(demo):
    demo.send("f7")
    assert demo.wait_for_exit() == 1
    assert demo.restored
    assert b"ZeroDivisionError" in demo.output.rpartition(b"\x1b[?1049l")[2]


def test_a_suspended_game_resumes_with_a_clean_screen(suspended):
    assert suspended.restored
    suspended.send("fg", "enter")
    suspended.wait_until(lambda: suspended.lines[:2] == ["Demo 80x24", "Heard [a]"])
    assert "Stopped" not in suspended.text
    suspended.press("b")
    assert suspended.lines[1] == "Heard [a b]"


def test_a_suspended_game_stays_out_of_the_background_and_can_be_killed(suspended):
    suspended.send("bg", "enter", "wait %1; echo waited$?", "enter")
    suspended.wait_for(f"waited{128 + signal.SIGTSTP}")
    suspended.send("kill %1; while jobs %1 >/dev/null 2>&1; do sleep 0.05; done; echo gone$?", "enter")
    suspended.wait_for("gone0")
    assert suspended.restored


@pytest.mark.parametrize(
    ("env", "ink"),
    [
        ({"LC_ALL": "C", "TERM": "linux"}, "green"),
        ({"TERM": "vt100"}, "default"),
    ],
)
def test_trial_5_an_old_terminal_gets_ascii_and_the_colours_it_has(env, ink):
    with Terminal(DEMO, env=env) as terminal:
        terminal.wait_for("T - Zoe ???? ?[2J|")
        assert terminal.cell(0, 2).fg == ink
        terminal.send("é")
        terminal.press("f2")
        terminal.wait_for("+- Actions -")
        assert terminal.output.isascii()


def test_without_colour_a_highlight_is_reverse_video():
    with Terminal(DEMO, env={"NO_COLOR": "1"}) as terminal:
        terminal.wait_for("♣ ─ Zoë")
        cells = [terminal.cell(0, y) for y in range(5)]
    assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}
    assert [cell.reverse for cell in cells] == [False, False, False, True, False]


def test_typing_at_a_program_that_has_gone_fails_and_does_not_hang():
    raw_and_gone = python("-c", "import tty; tty.setraw(0)")
    with Terminal(raw_and_gone) as terminal, pytest.raises(AssertionError, match="exit 0 came before"):
        terminal.wait_until(lambda: not terminal.restored)
        terminal.send("x" * 1_000_000)


def test_without_a_terminal_it_says_so():
    result = subprocess.run(DEMO, input="", capture_output=True, text=True, env={"PYTHONPATH": str(ROOT)})
    assert (result.returncode, result.stdout) == (2, "")
    assert "needs a terminal" in result.stderr
