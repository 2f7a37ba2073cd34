"""Record bots' games, then verify each from its file. Reports sizes, times and any that fail.

python -m benchmarks.runs [--games 1000] [--jobs 1]

The games go round the challenges and a raid under each rule set. One round in five is the random bot's.
"""

import argparse
import statistics
import sys
import time
import traceback
from multiprocessing import Pool
from pathlib import Path
from tempfile import TemporaryDirectory

from atz_rogue.campaign.founding import planned_raid
from atz_rogue.campaign.plans import RaidPlan
from atz_rogue.challenges import CHALLENGES
from atz_rogue.cli.recording import play_scenario, record_campaign
from atz_rogue.rulesets import RULESETS
from atz_rogue.runs.file import read_run
from atz_rogue.runs.verifying import verify
from atz_rogue.storage.tape import Mode, Tape

KINDS = (*CHALLENGES, *RULESETS)
BOTS = ("careful", "careful", "reckless", "careful", "random")


def trial(number: int) -> tuple[str, int, float] | None:
    """Its kind, its file's bytes, and the processor seconds that reading and verifying took."""
    kind, bot, seed = KINDS[number % len(KINDS)], BOTS[number // len(KINDS) % len(BOTS)], f"runs/{number}"
    try:
        with TemporaryDirectory() as folder:
            if kind in CHALLENGES:
                play_scenario(Tape(Mode.CHALLENGE, seed, True, kind), bot, Path(folder), seed)
            else:
                record_campaign(planned_raid(seed, kind, RaidPlan()), RaidPlan(), bot, Path(folder))
            (path,), began = Path(folder).iterdir(), time.process_time()
            verify(read_run(path))
            return kind, path.stat().st_size, time.process_time() - began
    except Exception:
        print(f"{kind}, {bot} bot, seed {seed}\n{traceback.format_exc()}", flush=True)
        return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    passed = []
    with Pool(args.jobs) as pool:
        for number, row in enumerate(pool.imap(trial, range(args.games)), 1):
            passed += [row] if row else []
            if number % 50 == 0:
                print(f"{len(passed)} of {number} so far", file=sys.stderr, flush=True)
    for kind in KINDS:
        if rows := [row[1:] for row in passed if row[0] == kind]:
            sizes, times = zip(*rows, strict=True)
            size = f"{statistics.median(sizes) / 1000:.0f} KB (at most {max(sizes) / 1000:.0f})"
            print(f"{kind:<14}{size:<22}{statistics.median(times):.2f} s (at most {max(times):.2f})")
    print(f"{len(passed)} of {args.games} verified")
    sys.exit(len(passed) < args.games)


if __name__ == "__main__":
    main()
