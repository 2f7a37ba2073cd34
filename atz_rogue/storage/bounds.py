"""Limits on single values, applied as a file is read: before anything is built to their size."""

import math
from typing import Any

from atz_rogue.content.records import Hook, exactly
from atz_rogue.core.geometry import COMPASS, WIDEST_MAP, Rect
from atz_rogue.core.streams import Stream
from atz_rogue.storage.arrays import LONGEST_SIDE
from atz_rogue.world.components import Body
from atz_rogue.world.level import Building, Vehicle

_LARGEST_COUNT = 10**7  # far beyond any id or score
_LONGEST_TIME = 10**11  # milliseconds: three years. As seconds, it is a date that can still be written
_LONGEST_TEXT = 1 << 17  # a seed may be as long as a command's argument
_whole, _number, _text = exactly(int), exactly(float, int), exactly(str)


def within(low: int, high: int) -> Hook:
    def read(value: Any) -> Any:
        if type(value) is not int or not low <= value <= high:
            raise ValueError(f"impossible: {_whole(value)!s:.20} is not from {low} to {high}")
        return value

    return read


def _finite(value: Any) -> Any:
    if not math.isfinite(_number(value)):
        raise ValueError("impossible: not a finite number")
    return value


def _short(value: Any) -> Any:
    if len(_text(value)) > _LONGEST_TEXT:
        raise ValueError("too long")
    return value


_facing = within(0, len(COMPASS) - 1)

OF_A_FILE: dict[Any, Hook] = {int: within(0, _LONGEST_TIME), float: _finite}
OF_A_GAME: dict[Any, Hook] = {
    int: within(-_LARGEST_COUNT, _LARGEST_COUNT),
    float: _finite,
    str: _short,
    (Stream, "state"): within(0, 2**64 - 1),
    (Body, "size"): within(1, 4),
    (Body, "facing"): _facing,
    (Vehicle, "facing"): _facing,
    (Building, "floors"): within(1, LONGEST_SIDE // WIDEST_MAP),
    **{(Rect, side): within(-LONGEST_SIDE, LONGEST_SIDE) for side in ("x", "y", "width", "height")},
}
