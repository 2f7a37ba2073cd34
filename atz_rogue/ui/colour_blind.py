"""The palette for colour blindness, laid over a finished frame.

Friends and good news are blue and foes and bad news orange, and each pair differs in lightness as well.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from atz_rogue.ui import palette
from atz_rogue.ui.canvas import CELL_WORDS, Canvas, word
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.palette import Colour

SWAPS: dict[Colour, Colour] = {
    palette.GOOD: (72, 168, 255),
    palette.INFO: (168, 228, 240),
    palette.WARN: (255, 240, 72),
    palette.DANGER: (244, 92, 16),
    marks.FRIEND_PAPER: (8, 56, 124),
    marks.ALLY_PAPER: (56, 76, 84),
    marks.ZOMBIE: (255, 220, 128),
    marks.ZOMBIE_PAPER: (164, 72, 0),
    marks.FLOORED_PAPER: (84, 44, 0),
    marks.GUNMAN_PAPER: (132, 64, 124),
    marks.TARGET: (224, 88, 0),
    marks.DANGER_ZONE[1]: (255, 148, 24),
    marks.COVER_ZONE[1]: (236, 236, 255),
}


@cache
def _table() -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """Sorted, and with the darkened colours that lie behind a menu."""
    swaps = {
        word((old[0] >> by, old[1] >> by, old[2] >> by)): word((new[0] >> by, new[1] >> by, new[2] >> by))
        for by in (1, 0)
        for old, new in SWAPS.items()
    }
    olds = sorted(swaps)
    return np.array(olds, np.uint32), np.array([swaps[old] for old in olds], np.uint32)


def recolour(canvas: Canvas) -> None:
    (olds, news), words = _table(), np.asarray(canvas.words)
    for colours in (words[1::CELL_WORDS], words[2::CELL_WORDS]):
        places = olds.searchsorted(colours)
        np.copyto(colours, news.take(places, mode="clip"), where=olds.take(places, mode="clip") == colours)
