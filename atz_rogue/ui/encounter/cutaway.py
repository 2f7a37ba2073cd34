"""The map as seen from overhead, with everything above one storey lifted off."""

import numpy as np

from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import Cell, on_storey, storey
from atz_rogue.engine.view import View
from atz_rogue.ui.survey import Survey


class Cutaway:
    """Its arrays are the size of the ground."""

    def __init__(self, view: View, number: int) -> None:
        ground = view.bounds.slices
        self._view = view
        self.storey = number
        self.tiles, self.visible, self.lit = view.tiles[ground], view.visible[ground], view.lit[ground]
        self.elevation = view.elevation[ground]
        self.storeys = np.zeros(view.bounds.size, np.int8)  # of what shows at each cell
        for above in range(1, number + 1):
            band = view.bounds.raised(above).slices
            built = view.tiles[band] != terrain().codes["air"]
            self.storeys[built] = above
            self.tiles = np.where(built, view.tiles[band], self.tiles)
            self.visible = np.where(built, view.visible[band], self.visible)
            self.lit = np.where(built, view.lit[band], self.lit)

    def survey(self, eye: Cell, stains: frozenset[Cell]) -> Survey:
        view, sunk = self._view, None
        if self.storey:
            sunk = self.storeys < self.storey
            on_the_map = (cell for cell in stains if on_storey(cell) in view.bounds)
            stains = frozenset(on_storey(cell) for cell in on_the_map if self.surface(cell) == cell)
        return Survey(
            self.tiles,
            self.elevation,
            self.visible,
            self.lit,
            view.vehicles,
            tuple([place.building for place in view.places]),
            on_storey(eye),
            tuple([(car.cell, car.facing) for car in view.cars if car.running]),
            stains,
            view.turn,
            self.storey,
            sunk,
        )

    def surface(self, cell: Cell) -> Cell:
        """What shows at this spot."""
        spot = on_storey(cell)
        return on_storey(spot, self.storeys.item(spot))

    def hides(self, cell: Cell) -> bool:
        """Whether a floor or a roof is in the way."""
        return self.storey > 0 and self.storeys.item(on_storey(cell)) > storey(cell)
