"""Floor plans and plots of land, drawn as text in data/prefabs/."""

from functools import cache

from attrs import frozen

from atz_rogue.content.files import load, require_known
from atz_rogue.content.limits import require
from atz_rogue.content.places import BLANK, place_words
from atz_rogue.content.records import Name
from atz_rogue.content.setting import Area
from atz_rogue.content.terrain import terrain

WALL, FLOOR, DOOR = "#", ".", "+"
_OUTER_WALL = set("#+=W")
_PLAIN_WALL, _PLAIN_FLOOR, _PLAIN_LOT = Name("wall"), Name("floor"), Name("shopfront")


@frozen
class LotKind:
    ground: Name | None = None  # None: whatever the town is paved with
    border: Name | None = None
    pattern: str = FLOOR
    centrepiece: str = ""
    setback: int = 0
    room: int = 0
    parking: bool = False


@frozen
class Face:
    """One way that a type of building can look: a pharmacy is a face of the retail store."""

    sign: str
    names: tuple[str, ...]
    plan: str  # the front is the bottom row
    wall: Name = _PLAIN_WALL
    floor: Name = _PLAIN_FLOOR
    lot: Name = _PLAIN_LOT
    storeys: tuple[int, int] = (1, 4)  # before the area's own limit
    areas: tuple[Area, ...] = tuple(Area)


@cache
def legend() -> dict[str, str]:
    """The terrain that each letter of a drawing stands for."""
    file = "prefabs/legend.toml"
    letters = load(file, dict[str, str])
    require_known(file, letters, terrain().codes, "terrain")
    meanings: dict[str, str] = {}
    for name, letter in letters.items():
        free = len(letter) == 1 and letter.isascii() and letter not in (WALL, FLOOR, *meanings)
        require(file, name, free, "needs one ASCII character of its own")
        meanings[letter] = name
    return meanings


def _check_drawing(file: str, key: str, drawing: str) -> None:
    rows = drawing.split()
    require(file, key, len(set(map(len, rows))) == 1, "needs rows of one length")
    strange = set("".join(rows)) - {WALL, FLOOR, *legend()}
    require(file, key, not strange, f"{''.join(sorted(strange))!r} is not in legend.toml")


@cache
def lot_kinds() -> dict[str, LotKind]:
    file = "prefabs/lots.toml"
    kinds = load(file, dict[str, LotKind])
    for name, kind in kinds.items():
        require_known(file, filter(None, (kind.ground, kind.border)), terrain().codes, "terrain")
        require(file, name, min(kind.setback, kind.room) >= 0, "setback and room cannot be negative")
        _check_drawing(file, f"{name}.pattern", kind.pattern)
        if kind.centrepiece:
            _check_drawing(file, f"{name}.centrepiece", kind.centrepiece)
    return kinds


@cache
def faces(building_type: str) -> tuple[Face, ...]:
    file = f"prefabs/buildings/{building_type}.toml"
    found = load(file, dict[str, Face])
    for name, face in found.items():
        require_known(file, (face.wall, face.floor), terrain().codes, "terrain")
        require_known(file, [face.lot], lot_kinds(), "lot")
        require_known(file, BLANK.findall("".join(face.names)), place_words(), "word list")
        require(file, f"{name}.names", face.names, "needs a name")
        require(file, f"{name}.storeys", 1 <= face.storeys[0] <= face.storeys[1], "needs least, then most")
        _check_drawing(file, f"{name}.plan", face.plan)
        rows = face.plan.split()
        outline = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
        require(file, f"{name}.plan", set(outline) <= _OUTER_WALL, "needs a wall all round")
        require(file, f"{name}.sign", len(face.sign) <= len(rows[0]) - 2, "is wider than the roof")
        require(file, f"{name}.plan", DOOR in rows[-1], "needs a door in its bottom row")
    for area in Area:
        require(file, "areas", any(area in face.areas for face in found.values()), f"nothing suits {area}")
    return tuple(found.values())
