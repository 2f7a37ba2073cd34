"""The window's letters, from the font in data/font."""

import numpy as np
from tcod.tileset import Tileset, load_truetype_font

from atz_rogue.content.files import DATA
from atz_rogue.core.errors import UserError
from atz_rogue.ui.window.shapes import shape_of

FILE = DATA / "font" / "DejaVuSansMono.ttf"
CELLS = {"small": (8, 16), "medium": (10, 20), "large": (13, 26), "huge": (16, 32)}

_ROOM = 3  # cells. tcod would shrink every letter until the font's widest sign fitted in one


class Font:
    def __init__(self, size: str) -> None:
        self.size = size
        self._width, self._height = CELLS[size]
        self.tileset = Tileset(self._width, self._height)
        try:
            self._source = load_truetype_font(FILE, _ROOM * self._width, self._height)
        except (OSError, RuntimeError) as error:
            raise UserError(f"{FILE}: cannot read the window's font; install the game again") from error

    def learn(self, glyph: str) -> bool:
        """Put it in the tileset, if the font has it."""
        ink = shape_of(glyph, self._width, self._height)
        if ink is None:
            if ord(glyph) not in self._source:
                return False
            left = self._width * (_ROOM - 1) // 2
            ink = self._source[ord(glyph)][:, left : left + self._width, 3]
        self.tileset[ord(glyph)] = np.dstack([np.full((*ink.shape, 3), 255, np.uint8), ink])
        return glyph.isspace() or bool(ink.any())
