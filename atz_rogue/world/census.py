"""Where every zombie is, as arrays, so that no question about a horde takes a loop."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain

import numpy as np

from atz_rogue.core.geometry import STOREY, WHOLE_TABLE, Cell, on_storey, squared
from atz_rogue.world.components import Id
from atz_rogue.world.level import Mask


class Census:
    """Good until one of them moves. Ranges are as seen from overhead."""

    def __init__(self, zombies: Collection[Id], cells: Sequence[Cell]) -> None:
        self._ids = np.fromiter(zombies, np.intp, len(cells))
        flat = np.fromiter(chain.from_iterable(cells), np.intp, 2 * len(cells))
        self._xs, self._ys = flat[::2], flat[1::2]
        self._answers: dict[object, tuple[Mask | None, list[Id]]] = {}

    def on(self, cells: Mask) -> list[Id]:
        found: list[Id] = self._ids[cells[self._xs, self._ys]].tolist()
        return found

    def near(self, cell: Cell, inches: int, among: Mask | None = None, most: int | None = None) -> list[Id]:
        """Those in range and on these cells, nearest first."""
        key = cell, inches, id(among)
        if key not in self._answers:  # which holds on to `among`, so that its id is not used again
            self._answers[key] = among, self._near(on_storey(cell), inches, among)
        return self._answers[key][1][:most]

    def _near(self, cell: Cell, inches: int, among: Mask | None) -> list[Id]:
        ids, xs, ys = self._ids, self._xs, self._ys
        if among is not None:
            if not len(chosen := among[xs, ys].nonzero()[0]):
                return []
            ids, xs, ys = ids[chosen], xs[chosen], ys[chosen]
        squares = (xs % STOREY - cell[0]) ** 2 + (ys - cell[1]) ** 2
        in_range = (squares <= squared(inches)).nonzero()[0]
        found: list[Id] = ids[in_range[squares[in_range].argsort(kind="stable")]].tolist()
        return found

    def nearest_first(self, cells: Iterable[Cell]) -> list[Id]:
        """All of them, by the range to the nearest of these."""
        squares, xs = np.full(len(self._ids), WHOLE_TABLE**2), self._xs % STOREY
        for x, y in map(on_storey, cells):
            np.minimum(squares, (xs - x) ** 2 + (self._ys - y) ** 2, out=squares)
        order: list[Id] = self._ids[squares.argsort(kind="stable")].tolist()
        return order
