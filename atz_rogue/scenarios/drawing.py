"""A map drawn as text."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from atz_rogue.content.setting import Area
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import Cell, Rect, neighbours
from atz_rogue.scenarios.records import LONGEST_SIDE, MOST_BUILDINGS, SHORTEST_SIDE, Map
from atz_rogue.world.level import Building, Level

STAR, FRIEND, GUNMAN, ZOMBIE, VEHICLE = "@", "s", "g", "z", "v"
PLACES = "123456789"
FIGURES = f"{STAR}{FRIEND}{GUNMAN}{ZOMBIE}{VEHICLE}{PLACES}"
LEGEND = {
    ".": "grass", "#": "wall", "+": "door", "'": "open_door", "=": "window", "_": "road", ",": "pavement",
    '"': "scrub", "&": "light_woods", "t": "tree", "-": "fence", ":": "rubble", "~": "water", "x": "crates",
    "c": "counter",
}  # fmt: skip
_DOORS = ("door", "open_door")
_OUTLINE = (*_DOORS, "wall", "brick_wall", "timber_wall", "window", "stained_window")
_LOOKALIKES = {"|": "#", "*": "#", "█": "#", "/": "'", "’": "'", "”": '"', "·": ".", "0": "1", "l": "1"}


class Drawing(NamedTuple):
    ground: dict[Cell, str]
    figures: dict[str, list[Cell]]  # by mark, in reading order
    buildings: tuple[Building, ...]
    size: Cell


def place_of(cell: Cell) -> str:
    return f"map.drawing: row {cell[1] + 1}, column {cell[0] + 1}"


def _rows(drawing: str) -> list[str]:
    rows = [row for line in drawing.splitlines() if (row := "".join(line.split()))]
    width = max(map(len, rows), default=0)
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (width, len(rows))):
        raise ValueError(
            f"map.drawing: it is {width}x{len(rows)}; a side must be from {SHORTEST_SIDE} to {LONGEST_SIDE}"
        )
    lengths = [len(row) for row in rows]
    usual = max(lengths, key=lengths.count)
    for number, length in enumerate(lengths, 1):
        if length != usual:
            raise ValueError(f"map.drawing: row {number} has {length} cells, and the others {usual}")
    return rows


def _unknown(cell: Cell, mark: str, legend: dict[str, str]) -> ValueError:
    near = _LOOKALIKES.get(mark)
    advice = f"did you mean {near}?" if near else f"choose from {' '.join([*legend, *FIGURES])}"
    return ValueError(f"{place_of(cell)}: unknown mark {mark!r}; {advice}")


def _outlines(ground: dict[Cell, str]) -> Iterator[Rect]:
    """Each joined run of wall that closes a rectangle."""
    left = {cell: None for cell, kind in ground.items() if kind in _OUTLINE}
    while left:
        joined = [left.popitem()[0]]
        for cell in joined:
            for near in neighbours(cell):
                if near in left:
                    del left[near]
                    joined.append(near)
        xs, ys = zip(*joined, strict=True)
        rect = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        inside = rect.grown(-1)
        around = 2 * (rect.width + rect.height) - 4
        if min(rect.size) > 2 and sum(cell not in inside for cell in joined) == around:
            yield rect


def _buildings(ground: dict[Cell, str], kind: str) -> Iterator[Building]:
    name, rects = kind.replace("_", " "), list[Rect]()
    for rect in sorted(_outlines(ground), key=lambda rect: (rect.y, rect.x)):
        if any((rect.x, rect.y) in outer for outer in rects):
            continue  # a room of that one
        inside = rect.grown(-1)
        if doors := tuple(cell for cell in rect.cells() if cell not in inside and ground[cell] in _DOORS):
            if len(rects) == MOST_BUILDINGS:
                raise ValueError(f"map.drawing: more than {MOST_BUILDINGS} buildings")
            rects.append(rect)
            yield Building(kind, f"{name.capitalize()} {len(rects)}", name.upper(), 1, rect, doors)


def read_drawing(plan: Map) -> Drawing:
    """Raises a ValueError that names the cell at fault."""
    rows, legend = _rows(plan.drawing), LEGEND | {mark: kind for kind, mark in plan.legend.items()}
    ground: dict[Cell, str] = {}
    figures: dict[str, list[Cell]] = {mark: [] for mark in FIGURES}
    plain = set()
    for y, row in enumerate(rows):
        for x, typed in enumerate(row):
            if (mark := typed.lower()) in figures:
                figures[mark].append((x, y))
                mark = "."
            elif mark not in legend:
                raise _unknown((x, y), typed, legend)
            ground[x, y] = legend[mark]
            if mark == ".":
                plain.add((x, y))
    buildings = tuple(_buildings(ground, plan.building))
    for building in buildings:
        ground |= dict.fromkeys(plain.intersection(building.rect.cells()), "floor")
    return Drawing(ground, figures, buildings, (len(rows[0]), len(rows)))


def level_of(drawing: Drawing, name: str, area: Area) -> Level:
    tiles, codes = np.zeros(drawing.size, np.uint8), terrain().codes
    for cell, kind in drawing.ground.items():
        tiles[cell] = codes[kind]
    flat, unlit = np.zeros(drawing.size, np.int8), np.zeros(drawing.size, np.bool_)
    return Level(name, area, tiles, flat, unlit, drawing.buildings, (), (), drawing.figures[STAR][0])
