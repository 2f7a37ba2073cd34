"""Tasks and upper floors, as the bots use them."""

from collections.abc import Iterator

import numpy as np

from atz_rogue.bots.situation import Situation
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import Cell, adjacent, on_storey, storey
from atz_rogue.engine.decisions import Order
from atz_rogue.engine.view import Place


def likely(now: Situation, verb: str, most_risk: float) -> Iterator[Order]:
    """A Task, if it can be tried now and is no more likely than this to fail outright."""
    plan = now.plan(Order(verb))
    if not (plan.refusal or plan.deferred) and plan.chance("task_fails") <= most_risk:
        yield plan.order


def _safes(now: Situation, place: Place) -> list[Cell]:
    floor = place.building.rect.raised(storey(now.me.cell))
    found = np.argwhere(now.view.tiles[floor.slices] == terrain().codes["safe"])
    return [(floor.x + x, floor.y + y) for x, y in found.tolist()]


class Burglar:
    """Opens the safe in a searched building, and may go upstairs to look for one."""

    def __init__(self, climbs: bool) -> None:
        self._climbs = climbs
        self._done: set[int] = set()

    def intentions(self, now: Situation) -> Iterator[Order]:
        here = now.me.cell
        place = now.view.place_at(on_storey(here))
        if now.threats or not place or not place.searched or place.number in self._done:
            return
        for safe in _safes(now, place):
            yield Order("pick_lock") if adjacent(here, safe) else self._approach(now, safe)
        if self._climbs and storey(here) < place.building.floors - 1:
            yield Order("ascend")
        self._done.add(place.number)

    def _approach(self, now: Situation, safe: Cell) -> Order:
        path = now.plan(Order("go", cell=safe)).path
        return Order("go", cell=path[-2]) if len(path) > 1 else Order("pick_lock")
