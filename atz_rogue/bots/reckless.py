"""Shoots and charges everything, and searches on past the objective."""

from collections.abc import Iterator

from atz_rogue.bots.bot import Bot
from atz_rogue.bots.enterprise import Burglar, likely
from atz_rogue.bots.motoring import at_the_wheel
from atz_rogue.bots.situation import DOWN, Situation
from atz_rogue.engine.decisions import END, Answer, OptionDecision, Order
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.state import Fire
from atz_rogue.engine.view import Enemy, View
from atz_rogue.procedures.tactics import readiness

_CHARGING_RANGE = 6
_TARGETS_TRIED = 4
_JOYRIDE = 8  # turns spent running things down
_FLAT_OUT = 99
_GREED = 2  # buildings beyond the objective


def _to_run_down(view: View) -> list[Enemy]:
    """The living who are out of doors, at any time; the dead only at first."""
    outside = [enemy for enemy in view.enemies if not view.place_at(enemy.cell)]
    living = [enemy for enemy in outside if enemy.sheet and enemy.posture not in DOWN]
    return living or outside * (view.turn < _JOYRIDE)


class RecklessBot(Bot):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._burglar = Burglar(climbs=True)

    def answer(self, seat: Seat) -> Answer:
        if isinstance(seat.decision, OptionDecision):
            for option in filter(seat.decision.options.__contains__, ("attack", "retry")):
                return option
        return super().answer(seat)

    def steering(self, seat: Seat) -> Iterator[Order]:
        view = seat.view()
        yield from (Order("drive", cell=enemy.cell, count=_FLAT_OUT) for enemy in _to_run_down(view)[:1])
        yield from at_the_wheel(seat, leaving=False, most_risk=1)

    def _joyride(self, now: Situation) -> Iterator[Order]:
        car, view = now.me.ride, now.view
        if car is None:
            if (
                view.turn < _JOYRIDE
                and not now.touching
                and len(now.plan(Order("board")).path) <= _CHARGING_RANGE
            ):
                yield Order("board")
        elif view.turn < _JOYRIDE or _to_run_down(view):
            if not car.running:
                yield Order("start_engine")
            elif car.course is None:
                yield from self.steering(now.seat)
            if view.turn < _JOYRIDE:
                yield from (Order("fire", enemy.id) for enemy in now.enemies[:1])
                yield END

    def intentions(self, now: Situation) -> Iterator[Order]:
        view = now.view
        yield from now.set_fire_discipline(Fire.AT_WILL)
        yield from self._joyride(now)
        yield from (Order("finish", enemy.id) for enemy in now.touching)
        yield from (Order("attack", e.id) for e in now.threats if now.range_to(e.cell) <= _CHARGING_RANGE)
        yield from (Order("throw", enemy.id) for enemy in now.threats[:1])
        yield from readiness(now.me.sheet)
        yield from (Order("fire", enemy.id) for enemy in now.enemies[:_TARGETS_TRIED])
        yield from (Order("attack", enemy.id) for enemy in now.threats[:1])
        if car := now.me.ride:
            yield END if car.speed or car.course else Order("alight")
        for verb in ("wrestle", "force", "make_molotov", "drop"):
            yield from likely(now, verb, most_risk=1)
        yield from self._burglar.intentions(now)
        searched = sum(place.searched for place in view.places)
        sated = view.progress == view.needed and searched >= view.needed + _GREED
        if not sated and view.turn < view.clock:
            yield Order("search")
            exploring = now.plan(Order("explore"))
            yield exploring.order
            if exploring.refusal != "nothing_to_explore":
                yield from (Order("go", cell=enemy.cell) for enemy in now.enemies[:1])
                return
        yield Order("leave")
