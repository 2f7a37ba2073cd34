"""Times every key of whole raids in the real program, and its idling: python -m benchmarks.keys

The keys are those that `benchmarks.pace` presses on the same fresh seed. A travel key can play many turns.
"""

import argparse
import os
import statistics
import tempfile
import time

from atz_rogue.content.setting import Area
from atz_rogue.rulesets import RULESETS
from benchmarks.pace import play
from benchmarks.terminal import launched

THINKING = 0.08  # seconds between keys
IDLE = 3


def raid(rules: str, size: tuple[int, int]) -> list[float]:
    """Milliseconds from each key to its frame."""
    seed, times = os.urandom(4).hex(), []
    keys = play(seed, rules, Area.OUTSKIRTS).pressed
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
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--rules", nargs="+", default=RULESETS)
    args = parser.parse_args()
    print(f"Idle for {IDLE} s: {idle_ms():.1f} ms of processor time\n")
    print("| Rules | Keys | Median | 90th percentile | 99th |\n|---|---|---|---|---|")
    for rules in args.rules:
        times = [ms for _ in range(args.games) for ms in raid(rules, (200, 60))]
        cuts = statistics.quantiles(times, n=100, method="inclusive")
        print(f"| {rules} | {len(times)} | " + " | ".join(f"{cuts[n - 1]:.1f}" for n in (50, 90, 99)) + " |")


if __name__ == "__main__":
    main()
