"""Times each challenge's launch and restart through a pseudo-terminal: python -m benchmarks.restart"""

import statistics
import tempfile
import time

from atz_rogue.challenges import CHALLENGES
from benchmarks.terminal import Game, launched

RESTARTS = 7
LOOK = 0.8  # seconds for which a player looks at a new map


def restart(game: Game) -> float:
    """In milliseconds, on a new random seed."""
    time.sleep(LOOK)
    game.press("x")
    return game.press("R")[0]


def main() -> None:
    for name in CHALLENGES:
        with (
            tempfile.TemporaryDirectory() as saves,
            launched(["challenge", name, "--saves", saves], (80, 24)) as (game, launch),
        ):
            times = [restart(game) for _ in range(RESTARTS)]
        usual, worst = statistics.median(times), max(times)
        print(f"{name:<14}launch {launch:.0f} ms, restart {usual:.0f} ms (at most {worst:.0f})")


if __name__ == "__main__":
    main()
