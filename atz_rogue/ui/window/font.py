"""The window's letters, from the font in data/font."""

import numpy as np
from numpy.typing import NDArray
from tcod.tileset import Tileset, load_truetype_font

from atz_rogue.content.files import DATA
from atz_rogue.core.errors import UserError

FILE = DATA / "font" / "DejaVuSansMono.ttf"
CELLS = {"small": (8, 16), "medium": (10, 20), "large": (13, 26), "huge": (16, 32)}

_SHADES = {"░": 64, "▒": 128, "▓": 192, "█": 255}
_HALVES = {"▀": (0, 0, 2, 1), "▄": (0, 1, 2, 2), "▌": (0, 0, 1, 2), "▐": (1, 0, 2, 2)}
_ARMS = {"─": "we", "│": "ns", "┌": "es", "┐": "ws", "└": "ne", "┘": "nw", "┼": "nesw"}
_ARMS |= {"├": "nes", "┤": "nsw", "┬": "esw", "┴": "new"}


def _joining(glyph: str, width: int, height: int) -> NDArray[np.uint8]:
    """Walls and blocks are drawn to the cell's edge. A font's own would leave seams between cells."""
    ink = np.full((height, width), _SHADES.get(glyph, 0), np.uint8)
    if glyph in _HALVES:
        left, top, right, bottom = _HALVES[glyph]
        ink[top * height // 2 : bottom * height // 2, left * width // 2 : right * width // 2] = 255
    pen = max(1, width // 6)
    x, y = (width - pen) // 2, (height - pen) // 2
    across, down = slice(y, y + pen), slice(x, x + pen)
    arms = {
        "n": (slice(y + pen), down),
        "s": (slice(y, None), down),
        "w": (across, slice(x + pen)),
        "e": (across, slice(x, None)),
    }
    for arm in _ARMS.get(glyph, ""):
        ink[arms[arm]] = 255
    return ink


def load_font(size: str) -> Tileset:
    width, height = CELLS[size]
    try:
        tileset = load_truetype_font(FILE, width, height)
    except (OSError, RuntimeError) as error:
        raise UserError(f"{FILE}: cannot read the window's font; install the game again") from error
    for glyph in (*_SHADES, *_HALVES, *_ARMS):
        tileset.set_tile(ord(glyph), _joining(glyph, width, height))
    return tileset


def has_glyph(tileset: Tileset, glyph: str) -> bool:
    return glyph.isspace() or bool(tileset.get_tile(ord(glyph))[..., 3].any())
