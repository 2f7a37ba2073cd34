"""Lines of text that come back frame after frame, and so are set only once."""

from collections.abc import Mapping
from functools import lru_cache

from atz_rogue.ui.canvas import CELL_WORDS, Canvas
from atz_rogue.ui.text import Line, Run, runs_of

Place = tuple[int, int, int]
"""x, y and width."""

Lines = Mapping[Place, Line]


@lru_cache(maxsize=4)
def _slate(width: int) -> Canvas:
    return Canvas(width, 1)


@lru_cache(maxsize=512)
def _typeset(runs: tuple[Run, ...], width: int) -> memoryview:
    slate = _slate(width)
    slate.clear()
    slate.runs(0, 0, runs)
    return memoryview(slate.words.tobytes()).cast("I")


def write_lines(canvas: Canvas, lines: Lines) -> None:
    """Each covers its place, on a blank ground."""
    words, stride = canvas.words, canvas.width
    for (x, y, width), line in lines.items():
        if line:
            start = (y * stride + x) * CELL_WORDS
            words[start : start + width * CELL_WORDS] = _typeset(tuple(runs_of(line)), width)
