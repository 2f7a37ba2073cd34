"""The seed and the answers decide everything, and a save holds all of it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from atz_rogue.bots import BOTS
from atz_rogue.engine.seat import Seat
from atz_rogue.storage.snapshot import checksum
from tests.conformance.games import checksums_by_turn, copy_of, raid

REPLAY = """
import json, sys
from tests.conformance.games import checksums_by_turn, raid
print(json.dumps([checksums_by_turn(raid(sys.argv[1], 0), bot) for bot in ("random", "careful")]))
"""


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_another_process_plays_the_same_game_turn_for_turn(rules, hash_seed):
    elsewhere = subprocess.run(
        [sys.executable, "-c", REPLAY, rules],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=True,
    )
    here = [checksums_by_turn(raid(rules, 0), bot) for bot in ("random", "careful")]
    assert json.loads(elsewhere.stdout) == here


@pytest.mark.parametrize("bot", ["random", "careful"])
@pytest.mark.parametrize("number", range(3))
def test_a_game_reloaded_at_every_decision_ends_like_its_twin(rules, encounter, bot, number):
    game, twin, player = encounter(rules, number), encounter(rules, number), BOTS[bot](str(number))
    assert game.run() == twin.run()
    while not game.over:
        twin = copy_of(twin)
        answer = player.answer(Seat(game))
        events = game.submit(answer) + game.run()
        player.notice(events)
        assert twin.submit(answer) + twin.run() == events
    assert checksum(twin.state) == checksum(game.state)
