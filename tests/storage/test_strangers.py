"""A few of benchmarks.fuzz's cases for each kind of file, and some that chance would not find."""

import json
import os

import pytest

from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import new_raid
from atz_rogue.cli.main import main
from atz_rogue.core.errors import UserError
from atz_rogue.engine.briefing import Goal
from atz_rogue.storage.document import Save, encode, save_from
from benchmarks import fuzz


@pytest.mark.parametrize("kind", [kind for kind in fuzz.OPENERS if kind != "save"])
def test_a_spoiled_file_is_refused_untouched_or_played_on(kind):
    assert {fuzz.trial(number, kind)[1] for number in range(3)} <= {"refused", "played"}


@pytest.mark.parametrize("command", ["show", "replay", "reproduce", "raid --scenario"])
@pytest.mark.parametrize("make", [os.mkfifo, os.mkdir, lambda path: path.write_bytes(b"a." * 5000 + b"a=1")])
def test_a_pipe_a_folder_or_endless_nesting_is_refused_at_once(tmp_path, capsys, command, make):
    make(path := tmp_path / "given")
    assert main([*command.split(), str(path), "--saves", str(tmp_path)]) == 2
    assert str(path) in capsys.readouterr().err


def test_a_mission_that_takes_a_pile_or_a_zombie_for_a_person_is_refused():
    campaign = new_raid("forged", "atz", goal=Goal.RECLAIM)
    game = flow.begin(campaign, campaign.one_off)
    game.state.mission.captives = [game.world.new_id()]
    with pytest.raises(UserError, match="unknown survivor"):
        save_from(json.loads(encode(Save(campaign))), "forged")
