"""The region as a picture, at any size: fields, woods, a river, roads and rooftops."""

from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from numpy.typing import NDArray

from atz_rogue.campaign.region import Region
from atz_rogue.campaign.region_tables import region_tables
from atz_rogue.content.setting import Area
from atz_rogue.core.geometry import Cell
from atz_rogue.core.streams import Stream
from atz_rogue.mapgen.noise import meander, patches
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.palette import Colour

Plot = tuple[Cell, Area]


class _Ground(NamedTuple):
    glyphs: str
    fg: Colour
    bg: Colour


_GRASS = _Ground("      ,'", (62, 84, 48), (18, 26, 18))
_WOODS = _Ground("♣♣♠♣ ", (44, 96, 54), (12, 28, 18))
_HILLS = _Ground("▲^▲ ", (104, 96, 78), (28, 27, 22))
_RIVER = _Ground("≈~", (84, 136, 184), (16, 36, 62))
_ROAD: Colour = (150, 134, 104)
_SETTLED = {
    Area.URBAN: _Ground("█▓▮▒▓▮", (112, 112, 124), (34, 34, 42)),
    Area.OUTSKIRTS: _Ground("⌂⌂ ", (158, 118, 92), (36, 30, 26)),
    Area.RURAL: _Ground("≡", (112, 100, 44), (34, 32, 16)),
}
_SPRAWL = {Area.URBAN: 0.46, Area.OUTSKIRTS: 0.3, Area.RURAL: 0.3}  # of a place's share of the map
_WOODS_FROM, _HILLS_BELOW = 62, 20


class Landscape(NamedTuple):
    picture: NDArray[Any]
    spots: list[Cell]  # one for each place
    ways_home: list[list[Cell]]  # by road, likewise


def landscape(seed: str, region: Region, size: Cell, plain: bool) -> Landscape:
    return _landscape(seed, tuple((place.cell, place.area) for place in region.places), size, plain)


def _road(start: Cell, end: Cell) -> list[Cell]:
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    steps = max(1, abs(dx), abs(dy))
    return [(x + round(dx * n / steps), y + round(dy * n / steps)) for n in range(steps + 1)]


def _ways_home(spots: list[Cell]) -> list[list[Cell]]:
    """Each place is joined to the network where that makes a short road and not too long a journey."""
    ways = {0: [spots[0]]}

    def length(link: tuple[int, int]) -> float:
        (x, y), (to_x, to_y) = spots[link[0]], spots[link[1]]
        return float(((x - to_x) ** 2 + 6 * (y - to_y) ** 2) ** 0.5 + len(ways[link[0]]) / 3)

    while len(ways) < len(spots):
        old, new = min(((a, b) for a in ways for b in range(len(spots)) if b not in ways), key=length)
        ways[new] = ways[old] + _road(spots[old], spots[new])
    return [ways[index] for index in range(len(spots))]


@lru_cache(maxsize=4)
def _landscape(seed: str, plots: tuple[Plot, ...], size: Cell, plain: bool) -> Landscape:
    (width, height), land = size, region_tables().land
    canvas, dice = Canvas(width, height), Stream.seeded(seed, "landscape")
    across, down = width / land.columns, height / land.rows
    slack_x, slack_y = max(0, int(across) - land.longest_name) // 2, max(0, int(down) - 3) // 2
    spots = [
        (
            int((x + 0.5) * across) + dice.between(-slack_x, slack_x),
            max(0, int((y + 0.5) * down - 0.75) + dice.between(-slack_y, slack_y) + (x % 2) * (down >= 4)),
        )
        for (x, y), _ in plots
    ]
    bank, sway = int(dice.between(1, max(1, land.columns - 1)) * across), int(across) // 2
    relief, bends = patches(dice, size, max(3, height // 3)), meander(dice, height + 1, sway)

    def paint(x: int, y: int, ground: _Ground) -> None:
        if 0 <= x < width and 0 <= y < height:
            canvas.text(x, y, dice.pick(ground.glyphs), ground.fg, None if plain else ground.bg)

    for x in range(0 if plain else width):
        for y in range(height):
            level = relief[x, y]
            paint(x, y, _WOODS if level >= _WOODS_FROM else _HILLS if level < _HILLS_BELOW else _GRASS)
    for (x, y), (_, area) in zip(spots, plots, strict=True):
        wide, tall = across * _SPRAWL[area], max(1.2, down * _SPRAWL[area])
        for dx in range(-int(wide), int(wide) + 1):
            for dy in range(-int(tall), int(tall) + 1):
                if (dx / wide) ** 2 + (dy / tall) ** 2 <= 1:
                    paint(x + dx, y + dy, _SETTLED[area])
    for y, ends in enumerate(pairwise(bends)):
        for x in range(min(ends), max(ends) + 2):
            paint(bank - sway // 2 + x, y, _RIVER)
    ways = _ways_home(spots)
    for x, y in {cell for way in ways for cell in way}:
        if chr(canvas.rgb["ch"][y, x]) not in _SETTLED[Area.URBAN].glyphs:
            canvas.text(x, y, "·", _ROAD)
    return Landscape(canvas.rgb, spots, ways)
