import json
import sys

import pytest

from atz_rogue.bots import bot
from atz_rogue.campaign.calendar import Pace
from atz_rogue.campaign.plans import RaidPlan
from atz_rogue.cli import simulate_command
from atz_rogue.cli.simulate_command import median_interval, wilson_interval
from atz_rogue.content.setting import Area

DEFAULTS = {"rules": "atz", "seed": "s", "bot": "careful", "games": 1, "jobs": 1, "as_json": True}
RURAL = RaidPlan(Area.RURAL)
TIMINGS = {"seconds", "slowest_turn_ms"}
KEYS = {"seed", "outcome", "turns", "kills", "score", "star_deaths", "decisions", "checksum", "checks"}


@pytest.fixture
def simulate(capsys):
    def games(setting=RURAL, **flags):
        simulate_command.run(setting, **DEFAULTS | flags)
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return games


def untimed(games):
    return [{key: game[key] for key in game.keys() - TIMINGS} for game in games]


def test_a_raid_has_the_documented_keys(simulate):
    (game,) = simulate()
    assert game.keys() == KEYS | TIMINGS | {"deaths"}
    assert game["outcome"] in ("success", "failure", "wiped_out")
    assert game["decisions"] > 0


def test_seeds_and_results_do_not_depend_on_jobs(simulate):
    games = untimed(simulate(games=4))
    assert [game["seed"] for game in games] == ["s", "s/1", "s/2", "s/3"]
    assert untimed(simulate(games=4, jobs=2)) == games
    assert untimed(simulate(seed="s/2")) == [games[2]]


def test_a_campaign_runs_to_its_end_and_counts_its_checks(simulate):
    (game,) = simulate(Pace.YEARS)
    assert game["year"] == 1 + game["encounters"]
    assert game["outcome"] == "wiped_out" or (game["year"], game["checks"]["who_wins"]) == (23, 1)
    assert game["checks"]["search"] and game["difficulty"] == "normal"


def test_zombies_sets_the_horde(simulate):
    (empty,), (swarming,) = (
        simulate(RaidPlan(Area.RURAL, 3, horde=0)),
        simulate(RaidPlan(Area.RURAL, horde=300), bot="reckless"),
    )
    assert empty["kills"] < 3 < swarming["kills"]


def test_the_summary_has_intervals_and_no_bar_off_a_terminal(capsys):
    simulate_command.run(RURAL, **DEFAULTS | {"games": 3, "as_json": False})
    out, err = capsys.readouterr()
    assert out.startswith('3 raids (atz, rural, Phase 1), careful bot, seed "s"')
    assert all(label in out for label in ("95% interval", "Star lost", "median turns", "median decisions"))
    assert not err


def test_a_terminal_gets_a_progress_bar_that_is_then_erased(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    simulate_command.run(RURAL, **DEFAULTS | {"games": 2, "as_json": False})
    err = capsys.readouterr().err
    assert "] 1/2" in err
    assert err.endswith("\r\x1b[K")


def test_an_endless_game_exits_with_its_seed(simulate, monkeypatch):
    monkeypatch.setattr(bot, "STEPS_PER_ENCOUNTER", 10)
    with pytest.raises(SystemExit, match="seed 'stuck'"):
        simulate(seed="stuck")


def test_intervals_match_published_values():
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert median_interval(range(1, 101)) == (40, 61)
    assert median_interval([7]) == (7, 7)
