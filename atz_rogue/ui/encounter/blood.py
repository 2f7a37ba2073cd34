"""The blood on the ground."""

from collections.abc import Iterable

from atz_rogue.core.geometry import Cell, shifted
from atz_rogue.engine.view import View
from atz_rogue.world.components import Remains

_SPLASHES = 2  # cells beside a body


class Blood:
    """What lies round a body follows from where it fell, and so comes back with a saved game."""

    def __init__(self) -> None:
        self.stains: frozenset[Cell] = frozenset()
        self._bodies: tuple[Remains, ...] = ()

    def note(self, view: View) -> None:
        if view.remains != self._bodies:
            fallen, self._bodies = set(view.remains).difference(self._bodies), view.remains
            splashes = (
                shifted(body.cell, hash((*body.cell, number)) >> 8)
                for body in fallen
                for number in range(_SPLASHES)
            )
            self.spill(splashes)
            self.spill(body.cell for body in fallen)

    def spill(self, cells: Iterable[Cell]) -> None:
        self.stains = self.stains.union(cells)
