"""Line of sight, and the limits that night, woods and weather put on it."""

from collections.abc import Iterable

import numpy as np
import tcod.constants
import tcod.map

from atz_rogue.content.setting import Light, Weather
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import Cell, line
from atz_rogue.world.level import Level, Mask

# Inches of sight with none, one or both of darkness and an obstruction (woods or bad weather).
_LIMITS = (10_000, 12, 6)
# A distance rounds to n inches or less while its square is at most n(n+1).
_SQUARED_LIMITS = np.array([inches * (inches + 1) for inches in _LIMITS], np.int32)
_REMEMBERED_VIEWS = 96


class Sight:
    """Views from cells, cached because a squad walks in its leader's footsteps."""

    def __init__(self, level: Level, light: Light, weather: Weather, heights_matter: bool = False) -> None:
        self._level = level
        self._heights_matter = heights_matter
        self._hill_levels = range(int(level.elevation.max()) + 1 if heights_matter else 1)
        self._transparent: dict[int, Mask] = {}
        self._views: dict[Cell, Mask] = {}
        self._night, self._murky = light is Light.NIGHT, weather is not Weather.CLEAR
        self.light_up((), 0)
        width, height = level.tiles.shape
        across, down = np.ogrid[-width:width, -height:height]
        self._squares = (across * across + down * down).astype(np.int32)

    def light_up(self, fires: Iterable[Cell], radius: int) -> None:
        """Work out how far off each cell can be seen, by the lamps and these fires."""
        self.lit = self._level.lit.copy()
        for x, y in fires:
            self.lit[max(0, x - radius) : x + radius + 1, max(0, y - radius) : y + radius + 1] = True
        dark, wooded = (~self.lit & self._night).view(np.uint8), terrain().wooded[self._level.tiles]
        self._reach_from_open = _SQUARED_LIMITS[dark + (wooded | self._murky)]
        self._reach_from_woods = _SQUARED_LIMITS[dark + 1]
        self._views.clear()

    def tiles_changed(self) -> None:
        self._transparent.clear()
        self._views.clear()  # even a door too dark to see can hide a lit room

    def _cast(self, eye: Cell, standing_on: int) -> Mask:
        """What a figure sees from this height. Anything as tall as its head is in the way."""
        if standing_on not in self._transparent:
            tiles = self._level.tiles
            tops = terrain().screen_heights[tiles] + self._level.elevation * self._heights_matter
            self._transparent[standing_on] = tops <= standing_on
        # The only algorithm of tcod's that is symmetric at every range.
        return tcod.map.compute_fov(
            self._transparent[standing_on], eye, algorithm=tcod.constants.FOV_PERMISSIVE_8
        )

    def view_from(self, eye: Cell) -> Mask:
        view = self._views.get(eye)
        if view is None:
            standing_on = self._level.height_at(eye) if self._heights_matter else 0
            view = self._cast(eye, standing_on)
            for hill in self._hill_levels[standing_on + 1 :]:  # the higher of the two decides
                np.copyto(view, self._cast(eye, hill), where=self._level.elevation == hill)
            (width, height), (x, y) = view.shape, eye
            reach = self._reach_from_woods if self._level.terrain_at(eye).wooded else self._reach_from_open
            view &= self._squares[width - x : 2 * width - x, height - y : 2 * height - y] <= reach
            if len(self._views) >= _REMEMBERED_VIEWS:
                del self._views[next(iter(self._views))]
            self._views[eye] = view
        return view

    def sees(self, eye: Cell, target: Cell) -> bool:
        level = self._level
        # Views allow for a target on a hill, but not for one on a roof. The higher of the two decides.
        if self._heights_matter and level.raised(target) and level.height_at(target) > level.height_at(eye):
            eye, target = target, eye
        return self.view_from(eye).item(target)


def in_cover(level: Level, cell: Cell, threat: Cell) -> bool:
    """Indoors, in concealing ground, or just behind something that stands toward the threat."""
    if level.building_at(cell) is not None or level.terrain_at(cell).cover:
        return True
    return any(level.terrain_at(between).cover for between in line(cell, threat)[:-1][:1])
