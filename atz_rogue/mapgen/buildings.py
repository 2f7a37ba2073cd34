"""One building, made from a floor plan: mirrored, stretched and ransacked."""

from typing import NamedTuple

import numpy as np

from atz_rogue.content.land import land
from atz_rogue.content.prefabs import Face, faces
from atz_rogue.content.setting import Area
from atz_rogue.core.streams import Stream
from atz_rogue.mapgen.canvas import cells_of, code, drawn
from atz_rogue.mapgen.names import Namer
from atz_rogue.world.level import Tiles

_MOST_STRETCH = 2
_FLOOR_PER_MESS = 14
_MESS = ("debris", "debris", "debris", "blood")


class Design(NamedTuple):
    """A building that has no place on the map yet. Its front is its last row."""

    type: str
    name: str
    floors: int
    face: Face
    tiles: Tiles


def design_buildings(seed: str, area: Area, types: list[str], namer: Namer) -> list[Design]:
    designs = []
    unused: dict[str, list[Face]] = {}  # dealt like cards, so a town has few twins
    for index, building_type in enumerate(types):
        stream = Stream.seeded(seed, "building", index)
        if not unused.get(building_type):
            unused[building_type] = [face for face in faces(building_type) if area in face.areas]
        pile = unused[building_type]
        face = pile.pop(stream.die(len(pile)) - 1)
        floors = stream.between(*(min(count, land().towns[area].storeys) for count in face.storeys))
        tiles = _interior(stream, face)
        designs.append(Design(building_type, namer.name(stream, face.names), floors, face, tiles))
    return designs


def _interior(stream: Stream, face: Face) -> Tiles:
    tiles = _stretched(stream, drawn(face.plan, face.floor, face.wall))
    if stream.chance(0.5):
        tiles = tiles[::-1]
    floor = cells_of(tiles == code(face.floor))
    for _ in range(stream.between(0, len(floor) // _FLOOR_PER_MESS)):
        tiles[stream.pick(floor)] = code(stream.pick(_MESS))
    inside = tiles[1:-1, 1:-1]
    for door in cells_of(inside == code("door")):
        if stream.chance(0.4):
            inside[door] = code("open_door")
    return tiles


def _stretched(stream: Stream, plan: Tiles) -> Tiles:
    """Repeat a column or two. Only one that already has a twin can do so without spoiling the plan."""
    twinned = (plan[1:] == plan[:-1]).all(axis=1) & (plan[1:] != code("door")).all(axis=1)
    columns = np.flatnonzero(twinned).tolist()
    repeats = [stream.pick(columns) for _ in range(stream.between(0, _MOST_STRETCH))] if columns else []
    return plan[sorted([*range(len(plan)), *repeats])]
