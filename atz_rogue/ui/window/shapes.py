"""Lines and blocks, drawn to the edge of the cell. A font's own would leave seams in every wall."""

import unicodedata

import numpy as np
from numpy.typing import NDArray

Ink = NDArray[np.uint8]

_SIDES = {"UP": "n", "DOWN": "s", "LEFT": "w", "RIGHT": "e", "VERTICAL": "ns", "HORIZONTAL": "we"}
_WEIGHTS = {"LIGHT": 1, "SINGLE": 1, "HEAVY": 2, "DOUBLE": 3}
_DOUBLE = _WEIGHTS["DOUBLE"]
_SHADES = {"░": 64, "▒": 128, "▓": 192}
# Left, top, right and bottom, in eighths.
_BLOCKS = {"▀": (0, 0, 8, 4), "▐": (4, 0, 8, 8), "▔": (0, 0, 8, 1), "▕": (7, 0, 8, 8)}
_BLOCKS |= {glyph: (0, 7 - n, 8, 8) for n, glyph in enumerate("▁▂▃▄▅▆▇█")}
_BLOCKS |= {glyph: (0, 0, 1 + n, 8) for n, glyph in enumerate("▏▎▍▌▋▊▉")}
_QUADRANTS = {
    "UPPER LEFT": (0, 0, 4, 4),
    "UPPER RIGHT": (4, 0, 8, 4),
    "LOWER LEFT": (0, 4, 4, 8),
    "LOWER RIGHT": (4, 4, 8, 8),
}


def _arms(name: str) -> dict[str, int]:
    """The weight toward each side, from a name such as "DOWN LIGHT AND RIGHT HEAVY"."""
    arms: dict[str, int] = {}
    weight = 1
    for part in map(str.split, name.split(" AND ")):
        weight = next((_WEIGHTS[word] for word in part if word in _WEIGHTS), weight)
        arms |= {side: weight for word in part for side in _SIDES.get(word, "")}
    return arms


def _stroke(ink: Ink, side: str, thickness: int, overrun: int, level: int) -> None:
    """From one edge to the middle, and on to the far side of a line `overrun` thick."""
    along = ink if side in "we" else ink.T
    start, middle = (along.shape[0] - thickness) // 2, (along.shape[1] - overrun) // 2
    along[start : start + thickness, slice(middle + overrun) if side in "nw" else slice(middle, None)] = level


def shape_of(glyph: str, width: int, height: int) -> Ink | None:
    """None for any other glyph."""
    name = unicodedata.name(glyph, "")
    ink = np.full((height, width), _SHADES.get(glyph, 0), np.uint8)
    if name.startswith("BOX DRAWINGS") and "DASH" not in name and "DIAGONAL" not in name:
        arms, pen = _arms(name), max(1, width // 6)
        for side, weight in arms.items():
            _stroke(ink, side, weight * pen, max(arms.values()) * pen, 255)
        for side in (side for side, weight in arms.items() if weight == _DOUBLE):
            _stroke(ink, side, pen, pen, 0)
        return ink
    blocks = [block for corner, block in _QUADRANTS.items() if name.startswith("QUADRANT") and corner in name]
    for left, top, right, bottom in [_BLOCKS[glyph]] if glyph in _BLOCKS else blocks:
        ink[top * height // 8 : bottom * height // 8, left * width // 8 : right * width // 8] = 255
    return ink if ink.any() else None
