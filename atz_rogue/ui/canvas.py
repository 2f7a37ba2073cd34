"""What a screen draws on."""

from collections.abc import Callable
from functools import lru_cache

from tcod.console import Console

from atz_rogue.core.geometry import Cell, Rect
from atz_rogue.ui import palette
from atz_rogue.ui.columns import clipped, columns
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.text import Line, Text, runs_of, wrap_all

INK_WORD, PAPER_WORD, CELL_WORDS = 1, 2, 3
"""A console cell is three 32-bit words: its code, its ink and its paper."""


@lru_cache(maxsize=1024)
def word(colour: Colour) -> int:
    return colour[0] | colour[1] << 8 | colour[2] << 16 | 0xFF000000


@lru_cache(maxsize=1024)
def _repeated(colour: Colour, times: int) -> memoryview:
    return memoryview(bytes((*colour, 255)) * times).cast("I")


class Canvas:
    """A console with clipped text. Wherever `bg` is None, the background already there is kept."""

    def __init__(self, width: int, height: int, plain: bool = False) -> None:
        self.width = width
        self.height = height
        self.plain = plain  # there is no colour to rely on
        self.console = Console(width, height)
        self.rgb = self.console.rgb  # fields ch, fg and bg, indexed [y, x]
        self.cursor: Cell | None = None
        self.console.clear(fg=palette.TEXT, bg=palette.BACKGROUND)
        self.bytes = self.console.rgba.view("u1")  # numpy copies these far faster than it does records
        self.words = self.bytes.reshape(-1).data.cast("I")  # and for a few cells, this beats numpy and tcod
        self._blank = self.bytes.copy()

    def clear(self) -> None:
        self.bytes[:] = self._blank
        self.cursor = None

    def text(
        self,
        x: int,
        y: int,
        string: str,
        fg: Colour = palette.TEXT,
        bg: Colour | None = None,
        width: int | None = None,
    ) -> int:
        """Write within `width` columns, or up to the edge. Returns the x after the text."""
        room = self.width - x
        string = clipped(string, room if width is None or width > room else width)
        if (shown := string[-x:] if x < 0 else string) and 0 <= y < self.height:
            start, words = (y * self.width + max(x, 0)) * CELL_WORDS, self.words
            end = start + len(shown) * CELL_WORDS
            words[start:end:CELL_WORDS] = memoryview(shown.encode("utf-32-le")).cast("I")
            words[start + INK_WORD : end : CELL_WORDS] = _repeated(fg, len(shown))
            if bg:
                words[start + PAPER_WORD : end : CELL_WORDS] = _repeated(bg, len(shown))
        return x + len(string)

    def runs(self, x: int, y: int, line: Line, bg: Colour | None = None, width: int | None = None) -> int:
        """Write coloured runs side by side, clipped as one string is."""
        end = self.width if width is None else min(x + width, self.width)
        start = x
        for string, fg in runs_of(line):
            if x < end:
                x = self.text(x, y, string, fg, bg, end - x)
            elif string.strip() and x > start:
                self.text(end - 1, y, "…", fg, bg)
                break
        return x

    def centred(self, y: int, string: str, fg: Colour = palette.TEXT) -> None:
        self.text(max(0, (self.width - len(columns(string))) // 2), y, string, fg)

    def wrapped(self, area: Rect, text: Text, fg: Colour = palette.TEXT) -> int:
        """Wrap paragraphs into `area`, with an ellipsis if they overflow. Returns the y after them."""
        rows = wrap_all(text, area.width, fg)
        if 0 < area.height < len(rows):
            rows[area.height - 1].append((" …", palette.DIM))
        shown = rows[: max(area.height, 0)]
        for y, row in enumerate(shown, area.y):
            self.runs(area.x, y, row, width=area.width)
        return area.y + len(shown)

    def fill(self, area: Rect, bg: Colour = palette.BACKGROUND) -> None:
        self.console.draw_rect(area.x, area.y, area.width, area.height, ch=ord(" "), fg=palette.TEXT, bg=bg)

    def rule(self, x: int, y: int, width: int, fg: Colour = palette.FRAME) -> None:
        self.console.draw_rect(x, y, width, 1, ch=ord("─"), fg=fg)

    def vertical_rule(self, x: int, y: int, height: int, fg: Colour = palette.FRAME) -> None:
        self.console.draw_rect(x, y, 1, height, ch=ord("│"), fg=fg)

    def box(self, area: Rect, title: str = "", fg: Colour = palette.FRAME) -> None:
        """An empty panel, framed along the outermost cells of `area`."""
        self.console.draw_frame(area.x, area.y, area.width, area.height, fg=fg, bg=palette.PANEL)
        if title:
            self.text(area.x + 2, area.y, f" {title} ", palette.ACCENT, width=area.width - 4)

    def darken(self) -> None:
        """Push everything drawn so far into the background."""
        colours = self.bytes.view("u4").reshape(-1, CELL_WORDS)
        for column in (colours[:, INK_WORD], colours[:, PAPER_WORD]):
            column[:] = column >> 1 & 0x7F7F7F | 0xFF000000


Draw = Callable[[Canvas], None]
