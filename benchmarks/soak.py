"""Play many raids with the random bot, and report any crash, dead end or endless turn with its seed.

python -m benchmarks.soak [--games 1000] [--first 0] [--jobs 1] [--bot random]
"""

import argparse
import sys
import traceback
from functools import partial
from multiprocessing import Pool

from atz_rogue.bots import BOTS
from atz_rogue.bots.simulation import simulate
from atz_rogue.campaign.founding import new_raid
from atz_rogue.content.setting import PHASES, Area, Light, Weather
from atz_rogue.core.streams import Stream
from atz_rogue.rulesets import RULESETS


def fault_in(bot: str, number: int) -> str:
    """What went wrong in this raid, if anything. The seed decides its whole setting, and its goal."""
    seed = f"soak/{number}"
    pick = Stream.seeded(seed, "setting").pick
    setting = pick(RULESETS), pick(list(Area)), pick(PHASES), pick(list(Light)), pick(list(Weather))
    try:
        # A dead end surfaces as a refused answer, and an endless turn as EndlessGameError.
        simulate(new_raid(seed, *setting), BOTS[bot])
    except Exception:
        again = f"--bot {bot} --first {number} --games 1"
        return f"seed {seed} ({', '.join(map(str, setting))}); repeat with {again}\n{traceback.format_exc()}"
    return ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first raid")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--bot", choices=BOTS, default="random")
    args = parser.parse_args()
    faults = 0
    with Pool(args.jobs) as pool:
        numbers = range(args.first, args.first + args.games)
        for fault in filter(None, pool.imap(partial(fault_in, args.bot), numbers)):
            faults += 1
            print(fault, flush=True)
    print(f"{args.games} raids by the {args.bot} bot, {faults} with a fault")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
