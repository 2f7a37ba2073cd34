"""The table itself: its cells, buildings, wrecks and streets."""

import numpy as np
from attrs import define, field, frozen
from numpy.typing import NDArray

from atz_rogue.content.setting import Area
from atz_rogue.content.terrain import Going, Terrain, terrain
from atz_rogue.core.geometry import STOREY, Cell, Rect, adjacent, neighbours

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
    building_numbers: Tiles = field(init=False)  # counting from 1, and 0 out of doors
    links: dict[Cell, tuple[Cell, ...]] = field(init=False)  # by stairs and ladders

    def __attrs_post_init__(self) -> None:
        flights = {(x, y) for x, y in np.argwhere(terrain().climbable.take(self.tiles)).tolist()}
        self.links = {
            (x, y): tuple(end for end in ((x + STOREY, y), (x - STOREY, y)) if end in flights)
            for x, y in sorted(flights)
        }
        self.building_numbers = np.zeros_like(self.tiles)
        for number, building in enumerate(self.buildings, 1):
            self.building_numbers[building.rect.slices] = number

    @property
    def bounds(self) -> Rect:
        return Rect(0, 0, *self.tiles.shape)

    def __contains__(self, cell: Cell) -> bool:
        width, height = self.tiles.shape
        return bool(0 <= cell[0] < width and 0 <= cell[1] < height)

    def terrain_at(self, cell: Cell) -> Terrain:
        return terrain().kinds[self.tiles.item(cell)]

    def raised(self, cell: Cell) -> bool:
        """Whether a figure here would be up on a vehicle or a crate."""
        return self.terrain_at(cell).going in (Going.VEHICLE, Going.PLATFORM)

    def height_at(self, cell: Cell) -> int:
        """The level that a figure here stands on: its hill, and any vehicle or crate under its feet."""
        ground = self.terrain_at(cell)
        return self.elevation.item(cell) + ground.size * ground.solid

    def building_at(self, cell: Cell) -> int | None:
        """The index of the building whose walls, doors or rooms include `cell`."""
        number: int = self.building_numbers.item(cell) if cell in self else 0
        return number - 1 if number else None

    def on_edge(self, cell: Cell) -> bool:
        width, height = self.tiles.shape
        return cell[0] in (0, width - 1) or cell[1] in (0, height - 1)

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The eight round it, and any that stairs or a ladder lead to. Some may be off the map."""
        return [*neighbours(cell), *self.links.get(cell, ())]

    def linked(self, a: Cell, b: Cell) -> bool:
        """Whether these are the two ends of a flight of stairs or a length of ladder."""
        return b in self.links.get(a, ())

    def touching(self, a: Cell, b: Cell) -> bool:
        """Linked or neighbours, but not across the corner where two solid cells meet."""
        if not adjacent(a, b):
            return self.linked(a, b)
        return not (
            a[0] != b[0]
            and a[1] != b[1]
            and self.terrain_at((a[0], b[1])).solid
            and self.terrain_at((b[0], a[1])).solid
            and not (self.raised(a) or self.raised(b))
        )
