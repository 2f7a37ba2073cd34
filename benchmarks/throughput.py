"""Cities, simulated games, and memory over a campaign: python -m benchmarks.throughput"""

import json
import os
import statistics
import subprocess
import time
from pathlib import Path

from atz_rogue.bots import BOTS
from atz_rogue.bots.simulation import Result, play_date
from atz_rogue.campaign.calendar import Pace
from atz_rogue.campaign.founding import new_campaign
from atz_rogue.campaign.state import Stage
from atz_rogue.campaign.tables import Difficulty
from atz_rogue.content.setting import Area
from atz_rogue.mapgen.generate import generate
from atz_rogue.rulesets import RULESETS
from benchmarks.terminal import ENVIRONMENT, LAUNCHER, PYTHON

CITIES, GAMES = 50, 100


def city_ms() -> float:
    began = time.perf_counter()
    generate(Area.URBAN, os.urandom(4).hex())
    return 1000 * (time.perf_counter() - began)


def simulated(rules: str, seed: str, games: int, jobs: int) -> tuple[float, list[str]]:
    """Games a second, with launch, and their checksums."""
    flags = ["--rules", rules, "--seed", seed, "--games", str(games), "--jobs", str(jobs), "--json"]
    began = time.perf_counter()
    lines = subprocess.check_output([PYTHON, LAUNCHER, "simulate", "raid", *flags], env=ENVIRONMENT)
    return games / (time.perf_counter() - began), [
        json.loads(line)["checksum"] for line in lines.splitlines()
    ]


def megabytes_by_date() -> list[int]:
    campaign, sizes = new_campaign("memory", RULESETS[0], Pace.SEASONS, difficulty=Difficulty.EASY), []
    while campaign.stage is Stage.CAMP:
        play_date(campaign, BOTS["careful"], Result(campaign.seed))
        sizes.append(int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") >> 20)
    return sizes


def main() -> None:
    print("MB after every tenth date of a campaign:", *megabytes_by_date()[::10], flush=True)
    print(f"A city: {statistics.median(city_ms() for _ in range(CITIES)):.0f} ms")
    for rules in RULESETS:
        print(f"{rules}: {simulated(rules, os.urandom(4).hex(), GAMES, 1)[0]:.1f} games a second", flush=True)
    seed = os.urandom(4).hex()
    (one, alone), (two, shared) = (simulated(RULESETS[0], seed, 2 * GAMES, jobs) for jobs in (1, 2))
    print(f"--jobs 2: {two / one:.2f} times one core, {'the same' if alone == shared else 'OTHER'} results")


if __name__ == "__main__":
    main()
