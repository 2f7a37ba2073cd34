"""`atz-rogue simulate`: let a bot play many games, and report on them."""

import gc
import json
import math
import signal
import statistics
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from attrs import asdict

from atz_rogue.bots import BOTS
from atz_rogue.bots.bot import EndlessGameError
from atz_rogue.bots.simulation import Result, simulate
from atz_rogue.campaign.calendar import Pace
from atz_rogue.campaign.founding import new_campaign, planned_raid
from atz_rogue.campaign.plans import RaidPlan
from atz_rogue.campaign.records import Outcome, Winner
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import Difficulty, Length, tables
lazy from atz_rogue.cli.recording import record_campaign

_Z = 1.96  # standard errors in a 95% interval
_BAR_WIDTH = 40
_MEDIANS = ("turns", "decisions", "kills", "deaths", "score", "year", "encounters", "shift")


def run(
    setting: RaidPlan | Pace,
    *,
    rules: str,
    seed: str,
    bot: str,
    games: int,
    jobs: int,
    as_json: bool,
    length: Length = Length.FULL,
    difficulty: Difficulty = Difficulty.NORMAL,
    record: Path | None = None,
) -> None:
    """Lone raids to a plan, or whole campaigns at a pace."""
    found: Callable[[str], Campaign]
    if isinstance(setting, RaidPlan):
        found, mode = partial(planned_raid, ruleset=rules, plan=setting), "raid"
        about = ", ".join(filter(None, (setting.area, f"Phase {setting.phase}", setting.goal)))
    else:
        found = partial(new_campaign, ruleset=rules, pace=setting, length=length, difficulty=difficulty)
        mode, about = "campaign", f"{setting}, {length}, {difficulty}"
    play = partial(_play, found, bot, setting if isinstance(setting, RaidPlan) else None, record)
    report(play, mode, f"{rules}, {about}", seed=seed, bot=bot, games=games, jobs=jobs, as_json=as_json)


def report(
    play: Callable[[str], Result],
    mode: str,
    about: str,
    *,
    seed: str,
    bot: str,
    games: int,
    jobs: int,
    as_json: bool,
) -> None:
    """`play` takes a game's seed."""
    seeds = (f"{seed}/{number}" if number else seed for number in range(games))
    results = _in_order(partial(_noting_the_seed, play), seeds, min(jobs, games))
    try:
        if as_json:
            for result in results:
                line = asdict(result, recurse=False, filter=lambda _, value: value is not None)
                print(json.dumps(line), flush=True)
        else:
            title = f"{games} {mode}{'s' * (games > 1)} ({about}), {bot} bot, seed {json.dumps(seed)}"
            print(title, *summary(list(_with_progress(results, games))), sep="\n")
    except EndlessGameError as error:
        sys.exit(f"atz-rogue: {error}")


def _play(
    found: Callable[[str], Campaign], bot: str, plan: RaidPlan | None, record: Path | None, seed: str
) -> Result:
    if record is None:
        return simulate(found(seed), BOTS[bot])
    return record_campaign(found(seed), plan, bot, record)


def _noting_the_seed(play: Callable[[str], Result], seed: str) -> Result:
    try:
        return play(seed)
    except Exception as error:
        error.add_note(f"in the game with seed {seed!r}")
        raise


def _in_order(play: Callable[[str], Result], seeds: Iterable[str], jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from map(play, seeds)
        return
    with Pool(jobs, _start_worker, gc.get_threshold()[:1]) as pool:
        yield from pool.imap(play, seeds)


def _start_worker(allocations_per_collection: int) -> None:
    gc.set_threshold(allocations_per_collection)  # a worker is a fresh interpreter
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is left to the parent, which stops the pool


def _with_progress(results: Iterator[Result], total: int) -> Iterator[Result]:
    if not sys.stderr.isatty():
        yield from results
        return
    try:
        for done in range(total):
            bar = "#" * (_BAR_WIDTH * done // total)
            print(f"\r[{bar:<{_BAR_WIDTH}}] {done}/{total}", end="", file=sys.stderr, flush=True)
            yield next(results)
    finally:
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    """Stays honest at a count of none or all, where the usual interval has no width."""
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    half = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return max(0.0, centre - half), min(1.0, centre + half)


def median_interval(values: Sequence[int]) -> tuple[int, int]:
    """From ranks, so it assumes nothing about the shape of the distribution."""
    ranked = sorted(values)
    outside = max(0, round((len(ranked) - _Z * math.sqrt(len(ranked))) / 2) - 1)
    return ranked[outside], ranked[-1 - outside]


def summary(results: Sequence[Result]) -> Iterator[str]:
    total = len(results)
    counts = {str(outcome): sum(result.outcome is outcome for result in results) for outcome in Outcome}
    counts["Star lost"] = sum(result.star_deaths > 0 for result in results)
    if results[0].year:
        year = tables().calendar.last_year
        counts[f"reached year {year}"] = sum((result.year or 0) >= year for result in results)
        counts["the living won"] = sum(result.winner is Winner.LIVING for result in results)
    yield f"{'':<26}  95% interval"
    for label, count in counts.items():
        low, high = wilson_interval(count, total)
        yield f"{label.replace('_', ' '):<18}{count / total:>8.1%}  {low:.1%} to {high:.1%}"
    for name in _MEDIANS:
        values = [getattr(result, name) for result in results]
        if None not in values:
            low, high = median_interval(values)
            yield f"{'median ' + name:<18}{statistics.median(values):>8g}  {low} to {high}"
    seconds = statistics.fmean(result.seconds for result in results)
    slowest = max(result.slowest_turn_ms for result in results)
    yield f"{seconds:.3f} s a game; the slowest turn took {slowest:.0f} ms"
