"""Where light and shadow fall. Only what the party knows casts either, so neither gives anything away."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atz_rogue.content.scenery import LONGEST_SHADOW, SOURCES, style
from atz_rogue.content.setting import Light, Weather
from atz_rogue.content.terrain import Going, terrain
from atz_rogue.core.geometry import COMPASS, Cell, Rect
from atz_rogue.core.streams import Stream
from atz_rogue.mapgen.noise import patches
from atz_rogue.ui.memo import Memo
from atz_rogue.ui.shades import DRIFTS, NEARNESSES, STEPS, WARMTHS, Exposure, Shades, shades
from atz_rogue.ui.survey import Indices, Slices, Survey, by_tile, layer, within
from atz_rogue.ui.swatches import looks
from atz_rogue.world.level import Building

Steps = NDArray[np.uint8]

MARGIN = LONGEST_SHADOW
"""How far outside the view something can be and still change its light."""

_HOUSE, _PANE, _GLOWING = 3, 4, 8  # a tile's form is its height, or one of the last two
_POOL, _TORCH, _BEAM = 5, 11, 14  # radii
_BEAM_COSINE = 0.93
_STRIDE = 3  # the party's light moves this many cells at a time, since each move repaints all of it
_DRIFT_SIZE = 4


class Sources(NamedTuple):
    """All that the light depends on, besides the tiles."""

    buildings: tuple[Building, ...]
    storey: int
    lit: bytes
    torch: Cell | None
    headlights: tuple[tuple[Cell, int], ...]


class Lighting:
    def __init__(self, light: Light, weather: Weather) -> None:
        self._shades, self._sky = shades(light, weather), style().skies[light]
        self._follows = bool(self._sky.torch) or weather is Weather.FOG
        self._drifting = weather is not Weather.CLEAR
        self._exposure: Memo[Indices] = Memo()
        self._warmth: Memo[Indices] = Memo()
        self._nearness: Memo[Indices] = Memo()
        self._light: Memo[Shades] = Memo()

    def sources(self, survey: Survey, cells: Slices) -> Sources:
        (x, y), lit = survey.eye, survey.lit[cells].tobytes()
        torch = (x // _STRIDE * _STRIDE + 1, y // _STRIDE * _STRIDE + 1) if self._follows else None
        return Sources(
            survey.buildings, survey.storey, lit, torch, survey.headlights if self._sky.lamps else ()
        )

    def over(self, view: Rect, known: bytes, survey: Survey, sources: Sources) -> Shades:
        """The light on each cell. `known`: the tiles, with their margin."""
        forms, lamps = known.translate(_forms()), known.translate(_lamps())
        exposed = view, forms, sources.buildings, sources.storey
        warmed = view, lamps, sources.lit
        neared = view, sources.torch, sources.headlights

        def mix() -> Shades:
            numbers = self._exposure.get(exposed, lambda: self._exposures(view, forms, survey))
            numbers = numbers + self._warmth.get(warmed, lambda: _warmths(view, lamps, survey))
            numbers += self._nearness.get(neared, lambda: _nearnesses(view, sources, survey, self._drifting))
            return Shades(*(table.take(numbers, axis=0).reshape(view.height, -1) for table in self._shades))

        return self._light.get((exposed, warmed, neared), mix)

    def _exposures(self, view: Rect, forms: bytes, survey: Survey) -> Indices:
        around = view.grown(MARGIN)
        form = layer(forms, around)
        blocks, rooms = _floor_plan(around, survey.buildings, survey.storey)
        heights, panes = np.maximum(form & _HOUSE, blocks), form == _PANE
        middle = within(around, view)
        shadow, beam = np.zeros((2, view.height, view.width), np.bool_)
        for number, (dx, dy) in enumerate(self._sky.shadow):
            caster = within(around, Rect(view.x - dx, view.y - dy, view.width, view.height))
            shadow |= heights[caster] > number * _HOUSE // len(self._sky.shadow)
            beam |= panes[caster]
        shadow &= heights[middle] == 0
        exposure = np.where(rooms[middle] > beam, Exposure.INDOORS.value, shadow)
        exposure[panes[middle]] = Exposure.PANE.value
        exposure[form[middle] == _GLOWING] = Exposure.GLOWING.value
        exposure *= WARMTHS * NEARNESSES * DRIFTS
        return exposure


def _nearnesses(view: Rect, sources: Sources, survey: Survey, drifting: bool) -> Indices:
    steps = np.zeros((view.height, view.width), np.uint8)
    if sources.torch:
        _stamp(steps, view, sources.torch, _falling(_TORCH))
    for cell, facing in sources.headlights:
        _stamp(steps, view, cell, _beam(facing))
    return steps * np.intp(DRIFTS) + (_drifts(survey.tiles.shape)[view.slices].T if drifting else 0)


def _warmths(view: Rect, lamps: bytes, survey: Survey) -> Indices:
    """Exactly the cells that the rules count as lit, and the brighter for being near a known source."""
    around, lit = view.grown(MARGIN), survey.lit[view.slices].T
    kinds, pools = layer(lamps, around), np.zeros((len(SOURCES), view.height, view.width), np.uint8)
    for y, x in np.argwhere(kinds).tolist():
        _stamp(pools[kinds.item(y, x) - 1], view, (around.x + x, around.y + y), _falling(_POOL))
    lamp, fire = pools
    steps: Indices = np.where(fire > lamp, fire + STEPS, np.maximum(lamp, 1)).astype(np.intp) * lit
    return steps * (NEARNESSES * DRIFTS)


def _stamp(steps: Steps, view: Rect, centre: Cell, shape: Steps) -> None:
    square = Rect(centre[0] - len(shape) // 2, centre[1] - len(shape) // 2, len(shape), len(shape))
    under = steps[within(view, square)]
    if under.size:
        np.maximum(under, shape[within(square, view)], out=under)


@cache
def _falling(radius: int) -> Steps:
    span = np.arange(-radius, radius + 1)
    steps: Steps = np.ceil((1 - np.hypot(span[:, None], span) / (radius + 0.5)).clip(0) * STEPS).astype("u1")
    return steps


@cache
def _beam(facing: int) -> Steps:
    span, (dx, dy) = np.arange(-_BEAM, _BEAM + 1), COMPASS[facing]
    far, ahead = np.hypot(span[:, None], span), (span * dx + span[:, None] * dy) / np.hypot(dx, dy)
    cone = (ahead > far * _BEAM_COSINE) & (far <= _BEAM)
    steps: Steps = (cone * (STEPS + 1 + (far < _BEAM * 0.65))).astype(np.uint8)
    return steps


@lru_cache(maxsize=1)
def _floor_plan(around: Rect, buildings: tuple[Building, ...], storey: int) -> tuple[Steps, Steps]:
    """The height of each building, and its rooms, unless it is its roof that shows."""
    blocks, rooms = np.zeros((2, around.height, around.width), np.uint8)
    for building in buildings:
        blocks[within(around, building.rect)] = _HOUSE
        rooms[within(around, building.rect.grown(-1))] = storey < building.floors
    return blocks, rooms


@lru_cache(maxsize=1)
def _drifts(shape: tuple[int, ...]) -> Indices:
    return ((patches(Stream.seeded("drifts"), shape, _DRIFT_SIZE) - 30) // 18).clip(0, DRIFTS - 1)


@cache
def _forms() -> bytes:
    return by_tile(
        _GLOWING if look.glows else _PANE if kind.going is Going.WINDOW else min(kind.size, _HOUSE)
        for kind, look in zip(terrain().kinds, looks(), strict=False)
    )


@cache
def _lamps() -> bytes:
    return by_tile(("", *SOURCES).index(look.casts) for look in looks())
