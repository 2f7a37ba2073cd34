import os
import subprocess
import sys
from datetime import datetime, timedelta, timezone

import pytest

from atz_rogue.challenges import CHALLENGES
from atz_rogue.challenges.catalogue import challenge, daily_seed, medal
from atz_rogue.content.files import DATA
from tests.runs.catalogue import KEPT


def test_every_challenge_file_is_listed_with_its_medals(command):
    assert {path.stem for path in (DATA / "challenges").iterdir()} == set(CHALLENGES)
    listing = command("challenge")[1]
    assert all(name in listing for name in CHALLENGES) and listing.count("Gold") == len(CHALLENGES)
    assert all(len(challenge(name).goals) * len(challenge(name).legs) >= 3 for name in CHALLENGES)


def test_seeds_keep_their_promise():
    """After a deliberate change: raise RULES_REVISION, and run `python -m tests.runs.catalogue --write`."""
    command = [sys.executable, "-m", "tests.runs.catalogue"]
    fresh = os.environ | {"PYTHONHASHSEED": "random"}
    assert subprocess.check_output(command, cwd=KEPT.parents[2], env=fresh, text=True) == KEPT.read_text()


def test_the_daily_seed_follows_the_date_in_utc():
    assert daily_seed(datetime(2030, 1, 2, 1, tzinfo=timezone(timedelta(hours=9)))) == "daily-2030-01-01"


def test_a_medal_is_earned_by_meeting_its_target():
    assert [medal([5, 8, 12], turns) for turns in (5, 6, 12, 13)] == ["gold", "silver", "bronze", ""]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("challenge dush", "did you mean dash"),
        ("challenge dash --seed x --daily", "not allowed with"),
        ("challenge Last_Stand", "needs a terminal"),
        ("simulate challenge", "name the challenge"),
        ("raid --scenario nowhere.toml", "nowhere.toml: No such file"),
        ("raid --scenario x.toml --area rural", "the file decides"),
        ("campaign x --timed --pace months", "one encounter a year"),
        ("replay nowhere.run", "nowhere.run: No such file"),
    ],
)
def test_a_mistake_is_named(command, line, cause):
    status, said = command(*line.split())
    assert status == 2 and cause in said
