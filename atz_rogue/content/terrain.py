"""The kinds of ground, wall and furniture that a cell can hold."""

from enum import StrEnum
from functools import cache, cached_property

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from atz_rogue.content.files import load, require_all
from atz_rogue.content.records import Name

UNKNOWN = 0
"""The tile code of a cell that the player has never seen."""

_BUILDING_SIZE, _SKY_HIGH = 3, 99


class Going(StrEnum):
    """What crossing a cell is like. Each rule set puts its own price on these."""

    OPEN = "open"
    ROAD = "road"
    TRAIL = "trail"
    LIGHT_WOODS = "light_woods"
    DENSE_WOODS = "dense_woods"
    ROUGH = "rough"
    OBSTACLE = "obstacle"
    DOOR = "door"
    WINDOW = "window"
    FORD = "ford"
    STAIRS = "stairs"
    LADDER = "ladder"
    PLATFORM = "platform"
    VEHICLE = "vehicle"
    BLOCKED = "blocked"


@frozen
class Terrain:
    name: str
    going: Going
    opaque: bool = False
    cover: bool = False
    size: int = 0  # its height, where a standing person is 1
    paved: bool = False  # as good as a road to drive on
    seat: bool = False  # part of a vehicle that runs
    burns: bool = False
    ablaze: bool = False
    opens_to: Name | None = None

    @cached_property
    def wooded(self) -> bool:
        return self.going in (Going.LIGHT_WOODS, Going.DENSE_WOODS)

    @cached_property
    def solid(self) -> bool:
        """No one can be here on foot under every rule set."""
        return self.going in (Going.BLOCKED, Going.VEHICLE, Going.PLATFORM)


@frozen(slots=False)
class TerrainTable:
    """Terrain by tile code, the number that map arrays hold. Codes follow the file's order."""

    ids: tuple[str, ...]
    kinds: tuple[Terrain, ...]

    @cached_property
    def codes(self) -> dict[str, int]:
        return {name: code for code, name in enumerate(self.ids)}

    @cached_property
    def transparent(self) -> NDArray[np.bool_]:
        return np.array([not kind.opaque for kind in self.kinds])

    @cached_property
    def screen_heights(self) -> NDArray[np.int8]:
        """How high each kind hides what is behind it. Nobody sees over a building."""
        sizes = np.array([max(1, kind.size) for kind in self.kinds], np.int8)
        sizes[sizes >= _BUILDING_SIZE] = _SKY_HIGH
        sizes[self.transparent] = 0
        return sizes

    @cached_property
    def wooded(self) -> NDArray[np.bool_]:
        return np.array([kind.wooded for kind in self.kinds])

    @cached_property
    def climbable(self) -> NDArray[np.bool_]:
        return np.array([kind.going in (Going.STAIRS, Going.LADDER) for kind in self.kinds])

    @cached_property
    def solid(self) -> NDArray[np.bool_]:
        return np.array([kind.solid for kind in self.kinds])

    @cached_property
    def closes_to(self) -> dict[int, int]:
        return {self.codes[kind.opens_to]: code for code, kind in enumerate(self.kinds) if kind.opens_to}


@cache
def terrain() -> TerrainTable:
    file = "common/terrain.toml"
    kinds = {"unknown": Terrain("unexplored", Going.OPEN)} | load(file, dict[str, Terrain])
    require_all(file, (kind.opens_to for kind in kinds.values() if kind.opens_to), kinds, "terrain")
    return TerrainTable(tuple(kinds), tuple(kinds.values()))
