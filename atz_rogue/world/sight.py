"""Line of sight, and the limits that night, woods and weather put on it."""

import numpy as np
import tcod.constants
import tcod.map

from atz_rogue.content.setting import Light, Weather
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import Cell, line
from atz_rogue.world.level import Level, Mask

# Inches of sight with none, one or both of darkness and an obstruction (woods or bad weather).
_LIMITS = (10_000, 12, 6)
_REMEMBERED_VIEWS = 48


class Sight:
    """Views from cells, cached because a squad walks in its leader's footsteps."""

    def __init__(self, level: Level, light: Light, weather: Weather) -> None:
        self._level = level
        self._transparent = terrain().transparent[level.tiles]
        self._wooded = terrain().wooded[level.tiles]
        self._views: dict[Cell, Mask] = {}
        dark = (~level.lit & (light is Light.NIGHT)).astype(np.intp)
        # A distance rounds to n inches or less while its square is at most n(n+1).
        squares = np.array([inches * (inches + 1) for inches in _LIMITS], np.int32)
        self._reach_from_open = squares[dark + (self._wooded | (weather is not Weather.CLEAR))]
        self._reach_from_woods = squares[dark + 1]
        width, height = level.tiles.shape
        across, down = np.ogrid[-width:width, -height:height]
        self._squares = (across * across + down * down).astype(np.int32)

    def tile_changed(self, cell: Cell) -> None:
        self._transparent[cell] = terrain().transparent[self._level.tiles[cell]]
        self._views.clear()  # even a door too dark to see can hide a lit room

    def view_from(self, eye: Cell) -> Mask:
        view = self._views.get(eye)
        if view is None:
            # The only algorithm of tcod's that is symmetric at every range.
            view = tcod.map.compute_fov(self._transparent, eye, algorithm=tcod.constants.FOV_PERMISSIVE_8)
            (width, height), (x, y) = view.shape, eye
            reach = self._reach_from_woods if self._wooded[eye] else self._reach_from_open
            view &= self._squares[width - x : 2 * width - x, height - y : 2 * height - y] <= reach
            if len(self._views) >= _REMEMBERED_VIEWS:
                del self._views[next(iter(self._views))]
            self._views[eye] = view
        return view

    def sees(self, eye: Cell, target: Cell) -> bool:
        return self.view_from(eye).item(target)


def in_cover(level: Level, cell: Cell, threat: Cell) -> bool:
    """Indoors, in concealing ground, or just behind something that stands toward the threat."""
    if level.building_at(cell) is not None or level.terrain_at(cell).cover:
        return True
    return any(level.terrain_at(between).cover for between in line(cell, threat)[:-1][:1])
