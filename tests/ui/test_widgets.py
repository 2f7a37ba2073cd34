import pytest

from atz_rogue.ui.backend import PASTE
from atz_rogue.ui.keymap import load_keymap
from atz_rogue.ui.widgets import Row, ask_text, choose, confirm, page
from tests.support.screen import Screen

ROWS = [
    Row("Fire", ["hit 89%"], key="f", detail="Loud."),
    Row("Reload", disabled="the clip is full"),
    Row("Search", ["1 turn"], detail="Slow."),
]
MANY = [f"Street {n}." for n in range(200)]


def at_cursor(screen):
    x, y = screen.cursor
    return screen.lines[y][x:].rstrip("│▲▼█ ")


@pytest.mark.parametrize(
    ("keys", "chosen"),
    [
        (["enter"], 0),
        (["up", "enter"], 2),
        (["end", "down", "space"], 0),
        (["down", "f"], 0),
        (["b"], 2),
        (["~", "escape"], None),
        (["down", "enter", "down", "enter"], 2),
        (["end", "?", "escape", "enter"], 2),
    ],
)
def test_a_menu_gives_the_chosen_row(keys, chosen):
    assert choose(Screen(*keys).display, "Actions", ROWS) == chosen


def test_a_disabled_row_says_why():
    screen = Screen("down", "enter")
    screen.run_out(choose, "Actions", ROWS)
    assert screen.lines[-1].strip() == "the clip is full"


def test_the_cursor_and_the_detail_follow_the_selection():
    screen = Screen("end")
    text = screen.run_out(choose, "Actions", ROWS)
    assert at_cursor(screen).startswith("› b  Search  1 turn")
    assert "Slow." in text
    assert "Loud." not in text


def test_a_long_menu_scrolls_to_keep_the_selection_in_view():
    screen = Screen((80, 60), "end", "pageup", (80, 24))
    text = screen.run_out(choose, "Go", MANY)
    assert at_cursor(screen).endswith("Street 144.")
    assert {"▲", "▼"} <= set(text)


def test_a_hot_key_never_takes_a_menu_key():
    rows = [Row("Kick", key="k"), Row("Fire", key="f"), Row("Flee", key="f")]
    assert [choose(Screen(key).display, "", rows) for key in "afb"] == [0, 1, 2]


def test_an_empty_menu_can_be_left():
    assert choose(Screen("down", "end", "enter").display, "Nothing", []) is None


def test_columns_line_up_after_wide_names():
    screen = Screen()
    screen.run_out(choose, "Squad", [Row(name, ["%"]) for name in ("Walt", "李雷雷", "Zoe\u0308")])
    xs = (screen.rgb["ch"] == ord("%")).nonzero()[1]
    assert list(xs) == [xs[0]] * 3


@pytest.mark.parametrize("backdrop", [None, lambda canvas: canvas.text(0, 0, "map")])
def test_oversized_contents_stay_inside_the_frame(backdrop):
    long = "word " * 400
    rows = [Row(long, [long], detail=long), Row(long, disabled=long)] * 20
    for widget, arguments, options in (choose, [rows], {"intro": long}), (ask_text, [], {"intro": long}):
        screen = Screen()
        screen.run_out(widget, long, *arguments, backdrop=backdrop, **options)
        assert [line[0] + line[79] for line in screen.lines[:23]] == ["┌┐", *["││"] * 21, "└┘"]
        assert 0 < screen.cursor[1] < 22


def test_hints_and_help_show_rebound_keys(tmp_path):
    (tmp_path / "keys.toml").write_text('[menu]\nup = "w"\ndown = "s"')
    screen = Screen("s", "?", keymap=load_keymap(tmp_path / "keys.toml"))
    text = screen.run_out(choose, "Actions", ROWS, about="Pick one.")
    assert "w/s select" in screen.frames[0]
    assert "Pick one." in text
    assert ["s", "down"] in [line.strip("│").split() for line in screen.lines]


@pytest.mark.parametrize(
    ("key", "default", "agreed"),
    [
        ("y", False, True),
        ("n", True, False),
        ("enter", True, True),
        ("enter", False, False),
        ("escape", True, False),
    ],
)
def test_confirming(key, default, agreed):
    assert confirm(Screen(key).display, "Leave?", default=default) is agreed


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (["?", "space", "j", "space"], "Walt? j"),
        (["backspace", "left", "left", "delete", "é"], "Wél"),
        (["home", "A", "end", "z"], "AWaltz"),
        (["ctrl+u", PASTE + " 李\r\n雷\x07 "], "李 雷"),
        (["f1", "escape", *"er Whitman"], "Walter W"),
    ],
)
def test_a_field_is_edited_and_trimmed(keys, text):
    assert ask_text(Screen(*keys, "enter").display, "Name", initial="Walt", limit=8) == text


def test_a_field_says_what_is_wrong_and_can_be_left():
    screen = Screen("enter", "a", "b", "escape")
    assert ask_text(screen.display, "Name", limit=1, validate=lambda _: "Give a name.") is None
    assert "Give a name." in screen.frames[1]
    assert "At most 1 characters." in screen.frames[3]


def test_a_field_scrolls_to_keep_the_cursor_in_view():
    screen = Screen("left")
    screen.run_out(ask_text, "Name", initial="x" * 150 + "yz", limit=200)
    assert at_cursor(screen) == "z"


@pytest.mark.parametrize(
    ("keys", "at_end", "top"),
    [
        (["up"], False, 0),
        (["down", "down"], False, 2),
        (["pagedown"], False, 18),
        (["end", "down", "up"], False, 180),
        ([], True, 181),
        (["home"], True, 0),
    ],
)
def test_a_page_scrolls_within_its_text(keys, at_end, top):
    screen = Screen(*keys)
    screen.run_out(page, "Log", MANY, at_end=at_end)
    assert at_cursor(screen).strip() == MANY[top]


def test_paging_through_a_long_paragraph_misses_no_word():
    words = [f"w{n}" for n in range(900)]
    screen = Screen(*["pagedown"] * 4, "escape")
    page(screen.display, "Log", " ".join(words))
    assert set(words) <= set(" ".join(screen.frames).split())


def test_an_empty_page_and_its_help_close():
    screen = Screen("down", "?", "?", "enter")
    page(screen.display, "Log", "")
    assert ["Help" in frame for frame in screen.frames] == [False, False, True, False]


def test_a_long_label_keeps_its_words_where_its_own_columns_leave_room():
    rows = [Row("Go and seal the nearest spawn point", ["", "90%"]), Row("Sprint", ["the move", "x" * 40])]
    assert "Go and seal the nearest spawn point  90%" in Screen().run_out(choose, "Can", rows)
