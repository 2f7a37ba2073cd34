"""Choosing a shot, from plans alone. Grunts, bots and the aiming screen share this."""

from collections.abc import Callable, Iterable, Iterator

from atz_rogue.content.sites import activity
from atz_rogue.engine.decisions import Order, Plan
from atz_rogue.engine.game import Game
from atz_rogue.world.components import Id

Planner = Callable[[Order], Plan]

MOST_ROUNDS = 6
_WIDEST_WORTHWHILE_SPREAD = 3
_KNOCK_DOWN_WORTH = 0.3  # of a kill
_NEW_ZOMBIE_COST = 0.5  # of a kill: it appears 12" off, where it may never catch up


def noise_price(draws_on: int) -> float:
    """What one noise die costs, in kills."""
    return _NEW_ZOMBIE_COST * (7 - draws_on) / 6


def local_noise_price(game: Game) -> float:
    return noise_price(activity().areas[game.state.briefing.area].draws_on)


def shot_worth(plan: Plan, price: float) -> float:
    return plan.expected_kills + _KNOCK_DOWN_WORTH * plan.chance("down") - price * plan.noise


def volleys(planner: Planner, target: Id) -> Iterator[Plan]:
    """Every legal number of rounds at this target, alone or spread over its neighbours."""
    if planner(Order("fire", target)).refusal:
        return
    for count in range(1, MOST_ROUNDS + 1):
        for spread in range(1, _WIDEST_WORTHWHILE_SPREAD + 1):
            plan = planner(Order("fire", target, count=count, spread=spread))
            if plan.refusal == "too_many_rounds":
                return
            if plan.refusal:
                break
            yield plan


def best_shot(planner: Planner, targets: Iterable[Id], price: float) -> Plan | None:
    """Among equals, the earliest target and the fewest rounds."""
    plans = (plan for target in targets for plan in volleys(planner, target))
    return max(plans, key=lambda plan: round(shot_worth(plan, price), 9), default=None)
