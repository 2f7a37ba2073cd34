"""Compare what seeds give under other Pythons, hash seeds and orders of the data files.

python -m benchmarks.portability [PYTHON ...]

Each PYTHON needs the game's libraries. Compared are the seed catalogue and a bot's raid under each rule set.
"""

import os
import subprocess
import sys
from pathlib import Path

PROGRAM = """
import pathlib, sys
if sys.argv[1] == "reversed":
    listed = pathlib.Path.glob
    pathlib.Path.glob = lambda *given, **named: reversed(sorted(listed(*given, **named)))
from atz_rogue.bots import BOTS
from atz_rogue.bots.simulation import simulate
from atz_rogue.campaign.founding import new_campaign, new_raid
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.snapshot import checksum
from tests.runs.catalogue import catalogue, entry
whole = sys.argv[2] == "whole"
print(catalogue() if whole else [*entry("supply-run", "1")], checksum(new_campaign("Zo\\xeb", RULESETS[0])))
for rules in RULESETS if whole else RULESETS[:1]:
    print(rules, simulate(new_raid("portable", rules), BOTS["careful"]).checksum)
"""


def what_seeds_give(python, hash_seed, order, extent="whole"):
    return subprocess.run(
        [python, "-c", PROGRAM, order, extent],
        env=os.environ | {"PYTHONHASHSEED": str(hash_seed)},
        cwd=Path(__file__).parents[1],
        capture_output=True,
        check=True,
    ).stdout


def main():
    ours, differing = what_seeds_give(sys.executable, 0, "listed"), 0
    for hash_seed, python in enumerate([sys.executable, *sys.argv[1:]], 1):
        same = what_seeds_give(python, hash_seed, "reversed") == ours
        differing += not same
        print(f"{python}, hash seed {hash_seed}, files reversed: {'the same' if same else 'DIFFERENT'}")
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
