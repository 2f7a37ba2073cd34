"""An unexpected exception in the real program."""

import json
import subprocess
from contextlib import suppress

import pytest

from atz_rogue.campaign.founding import new_campaign
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.document import Save, encode, read_save
from tests.support.terminal import ROOT, Terminal, game, python

# Each fails only in a state that the keys have to bring about, and says which state that was.
FAULTS = """
import sys
from atz_rogue.cli.main import main
from atz_rogue.engine.game import Game
from atz_rogue.storage.snapshot import checksum
from atz_rogue.ui.camp.outfitting import Outfitter

def advance(game, real=Game.advance):
    if game.state.turn == 3:
        raise KeyError(checksum(game.state))
    return real(game)

def outfit(outfitter, title):
    raise KeyError(title)

Game.advance, Outfitter.run = advance, outfit
sys.exit(main())
"""


def crash(saves, arguments, ready, keys):
    with Terminal(
        python("-c", FAULTS, *arguments, "--saves", saves, "--animation", "off"), size=(200, 30)
    ) as terminal:
        terminal.wait_for(ready)
        terminal.press(*keys[:-1])
        with suppress(AssertionError):  # raised when the exit comes before the next frame
            terminal.press(*keys[-1] * 20)
        assert terminal.wait_for_exit() == 70 and terminal.restored
        (report,) = (saves / "crashes").iterdir()
        assert f"atz-rogue reproduce {report}" in terminal.text and "Traceback" not in terminal.text
    return report


def reproduce(command):
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT)


@pytest.mark.parametrize(
    ("arguments", "ready", "keys"),
    [
        (["raid", "--area", "rural"], "Turn 1", ["x", "escape", "k", "."]),
        (["challenge", "dash", "--seed", "crash"], "Turn 1", ["l", "."]),
        (["campaign", "camp"], "help", ["down", "i"]),
    ],
    ids=["a raid on a random seed", "a challenge", "a resumed camp"],
)
def test_a_crash_restores_the_terminal_keeps_the_save_and_is_reproduced(tmp_path, arguments, ready, keys):
    if "camp" in arguments:
        (tmp_path / "camp.save").write_bytes(encode(Save(new_campaign("crash", RULESETS[0]))))
    report = crash(tmp_path, arguments, ready, keys)
    told = json.loads(report.read_text())
    assert told["trail"]["seed"] and [key for key, *_ in told["trail"]["answers"]][: len(keys)] == keys
    kept = {path: path.read_bytes() for path in tmp_path.glob("*.s*")}
    assert kept and all(read_save(path) for path in kept if path.suffix == ".save")

    again = reproduce(python("-c", FAULTS, "reproduce", report, "--saves", tmp_path))
    assert again.returncode == 0 and "Reproduced: KeyError" in again.stdout
    assert told["traceback"][-1] in again.stdout
    assert kept == {path: path.read_bytes() for path in tmp_path.glob("*.s*")}
    if "challenge" in arguments:
        mended = reproduce(game("reproduce", report))
        assert mended.returncode == 1 and "Not reproduced" in mended.stderr
