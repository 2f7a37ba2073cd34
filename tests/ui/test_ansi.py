import random

import pyte
import pytest

from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.terminal.ansi import HIDE_CURSOR, Painter, printable_lines
from atz_rogue.ui.terminal.colours import STYLES, colour_depth
from atz_rogue.ui.terminal.glyphs import Glyphs

INKS = (palette.TEXT, palette.DIM, palette.ACCENT, palette.INFO, palette.GOOD, palette.DANGER)
PAPERS = (palette.BACKGROUND, palette.PANEL, palette.SELECTION)


def seen(ansi):
    """What an emulator shows. The ink of a blank, and the second half of a wide letter, are invisible."""
    screen = pyte.Screen(12, 4)
    pyte.Stream(screen).feed("\x1b[?7l" + ansi)
    cells = (screen.buffer[y][x] for y in range(4) for x in range(12))
    return [cell.data and (cell.data, cell.data != " " and cell.fg, cell.bg, cell.reverse) for cell in cells]


@pytest.mark.parametrize("depth", STYLES)
def test_painting_differences_shows_the_same_as_painting_afresh(depth):
    chance, canvas, painter, sent = random.Random(1), Canvas(12, 4), Painter(depth, Glyphs()), ""
    for _ in range(60):
        text = "".join(chance.choices("ab ─李雷é", k=3))
        canvas.text(chance.randrange(12), chance.randrange(4), text, *map(chance.choice, (INKS, PAPERS)))
        sent += painter.frame(canvas.console, None)
        assert seen(sent) == seen(Painter(depth, Glyphs()).frame(canvas.console, None))


def test_only_changed_cells_are_sent():
    canvas, painter = Canvas(12, 4), Painter("none", Glyphs())
    painter.frame(canvas.console, None)
    assert painter.frame(canvas.console, None) == HIDE_CURSOR
    canvas.text(3, 2, "@")
    assert painter.frame(canvas.console, None) == "\x1b[3;4H@" + HIDE_CURSOR


@pytest.mark.parametrize(
    ("env", "depth"),
    [
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, "truecolor"),
        ({"TERM": "xterm-direct"}, "truecolor"),
        ({"TERM": "tmux-256color", "NO_COLOR": ""}, "256"),
        ({"TERM": "xterm"}, "16"),
        ({"TERM": "screen", "COLORTERM": "truecolor"}, "16"),
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor", "NO_COLOR": "1"}, "none"),
        ({"TERM": "vt100"}, "none"),
        ({}, "none"),
    ],
)
def test_the_environment_sets_the_colour_depth_unless_the_player_does(monkeypatch, env, depth):
    monkeypatch.setattr("os.environ", env)
    assert (colour_depth("auto"), colour_depth("256")) == (depth, "256")


@pytest.mark.parametrize("depth", ["truecolor", "256", "16"])
def test_the_meaningful_colours_differ_at_every_depth(depth):
    assert len({STYLES[depth](ink, palette.BACKGROUND) for ink in INKS}) == len(INKS)


@pytest.mark.parametrize("paper", PAPERS)
def test_sixteen_colours_never_leave_ink_or_paper_to_the_theme(paper):
    for ink in (*INKS, palette.FRAME):
        fg, bg = (int(code.rpartition(";")[2]) for code in STYLES["16"](ink, paper))
        assert fg % 10 != bg % 10
        assert 9 not in (fg % 10, bg % 10)


def test_close_colours_stay_apart_among_256():
    ink, paper = STYLES["256"]((20, 20, 20), (18, 18, 18))
    assert ink.rpartition(";")[2] != paper.rpartition(";")[2]


def test_printed_lines_are_bare_in_a_pipe_unless_colour_is_asked_for(capsys):
    canvas = Canvas(12, 1)
    canvas.text(0, 0, "♣ │é\x1b", palette.GOOD)
    assert printable_lines(canvas.console, "auto", False, dict) == ["♣ │é?"]
    assert printable_lines(canvas.console, "auto", True, lambda: {"♣": "T"}) == ["T |e?"]
    assert "38;2;132;196;104" in printable_lines(canvas.console, "truecolor", False, dict)[0]
