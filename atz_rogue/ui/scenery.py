"""Painting the ground, buildings and wrecks of a map. Figures are drawn over it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from atz_rogue.content.scenery import MIRRORED, VARIANTS, style
from atz_rogue.content.setting import Light, Weather
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import COMPASS, Cell, Rect
from atz_rogue.mapgen.canvas import crowding
from atz_rogue.mapgen.noise import grain
from atz_rogue.ui.swatches import GLOW_STEPS, Relief, looks, swatches
from atz_rogue.world.level import Heights, Level, Mask, Tiles, Vehicle

Indices = NDArray[np.intp]

_TORCH_REACH = 9
_WRECKS = ("car", "truck", "motorcycle")
_SIDES = (np.s_[1:-1, :-2], np.s_[2:, 1:-1], np.s_[1:-1, 2:], np.s_[:-2, 1:-1])  # north, east, south, west
_MIDDLE = np.s_[1:-1, 1:-1]


class Scenery:
    def __init__(self, light: Light, weather: Weather, *, plain: bool = False) -> None:
        self._swatches = swatches(light, weather, plain)
        self._dark = light != Light.DAY
        self._ground: tuple[object, Indices] = None, np.zeros(0, np.intp)
        self._slopes: tuple[object, Indices] = self._ground

    def paint(
        self,
        out: NDArray[Any],
        origin: Cell,
        tiles: Tiles,
        elevation: Heights,
        visible: Mask,
        lit: Mask,
        vehicles: Sequence[Vehicle],
        eye: Cell,
    ) -> None:
        """Fill `out`, a [y, x] slice of `Console.rgb` whose top-left corner shows the cell `origin`."""
        view = Rect(*origin, out.shape[1], out.shape[0])
        shade = cut_out(visible, view).astype(np.intp)
        if self._dark:
            shade *= 1 + _glow(lit, view, eye)
        _, reliefs, rows, _ = self._swatches.shape
        # Most steps change what is in sight, but not what is known of the ground on the screen.
        if self._slopes[0] != view:
            self._slopes = view, _relief(elevation, view).astype(np.intp) * (rows * VARIANTS)
        known = self._slopes[0], cut_out(tiles, view.grown(1)).tobytes()
        if self._ground[0] != known:
            self._ground = known, self._slopes[1] + _look(tiles, vehicles, view)
        index = shade * (reliefs * rows * VARIANTS) + self._ground[1]
        # As raw bytes, because numpy copies records field by field and many times slower.
        raw = f"V{out.itemsize}"
        self._swatches.view(raw).take(index.T, out=out.view(raw), mode="clip")


def whole_map(level: Level, *, plain: bool = False) -> Console:
    """The ground floor of `level` in daylight, with nothing hidden."""
    console, ground = Console(*level.bounds.size), level.bounds.slices
    tiles, elevation, lit = level.tiles[ground], level.elevation[ground], level.lit[ground]
    Scenery(Light.DAY, Weather.CLEAR, plain=plain).paint(
        console.rgb, (0, 0), tiles, elevation, np.ones_like(lit), lit, level.vehicles, level.entry
    )
    return console


def text_rows(console: Console) -> list[str]:
    return ["".join(map(chr, row)) for row in console.ch.tolist()]


def rows(level: Level) -> list[str]:
    return text_rows(whole_map(level, plain=True))


def side_view(vehicle_type: str, facing: int) -> list[str]:
    drawing = style().wrecks[vehicle_type]
    return [line[::-1].translate(MIRRORED) if COMPASS[facing][0] < 0 else line for line in drawing]


def ascii_glyphs() -> dict[str, str]:
    """The ASCII stand-in for each glyph of the map that needs one."""
    return {glyph: stand_in for stand_in, glyphs in style().ascii for glyph in glyphs}


def cut_out(array: NDArray[Any], view: Rect, beyond: int = 0) -> NDArray[Any]:
    """The part of `array` under `view`, with `beyond` where that runs off it."""
    left, top = max(view.x, 0), max(view.y, 0)
    part = array[left : max(view.x + view.width, 0), top : max(view.y + view.height, 0)]
    if part.shape == (view.width, view.height):
        return part
    padded = np.full((view.width, view.height), beyond, array.dtype)
    padded[left - view.x :, top - view.y :][: part.shape[0], : part.shape[1]] = part
    return padded


def _look(tiles: Tiles, vehicles: Sequence[Vehicle], view: Rect) -> Indices:
    """Each cell's row and variant, as one number."""
    around = cut_out(tiles, view.grown(1))
    codes = around[_MIDDLE].astype(np.intp)
    groups, is_wreck = _tile_traits()
    group = groups.take(around)
    own = group[_MIDDLE].copy()
    north, east, south, west = ((group[side] == own).view(np.uint8) for side in _SIDES)
    variant = np.where(own, north + 2 * east + 4 * south + 8 * west, cut_out(_variants(tiles.shape), view))
    look: Indices = codes * VARIANTS + variant
    wrecked = is_wreck.take(codes)
    if wrecked.any():
        parts = cut_out(_wreck_parts(tiles.shape, tuple(vehicles)), view)
        np.copyto(look, parts, where=wrecked & (parts > 0))
    return look


def _relief(elevation: Heights, view: Rect) -> NDArray[np.int8]:
    around = cut_out(elevation, view.grown(1), beyond=-1)
    north, east, south, west = (around[side] for side in _SIDES)
    lowest = np.minimum(np.minimum(north, south), np.minimum(east, west))
    height = around[_MIDDLE]
    relief: NDArray[np.int8] = 2 * height - (lowest < height)
    relief[(lowest | height) < 0] = Relief.MAP_EDGE.value
    return relief


def _glow(lit: Mask, view: Rect, eye: Cell) -> NDArray[np.uint8]:
    """How many steps of light each cell gets, from the leader's torch or a pool with a soft rim."""
    pools = crowding(cut_out(lit, view.grown(1))) * GLOW_STEPS // 9
    beam = Rect(view.x - eye[0] + _TORCH_REACH, view.y - eye[1] + _TORCH_REACH, view.width, view.height)
    glow: NDArray[np.uint8] = np.maximum(pools, cut_out(_torch(), beam))
    return glow


@cache
def _torch() -> NDArray[np.uint8]:
    span = np.arange(-_TORCH_REACH, _TORCH_REACH + 1)
    fall = np.hypot(span[:, None], span) / _TORCH_REACH
    steps: NDArray[np.uint8] = np.ceil((1 - fall).clip(0) * (GLOW_STEPS - 1)).astype(np.uint8)
    return steps


@cache
def _tile_traits() -> tuple[NDArray[np.uint8], Mask]:
    """By tile code: the group that it joins up with (0 for none), and whether it is part of a wreck."""
    joins = [look.joins for look in looks()]
    groups = np.array([joins.index(group) for group in joins], np.uint8)
    return groups, np.array([name in _WRECKS for name in terrain().ids])


@lru_cache(maxsize=2)
def _variants(shape: tuple[int, ...]) -> NDArray[np.uint8]:
    return grain(0, shape, VARIANTS).astype(np.uint8)


@lru_cache(maxsize=2)
def _wreck_parts(shape: tuple[int, ...], vehicles: tuple[Vehicle, ...]) -> Indices:
    """The row and variant of each cell that a vehicle covers, and 0 elsewhere."""
    parts = np.zeros(shape, np.intp)
    alphabet = style().wreck_parts
    for number, vehicle in enumerate(vehicles):
        drawing = side_view(vehicle.type, vehicle.facing)
        variants = np.array([[alphabet.index(glyph) for glyph in line] for line in drawing]).T
        footprint = parts[vehicle.rect.slices]
        row = len(terrain().ids) + number % len(style().paints)
        # One that stands north to south has no drawing, and is a block of its paint.
        footprint[:] = row * VARIANTS + (variants if variants.shape == footprint.shape else variants[0, 0])
    return parts
