"""Where to end a move, so that no crowd can charge it."""

from collections.abc import Iterator

from atz_rogue.bots.situation import Situation
from atz_rogue.core.geometry import COMPASS, Cell, distance, projected
from atz_rogue.engine.decisions import END, Order
from atz_rogue.procedures.noise import PLACEMENT_RANGE
from atz_rogue.procedures.tactics import IMMINENT, clearance

_CROWD = 1.5  # a peril worth changing course for
_FAIR_FIGHT = 0.7
_PER_ZOMBIE = 10  # inches of progress given up to face one fewer
_TWO_MOVES = 13  # zombies may move twice before the squad moves again
_MOVES_TWICE = 0.3  # and about how often they do
_SPOTS_TRIED = 3
_STRIDE = 3  # inches between the spots considered
_WINDING = 0.8  # of a move's length, what it covers once doors and diagonals are paid for


def peril(now: Situation, cell: Cell) -> float:
    """About how many zombies would reach someone who stopped here."""
    ranges = (distance(cell, danger) for danger in now.dangers)
    return sum(1 if inches <= IMMINENT else _MOVES_TWICE for inches in ranges if inches <= _TWO_MOVES)


def _spots_in_reach(now: Situation) -> list[Cell]:
    view, lengths = now.view, range(now.reach, 0, -_STRIDE)
    spots = (projected(now.me.cell, way, inches) for inches in lengths for way in range(len(COMPASS)))
    seen = (cell for cell in spots if now.footing(cell) and view.visible[cell])
    return [cell for cell in seen if (place := view.place_at(cell)) is None or place.entered]


def _first_in_reach(now: Situation, spots: list[Cell]) -> Iterator[Order]:
    for cell in spots[:_SPOTS_TRIED]:
        if len(now.plan(Order("go", cell=cell)).path) <= now.reach:
            yield Order("go", cell=cell)


def advance(now: Situation, journey: Order) -> Iterator[Order]:
    """Make this journey, sprinting if it is long, unless the move would end among a crowd."""
    plan = now.plan(journey)
    if not plan.refusal:
        covered = int(now.reach * _WINDING)
        if len(plan.path) > covered and now.reach:
            yield Order("sprint")
        way = (now.me.cell, *plan.path)
        gets_away = journey.verb == "leave" and len(plan.path) <= covered
        if not gets_away and peril(now, way[: covered + 1][-1]) >= _CROWD:
            yield from evade(now, way[: 2 * covered + 1][-1])
        yield journey
    yield END


def evade(now: Situation, toward: Cell) -> Iterator[Order]:
    """Move out of a crowd's reach, as near to `toward` as that allows."""

    def trouble(cell: Cell) -> float:
        return _PER_ZOMBIE * max(0, peril(now, cell) - _FAIR_FIGHT) + distance(cell, toward)

    yield Order("sprint")
    staying = trouble(now.me.cell)
    better = [cell for cell in _spots_in_reach(now) if trouble(cell) < staying]
    yield from _first_in_reach(now, sorted(better, key=trouble))
    if not better and not now.move.fresh:
        yield END


def stand_off(now: Situation) -> Iterator[Order]:
    if peril(now, now.me.cell) >= _CROWD:
        yield from evade(now, now.me.cell)
    yield END


def open_ground(now: Situation) -> Iterator[Order]:
    """The first zombies come out of the nearest doors, so the first move ends well away from any."""
    doors = [door for place in now.view.places for door in place.building.doors]
    width, height = now.view.tiles.shape

    def room(cell: Cell) -> tuple[int, int]:
        return min(clearance(cell, doors), PLACEMENT_RANGE), -distance(cell, (width // 2, height // 2))

    if now.move.fresh:
        better = [cell for cell in _spots_in_reach(now) if room(cell) > room(now.me.cell)]
        yield from _first_in_reach(now, sorted(better, key=room, reverse=True))
    yield END
