"""How the bots use a vehicle."""

from collections.abc import Iterator

from atz_rogue.bots.situation import Situation
from atz_rogue.engine.decisions import END, Order
from atz_rogue.engine.mission import Aim
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.view import View
from atz_rogue.procedures.driving.traffic import BRAKE, DRIVE_OFF, DRIVE_ON

_WORTH_DRIVING = 14  # inches
_CAREFUL_RISK = 0.12


def _course(view: View, leaving: bool) -> Order:
    if view.guidance.aim is Aim.REACH and not leaving:
        return Order("drive", cell=view.guidance.cell)
    return Order("drive", option=DRIVE_OFF if leaving or view.guidance.aim is Aim.LEAVE else DRIVE_ON)


def at_the_wheel(seat: Seat, leaving: bool, most_risk: float = _CAREFUL_RISK) -> Iterator[Order]:
    """A move that has to be made now."""
    plans = [seat.plan(order) for order in (_course(seat.view(), leaving), Order("drive", option=BRAKE))]
    risks = [(max(most_risk, plan.odds[0][1]), plan.order) for plan in plans if not plan.refusal]
    yield from (order for _, order in sorted(risks, key=lambda pair: pair[0]))


def motoring(now: Situation, leaving: bool) -> Iterator[Order]:
    """Drive to the job and away from it. Gives nothing to someone who is better off on foot."""
    if (car := now.me.ride) is None:
        to_spare = len(now.plan(Order("leave")).path) - _WORTH_DRIVING if leaving and now.view.cars else 0
        if to_spare > 0 and not (ride := now.plan(Order("board"))).refusal and len(ride.path) < to_spare:
            yield ride.order
        return
    if car.course is None:
        drive = now.plan(_course(now.view, leaving))
        if leaving or len(drive.path) >= _WORTH_DRIVING // 2:
            yield drive.order
        if leaving and drive.refusal == "engine_off":
            yield Order("start_engine")
        elif not car.speed:
            yield Order("alight")
    yield END
