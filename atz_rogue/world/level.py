"""The table itself: its cells, buildings, wrecks and streets."""

import numpy as np
from attrs import define, field, frozen
from numpy.typing import NDArray

from atz_rogue.content.setting import WHEELED_BUILDINGS, Area
from atz_rogue.content.terrain import Going, Terrain, terrain
from atz_rogue.core.geometry import STOREY, STOREY_HEIGHT, Cell, Rect, adjacent, neighbours, storey

Tiles = NDArray[np.uint8]
"""Terrain codes, indexed [x, y]."""

Heights = NDArray[np.int8]
Mask = NDArray[np.bool_]


@frozen
class Building:
    type: str
    name: str  # "Hale's Pharmacy"
    sign: str  # "PHARMACY": short enough to print on the roof
    floors: int
    rect: Rect  # includes the outer walls
    doors: tuple[Cell, ...]  # in the outer walls; a double door is two neighbouring cells

    @property
    def on_wheels(self) -> bool:
        return self.type in WHEELED_BUILDINGS

    @property
    def storeys(self) -> range:
        """Its floors, then its roof if that can be stood on."""
        return range(self.floors + (not self.on_wheels))


@frozen
class Vehicle:
    type: str
    rect: Rect
    facing: int


@frozen
class Street:
    name: str
    rect: Rect


@define(eq=False)
class Level:
    name: str
    area: Area
    tiles: Tiles
    elevation: Heights  # hill levels above the plain
    lit: Mask  # cells that a lamp or fire keeps bright at night
    buildings: tuple[Building, ...]
    vehicles: tuple[Vehicle, ...]
    streets: tuple[Street, ...]
    entry: Cell  # where the party arrives, a few cells in from an edge
    bounds: Rect = field(init=False)  # of the ground
    building_numbers: Tiles = field(init=False)  # counting from 1, and 0 out of doors or on a roof
    links: dict[Cell, tuple[Cell, ...]] = field(init=False)  # by stairs and ladders
    _kinds: tuple[Terrain, ...] = field(init=False, factory=lambda: terrain().kinds)
    _codes: memoryview = field(init=False)  # for single cells, this is quicker than numpy
    speeding: frozenset[Cell] = field(init=False, default=frozenset())  # aboard a vehicle, and out of reach

    def __attrs_post_init__(self) -> None:
        self._codes = self.tiles.data
        flights = {
            divmod(at, self.tiles.shape[1])
            for at in np.flatnonzero(terrain().climbable.take(self.tiles)).tolist()
        }
        self.links = {
            (x, y): tuple(end for end in ((x + STOREY, y), (x - STOREY, y)) if end in flights)
            for x, y in sorted(flights)
        }
        self.building_numbers = np.zeros_like(self.tiles)
        for number, building in enumerate(self.buildings, 1):
            for floor in range(building.floors):
                self.building_numbers[building.rect.raised(floor).slices] = number
        self.bounds = Rect(0, 0, self.tiles.shape[0] % STOREY, self.tiles.shape[1])

    def __contains__(self, cell: Cell) -> bool:
        (x, y), ground = cell, self.bounds
        return 0 <= y < ground.height and (
            0 <= x < ground.width or (0 <= x < len(self.tiles) and x % STOREY < ground.width)
        )

    @property
    def top(self) -> int:
        """The highest storey."""
        return len(self.tiles) // STOREY

    def floor(self, index: int, cell: Cell) -> Rect:
        """This building's outline on the storey of `cell`."""
        return self.buildings[index].rect.raised(storey(cell))

    def terrain_at(self, cell: Cell) -> Terrain:
        return self._kinds[self._codes[cell]]

    def raised(self, cell: Cell) -> bool:
        """Whether a figure here would be up on a vehicle or a crate."""
        return self.terrain_at(cell).going in (Going.VEHICLE, Going.PLATFORM)

    def height_at(self, cell: Cell) -> int:
        """The level that a figure here stands on: its storey or hill, and any vehicle or crate under it."""
        ground = self.terrain_at(cell)
        return storey(cell) * STOREY_HEIGHT + self.elevation.item(cell) + ground.size * ground.solid

    def building_at(self, cell: Cell) -> int | None:
        """The index of the building whose walls, doors or rooms include `cell`."""
        number: int = self.building_numbers.item(cell) if cell in self else 0
        return number - 1 if number else None

    def on_edge(self, cell: Cell) -> bool:
        return cell in self.bounds and cell not in self.bounds.grown(-1)

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        """The eight round it, and any that stairs or a ladder lead to. Some may be off the map."""
        return neighbours(cell) + self.links[cell] if cell in self.links else neighbours(cell)

    def linked(self, a: Cell, b: Cell) -> bool:
        """Whether these are the two ends of a flight of stairs or a length of ladder."""
        return b in self.links.get(a, ())

    def beside(self, a: Cell, b: Cell) -> bool:
        """One step apart, whatever is in the way."""
        return adjacent(a, b) or self.linked(a, b)

    def touching(self, a: Cell, b: Cell) -> bool:
        """Linked or neighbours, but not across the corner where two solid cells meet."""
        if not adjacent(a, b):
            return self.linked(a, b)
        if self.speeding and (a in self.speeding) != (b in self.speeding):
            return False
        if a[0] == b[0] or a[1] == b[1]:
            return True
        if a not in self or b not in self:
            return False
        kinds, codes = self._kinds, self._codes
        pinched = kinds[codes[a[0], b[1]]].solid and kinds[codes[b[0], a[1]]].solid
        return not pinched or any(self.raised(end) or self.terrain_at(end).seat for end in (a, b))
