"""Picking out known ground. Ink and glyph say as much as paper does, which few colours would lose."""

from typing import NamedTuple

import numpy as np

from atz_rogue.content.terrain import UNKNOWN
from atz_rogue.core.geometry import STOREY, Rect
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import CELL_WORDS, INK_WORD, PAPER_WORD, Canvas, word
from atz_rogue.ui.memo import Memo
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.survey import Indices
from atz_rogue.ui.swatches import bare
from atz_rogue.world.level import Mask, Tiles

Shading = tuple[str, Colour, Colour]
"""The glyph for bare ground, an ink and a paper."""


class _Placed(NamedTuple):
    """Places among a canvas's words."""

    glyphs: Indices
    inks: Indices
    papers: Indices  # of every cell, for the next two to choose among
    shown: Mask
    cluttered: Mask  # shown, but keeping its own glyph


class Zone:
    def __init__(self, tiles: Tiles, xs: Indices, ys: Indices, shading: Shading, quiet: bool = False) -> None:
        """A `quiet` one changes only the glyph of bare ground, and only the paper of the rest."""
        codes = tiles[xs, ys]
        known = codes != UNKNOWN
        self._xs, self._ys, self._bare = xs[known] % STOREY, ys[known], bare().take(codes[known])
        self._shading = shading
        self._quiet = quiet
        self._placed: Memo[_Placed] = Memo()

    def draw(self, canvas: Canvas, window: Rect, corner: int, visible: Mask) -> None:
        """`corner`: which of the canvas's cells the map's (0, 0) would fall on."""
        at = self._placed.get(
            (window, corner, canvas.width), lambda: self._place(window, corner, canvas.width)
        )
        words, (glyph, ink, paper) = np.asarray(canvas.words), self._shading
        words[at.glyphs], words[at.inks] = ord(glyph), word(ink)
        if not canvas.plain:  # what is only remembered keeps the paper that says so
            papered = (at.cluttered if self._quiet else at.shown) & visible[self._xs, self._ys]
            words[at.papers[papered]] = word(paper)
        elif not self._quiet:
            words[at.papers[at.cluttered]] = word(palette.SELECTION)

    def _place(self, window: Rect, corner: int, width: int) -> _Placed:
        xs, ys, (columns, rows) = self._xs, self._ys, window.slices
        shown = (xs >= columns.start) & (xs < columns.stop) & (ys >= rows.start) & (ys < rows.stop)
        cells = (ys * width + (xs + corner)) * CELL_WORDS
        glyphs = cells[shown & self._bare]
        inks = (glyphs if self._quiet else cells[shown]) + INK_WORD
        return _Placed(glyphs, inks, cells + PAPER_WORD, shown, shown & ~self._bare)
