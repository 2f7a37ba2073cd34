"""The places from which the storeys below can be seen: windows, the edges of roofs, and ladders.

Each has a sill, a cell of the outer wall. It sees, and is seen from, whatever is in line with that
sill on a lower storey, apart from its own building. So sight stays symmetric at one cast for each eye.
"""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from atz_rogue.content.terrain import Going, terrain
from atz_rogue.core.geometry import STOREY, Cell, on_storey, storey
from atz_rogue.world.level import Level, Mask

Places = NDArray[np.intp]
"""Cells, each as its place in a flattened map array."""


class Overlooks:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._places, self._sills = _survey(level)
        self._owners = level.building_numbers.take(self._sills)
        self._above: dict[tuple[int, int], tuple[Places, Places]] = {}

    @cached_property
    def _sill_places(self) -> dict[int, int]:
        return dict(zip(self._places.tolist(), self._sills.tolist(), strict=True))

    def sill(self, cell: Cell) -> Cell | None:
        """On the ground. None if nothing below can be seen from here."""
        height = self._level.bounds.height
        place = self._sill_places.get(cell[0] * height + cell[1]) if storey(cell) else None
        return None if place is None else divmod(place, height)

    def look_up(self, view: Mask, eye: Cell) -> None:
        """Add the overlooks that are above this eye to its view of its own storey."""
        key = number, own = storey(eye), self._level.building_numbers.item(on_storey(eye))
        if key not in self._above:
            band = STOREY * self._level.bounds.height
            chosen = (self._places >= (number + 1) * band) & ((self._owners != own) | (not own))
            self._above[key] = self._places[chosen], self._sills[chosen] + number * band
        (places, sills), flat = self._above[key], view.ravel()
        flat[places] = flat[sills]


def _survey(level: Level) -> tuple[Places, Places]:
    """Every overlook with its sill. The cell just behind a window or a roof's edge is one too."""
    tiles, height = level.tiles.ravel(), level.bounds.height
    band, kinds = STOREY * height, terrain().kinds
    opens_out = np.array([kind.going in (Going.WINDOW, Going.LADDER) for kind in kinds])
    opens_out[terrain().codes["parapet"]] = True
    air = terrain().codes["air"]
    built = np.flatnonzero(tiles[band:] != air) + band
    outer = built[opens_out.take(tiles[built])]
    places, sills = [outer], [outer]
    for step in (-height, height, -1, 1):
        facing_out = outer[tiles.take(outer + step, mode="clip") == air]
        behind = tiles.take(facing_out - step, mode="clip")
        roomy = facing_out[~(opens_out | terrain().solid).take(behind)]
        places.append(roomy - step)
        sills.append(roomy)
    unique, first = np.unique(np.concatenate(places), return_index=True)
    return unique, np.concatenate(sills)[first] % band
