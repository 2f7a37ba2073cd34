"""Choosing a shot, from plans alone. Grunts, bots and the aiming screen share this."""

from collections.abc import Iterable, Iterator, Sequence

from atz_rogue.content.sites import activity
from atz_rogue.engine.decisions import Order, Plan
from atz_rogue.engine.game import Game
from atz_rogue.procedures.tactics import Planner
from atz_rogue.world.components import Id

_WIDEST_WORTHWHILE_SPREAD = 3
_TARGETS_WEIGHED = 3
_WORTH_A_SHOT = 0.05
_KNOCK_DOWN_WORTH = 0.3  # of a kill
_NEW_ZOMBIE_COST = 0.5  # of a kill: it appears 12" off, where it may never catch up


def noise_price(draws_on: int) -> float:
    """What one noise die costs, in kills."""
    return _NEW_ZOMBIE_COST * (7 - draws_on) / 6


def fair_price(draws_on: int, pressing: bool) -> float:
    """With time to spare, a shot must kill more than it draws. With a zombie at hand, half will do."""
    return noise_price(draws_on) / (1 if pressing else _NEW_ZOMBIE_COST)


def local_draws_on(game: Game) -> int:
    return activity().areas[game.state.briefing.area].draws_on


def local_noise_price(game: Game) -> float:
    return noise_price(local_draws_on(game))


def shot_worth(plan: Plan, price: float) -> float:
    return plan.expected_kills + _KNOCK_DOWN_WORTH * plan.chance("down") - price * plan.noise


def volleys(planner: Planner, target: Id, widest: int) -> Iterator[Plan]:
    """Every legal number of rounds at this target, alone or spread over its neighbours."""
    full_rate = planner(Order("fire", target))
    if full_rate.refusal:
        return
    most = full_rate.order.count  # stays 0 under rules that do not count rounds
    for count in range(min(1, most), most + 1):
        for spread in range(1, widest + 1):
            order = Order("fire", target, count=count, spread=spread)
            plan = full_rate if order == full_rate.order else planner(order)
            if plan.refusal:
                break
            yield plan


def best_shot(
    planner: Planner, targets: Iterable[Id], price: float, widest: int = _WIDEST_WORTHWHILE_SPREAD
) -> Plan | None:
    """Among equals, the earliest target and the fewest rounds."""
    plans = (plan for target in targets for plan in volleys(planner, target, widest))
    return max(plans, key=lambda plan: round(shot_worth(plan, price), 9), default=None)


def worthwhile_shot(planner: Planner, targets: Sequence[Id], price: float) -> Plan | None:
    """The best shot at the first few of these, if it pays for its noise."""
    shot = best_shot(planner, targets[:_TARGETS_WEIGHED], price)
    return shot if shot and shot_worth(shot, price) > _WORTH_A_SHOT else None
