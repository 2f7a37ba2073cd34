"""Consoles as ANSI text: the difference between two frames, or whole lines to print."""

import sys
from collections.abc import Callable, Mapping
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from atz_rogue.core.geometry import Cell
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import word
from atz_rogue.ui.columns import FIRST_WIDE, TAIL
from atz_rogue.ui.terminal.colours import STYLES, Style, colour_depth
from atz_rogue.ui.terminal.glyphs import Glyphs, glyphs_for_stdout

SHOW_CURSOR = "\x1b[?25h"
HIDE_CURSOR = "\x1b[?25l"
RESET = "\x1b[0m"

# tcod's cell, with both colours read as one number.
_CELL = np.dtype([("code", "<i4"), ("colours", "<u8")])
_MOST_STYLES = 20_000
_FEW = 12  # cells that are not worth sorting
_PAGE, _PANEL = word(palette.BACKGROUND), word(palette.PANEL)


class _Styles(dict[int, Style]):
    """Styles by a cell's packed colours. Changing light keeps making new ones, so the cache is bounded."""

    def __init__(self, depth: str) -> None:
        self._style_of = STYLES[depth]

    def __missing__(self, colours: int) -> Style:
        if len(self) >= _MOST_STYLES:
            self.clear()
        channel = colours.to_bytes(8, "little")
        fg, bg = (channel[0], channel[1], channel[2]), (channel[4], channel[5], channel[6])
        self[colours] = style = self._style_of(fg, bg)
        return style


class Painter:
    """Remembers what the terminal shows, and says the least that turns it into the next frame."""

    def __init__(self, depth: str, glyphs: Glyphs) -> None:
        self._styles = _Styles(depth)
        self._glyphs = glyphs
        self._by_colour = depth in ("truecolor", "256")
        self.forget()

    def forget(self) -> None:
        """Assume nothing about the screen, so that the next frame is painted whole."""
        self._shown: tuple[NDArray[np.int32], NDArray[np.uint64]] | None = None
        self._pen: Style = ("", "")

    def frame(self, console: Console, cursor: Cell | None) -> str:
        codes, colours, wide = _cells(console)
        if self._shown is None or self._shown[0].shape != codes.shape:
            changed = np.ones(codes.shape, np.bool_)
        else:
            changed = codes != self._shown[0]
            changed |= colours != self._shown[1]
            if wide:  # both halves of a wide letter are painted together
                tails = codes[:, 1:] == TAIL
                changed[:, :-1] |= changed[:, 1:] & tails
                changed[:, 1:] |= changed[:, :-1] & tails
        self._shown = codes, colours
        (cells,) = changed.ravel().nonzero()
        if self._by_colour and not wide and len(cells) > _FEW:
            cells = cells.take(_colour_order(colours.take(cells)))
        # Counting one place more than a row has makes every new row begin with a cursor move.
        places = cells + cells // console.width
        painted = self._paint(places, codes.take(cells), colours.take(cells), console.width + 1)
        if cursor is None:
            return painted + HIDE_CURSOR
        return f"{painted}\x1b[{cursor[1] + 1};{cursor[0] + 1}H{SHOW_CURSOR}"

    def lines(self, console: Console, styled: bool) -> list[str]:
        """Each row by itself, to be printed rather than positioned."""
        lines = []
        for codes, colours in zip(*_cells(console)[:2], strict=True):
            if styled:
                self.forget()
                lines.append(self._paint(np.arange(len(codes)), codes, colours, len(codes), 0) + RESET)
            else:
                lines.append("".join(self._glyphs[code] for code in codes.tolist()).rstrip())
        return lines

    def _paint(
        self,
        places: NDArray[np.intp],
        codes: NDArray[np.int32],
        colours: NDArray[np.uint64],
        row_length: int,
        cursor: int = -1,
    ) -> str:
        pieces: list[str] = []
        say = pieces.append
        ink, paper = self._pen
        glyphs = [*map(self._glyphs.__getitem__, codes.tolist())]
        starts = _run_starts(places, colours)
        styles = map(self._styles.__getitem__, colours.take(starts).tolist())
        spans, firsts = pairwise([*starts.tolist(), len(glyphs)]), places.take(starts).tolist()
        for place, (start, end), (new_ink, new_paper) in zip(firsts, spans, styles, strict=True):
            if place != cursor:
                y, x = divmod(place, row_length)
                say(f"\x1b[{place - cursor}C" if 0 < place - cursor < x else f"\x1b[{y + 1};{x + 1}H")
            text = glyphs[start] if end - start == 1 else "".join(glyphs[start:end])
            if new_ink != ink and text.strip(" "):
                say(f"\x1b[{new_ink}m" if new_paper == paper else f"\x1b[{new_ink};{new_paper}m")
                ink, paper = new_ink, new_paper
            elif new_paper != paper:
                say(f"\x1b[{new_paper}m")
                paper = new_paper
            say(text)
            cursor = place + end - start
        self._pen = ink, paper
        return "".join(pieces)


def _run_starts(places: NDArray[np.intp], colours: NDArray[np.uint64]) -> NDArray[np.intp]:
    """Where each run of neighbouring cells in the same colours begins."""
    starts = np.empty(len(places), np.bool_)
    starts[:1], starts[1:] = True, (places[1:] - places[:-1] != 1) | (colours[1:] != colours[:-1])
    return starts.nonzero()[0]


def _colour_order(colours: NDArray[np.uint64]) -> NDArray[np.intp]:
    """A move is far shorter to say than a colour, so like cells go together. Text stays in reading order."""
    papers = colours >> 32
    ranks: NDArray[np.uint64] = colours * ((papers != _PAGE) & (papers != _PANEL))
    return ranks.argsort(kind="stable")


def _cells(console: Console) -> tuple[NDArray[np.int32], NDArray[np.uint64], bool]:
    """Copies of the codes and colours, and whether a letter is wide. One that has lost a half is blanked."""
    cells = console.rgba.view(_CELL)
    codes = cells["code"].copy()
    if wide := codes.item(codes.argmax()) >= FIRST_WIDE:
        halves = codes >= FIRST_WIDE
        whole = halves[:, :-1] & (codes[:, :-1] != TAIL) & (codes[:, 1:] == TAIL)
        halves[:, :-1] &= ~whole
        halves[:, 1:] &= ~whole
        codes[halves] = ord(" ")
    return codes, cells["colours"].copy(), wide


def printable_lines(
    console: Console, colour: str, ascii_only: bool, ascii_glyphs: Callable[[], Mapping[str, str]]
) -> list[str]:
    """A console as lines for standard output. Under "auto", a pipe or a file gets bare text."""
    depth = "none" if colour == "auto" and not sys.stdout.isatty() else colour_depth(colour)
    return Painter(depth, glyphs_for_stdout(ascii_only, ascii_glyphs)).lines(console, depth != "none")
