"""Limits on single values, applied as a file is read: before anything is built to their size."""

import math
from collections.abc import Callable
from typing import Any

from atz_rogue.core.geometry import COMPASS, STOREY, Rect
from atz_rogue.core.streams import Stream
from atz_rogue.storage.arrays import LONGEST_SIDE
from atz_rogue.world.components import Body
from atz_rogue.world.level import Building, Level, Vehicle
from atz_rogue.world.world import World

_LARGEST = 10**11  # as milliseconds, three years; as seconds, a date that can still be written
_WHOLE_NUMBERS = range(-_LARGEST, _LARGEST)
_FACINGS = range(len(COMPASS))

_FIELDS: dict[type, dict[str, range]] = {
    Body: {"size": range(1, 5), "facing": _FACINGS},
    Vehicle: {"facing": _FACINGS},
    Building: {"floors": range(1, LONGEST_SIDE // STOREY + 1)},
    Rect: dict.fromkeys(("x", "y", "width", "height"), range(-LONGEST_SIDE, LONGEST_SIDE)),
}
_LENGTHS: dict[type, dict[str, int]] = {  # of lists that are gone through once for each figure or cell
    World: {"carrying": 500, "cars": 200, "people": 2000, "flames": 50_000},
    Level: {"buildings": 255},
}
BOUNDED = {*_FIELDS, *_LENGTHS}


def _whole(value: Any, allowed: range, name: str = "") -> int:
    if type(value) is not int:
        raise ValueError(f"{name}expected a whole number, not {value!r:.40}")
    if value not in allowed:
        raise ValueError(f"{name}impossible: {value!s:.20} is not from {allowed[0]} to {allowed[-1]}")
    return value


def checked(raw: Any, kind: type) -> Any:
    for name, allowed in _FIELDS.get(kind, {}).items():
        if name in raw:
            _whole(raw[name], allowed, f"{name}: ")
    for name, most in _LENGTHS.get(kind, {}).items():
        if len(raw.get(name, ())) > most:
            raise ValueError(f"{name}: impossible: there are over {most}")
    return raw


def _finite(value: Any, _: object) -> Any:
    if type(value) not in (int, float) or not math.isfinite(value):
        raise ValueError(f"expected a number, not {value!r:.40}")
    return value


READERS: dict[type, Callable[[Any, Any], Any]] = {
    int: lambda value, _: _whole(value, _WHOLE_NUMBERS),
    float: _finite,
    Stream: lambda raw, _: Stream(_whole(raw["state"], range(2**64))),
}
