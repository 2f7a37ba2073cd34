"""Times every key of whole raids in the real program, and its idling: python -m benchmarks.keys

The keys are those that `benchmarks.pace` presses on the same fresh seed. It plays in two ways: a
key for each step, and with the travel keys, one of which can play many turns.
"""

import argparse
import os
import statistics
import tempfile
import time
from itertools import product

from atz_rogue.content.setting import Area
from atz_rogue.rulesets import RULESETS
from benchmarks.pace import play
from benchmarks.terminal import launched

THINKING = 0.05  # seconds between keys
IDLE = 3


def raid(rules: str, size: tuple[int, int], on_foot: bool) -> list[float]:
    """Milliseconds from each key to its frame."""
    seed, times = os.urandom(4).hex(), []
    keys = play(seed, rules, Area.OUTSKIRTS, on_foot).pressed
    with (
        tempfile.TemporaryDirectory() as saves,
        launched(["raid", "--rules", rules, "--seed", seed, "--saves", saves], size) as (game, _),
    ):
        time.sleep(1)
        for key in keys[:-1]:  # the last closes the aftermath
            time.sleep(THINKING)
            times.append(game.press("\r" if key == "enter" else key)[0])
    return times


def idle_ms() -> float:
    """Processor time while the map waits for a key."""
    with tempfile.TemporaryDirectory() as saves, launched(["raid", "--saves", saves], (80, 24)) as (game, _):
        time.sleep(2)
        before = game.processor_ms
        time.sleep(IDLE)
        return game.processor_ms - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--rules", nargs="+", default=RULESETS)
    args = parser.parse_args()
    print(f"Idle for {IDLE} s: {idle_ms():.1f} ms of processor time\n")
    print("| Rules | Moving by | Keys | Median | 90th percentile | 99th |" + "\n" + "|---" * 6 + "|")
    for rules, on_foot in product(args.rules, (True, False)):
        games = args.games * (1 if on_foot else 3)  # for about as many keys
        times = [ms for _ in range(games) for ms in raid(rules, (200, 60), on_foot)]
        cuts = statistics.quantiles(times, n=100, method="inclusive")
        row = [
            rules,
            "steps" if on_foot else "travel",
            len(times),
            *(f"{cuts[n - 1]:.1f}" for n in (50, 90, 99)),
        ]
        print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
