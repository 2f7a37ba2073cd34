import pytest

from atz_rogue.core.geometry import Rect
from atz_rogue.ui import palette
from atz_rogue.ui.backend import PASTE, Interrupted
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.terminal.ansi import Painter
from atz_rogue.ui.terminal.glyphs import Glyphs
from tests.support.screen import Screen


def lines(canvas):
    return Painter("none", Glyphs()).lines(canvas.console, styled=False)


def greeting(canvas):
    canvas.text(0, 0, f"Hello at {canvas.width}")


def test_text_is_clipped_at_its_width_or_the_edge():
    canvas = Canvas(8, 3)
    assert canvas.text(0, 0, "shambler", width=5) == 5
    assert canvas.text(4, 1, "shambler") == 8
    for x, y in (8, 2), (20, 2), (0, 3), (0, -1):
        canvas.text(x, y, "outside")
    assert lines(canvas) == ["sham…", "    sha…", ""]


def test_text_keeps_the_background_unless_given_one():
    canvas = Canvas(2, 1)
    canvas.fill(Rect(0, 0, 2, 1), palette.SELECTION)
    canvas.text(0, 0, "a")
    canvas.text(1, 0, "b", bg=palette.PANEL)
    assert [tuple(bg) for bg in canvas.rgb["bg"][0]] == [palette.SELECTION, palette.PANEL]


def test_runs_are_clipped_as_one_string():
    canvas = Canvas(8, 1)
    canvas.runs(0, 0, [("hit ", palette.GOOD), ("89%", palette.TEXT)], width=4)
    assert lines(canvas) == ["hit…"]


def test_overwriting_half_a_wide_letter_blanks_the_other_half():
    canvas = Canvas(8, 1)
    canvas.text(0, 0, "李雷李|")
    canvas.text(1, 0, "ab")
    assert lines(canvas) == [" ab 李|"]


def test_paragraphs_that_overflow_end_in_an_ellipsis():
    canvas = Canvas(8, 3)
    assert canvas.wrapped(Rect(0, 0, 8, 2), "one two three four five") == 2
    assert lines(canvas) == ["one two", "three …", ""]


def test_a_box_clears_what_it_covers_and_clips_its_title():
    canvas = Canvas(10, 3)
    canvas.text(0, 1, "x" * 10)
    canvas.box(Rect(0, 0, 9, 3), "Actions")
    assert lines(canvas) == ["┌─ Act…─┐", "│       │x", "└───────┘"]


def test_a_small_screen_shows_a_notice_and_takes_no_keys():
    screen = Screen((79, 24), "a", (1, 1), (80, 23), "b", (90, 24), "c")
    assert screen.display.key(greeting) == "c"
    assert "Too small: 79x24" in screen.frames[1]
    assert screen.lines[0] == "Hello at 90"


def test_a_paste_is_dropped_unless_asked_for():
    display = Screen(PASTE + "x", "a", PASTE + "y").display
    assert [display.key(greeting), display.key(greeting, paste=True)] == ["a", PASTE + "y"]


def test_a_waiting_key_is_kept_until_read_or_dropped():
    display = Screen(["a", "b", "c", "d"], "e").display
    assert display.key(greeting) == "a"
    assert display.key_waiting()
    assert display.key(greeting) == "b"
    assert display.key_waiting()
    display.drop_keys()
    assert not display.key_waiting()
    assert display.key(greeting) == "e"


def test_an_interruption_counts_as_a_waiting_key():
    display = Screen().display
    with pytest.raises(Interrupted):
        display.key(greeting)
    assert display.key_waiting()
