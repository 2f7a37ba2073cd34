"""The cells that each overlay picks out, from nothing but the view."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush

import numpy as np

from atz_rogue.content.prices import NORMAL_RATE
from atz_rogue.content.terrain import UNKNOWN, terrain
from atz_rogue.core.geometry import INCH, Cell, Rect, around, distance, neighbours, storey
from atz_rogue.engine.view import Enemy, Member, View
from atz_rogue.mapgen.canvas import crowding
from atz_rogue.ui.survey import overlap
from atz_rogue.world.level import Level, Mask
from atz_rogue.world.paths import Costs, Field, move_cost, rates
from atz_rogue.world.sight import in_cover

COVER_RANGE = 10


def known_level(view: View) -> Level:
    """The table as the party believes it to be, to put to the rules' own questions."""
    buildings = tuple(place.building for place in view.places)
    return Level(
        view.town, view.briefing.area, view.tiles, view.elevation, view.lit, buildings, (), (), (0, 0)
    )


def hunters(enemies: Iterable[Enemy], eye: Cell) -> list[Enemy]:
    """The zombies on this storey that will be free to attack."""
    able = (e for e in enemies if e.reach and not (e.sheet or e.down or e.feeding or e.status))
    return [enemy for enemy in able if storey(enemy.cell) == storey(eye)]


def hunting_ground(view: View, zombies: Sequence[Enemy]) -> Rect:
    xs, ys = zip(*(zombie.cell for zombie in zombies), strict=True)
    spread = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    margin = max(zombie.reach + zombie.size for zombie in zombies)
    return overlap(spread.grown(margin), view.bounds.raised(storey(zombies[0].cell)))


def going_for_the_dead(view: View, window: Rect) -> Costs:
    """Ground that has not been seen may be open, so it is taken to be."""
    by_code = rates(view.prices, True).copy()
    by_code[UNKNOWN] = NORMAL_RATE
    return by_code.take(view.tiles[window.slices])


def danger(costs: Costs, window: Rect, zombies: Sequence[Enemy]) -> tuple[Mask, Mask]:
    """The cells beside any that one of these can move to, and those of them that border on safe ground."""
    most = max(zombie.reach for zombie in zombies)
    starts = [(cell, (most - z.reach) * INCH) for z in zombies for cell in z.cells if cell in window]
    field = Field(costs, window, (), sorted(starts, key=lambda start: -start[1]))
    zone = (crowding(field.within((most - 1) * INCH)) > 0) & (costs > 0)
    safe = np.zeros((zone.shape[0] + 2, zone.shape[1] + 2), np.bool_)
    safe[1:-1, 1:-1] = ~zone & (costs > 0)
    return zone, zone & (safe[2:, 1:-1] | safe[:-2, 1:-1] | safe[1:-1, 2:] | safe[1:-1, :-2])


def reach(view: View, member: Member) -> list[Cell]:
    """The known cells that the rest of this move would pay for."""
    if not member.move or member.ride:
        return []
    level, start, (left, _, fresh) = known_level(view), member.cell, member.move
    done, spent, frontier = {cell for enemy in view.enemies for cell in enemy.cells}, {start: 0}, [(0, start)]
    while frontier:
        paid, here = heappop(frontier)
        if here in done or paid == left:
            continue
        done.add(here)
        for cell in level.neighbours(here):
            if cell in done or cell not in level or view.tiles.item(cell) == UNKNOWN:
                continue
            cost = move_cost(level, view.prices.living, here, cell, left - paid, fresh and here == start)
            if cost is not None and paid + cost < spent.get(cell, left + 1):
                spent[cell] = paid + cost
                heappush(frontier, (paid + cost, cell))
    return [cell for cell in spent if cell != start]


def line_of_fire(view: View, eye: Cell) -> list[Cell]:
    if not view.field_of_fire:
        return []
    sees, inches = view.field_of_fire
    seen = (divmod(at, sees.shape[1]) for at in np.flatnonzero(sees).tolist())
    opaque = [kind.opaque for kind in terrain().kinds]
    return [cell for cell in seen if not opaque[view.tiles.item(cell)] and distance(eye, cell) <= inches]


def cover(view: View, eye: Cell, threat: Cell | None) -> list[Cell]:
    """The places to stand nearby that give cover from `threat`, or without one, from any side."""
    level, enterable = known_level(view), rates(view.prices, False).tolist()
    known = [cell for cell in around(eye, COVER_RANGE) if cell in level and view.tiles.item(cell) != UNKNOWN]
    found = {cell for cell in known if in_cover(level, cell, cell)}
    if threat:
        screens = (cell for cell in found if level.terrain_at(cell).cover)
        beside = {near for cell in screens for near in neighbours(cell)}.intersection(known) - found
        found.update(cell for cell in beside if in_cover(level, cell, threat))
    return [cell for cell in found if enterable[view.tiles.item(cell)]]
