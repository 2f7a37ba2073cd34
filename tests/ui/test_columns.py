from pathlib import Path

import pytest
from wcwidth import wcwidth

import atz_rogue
from atz_rogue.ui import palette
from atz_rogue.ui.columns import clipped, columns
from atz_rogue.ui.terminal.glyphs import Glyphs
from atz_rogue.ui.text import wrap


def spelled(measured):
    return "".join(Glyphs()[ord(character)] for character in measured)


def rows(line, width):
    return [spelled("".join(string for string, _ in row)) for row in wrap(line, width)]


@pytest.mark.parametrize(
    ("text", "width", "shown"),
    [
        ("Walt", 4, "Walt"),
        ("Zoe\u0308", 3, "Zoë"),
        ("李雷", 4, "李雷"),
        ("🧟", 2, "🧟"),
        ("Юрий", 4, "Юрий"),
        ("q\u0323\u0307", 1, "q\u0323\u0307"),
        ("a\tb\nc", 5, "a b c"),
        ("\x1b[2J\x9b\udc80", 6, "?[2J??"),
        ("a\u202eb\u200d\ufe0f", 2, "ab"),
        ("\u0301a", 1, "a"),
    ],
)
def test_text_has_one_character_per_column(text, width, shown):
    measured = columns(text)
    assert (len(measured), spelled(measured)) == (width, shown)
    assert columns(measured) == measured


def test_measured_text_may_be_joined_to_raw_text():
    assert spelled(columns(columns("李q\u0323") + "雷")) == "李q\u0323雷"
    assert len(columns(columns("李q\u0323") + "雷")) == 5


@pytest.mark.parametrize(("width", "shown"), [(6, "李雷ab"), (5, "李雷…"), (1, "…"), (0, ""), (-1, "")])
def test_clipping_ends_in_an_ellipsis(width, shown):
    assert spelled(clipped("李雷ab", width)) == shown


def test_wrapping_breaks_at_spaces_and_keeps_the_indent():
    assert rows("  the dead walk again", 10) == ["  the dead", "  walk", "  again"]


def test_wrapping_splits_a_long_word_but_never_a_letter():
    assert rows("李雷李雷李", 5) == ["李雷", "李雷", "李"]


def test_wrapping_keeps_each_run_its_colour():
    line = [("hit ", palette.TEXT), ("and killed", palette.GOOD)]
    assert wrap(line, 8) == [[("hit ", palette.TEXT), ("and", palette.GOOD)], [("killed", palette.GOOD)]]


def test_the_games_own_glyphs_are_one_column_wide_and_need_no_measuring():
    root = Path(atz_rogue.__file__).parents[1]
    files = [*root.glob("atz_rogue/**/*.py"), *root.glob("data/**/*.toml"), *root.glob("data/**/*.md")]
    glyphs = "".join(sorted({c for file in files for c in file.read_text(encoding="utf-8")} - {"\n"}))
    assert {wcwidth(glyph) for glyph in glyphs} == {1}
    assert columns(glyphs) is glyphs
