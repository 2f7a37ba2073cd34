"""The real program, played by keys through a pseudo-terminal."""

import json
import re
import shutil
import signal
import subprocess

import pytest

from atz_rogue.rulesets import RULESETS
from tests.support.terminal import ROOT, Terminal, game

REFUSED = re.compile(
    "No movement|is spent|melee|reach|contact|no way|Not with|Not enough|Doubles: n|fresh act"
    "|line of fire|Out of range|Nothing in sight|is empty"
)


def launch(saves, *arguments, **options):
    return Terminal(game(*arguments, "--saves", saves, "--animation", "off"), **options)


def show(path):
    return json.loads(subprocess.run(game("show", path, "--json"), capture_output=True, cwd=ROOT).stdout)


def panel_of(terminal):
    """Not the map: a resumed game may frame it differently."""
    return [line[57:] for line in terminal.lines[:19]]


def next_keys(text):
    """How a hasty player would go on from this screen."""
    if "Leave" in text and "Stay" in text:
        return ["y"]
    if "Esc back" in text or "continue" in text or "Enter close" in text:
        return ["enter"]
    if REFUSED.search(text):
        return ["."]
    if "f fire" in text and re.search(r' (\d|10)" . (facing you|shambler)', text):
        return ["f"]
    late = int(re.search(r"Turn (\d+)", text)[1]) > 18
    return ["E"] if late or "now get out" in text or "left to explore" in text else ["o"]


@pytest.mark.parametrize("rules", RULESETS)
def test_a_raid_is_played_to_its_end_by_keys(tmp_path, rules):
    with launch(tmp_path, "raid", "--area", "rural", "--seed", "keys", "--rules", rules) as terminal:
        terminal.wait_for("Turn 1")
        for _ in range(400):
            if not re.search(r"Turn \d+ (of|HORDE)", terminal.text) and "Stay" not in terminal.text:
                break
            terminal.press(*next_keys(terminal.text))
        if " is dead " in terminal.text:
            terminal.press("enter")
        terminal.wait_for("Score")
        while terminal.full_screen:
            page = terminal.text
            terminal.send("enter")
            terminal.wait_until(lambda page=page: terminal.text != page, "the next page")
        assert terminal.wait_for_exit() == 0 and terminal.restored
    assert [path.name for path in tmp_path.glob("raid-1.*")] == ["raid-1.txt"]
    assert "seed: keys" in (tmp_path / "raid-1.txt").read_text().lower()


def test_a_new_player_reaches_the_map_by_defaults_and_continues_from_the_menu(tmp_path):
    with launch(tmp_path) as terminal:
        terminal.wait_for("New campaign")
        terminal.press("down", "enter", "enter", "enter")  # past the tutorial
        terminal.wait_for("Turn 1")
        terminal.press(".")
        panel = panel_of(terminal)
        terminal.send("S")
        assert terminal.wait_for_exit() == 0
    with launch(tmp_path) as terminal:
        terminal.wait_for("Continue")
        terminal.press("enter")
        terminal.wait_for("Turn")
        assert panel_of(terminal) == panel


@pytest.mark.parametrize(
    "stop",
    [
        lambda terminal: terminal.send("S"),
        lambda terminal: terminal.send("ctrl+c"),
        lambda terminal: terminal.signal(signal.SIGTERM),
        lambda terminal: terminal.close(),
    ],
    ids=["save and quit", "ctrl-c", "sigterm", "closed terminal"],
)
def test_trial_7_stopping_in_mid_fight_loses_nothing(tmp_path, stop):
    def fight(name, keys):
        terminal = launch(tmp_path, "campaign", name, "--quick", "--seed", "fight")
        terminal.wait_for("Turn")
        terminal.press(*keys)
        return terminal

    with fight("stopped", ".k") as terminal:
        assert re.search(r'z +\d+"', terminal.text)
        stop(terminal)
        assert terminal.wait_for_exit() == 0
    for name, keys in (("stopped", ".."), ("twin", ".k..")):
        with fight(name, keys) as terminal:
            terminal.send("ctrl+c")
            assert terminal.wait_for_exit() == 0 and terminal.restored
    assert show(tmp_path / "stopped.save") == show(tmp_path / "twin.save")


@pytest.fixture
def saved(tmp_path):
    with launch(tmp_path, "campaign", "mine", "--quick", "--seed", "kept") as terminal:
        terminal.wait_for("Turn")
        terminal.send("S")
        terminal.wait_for_exit()
    return tmp_path / "mine.save"


def test_a_flag_that_contradicts_the_save_is_refused(saved):
    before = saved.read_bytes()
    with launch(saved.parent, "campaign", "mine", "--seed", "another") as terminal:
        assert terminal.wait_for_exit() == 2 and "--seed kept" in terminal.text
    assert saved.read_bytes() == before


def test_a_bad_data_file_is_named_before_anything_is_touched(saved, tmp_path):
    copy = tmp_path / "checkout"
    for folder in ("atz_rogue", "data"):
        shutil.copytree(ROOT / folder, copy / folder)
    loot = copy / "data/common/loot.toml"
    loot.write_text(loot.read_text().replace('5 = ["bow"]', '5 = ["bowe"]'))
    before = saved.read_bytes()
    argv = game("campaign", "mine", "--saves", saved.parent)
    with Terminal(argv, size=(200, 24), cwd=copy, env={"PYTHONPATH": None}) as terminal:
        assert terminal.wait_for_exit() == 2
        assert "loot.toml: unknown weapon 'bowe'; did you mean bow?" in terminal.text
    assert saved.read_bytes() == before
