"""Let the careful bot play every challenge, and set the medal targets from its wins.

python -m benchmarks.medals [--games 100] [--jobs 1] [--write] [NAME...]

Gold is the bot's best tenth, silver its median and bronze its slowest tenth. Times come from its key counts.
"""

import argparse
import math
from functools import partial
from multiprocessing import Pool

from atz_rogue.bots.careful import CarefulBot
from atz_rogue.bots.racing import race
from atz_rogue.challenges import CHALLENGES
from atz_rogue.challenges.catalogue import challenge
from atz_rogue.content.files import DATA
from atz_rogue.runs.course import ScenarioCourse
from atz_rogue.storage.tape import Mode, Tape

SHARES = (0.1, 0.5, 0.9)
HEADING = "\n# Written by `python -m benchmarks.medals --write`.\n[medals]\n"


def win(name: str, number: int) -> tuple[int, int, int] | None:
    """Its turns, milliseconds and keys."""
    tape = Tape(Mode.CHALLENGE, f"medals/{number}", True, name)
    race(course := ScenarioCourse(challenge(name), tape.seed), CarefulBot, tape)
    return (course.turn, tape.milliseconds, tape.keys) if course.result().won else None


def targets(figures: tuple[int, ...], unit: int) -> list[int]:
    """Each at least one more than the last."""
    ranked, found = sorted(figures), [0]
    for share in SHARES:
        found.append(max(found[-1] + 1, math.ceil(ranked[int(share * len(ranked))] / unit)))
    return found[1:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", default=CHALLENGES, metavar="NAME")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--write", action="store_true", help="put the targets in data/challenges")
    args = parser.parse_args()
    with Pool(args.jobs) as pool:
        for name in args.names:
            wins = list(filter(None, pool.map(partial(win, name), range(args.games))))
            if not wins:
                print(f"{name}: never won in {args.games} games")
                continue
            turns, times, keys = zip(*wins, strict=True)
            legs = len(challenge(name).legs)
            lines = f"turns = {targets(turns, legs)}\nseconds = {targets(times, 1000 * legs)}\n"
            print(
                f"{name}: won {len(wins)} of {args.games}; keys = {targets(keys, 1)}",
                *lines.splitlines(),
                sep="; ",
                flush=True,
            )
            if args.write:
                path = DATA / "challenges" / f"{name}.toml"
                path.write_text(path.read_text("utf-8").partition(HEADING)[0] + HEADING + lines, "utf-8")


if __name__ == "__main__":
    main()
