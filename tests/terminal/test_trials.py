"""Faults that players have met in other terminal roguelikes, each tried on the real program."""

import re
import time

import pytest

from atz_rogue.core.geometry import COMPASS
from tests.support.terminal import Terminal, game

FIELD = """
.................
.................
.................
........@........
.................
.................
................1
"""
ZOMBIES = FIELD.replace("@........", "@...z....").replace(".................", "..z..............", 1)
DOORWAY = """
.............
...#####.....
...#...#.....
...#..@+s...1
...#...#.....
...#####.....
.............
"""
CORNER = """
@..............................1
####.###########################
####.###########################
####.###########################
####z###########################
"""
WAYS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")


def scenario(folder, drawing, *flags, squad='{ name = "Mara", rep = 5, weapons = "rifle" }', **options):
    path = folder / "trial.toml"
    goals = '[{ kind = "reach" }]'
    path.write_text(f"title = 'Trial'\nsquad = [{squad}]\ngoals = {goals}\nmap.drawing = '''{drawing}'''")
    steady = ("--seed", "trial", "--animation", "off", "--no-hints", "--saves", folder)
    return Terminal(game("raid", "--scenario", path, *steady, *flags), **options)


def under_cursor(terminal):
    x, y = terminal.cursor
    return terminal.cell(x, y).data


def settle(terminal):
    """Wait until every key sent so far has been dealt with."""
    terminal.send("f1")
    terminal.wait_for("Help")
    terminal.send("escape")
    terminal.wait_until(lambda: "Help" not in terminal.text)


def step(terminal, send, direction):
    (x, y), (across, down) = terminal.cursor, COMPASS[direction]
    send()
    terminal.wait_until(lambda: terminal.cursor == (x + across, y + down), f"a step {WAYS[direction]}")


def walk_a_ring(terminal, keys):
    start = terminal.cursor
    for direction, key in enumerate(keys):
        step(terminal, lambda key=key: terminal.send(key), direction)
    settle(terminal)
    assert terminal.cursor == start and under_cursor(terminal) == "@"


def resize_every_way(terminal):
    def shown():
        """Not the map, which the camera may frame afresh."""
        lines = terminal.lines
        return [line[57:] for line in lines[:19]], lines[19:], terminal.cursor and under_cursor(terminal)

    before = shown()
    terminal.resize(1, 1)
    terminal.resize(79, 23)
    terminal.wait_for("Too small: 79x23")
    for size in ((80, 90), (300, 100)):
        terminal.resize(*size)
        terminal.wait_until(lambda: terminal.cursor and "Too small" not in terminal.text)
    for width in range(70, 90):
        terminal.resize(width, width // 3, wait=False)
    terminal.resize(80, 24)
    terminal.wait_until(lambda: shown() == before, "the screen as it was")


def test_trial_1_resizing_the_camp_the_map_and_a_menu_changes_nothing(tmp_path):
    """tests/ui/test_every_screen.py does the same to every screen, in memory."""
    with Terminal(game("campaign", "mine", "--seed", "trial", "--saves", tmp_path)) as terminal:
        terminal.wait_for("Begin")
        for key, screen in (("enter", "The region"), ("enter", "Turn 1"), ("a", "Enter choose")):
            terminal.send(key)
            terminal.wait_for(screen)
            resize_every_way(terminal)


def test_trial_2_escape_a_split_arrow_an_unknown_sequence_and_a_paste(tmp_path):
    def split_arrow():
        for piece in "\x1b[C":
            terminal.send(piece)
            time.sleep(0.01)

    with scenario(tmp_path, FIELD) as terminal:
        terminal.wait_for("Turn 1")
        terminal.send("a")
        terminal.wait_for("Mara can")
        terminal.send("escape")
        terminal.wait_until(lambda: "Mara can" not in terminal.text)
        step(terminal, split_arrow, WAYS.index("e"))
        here = terminal.cursor
        terminal.send("\x1b[99;7q", "\x1b]11;rgb:0/0/0\a")
        terminal.paste("jjjS\x1b[B")
        settle(terminal)
        assert terminal.cursor == here


def test_trial_3_each_kind_of_keypad_takes_one_step_each_way(tmp_path):
    with scenario(tmp_path, FIELD) as terminal:
        terminal.wait_for("Turn 1")
        walk_a_ring(terminal, "89632147")
        walk_a_ring(terminal, [f"\x1bO{code}" for code in "xyvsrqtw"])
        walk_a_ring(terminal, ["up", "pageup", "right", "pagedown", "down", "end", "left", "home"])


def test_trial_4_every_movement_key_is_rebound_for_another_layout(tmp_path):
    steps = "цувсчяфй"
    moves = [f'{way} = "{key}"\nrun_{way} = "{key.upper()}"' for way, key in zip(WAYS, steps, strict=True)]
    keys = "\n".join(["[move]", *moves, "[map]", 'look = "ю"', 'actions = "ж"'])
    (tmp_path / "keys.toml").write_text(keys, encoding="utf-8")
    with scenario(tmp_path, FIELD, size=(100, 120)) as terminal:
        terminal.wait_for("ж actions")
        terminal.send("k", "up")
        walk_a_ring(terminal, steps)
        terminal.send("?")
        terminal.wait_for("Help")
        assert re.search(r"ц +north\b", terminal.text) and re.search(r"Й +run north-west", terminal.text)
        terminal.send("escape")
        terminal.wait_until(lambda: "Help" not in terminal.text)
        terminal.send(*"ссс", *"в" * 5)
        terminal.wait_for("watch")


C_LOCALE = {"LC_ALL": "C"}


@pytest.mark.parametrize(
    ("env", "depth"),
    [
        (C_LOCALE | {"TERM": "vt100"}, "none"),
        (C_LOCALE | {"TERM": "linux"}, "16"),
        (C_LOCALE | {"TERM": "screen"}, "16"),
    ],
    ids=["vt100", "linux", "screen"],
)
def test_trial_5_an_old_terminal_gets_ascii_and_the_colours_that_it_has(tmp_path, env, depth):
    with Terminal(game("--saves", tmp_path), env=env) as terminal:
        terminal.wait_for("New campaign")
        terminal.press("n", "enter", "enter")
        terminal.wait_for("Turn")
        assert under_cursor(terminal) == "@"
        terminal.send("é")
        settle(terminal)
        terminal.send("ctrl+c")
        assert terminal.wait_for_exit() == 0 and terminal.output.isascii()
    styles = b";".join(re.findall(rb"\x1b\[([\d;]*)m", terminal.output)).split(b";")
    assert not {b"38", b"48"} & set(styles)
    assert any(int(code or 0) >= 30 for code in styles) == (depth == "16")


def test_trial_16_a_friend_standing_in_the_only_doorway_changes_places(tmp_path):
    with scenario(tmp_path, DOORWAY, squad='{ name = "Mara", rep = 5 }, { name = "Tom" }') as terminal:
        terminal.wait_for("Turn 1")
        east, west = WAYS.index("e"), WAYS.index("w")
        terminal.send("c", "a", "b")  # everyone holds
        terminal.wait_until(lambda: "holding" in terminal.text)
        for _ in range(2):
            step(terminal, lambda: terminal.send("l"), east)
        x, y = terminal.cursor
        assert terminal.cell(x - 1, y).data == "T", "Tom now stands in the door"
        for _ in range(2):
            step(terminal, lambda: terminal.send("h"), west)


@pytest.mark.parametrize("flags", [(), ("--keep-keys",)], ids=["dropped", "kept by a runner"])
def test_trial_18_keys_typed_ahead_of_a_zombie(tmp_path, flags):
    with scenario(tmp_path, CORNER, *flags) as terminal:
        terminal.wait_for("Turn 1")
        x, y = terminal.cursor
        terminal.send(*"l" * 50)
        if flags:
            terminal.wait_until(lambda: terminal.cursor and terminal.cursor[0] > x + 4)
            return
        terminal.wait_for("into sight")
        settle(terminal)
        assert terminal.cursor == (x + 3, y) and "into sight" in terminal.text


def test_trial_19_the_cursor_rests_where_the_player_is_and_threats_are_listed(tmp_path):
    with scenario(tmp_path, ZOMBIES) as terminal:
        terminal.wait_for("Turn 1")
        x, y = terminal.cursor
        assert under_cursor(terminal) == "@"
        terminal.send("f")
        terminal.wait_until(lambda: terminal.cursor == (x + 4, y))
        assert under_cursor(terminal) == "z"
        terminal.send("escape")
        terminal.wait_until(lambda: terminal.cursor == (x, y))
        terminal.send("O", "down")
        terminal.wait_until(lambda: terminal.cursor and "First-time" in terminal.lines[terminal.cursor[1]])
        terminal.send("escape")
        terminal.wait_until(lambda: terminal.cursor == (x, y))
        terminal.send("D")
        terminal.wait_for('Zombie, 4" east')
        assert "2 enemies in sight" in terminal.text and re.search(r"Shot: hit .?\d+%", terminal.text)


def test_trial_19_a_screen_reader_gets_plain_lines_until_it_is_switched_off(tmp_path):
    with scenario(tmp_path, ZOMBIES, "--screen-reader", size=(60, 20)) as terminal:
        terminal.wait_for("Zombie, 4 inches east")
        terminal.send("f")
        terminal.wait_for("kill")
        assert re.findall(rb"\x1b[^a-z]*[a-zA-Z]", terminal.output) == [b"\x1b[?2004h"]
        terminal.send("escape")
        terminal.wait_until(lambda: terminal.output.count(b"dangers") > 1)
        terminal.resize(80, 24, wait=False)
        terminal.send("O")
        terminal.wait_for("Screen reader, on")
        terminal.send(re.search(r"(\w): Screen reader", terminal.text)[1])
        terminal.wait_until(lambda: terminal.full_screen and "Settings" in terminal.text)
        terminal.send("ctrl+c")
        assert terminal.wait_for_exit() == 0 and terminal.restored
