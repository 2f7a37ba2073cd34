"""Times menus, the whole map, the log, the chronicle, replays and exports: python -m benchmarks.screens

Each is opened in the real program, at a usual size and at about ten times that.
"""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from attrs import evolve

from atz_rogue.bots import BOTS
from atz_rogue.bots.simulation import Result, play_date
from atz_rogue.campaign import flow
from atz_rogue.campaign.calendar import Pace
from atz_rogue.campaign.founding import new_campaign, new_raid
from atz_rogue.campaign.tables import Difficulty
from atz_rogue.engine.journal import Entry
from atz_rogue.rulesets import RULESETS
from atz_rogue.runs.file import read_run
from atz_rogue.storage.document import Save
from atz_rogue.storage.slot import Slot
from benchmarks.terminal import ENVIRONMENT, LAUNCHER, PYTHON, Game, launched

Timings = Iterator[tuple[str, float]]

SIZE, TRIES = (80, 24), 5
MAP_SCREENS = {"Actions": "a", "Destinations": "g", "Whole map": "m", "Log": "p", "Help": "?"}
ZOMBIES, LOG_LINES, DATES = 200, 200, 9
RUNS = ("challenge", "dash"), ("campaign", "--pace", "years")


def opening(game: Game, key: str, back: str = "q") -> float:
    """The median, in milliseconds."""
    times = []
    for _ in range(TRIES):
        time.sleep(0.3)
        times.append(game.press(key)[0])
        game.press(back)
    return statistics.median(times)


def on_the_map(folder: Path, scale: int) -> Timings:
    raid = new_raid("screens", RULESETS[0])
    assert raid.one_off
    flow.begin(raid, evolve(raid.one_off, horde=ZOMBIES * scale)).run()
    lines = [Entry(1, f"Line {n} tells of a shot.", "plain", "to hit 3 4") for n in range(LOG_LINES * scale)]
    Slot(folder, "map").write(Save(raid, lines))
    with launched(["campaign", "map", "--saves", str(folder)], SIZE) as (game, _):
        yield from ((name, opening(game, key, "\x1b")) for name, key in MAP_SCREENS.items())


def in_camp(folder: Path, scale: int) -> Timings:
    campaign = new_campaign("screens", RULESETS[0], Pace.SEASONS, difficulty=Difficulty.EASY)
    for _ in range(DATES):
        play_date(campaign, BOTS["careful"], Result(campaign.seed))
    campaign.history *= scale
    campaign.memorial *= scale
    campaign.home.deeds *= scale
    campaign.home.notes *= scale
    Slot(folder, "camp").write(Save(campaign))
    with launched(["campaign", "camp", "--saves", str(folder)], SIZE, b"help") as (game, _):
        while "The region" not in game.text:
            game.press("\r")
        yield "Chronicle", opening(game, "m", "\x1b")


def _command(*arguments: object) -> float:
    began = time.perf_counter()
    subprocess.run([PYTHON, LAUNCHER, *map(str, arguments)], env=ENVIRONMENT, check=True, capture_output=True)
    return 1000 * (time.perf_counter() - began)


def replaying(folder: Path, scale: int) -> Timings:
    _command("simulate", *RUNS[scale > 1], "--seed", "screens", "--games", 1, "--record", folder)
    (run,) = folder.glob("*.run")
    yield "Frames in the run", len(read_run(run).film.frames)
    with launched(["replay", str(run), "--saves", str(folder)], SIZE) as (game, _):
        game.press(" ")
        yield "Seeking in a replay", opening(game, "9", "1")
    for suffix in (".cast", ".lss"):
        yield f"Export to {suffix}, with launch", _command("replay", run, "--export", run.with_suffix(suffix))


def main() -> None:
    print("| Work, in ms | Usual size | Larger |\n|---|---|---|")
    for part in (on_the_map, in_camp, replaying):
        with tempfile.TemporaryDirectory() as usual, tempfile.TemporaryDirectory() as larger:
            small, large = dict(part(Path(usual), 1)), dict(part(Path(larger), 10))
        for name in small:
            print(f"| {name} | {small[name]:.1f} | {large[name]:.1f} |", flush=True)


if __name__ == "__main__":
    main()
