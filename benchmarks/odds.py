"""Find each kind of previewed roll in bots' games, roll it many times, and compare with the odds shown.

python -m benchmarks.odds [--samples 1000] [--games 60]

Journeys show the odds of their first step.
Shots, melee, sprints, first aid, searches and talk are sampled by tests/conformance/test_odds.py instead.
"""

import argparse
import math
import sys
from collections import Counter

from atz_rogue.campaign import flow
from atz_rogue.core.geometry import neighbours
from atz_rogue.core.streams import Streams
from atz_rogue.engine.decisions import Order, OrderDecision
from atz_rogue.engine.events import Harmed, Spotted, Tested
from atz_rogue.procedures.driving.traffic import Traffic
from benchmarks.soak import game_numbered
from tests.conformance.games import copy_of, decisions

TOLERANCE = 4  # standard errors
ELSEWHERE = (
    "fire",
    "attack",
    "sprint",
    "aid",
    "search",
    "go",
    "run",
    "explore",
    "leave",
    "ascend",
    "descend",
)


def said(*keys):
    return lambda events: any(event.key.endswith(keys) for event in events)


def passes(check, least=1, most=99):
    """The first such roll."""
    return lambda events: next(
        (least <= e.passed <= most for e in events if isinstance(e, Tested) and e.check == check), False
    )


def unless(happened):
    return lambda events: not happened(events)


OF_A_STEP = {
    **{check: passes(check) for check in ("leaving_contact", "stability", "break_off")},
    "dodge": unless(said("grab.caught")),
    "wrestle": said("melee.free"),
    "get_clear": unless(said("blow.hit")),
    "lose": lambda events: any(isinstance(event, Harmed) for event in events),
}
OUTCOMES = OF_A_STEP | {
    **{check: passes(check) for check in ("spot", "rally", "free")},
    **{f"acts_{count}": passes("hurry", count, count) for count in range(5)},
    "on_target": said("lob.lands", "throw.passed", "throw.hit"),
    "win": said("shove.hit", "trip.hit", "hold.hit"),
    "starts": said(".starts"),
    "learn": passes("listen"),
    "count": passes("listen", 2),
    "seal": passes("seal", 2),
    "racket": passes("seal", 0, 0),
    "task_done": passes("task", 2),
    "task_half": passes("task", 1, 1),
    "task_fails": passes("task", 0, 0),
    "find_weapon": said("found.weapon"),
    "mishap": said(".breaks_down", "losing_control.lost", "losing_control.veers"),
}


def is_a_gamble(plan):
    """A journey shows the odds of its first step, which is sampled as a step."""
    if plan.refusal or plan.deferred or not any(0.1 < odds < 0.9 for _, odds in plan.odds):
        return False
    return plan.order.verb == "step" or plan.odds[0][0] not in OF_A_STEP


def previews(game):
    actor = game.decision.actor
    x, y = here = game.world.bodies[actor].cell
    verbs = [verb for verb in game.rules.actions if verb not in ELSEWHERE]
    orders = [order for verb in verbs for order in game.orders(actor, verb)]
    orders += [
        *(Order("step", cell=cell) for cell in neighbours(here)),
        Order("drive", cell=(x + 20, y), count=20),
    ]
    plans = (game.plan(actor, order) for order in orders)
    return filter(is_a_gamble, plans)


def until_it_has_moved(game):
    """The odds are for the figures where they stand, so the vehicles move before anyone else does."""
    game.push(Traffic())
    events, rolling = [], False
    while not game.over and (any(step.tag == "roll" for step in game.state.agenda) or not rolling):
        rolling |= game.state.agenda[-1].tag == "roll"
        events += game.submit(game.decision.default) if game.decision else game.advance()
    return events


def rolled(game, order, sample):
    """What came of this one order, on a copy with fresh dice."""
    twin = copy_of(game)
    twin.state.streams, turn = Streams(f"sample {sample}"), twin.state.turn
    depth, events = len(twin.state.agenda), twin.submit(order)
    if order.verb == "drive":
        return events + until_it_has_moved(twin)
    walking = order.verb == "step"
    while not twin.over and twin.state.turn == turn and not isinstance(twin.decision, OrderDecision):
        if len(twin.state.agenda) <= depth and not (walking and not events):
            break
        events += twin.submit(twin.decision.default) if twin.decision else twin.advance()
    return events


def survey(numbers, samples):
    """Each rule set, verb and outcome once, with its odds, its frequency or None, and whether they agree."""
    met = set()
    for number in numbers:
        campaign = game_numbered(number)[0]
        for game in decisions(flow.begin(campaign, flow.offers(campaign)[0])):
            for plan in previews(game):
                if (kind := (game.rules.id, plan.order.verb, plan.odds[0][0])) in met:
                    continue
                if any(isinstance(event, Spotted) for event in rolled(game, plan.order, "")):
                    continue  # the odds cannot allow for an enemy who was not in sight
                met.add(kind)
                seen = Counter()
                for events in (rolled(game, plan.order, sample) for sample in range(samples)):
                    seen.update(
                        label for label, _ in plan.odds if label in OUTCOMES and OUTCOMES[label](events)
                    )
                for label, odds in plan.odds:
                    share = seen[label] / samples if label in OUTCOMES else None
                    error = TOLERANCE * math.sqrt(odds * (1 - odds) / samples)
                    yield (*kind[:2], label), odds, share, share is None or abs(share - odds) <= error


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--samples", type=int, default=1000)
    parser.add_argument("--games", type=int, default=60)
    args = parser.parse_args()
    tally = Counter()
    for kind, odds, share, agrees in survey(range(args.games), args.samples):
        verdict = "not observed" if share is None else "agrees" if agrees else "DIFFERS"
        tally[verdict] += 1
        print(f"{' '.join(kind):<42}shown {odds:.3f}  seen {share or 0:.3f}  {verdict}", flush=True)
    print(", ".join(f"{count} {verdict}" for verdict, count in tally.items()))
    return 1 if tally["DIFFERS"] else 0


if __name__ == "__main__":
    sys.exit(main())
