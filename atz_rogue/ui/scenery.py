"""Painting the ground, buildings and wrecks of a map. Figures are drawn over it.

Two layers are kept, the view as it would look in sight and as it is remembered, so most frames only choose
between them. Each part of them is worked out again only when something that it depends on has changed.
"""

from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from atz_rogue.content.scenery import MIRRORED, VARIANTS, style
from atz_rogue.content.setting import Light, Weather
from atz_rogue.content.terrain import UNKNOWN, terrain
from atz_rogue.core.geometry import COMPASS, Cell, Rect
from atz_rogue.mapgen.noise import grain
from atz_rogue.ui.lighting import MARGIN, Lighting, Sources
from atz_rogue.ui.memo import Memo
from atz_rogue.ui.shades import CELL_BYTES, INK, PAPER, lit_by
from atz_rogue.ui.survey import Indices, Slices, Survey, by_tile, cut_out, layer, overlap, within
from atz_rogue.ui.swatches import IN_SIGHT, REMEMBERED, Relief, bare, looks, swatches
from atz_rogue.world.level import Level, Mask, Vehicle

Cells = NDArray[Any]

_RAW = f"V{CELL_BYTES}"  # numpy copies records field by field, and many times slower
_WRECKS = ("car", "truck", "motorcycle")
_FIRST_WRECK = 128  # among the groups that tiles join up with
_SIDES = (np.s_[:-2, 1:-1], np.s_[1:-1, 2:], np.s_[2:, 1:-1], np.s_[1:-1, :-2])  # north, east, south, west
_MIDDLE = np.s_[1:-1, 1:-1]
_CELLS_TO_A_DROP = 9
_DEPTH_TINT = (0.62, 0.68, 0.92)
_BLOOD_INK, _BLOOD_PAPER, _OLD_BLOOD_INK = (112, 40, 38), (36, 18, 20), (80, 40, 40)


class Scenery:
    def __init__(self, light: Light, weather: Weather) -> None:
        self._lighting = Lighting(light, weather)
        self._raining = weather is Weather.RAIN
        self._frame: Memo[tuple[Rect, Slices, Cells | None]] = Memo()
        self._slopes: Memo[Indices] = Memo()
        self._joints: Memo[Indices] = Memo()
        self._rain: Memo[Indices] = Memo()
        self._layers: Memo[tuple[Cells, Cells]] = Memo()

    def paint(self, out: Cells, origin: Cell, survey: Survey, plain: bool = False) -> None:
        """Fill `out`, a [y, x] slice of `Console.rgb` whose top-left corner shows the cell `origin`."""
        out, place = out.view(_RAW), (origin, out.shape)
        view, around, blank = self._frame.get(place, lambda: _framed(Rect(*origin, *out.shape[::-1]), survey))
        if blank is not None:
            out[:] = blank
            out = out[view.y - origin[1] :, view.x - origin[0] :][: view.height, : view.width]
        if out.size:
            cells = view.slices
            known = survey.tiles[cells].tobytes(), survey.tiles[around].tobytes().translate(_upright())
            sources = self._lighting.sources(survey, cells)
            key = place, known, sources, survey.stains, self._raining and survey.turn, plain
            seen, remembered = self._layers.get(key, lambda: self._paint(view, survey, sources, plain))
            out[:] = remembered
            np.copyto(out, seen, where=survey.visible[cells].T)

    def _paint(self, view: Rect, survey: Survey, sources: Sources, plain: bool) -> tuple[Cells, Cells]:
        known = cut_out(survey.tiles, view.grown(MARGIN)).T.tobytes()
        table, groups, plan = swatches(plain).view(_RAW), known.translate(_groups()), (view, survey.buildings)
        codes = layer(known, view.grown(MARGIN))[MARGIN:-MARGIN, MARGIN:-MARGIN]
        slopes = self._slopes.get(plan, lambda: _relief(view, survey) * (len(looks()) * VARIANTS))
        look = codes * np.intp(VARIANTS)
        look += self._joints.get((plan, groups), lambda: slopes + _variants(view, groups, codes, survey))
        remembered = table[REMEMBERED].take(look)
        if self._raining:
            look += self._rain.get((plan, survey.turn), lambda: _drops(view, survey) * table[IN_SIGHT].size)
        seen = table[IN_SIGHT:].take(look)
        if survey.stains:
            spots = _stained(view, survey.stains)
            spots = spots[_stainable().take(codes.take(spots))]
            ground = spots[bare().take(codes.take(spots))]
            _bytes(seen)[spots, PAPER], _bytes(seen)[ground, INK] = _BLOOD_PAPER, _BLOOD_INK
            _bytes(remembered)[ground, INK] = _OLD_BLOOD_INK
        if survey.sunk is not None:
            below = np.flatnonzero(survey.sunk[view.slices].T)
            for part in (INK, PAPER):
                _bytes(seen)[below, part] = _bytes(seen)[below, part] * _DEPTH_TINT
        return lit_by(seen, self._lighting.over(view, known, survey, sources)), remembered


def whole_map(level: Level, *, plain: bool = False) -> Console:
    """The ground floor of `level` in daylight, with nothing hidden."""
    console, ground = Console(*level.bounds.size), level.bounds.slices
    tiles, elevation, lit = level.tiles[ground], level.elevation[ground], level.lit[ground]
    survey = Survey(tiles, elevation, np.ones_like(lit), lit, level.vehicles, level.buildings)
    Scenery(Light.DAY, Weather.CLEAR).paint(console.rgb, (0, 0), survey, plain)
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


def _bytes(cells: Cells) -> NDArray[np.uint8]:
    return cells.view(np.uint8).reshape(-1, CELL_BYTES)


def _framed(window: Rect, survey: Survey) -> tuple[Rect, Slices, Cells | None]:
    """The part of the window that is on the map, that with its margin, and blanks for any other part."""
    ground = Rect(0, 0, *survey.tiles.shape)
    view = overlap(window, ground)
    nothing = swatches(False).view(_RAW)[REMEMBERED, Relief.PLAIN, UNKNOWN, 0]
    blank = None if view == window else np.full(window.size[::-1], nothing)
    return view, overlap(view.grown(MARGIN), ground).slices, blank


def _variants(view: Rect, groups: bytes, codes: NDArray[np.uint8], survey: Survey) -> Indices:
    """What to add to the start of each cell's row: its variant, or the way to its part of a wreck."""
    group = layer(groups, view.grown(MARGIN))[MARGIN - 1 : 1 - MARGIN, MARGIN - 1 : 1 - MARGIN]
    own, shape = group[_MIDDLE].copy(), survey.tiles.shape
    north, east, south, west = ((group[side] == own).view(np.uint8) for side in _SIDES)
    variants = np.where(own, north + 2 * east + 4 * south + 8 * west, _grain(shape)[view.slices].T)
    if (wrecked := own >= _FIRST_WRECK).any():
        parts = _wreck_parts(shape, survey.vehicles)[view.slices].T
        np.copyto(variants, parts - codes * np.intp(VARIANTS), where=wrecked & (parts > 0))
    return variants


def _relief(view: Rect, survey: Survey) -> Indices:
    around = cut_out(survey.elevation, view.grown(1), beyond=-1).T
    north, east, south, west = (around[side] for side in _SIDES)
    lowest = np.minimum(np.minimum(north, south), np.minimum(east, west))
    height = around[_MIDDLE]
    relief: Indices = (2 * height - (lowest < height)).astype(np.intp, order="C")
    relief[lowest < 0] = Relief.MAP_EDGE.value
    for building in survey.buildings:
        relief[within(view, building.rect.grown(-1))] = Relief.ROOFED.value
    return relief


def _drops(view: Rect, survey: Survey) -> Indices:
    """The rain falls anew each turn, and stands still in between."""
    drops: Mask = grain(survey.turn, survey.tiles.shape, _CELLS_TO_A_DROP)[view.slices].T == 0
    for building in survey.buildings:
        if survey.storey < building.floors:
            drops[within(view, building.rect)] = False
    return drops.astype(np.intp)


@lru_cache(maxsize=1)
def _stained(view: Rect, stains: frozenset[Cell]) -> Indices:
    return np.array([(y - view.y) * view.width + x - view.x for x, y in stains if (x, y) in view], np.intp)


@cache
def _upright() -> bytes:
    """Each tile's own code if it can change how another cell looks, and otherwise 0."""
    return by_tile(
        code if look.joins or look.glows or kind.size else 0
        for code, (kind, look) in enumerate(zip(terrain().kinds, looks(), strict=False))
    )


@cache
def _stainable() -> Mask:
    return np.array([code != UNKNOWN and not look.glows for code, look in enumerate(looks())])


@cache
def _groups() -> bytes:
    """By tile code, the group that it joins up with, or 0 for none."""
    joins = [look.joins for look in looks()]
    return by_tile(
        _FIRST_WRECK + _WRECKS.index(name) if name in _WRECKS else joins.index(group)
        for name, group in zip(terrain().ids, joins, strict=False)
    )


@lru_cache(maxsize=2)
def _grain(shape: tuple[int, ...]) -> Indices:
    return grain(0, shape, VARIANTS)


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
