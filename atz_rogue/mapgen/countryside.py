"""The land that nobody built on: woods, scrub, washes, trails, crags and hills."""

import numpy as np

from atz_rogue.content.land import Town
from atz_rogue.core.geometry import Rect
from atz_rogue.core.streams import Stream
from atz_rogue.mapgen.canvas import Canvas, cells_of, code, crowding, widened
from atz_rogue.mapgen.layout import Lot, vacant_plot
from atz_rogue.mapgen.lots import draw_lot
from atz_rogue.mapgen.noise import grain, meander, patches
from atz_rogue.world.level import Heights, Mask

_TRIES = 12
_GULLY_SWAY = 3
_TRAIL_SWAY = 5
_CELLS_PER_CRAG = 600
_HILL_LEVELS = (50, 62)


def grow_cover(canvas: Canvas, stream: Stream) -> None:
    """Cover the whole map by how wet and how stony each place is. The town is drawn over it."""
    shape = canvas.tiles.shape
    fray = grain(stream.bits(), shape, 9) - 4
    wet = (2 * patches(stream, shape, 9) + patches(stream, shape, 4)) // 3 + fray
    stony = patches(stream, shape, 5) + fray
    for name, where in (
        ("tall_grass", wet > 48),
        ("scrub", (wet < 44) & (stony + 2 * fray < 16)),
        ("rough", (wet < 50) & (stony > 74)),
        ("light_woods", wet > 56),
        ("dense_woods", wet > 67),
    ):
        canvas.tiles[where] = code(name)


def carve_wilds(canvas: Canvas, stream: Stream, town: Town, roads: Mask) -> None:
    """Add the features that have to find their way between the lots. They pass under `roads`."""
    if stream.die(100) <= town.riverbed:
        _dry_riverbed(canvas, stream, roads)
    for name in stream.shuffled(town.fields)[: stream.die(2)]:
        if rect := _unclaimed(canvas, stream, stream.between(14, 20), stream.between(8, 10)):
            draw_lot(canvas, stream, town, Lot(vacant_plot(name), rect.grown(-1), stream.chance(0.5)))
    for _ in range(town.gullies):
        if rect := _unclaimed(canvas, stream, stream.between(12, 24), _GULLY_SWAY + 4):
            _gully(canvas, stream, rect)
    _trails(canvas, stream, roads)
    free = cells_of(~widened(canvas.claimed, 3))
    for _ in range(len(free) // _CELLS_PER_CRAG + bool(free)):
        _crag(canvas, stream, Rect(*stream.pick(free), stream.between(4, 7), stream.between(2, 4)))


def _dry_riverbed(canvas: Canvas, stream: Stream, roads: Mask) -> None:
    """Three or four inches across, around a corner from one edge to the next."""
    width, height = canvas.tiles.shape
    x, y = np.ogrid[:width, :height]
    wobble = patches(stream, (width, height), 6) // 25
    for attempt in range(_TRIES):
        down = stream.between(7, 18 - attempt // 2)
        # Squared, to stay in whole numbers: a quarter ellipse half as wide again as it is tall.
        reach = (2 * x // 3) ** 2 + y**2
        bed = (reach >= (down + wobble - 3) ** 2) & (reach < (down + wobble) ** 2)
        bed = bed[:: stream.pick((1, -1)), :: stream.pick((1, -1))] & ~roads
        if not (bed & canvas.claimed).any():
            canvas.tiles[bed] = code("riverbed")
            canvas.claimed |= bed
            return


def _unclaimed(canvas: Canvas, stream: Stream, width: int, height: int) -> Rect | None:
    for _ in range(3 * _TRIES):
        x, y = (
            stream.between(0, canvas.bounds.width - width),
            stream.between(0, canvas.bounds.height - height),
        )
        if not canvas.claimed[x : x + width, y : y + height].any():
            return Rect(x, y, width, height)
    return None


def _gully(canvas: Canvas, stream: Stream, rect: Rect) -> None:
    """Two cells of floor between banks, open at both ends."""
    depth = np.arange(rect.height) - np.array(meander(stream, rect.width, _GULLY_SWAY))[:, None]
    floor = (depth == 1) | (depth == 2)
    tiles = canvas.tiles[rect.slices]
    tiles[widened(floor)] = code("gully_bank")
    tiles[floor] = code("gully")
    canvas.claimed[rect.slices] |= widened(floor)


def _trails(canvas: Canvas, stream: Stream, roads: Mask) -> None:
    """Footpaths that wander north or south from a road until something is in their way."""
    height = canvas.bounds.height
    for step in (1, -1):
        roadside = np.roll(roads, step, axis=1) & ~roads & ~widened(canvas.claimed & ~roads, 2)
        roadside[:_TRAIL_SWAY] = roadside[-_TRAIL_SWAY:] = roadside[:, [0, -1]] = False
        starts = cells_of(roadside)
        if not starts:
            continue
        x, y = stream.pick(starts)
        offsets = meander(stream, height, _TRAIL_SWAY)
        for offset, row in zip(offsets, range(y, height if step > 0 else -1, step), strict=False):
            cell = x + offset - offsets[0], row
            if canvas.claimed[cell]:
                break
            canvas.tiles[cell] = code("trail")


def _crag(canvas: Canvas, stream: Stream, rect: Rect) -> None:
    """An outcrop in a skirt of scree. Every row spans its middle, so it hides no pocket."""
    if not canvas.has_room(rect) or canvas.claimed[rect.grown(1).slices].any():
        return
    rock = np.zeros((rect.width + 2, rect.height + 2), np.bool_)
    for row in range(1, rect.height + 1):
        trim = (rect.width - 1) // 2 if row in (1, rect.height) else 1
        rock[1 + stream.between(0, trim) : -1 - stream.between(0, trim), row] = True
    tiles = canvas.tiles[rect.grown(1).slices]
    tiles[widened(rock)] = code("rough")
    tiles[rock] = code("rock")


def raise_hills(canvas: Canvas, stream: Stream) -> Heights:
    """Each level stands back from the one below, so no step is more than one level."""
    lie = (3 * patches(stream, canvas.tiles.shape, 11) + patches(stream, canvas.tiles.shape, 4)) // 4
    elevation = np.zeros(canvas.tiles.shape, np.int8)
    low = canvas.claimed
    for least in _HILL_LEVELS:
        level = ~widened(low) & (lie >= least)
        for _ in range(2):  # rounds off corners and rubs out slivers
            level &= crowding(np.pad(level, 1, "edge")) >= 6
        elevation += level
        low = ~level
    return elevation
