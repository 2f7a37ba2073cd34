"""The palette for colour blindness, laid over a finished frame.

Friends and good news are blue and foes and bad news orange, and each pair differs in lightness as well.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from atz_rogue.ui import palette
from atz_rogue.ui.canvas import CELL_WORDS, INK_WORD, PAPER_WORD, Canvas, word
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.palette import Colour

SWAPS: dict[Colour, Colour] = {
    palette.GOOD: (72, 168, 255),
    palette.INFO: (168, 228, 240),
    palette.WARN: (236, 200, 0),
    palette.DANGER: (244, 92, 16),
    marks.FRIEND_PAPER: (0, 88, 184),
    marks.ACTIVE_PAPER: (40, 176, 244),
    marks.FRIEND: (224, 240, 255),
    marks.ALLY_PAPER: (56, 76, 84),
    marks.ZOMBIE: (255, 176, 72),
    marks.ZOMBIE_PAPER: (248, 140, 16),
    marks.FLOORED_PAPER: (84, 44, 0),
    marks.GUNMAN_PAPER: (236, 228, 252),
    marks.TARGET: (224, 88, 0),
    marks.DANGER_ZONE[1]: (255, 128, 24),
    marks.COVER_ZONE[1]: (236, 236, 255),
}
# These become light, and so need a dark ink.
_LIGHT_PAPERS = (marks.ACTIVE_PAPER, marks.ZOMBIE_PAPER, marks.GUNMAN_PAPER)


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
    inks, papers = words[INK_WORD::CELL_WORDS], words[PAPER_WORD::CELL_WORDS]
    for paper in _LIGHT_PAPERS:
        inks[papers == word(paper)] = word(palette.BACKGROUND)
    for colours in (inks, papers):
        places = olds.searchsorted(colours)
        np.copyto(colours, news.take(places, mode="clip"), where=olds.take(places, mode="clip") == colours)
