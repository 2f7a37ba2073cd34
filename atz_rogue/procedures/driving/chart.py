"""The map as one vehicle meets it: where it fits, facing each way, and how far each place is from a goal."""

from functools import cached_property

import numpy as np

from atz_rogue.content.terrain import UNKNOWN, terrain
from atz_rogue.core.geometry import COMPASS, Cell, Rect, distance, on_storey
from atz_rogue.procedures.driving.placing import drivable, roads
from atz_rogue.world.cars import Car, Course, footprint
from atz_rogue.world.components import Id
from atz_rogue.world.level import Mask
from atz_rogue.world.paths import Field
from atz_rogue.world.world import World

_LOOK_ROUND = 8
_PADDING = 8  # more than half of the longest vehicle
# What the guide charges for a cell, in quarter inches.
_ROAD, _UNSEEN, _OFF_ROAD, _TIGHT = 4, 7, 14, 6


def _under_all(cells: Mask, vehicle_type: str, facing: int, beyond: bool = False) -> Mask:
    """For each place of the centre, whether the whole footprint lies on `cells`."""
    (width, height), padded = cells.shape, np.pad(cells, _PADDING, constant_values=beyond)
    found = np.ones_like(cells)
    for dx, dy in footprint(vehicle_type, facing):
        found &= padded[_PADDING + dx : _PADDING + dx + width, _PADDING + dy : _PADDING + dy + height]
    return found


class Chart:
    """Drawn from what the driver's side knows."""

    def __init__(self, world: World, car: Car, driver: Id, course: Course) -> None:
        self._bounds, self._car, self._goal = world.level.bounds, car, course.cell
        self._blind = course.blind
        tiles = world.known_tiles(driver)[self._bounds.slices].copy()
        for cell, name in zip(car.cells, car.under, strict=True):
            tiles[cell] = terrain().codes[name]
        self._open = drivable().take(tiles)
        for index in world.known.outlined:
            self._open[world.level.buildings[index].rect.slices] = False
        seen = self._open & (tiles != UNKNOWN)
        for friend in set(world.friends(driver)) - set(world.riders(car)):
            if (cell := world.bodies[friend].cell) in self._bounds:
                seen[cell] = False
        self.road = roads().take(tiles)
        self._going = np.where(self.road, _ROAD, np.where(tiles == UNKNOWN, _UNSEEN, _OFF_ROAD))
        self._fits = [_under_all(seen, car.type, facing) for facing in range(len(COMPASS))]

    def fits(self, cell: Cell, facing: int) -> bool:
        """On ground that is known, and clear of friends."""
        return cell in self._bounds and self._fits[facing].item(cell)

    @cached_property
    def _exits(self) -> list[Mask]:
        inland = np.zeros_like(self._open)
        inland[1:-1, 1:-1] = True
        return [~_under_all(inland, self._car.type, facing) for facing in range(len(COMPASS))]

    def leaves(self, cell: Cell, facing: int) -> bool:
        """Whether this is what was asked for, and the way off the map."""
        return self._goal is None and self._exits[facing].item(cell)

    @cached_property
    def guide(self) -> Field:
        """It hopes that unknown ground is open, and keeps to the middle of the road."""
        if self._blind and self._goal:
            window = Rect(*self._car.cell, 1, 1).grown(distance(self._car.cell, self._goal) + _LOOK_ROUND)
            return Field(np.full(window.size, _ROAD, np.int32), window, [self._goal])
        hoped = [_under_all(self._open, self._car.type, facing) for facing in range(len(COMPASS))]
        room = np.sum(hoped, axis=0)
        costs = (self._going + _TIGHT * (room < len(hoped) // 2)) * (room > 0)
        costs = costs.astype(np.int32)
        reachable = Field(costs, self._bounds, [self._car.cell]).reached
        if self._goal is None:
            ways_off = np.any([fit & edge for fit, edge in zip(hoped, self._exits, strict=True)], axis=0)
            goals = np.argwhere(ways_off & reachable)
        else:
            places = np.argwhere(reachable)
            goals = places[[((places - on_storey(self._goal)) ** 2).sum(axis=1).argmin()]]
        return Field(costs, self._bounds, [(x, y) for x, y in goals.tolist()])
