"""Every balance figure in docs/figures.md, with its 95% interval.

python -m benchmarks.balance [raids] [rulesets] [campaigns] [habits] [soak] [save] [--games N] [--jobs J]
"""

import argparse
import statistics
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice, product
from multiprocessing import Pool
from pathlib import Path
from time import perf_counter, process_time

from atz_rogue.bots import BOTS
from atz_rogue.bots.bot import Bot
from atz_rogue.bots.simulation import Result, play_date, simulate
from atz_rogue.campaign import flow
from atz_rogue.campaign.calendar import Pace
from atz_rogue.campaign.founding import new_campaign, new_raid
from atz_rogue.campaign.records import Outcome, Winner
from atz_rogue.campaign.state import Campaign, Stage
from atz_rogue.campaign.tables import Difficulty, Length, tables
from atz_rogue.cli.simulate_command import median_interval, wilson_interval
from atz_rogue.content.setting import Area
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.document import Save
from atz_rogue.storage.slot import Slot
from benchmarks.habits import AlwaysRural, LeavesAtOnce, SitsOnARoof

RULES = RULESETS[0]
CAREFUL = BOTS["careful"]
HABITS = {"always rural": AlwaysRural, "leaves at once": LeavesAtOnce, "sits on a roof": SitsOnARoof}
_RAID_HEADS = ("Raids", "Success", "Star lost", "Wiped out", "Median turns")
Game = tuple[Callable[[], Campaign], type[Bot]]


def _play(game: Game) -> Result:
    campaign = game[0]()
    try:
        return simulate(campaign, game[1])
    except Exception as error:
        error.add_note(f"in seed {campaign.seed!r} under {campaign.ruleset}, played by {game[1].__name__}")
        raise


def _play_all(games: Sequence[Game], jobs: int) -> list[Result]:
    with Pool(jobs) as pool:
        return pool.map(_play, games, chunksize=1)


def _share(count: int, total: int) -> str:
    low, high = wilson_interval(count, total)
    return f"{100 * count / total:.{1 if count < total / 10 else 0}f}% ({100 * low:.1f}-{100 * high:.1f})"


def _median(values: Sequence[int]) -> str:
    return "{:g} ({} to {})".format(statistics.median(values), *median_interval(values))


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def _heading(*cells: str) -> None:
    print()
    _row(*cells)
    print("|---" * len(cells) + "|")


def _raid_cells(args: argparse.Namespace, rules: str, area: Area, bot: str, count: int) -> list[object]:
    games = [(partial(new_raid, f"{args.seed}/{n}", rules, area), BOTS[bot]) for n in range(count)]
    results = _play_all(games, args.jobs)
    counts = (
        sum(result.outcome is Outcome.SUCCESS for result in results),
        sum(result.star_deaths > 0 for result in results),
        sum(result.outcome is Outcome.WIPED_OUT for result in results),
    )
    return [count, *(_share(n, count) for n in counts), _median([result.turns for result in results])]


def raids(args: argparse.Namespace) -> None:
    _heading("Area", "Bot", *_RAID_HEADS)
    for bot, area in product(("careful", "reckless"), args.area or Area):
        count = (args.games or 400) // (1 if bot == "careful" else 4)
        _row(area, bot, *_raid_cells(args, RULES, area, bot, count))


def rulesets(args: argparse.Namespace) -> None:
    """The careful bot under the other rule sets."""
    _heading("Rules", "Area", *_RAID_HEADS)
    for rules, area in product(RULESETS[1:], args.area or Area):
        _row(rules, area, *_raid_cells(args, rules, area, "careful", args.games or 100))


def _campaign_rows(args: argparse.Namespace, players: dict[str, tuple[type[Bot], Difficulty]]) -> None:
    heads = ("Reached year 20", "Wiped out, by encounter", "The living won", "Median shift", "Median score")
    _heading(f"Player ({args.pace})", "Campaigns", *heads)
    count, last_year = args.games or 40, tables().calendar.last_year
    for name, (bot, difficulty) in players.items():
        found = partial(new_campaign, ruleset=RULES, pace=args.pace, difficulty=difficulty)
        results = _play_all([(partial(found, f"{args.seed}/{n}"), bot) for n in range(count)], args.jobs)
        wipes = sum(result.outcome is Outcome.WIPED_OUT for result in results)
        _row(
            name,
            count,
            _share(sum((result.year or 0) >= last_year for result in results), count),
            _share(wipes, sum(result.encounters or 0 for result in results)),
            _share(sum(result.winner is Winner.LIVING for result in results), count),
            _median([result.shift or 0 for result in results]),
            _median([result.score for result in results]),
        )


def campaigns(args: argparse.Namespace) -> None:
    _campaign_rows(args, {f"careful, {level}": (CAREFUL, level) for level in args.difficulty or Difficulty})


def habits(args: argparse.Namespace) -> None:
    _campaign_rows(args, {name: (bot, Difficulty.NORMAL) for name, bot in HABITS.items()})


def soak(args: argparse.Namespace) -> None:
    """Every bot, length and difficulty. A crash or a dead end raises, and names its game."""
    _heading(f"Rules ({args.pace})", "Campaigns", "Encounters", "Played to the last battle")
    count = (args.games or 200) // len(RULESETS)
    mix = list(islice(cycle(product(Difficulty, Length, BOTS.values())), count))
    for rules in RULESETS:
        found = partial(new_campaign, ruleset=rules, pace=args.pace)
        games = [
            (partial(found, f"{args.seed}/{n}", length=length, difficulty=level), bot)
            for n, (level, length, bot) in enumerate(mix)
        ]
        results = _play_all(games, args.jobs)
        _row(rules, count, sum(r.encounters or 0 for r in results), sum(r.city is not None for r in results))


def _year_20(args: argparse.Namespace) -> Campaign:
    """The first campaign to get that far, on its way into a mission."""
    for attempt in range(100):
        campaign = new_campaign(f"{args.seed}/{attempt}", RULES, args.pace, difficulty=Difficulty.EASY)
        while campaign.stage is Stage.CAMP:
            if campaign.date.slot == campaign.war_dates[-1]:
                flow.begin(campaign, flow.offers(campaign)[-1]).run()
                return campaign
            play_date(campaign, CAREFUL, Result(campaign.seed))
    raise SystemExit("no campaign reached year 20")


def save(args: argparse.Namespace) -> None:
    _heading(f"Year-20 save ({args.pace})", "Median load", "Of which processor time")
    with tempfile.TemporaryDirectory() as folder:
        slot, wall, own = Slot(Path(folder), "old"), [], []
        slot.write(Save(_year_20(args)))
        for _ in range(9):
            began = perf_counter(), process_time()
            slot.read()
            wall.append(perf_counter() - began[0])
            own.append(process_time() - began[1])
        times = (f"{1000 * statistics.median(each):.0f} ms" for each in (wall, own))
        _row(f"{slot.path.stat().st_size / 1000:.0f} kB", *times)


def main() -> None:
    parts = {part.__name__: part for part in (raids, rulesets, campaigns, habits, soak, save)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--games", type=int, help="for each row, or in all for the soak")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--pace", type=Pace, choices=list(Pace), default=Pace.SEASONS)
    parser.add_argument("--difficulty", type=Difficulty, choices=list(Difficulty), action="append")
    parser.add_argument("--area", type=Area, choices=list(Area), action="append")
    parser.add_argument("--seed", default="balance")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in args.parts or parts:
        parts[name](args)


if __name__ == "__main__":
    main()
