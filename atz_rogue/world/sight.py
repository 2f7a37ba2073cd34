"""Line of sight, and the limits that night, woods and weather put on it."""

import math
from collections.abc import Iterable
from itertools import product

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import NDArray

from atz_rogue.content.setting import Light, Weather
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import STOREY_HEIGHT, Cell, line, on_storey, squared, storey
from atz_rogue.world.level import Level, Mask
from atz_rogue.world.overlooks import Overlooks

# Inches of sight with none, one or both of darkness and an obstruction (woods or bad weather).
_LIMITS = (10_000, 12, 6)
_FAR = 255  # squared distances stop here, beyond any real limit, so that they fit a byte
_SQUARED_LIMITS = np.array([min(_FAR, squared(inches)) for inches in _LIMITS], np.uint8)
_REMEMBERED_VIEWS = 40


class Sight:
    """Views from cells, cached because a squad walks in its leader's footsteps."""

    def __init__(self, level: Level, light: Light, weather: Weather, heights_matter: bool = False) -> None:
        self._level = level
        self._heights_matter = heights_matter
        self._bands = [level.bounds.raised(number).slices for number in range(level.top + 1)]
        ground = level.elevation[self._bands[0]] * heights_matter
        self._hills = [(hill, ground == hill) for hill in range(1, int(ground.max()) + 1)]
        self._night, self._murky = light is Light.NIGHT, weather is not Weather.CLEAR
        self._overlooks = Overlooks(level)
        self._transparent: dict[tuple[int, int], Mask] = {}
        self._reaches: dict[tuple[int, bool], NDArray[np.uint8]] = {}
        self._views: dict[Cell, tuple[Mask, list[Mask]]] = {}  # each with the casts that it was made from
        self._casts: list[Mask] = []
        self.revision = 0  # rises whenever a view is forgotten
        self.lit = level.lit
        width, height = level.bounds.size
        across, down = np.ogrid[-width:width, -height:height]
        self._squares = (across * across + down * down).clip(0, _FAR).astype(np.uint8)

    def light_up(self, fires: Iterable[Cell], radius: int) -> None:
        """Each of these fires lights a disc of ground, beside the lamps."""
        self.lit = self._level.lit.copy()
        boxes = [(dx, math.isqrt(squared(radius) - dx * dx)) for dx in range(radius + 1)]
        for (x, y), (dx, dy) in product(fires, boxes):
            self.lit[max(0, x - dx) : x + dx + 1, max(0, y - dy) : y + dy + 1] = True
        self._reaches.clear()
        self._forget(list(self._views))

    def tile_changed(self, cell: Cell, rebuilt: bool) -> None:
        """Forget the views with a line to it, in range or not: a door too dark to see can hide a lit room."""
        self._transparent.clear()
        if rebuilt:  # woods, an upper window or the edge of a roof may have come or gone
            self._reaches.clear()
            if storey(cell):
                self._overlooks = Overlooks(self._level)
                self._forget(list(self._views))
        below = on_storey(cell)
        self._forget(
            [e for e, (view, casts) in self._views.items() if view[cell] or any(c[below] for c in casts)]
        )

    def _forget(self, eyes: list[Cell]) -> None:
        self.revision += bool(eyes)
        for eye in eyes:
            del self._views[eye]

    def _reach(self, number: int, from_woods: bool) -> NDArray[np.uint8]:
        """The square of the range at which each cell of a storey can be seen."""
        if (number, from_woods) not in self._reaches:
            band = self._bands[number]
            dark = (~self.lit[band] & self._night).view(np.uint8)
            obscured = terrain().wooded.take(self._level.tiles[band]) | self._murky | from_woods
            self._reaches[number, from_woods] = _SQUARED_LIMITS.take(dark + obscured)
        return self._reaches[number, from_woods]

    def _cast(self, eye: Cell, standing_on: int) -> Mask:
        """What a figure sees from this height. Anything as tall as its head is in the way."""
        key = storey(eye), standing_on
        if key not in self._transparent:
            level, band = self._level, self._bands[key[0]]
            tops = (
                terrain().screen_heights.take(level.tiles[band])
                + level.elevation[band] * self._heights_matter
            )
            self._transparent[key] = tops <= standing_on
        # The only algorithm of tcod's that is symmetric at every range.
        cast = tcod.map.compute_fov(
            self._transparent[key], on_storey(eye), algorithm=tcod.constants.FOV_PERMISSIVE_8
        ).copy()  # tcod's array is strided, which is slow to combine
        self._casts.append(cast)
        return cast

    def _level_view(self, eye: Cell, standing_on: int) -> Mask:
        """Of the eye's own storey, and the size of one."""
        level, number, view = self._level, storey(eye), self._cast(eye, standing_on)
        for hill, slopes in () if number else self._hills[standing_on:]:  # the higher of the two decides
            view = view | (self._cast(eye, hill) & slopes)
        (width, height), (x, y) = view.shape, on_storey(eye)
        reach = self._reach(number, level.terrain_at(eye).wooded)
        in_range: Mask = self._squares[width - x : 2 * width - x, height - y : 2 * height - y] <= reach
        in_range &= view
        return in_range

    def _look(self, eye: Cell) -> Mask:
        level, number = self._level, storey(eye)
        view = np.zeros(level.tiles.shape, np.bool_)
        standing_on = level.height_at(eye) - number * STOREY_HEIGHT if self._heights_matter else 0
        view[self._bands[number]] = self._level_view(eye, standing_on)
        self._overlooks.look_up(view, eye)
        if sill := self._overlooks.sill(eye):
            for below in range(number):
                view[self._bands[below]] = self._level_view(on_storey(sill, below), 0)
                if (own := level.building_at(sill)) is not None:
                    view[level.buildings[own].rect.raised(below).slices] = False
        for end in level.links.get(eye, ()):
            view[end] = True
        return view

    def view_from(self, eye: Cell) -> Mask:
        if eye not in self._views:
            if len(self._views) >= _REMEMBERED_VIEWS:
                self._forget([next(iter(self._views))])
            self._casts = []
            self._views[eye] = self._look(eye), self._casts
        return self._views[eye][0]

    def sees(self, eye: Cell, target: Cell) -> bool:
        level = self._level
        # Views allow for a target on a hill, but not for one on a truck. The higher of the two decides.
        if (
            self._heights_matter
            and level.raised(target)
            and not storey(eye)
            and level.height_at(target) > level.height_at(eye)
        ):
            eye, target = target, eye
        return self.view_from(eye).item(target)


def in_cover(level: Level, cell: Cell, threat: Cell) -> bool:
    """Indoors, in concealing ground, or just behind something that stands toward the threat."""
    if level.building_at(cell) is not None or level.terrain_at(cell).cover:
        return True
    return any(level.terrain_at(between).cover for between in line(cell, threat)[:-1][:1])
