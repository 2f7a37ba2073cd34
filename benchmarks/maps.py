"""Check that everything on many finished maps can be reached, under each rule set's prices for the living.

python -m benchmarks.maps [--maps 10000] [--first 0] [--jobs 1]
"""

import argparse
import sys
from multiprocessing import Pool

import numpy as np

from atz_rogue.content.setting import Area
from atz_rogue.content.terrain import Going, terrain
from atz_rogue.core.geometry import storey
from atz_rogue.mapgen.canvas import cells_of
from atz_rogue.mapgen.generate import generate
from atz_rogue.rulesets import RULESETS, ruleset
from atz_rogue.world.paths import step_cost

NOT_FOR_STANDING = (Going.BLOCKED, Going.WINDOW, Going.PLATFORM, Going.VEHICLE)


def reachable(level, tariff):
    """By the game's own cost of a step, so corners, stairs and ladders count as they do in play."""
    reached, seen = [level.entry], {level.entry}
    for cell in reached:
        for near in level.neighbours(cell):
            if near not in seen and step_cost(level, tariff, cell, near):
                seen.add(near)
                reached.append(near)
    return seen


def faults_in(number):
    """Objectives are buildings, or places on open ground, and the exits are the edges."""
    area, rules = list(Area)[number % len(Area)], RULESETS[number % len(RULESETS)]
    level, tariff = generate(area, seed := f"maps/{number}"), ruleset(rules).prices.living
    ground = np.array([k.going in tariff and k.going not in NOT_FOR_STANDING for k in terrain().kinds])
    seen = reachable(level, tariff)
    faults = [
        f"{level.terrain_at(cell).name} at {cell} on storey {storey(cell)}"
        for cell in cells_of(ground[level.tiles])
        if cell not in seen
    ]
    floors = {(level.building_at(cell), storey(cell)) for cell in seen}
    for index, building in enumerate(level.buildings):
        faults += [
            f"floor {n} of {building.name}" for n in range(building.floors) if (index, n) not in floors
        ]
    faults += [f"a door of {building.name}" for building in level.buildings if not building.doors]
    faults += ["the edge"] * (not any(map(level.on_edge, seen)))
    return [f"--area {area} --seed {seed}, under {rules}: no way to {fault}" for fault in faults[:3]]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--maps", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first map")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    faulty = 0
    with Pool(args.jobs) as pool:
        for faults in filter(None, pool.imap(faults_in, range(args.first, args.first + args.maps), 10)):
            faulty += 1
            print(*faults, sep="\n", flush=True)
    print(f"{args.maps} maps, {faulty} with a fault")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
