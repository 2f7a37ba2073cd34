"""Where to end a move, so that no crowd can charge it."""

from collections.abc import Iterator

from atz_rogue.bots.situation import Situation
from atz_rogue.core.geometry import Cell, clearance, distance
from atz_rogue.engine.decisions import END, Order, Plan
from atz_rogue.procedures.errands import STRAGGLING
from atz_rogue.procedures.noise import PLACEMENT_RANGE
from atz_rogue.procedures.tactics import best_move, stopping_place

_CROWD = 1.5  # a risk worth changing course for
_FAIR_FIGHT = 0.7
_WARY_RANGE = 24  # with an enemy known to be this near, there may be others
_KEPT_BACK = 0.25  # of a move
_QUICK_GROUND = 6  # inches from a door that it is worth to be off a road, down which they come faster
_UNSEEN = 0.25  # the peril to expect of a place out of sight
_PER_ZOMBIE = 15  # inches of progress given up to face one fewer


def _spots_in_reach(now: Situation) -> list[Cell]:
    view = now.view
    strange = [place.building.rect for place in view.places if not place.entered]
    spots = filter(now.footing, now.outlook.spots(now.move.left))
    return [cell for cell in spots if not any(cell in rect for rect in strange)]


def advance(now: Situation, journey: Order) -> Iterator[Order]:
    """Make this journey, sprinting if it is long, unless the move would end among a crowd."""
    plan = now.plan(journey)
    if not plan.refusal:
        arrives = plan.covered == len(plan.path)
        if now.move.left and now.outlook.worth_a_sprint(plan):
            yield Order("sprint")
        gets_away = journey.verb == "leave" and arrives
        if not gets_away and now.risk(stopping_place(now.me.cell, plan)) >= _CROWD:
            yield from evade(now, (now.me.cell, *plan.path)[: 2 * plan.covered + 1][-1])
        if now.wary and not arrives and now.outlook.enemies_within(_WARY_RANGE):
            yield from _warily(now, plan)
        yield journey
    yield from stand_off(now)


def _warily(now: Situation, journey: Plan) -> Iterator[Order]:
    """Keep some of the move back, for getting away from whatever the rest of it brings into view."""
    spare = now.move.left - int(_KEPT_BACK * now.move.full)
    way = (now.me.cell, *journey.path)
    halt = way[max(0, journey.covered * spare // max(1, now.move.left))]
    if not now.outlook.peril(halt) and all(friend.cell != halt for friend in now.friends):
        yield END if halt == now.me.cell else Order("go", cell=halt)


def give_ground(now: Situation) -> Iterator[Order]:
    """Use the rest of a move to get out of reach, since an attack may forfeit it."""
    if now.wary and not now.move.fresh and now.outlook.exposure(now.me.cell):
        yield from _sidestep(now, now.me.cell)


def _sidestep(now: Situation, toward: Cell) -> Iterator[Order]:
    """Move out of a crowd's reach, as near to `toward` as that allows."""

    def trouble(cell: Cell) -> float:
        risk = now.risk(cell) + _UNSEEN * now.caution * (not now.view.visible[cell])
        return _PER_ZOMBIE * max(0, risk - _FAIR_FIGHT) + distance(cell, toward)

    return best_move(now.plan, now.me.cell, _spots_in_reach(now), trouble)


def evade(now: Situation, toward: Cell) -> Iterator[Order]:
    yield Order("sprint")
    yield from _sidestep(now, toward)
    if not now.move.fresh:
        yield END


def stand_off(now: Situation) -> Iterator[Order]:
    if now.risk(now.me.cell) >= _CROWD:
        yield from evade(now, now.me.cell)
    yield END


def open_ground(now: Situation) -> Iterator[Order]:
    """The first zombies come out of the nearest doors, so the first move ends well away from any."""
    doors = [door for place in now.view.places for door in place.building.doors]
    width, height = now.view.bounds.size

    def trouble(cell: Cell) -> float:
        room = min(clearance(cell, doors), PLACEMENT_RANGE)
        quick = now.outlook.quick_ground(cell) * _QUICK_GROUND
        return quick + distance(cell, (width // 2, height // 2)) / width - room

    if now.move.fresh:
        near = (cell for cell in _spots_in_reach(now) if now.range_to(cell) <= STRAGGLING)
        seen = [cell for cell in near if now.view.visible[cell]]
        yield from best_move(now.plan, now.me.cell, seen, trouble)
    yield END
