"""Times whole turns among a hunting horde: python -m benchmarks.horde

The Star makes one move into town and stands, and the Grunts follow and fight.
Prints one JSON line for each rule set and size.
"""

import argparse
import json
import os
import statistics
from collections.abc import Iterator
from itertools import product
from time import process_time

from attrs import evolve

from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import new_raid
from atz_rogue.content.setting import Area
from atz_rogue.engine.decisions import Order, OrderDecision
from atz_rogue.engine.seat import Seat
from atz_rogue.procedures.tactics import first_legal
from atz_rogue.rulesets import RULESETS

TURNS = 8


def turns(rules: str, zombies: int, seed: str) -> Iterator[float]:
    """Milliseconds of processor time for each, with a view at every decision, as the screen would take."""
    campaign = new_raid(seed, rules, area=Area.URBAN)
    assert campaign.one_off
    game = flow.begin(campaign, evolve(campaign.one_off, horde=zombies))
    seat, inward = Seat(game), Order("go", cell=game.world.level.bounds.centre)
    while not seat.over and seat.turn <= TURNS:
        turn, began = seat.turn, process_time()
        while seat.turn == turn and not seat.over:
            if seat.decision is None:
                seat.advance()
            elif isinstance(seat.decision, OrderDecision) and seat.view().turn == 1:
                seat.submit(first_legal(seat.plan, [inward]).order)
            else:
                seat.submit(seat.decision.default)
        if turn > 1:
            yield 1000 * (process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=4, help="fresh random seeds for each row")
    parser.add_argument("--rules", nargs="+", default=RULESETS)
    parser.add_argument("--zombies", nargs="+", type=int, default=(1000, 10_000))
    args = parser.parse_args()
    for rules, zombies in product(args.rules, args.zombies):
        times = [ms for _ in range(args.seeds) for ms in turns(rules, zombies, os.urandom(4).hex())]
        figures = {"mean_ms": statistics.mean(times), "worst_ms": max(times), "turns": len(times)}
        print(
            json.dumps({"rules": rules, "zombies": zombies} | {k: round(v) for k, v in figures.items()}),
            flush=True,
        )


if __name__ == "__main__":
    main()
