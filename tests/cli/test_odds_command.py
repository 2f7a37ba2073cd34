import json

import pytest

from atz_rogue.cli import odds_command
from atz_rogue.engine.table_odds import MeleeQuestion, ShotQuestion


def test_shoot_as_json(capsys):
    # Rep 4 hits on a 4 or more, and beyond 6" kills on a 4 or less. One die cannot empty a clip.
    odds_command.shoot("atz", ShotQuestion(4, "rifle", 20), as_json=True)
    assert json.loads(capsys.readouterr().out) == pytest.approx({"hit": 1 / 2, "kill": 1 / 3, "empty": 0})


def test_melee_as_json(capsys):
    # Rep 4 passes two dice 4/9 of the time and one 4/9; the zombie passes its one die 2/3 of the time.
    odds_command.melee("atz", MeleeQuestion(4, None, 1), as_json=True)
    assert json.loads(capsys.readouterr().out) == pytest.approx({"win": 16 / 27, "lose": 2 / 27})


def test_the_readable_line(capsys):
    odds_command.shoot("atz", ShotQuestion(4, "rifle", 20), as_json=False)
    assert capsys.readouterr().out == "hit 50.0%   kill 33.3%   empty 0%\n"


def test_a_near_certainty_is_not_rounded_up(capsys):
    odds_command.shoot("atz", ShotQuestion(6, "lmg", 20), as_json=False)
    assert capsys.readouterr().out.startswith("hit 99.9%")
