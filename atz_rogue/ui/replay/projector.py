"""Drawing a run's frames, with a status line."""

import numpy as np

from atz_rogue.core.errors import UserError
from atz_rogue.runs.file import Run
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.columns import TAIL, columns
from atz_rogue.ui.running.words import clock_text, say
from atz_rogue.ui.text import Line, width_of


def _code(glyph: str) -> int:
    """Whatever a file holds, a cell gets one printable character."""
    return ord((columns(glyph) if glyph.isprintable() else "?")[:1] or " ") if glyph else TAIL


class Projector:
    def __init__(self, run: Run, source: str = "run") -> None:
        self._run, self._source = run, source
        self._codes = np.array([_code(glyph) for glyph in run.film.glyphs], np.int32)

    def draw(self, canvas: Canvas, number: int, state: str = "", hints: Line = "") -> None:
        film = self._run.film
        try:
            swatches = film.frame(number)
        except ValueError as error:
            raise UserError(f"{self._source}: film: frame {number + 1} is damaged") from error
        x, y = (canvas.width - film.width) // 2, (canvas.height - film.height) // 2
        cells = canvas.rgb[y : y + film.height, x : x + film.width]
        cells["ch"] = self._codes[swatches.view("<u2")[..., 0]]
        cells["fg"], cells["bg"] = swatches[..., 2:5], swatches[..., 5:]
        milliseconds, turn = film.frames[number]
        where = say("replay.turn", turn=turn, turns=self._run.result.turns)
        clock = f" {clock_text(min(milliseconds, self._run.milliseconds))} "
        bottom = y + film.height - 1
        after = canvas.text(x, bottom, clock, palette.BRIGHT, palette.SELECTION)
        after = canvas.runs(after, bottom, [(f" {where} ", palette.TEXT), (state, palette.INFO)])
        canvas.runs(max(after + 1, x + film.width - width_of(hints)), bottom, hints)
