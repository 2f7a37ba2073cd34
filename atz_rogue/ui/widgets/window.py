"""The frame, hint line and scroll bar that the widgets share."""

from atz_rogue.core.geometry import Rect
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas, Draw
from atz_rogue.ui.display import MIN_HEIGHT, MIN_WIDTH
from atz_rogue.ui.text import Line, width_of
from atz_rogue.ui.transcript import Transcript

PROSE_WIDTH = 74
"""Longer lines are hard to read, however wide the screen."""

_MARGIN_X = 3  # the frame and two spaces
_MARGIN_Y = 2  # the frame and a blank row
_NARROWEST = 34
_TALL = 32
_FAR = 1 << 30


class Window:
    """A centred box that fits its contents. With nothing behind it, it fills at least a small screen."""

    def __init__(self, title: str, backdrop: Draw | None) -> None:
        self._title = title
        self._backdrop = backdrop

    def width(self, canvas: Canvas, wanted: int) -> int:
        """The columns there will be for contents that want this many."""
        least = _NARROWEST if self._backdrop else MIN_WIDTH - 2 * _MARGIN_X
        return min(max(wanted, least, width_of(self._title)), canvas.width - 2 * _MARGIN_X)

    def height(self, canvas: Canvas, wanted: int = _FAR) -> int:
        least = 1 if self._backdrop else MIN_HEIGHT - 1 - 2 * _MARGIN_Y
        return min(max(wanted, least), canvas.height - 1 - 2 * _MARGIN_Y)

    def draw(self, canvas: Canvas, width: int, height: int, hints: Line) -> Rect:
        """Draw everything but the contents, and return the place for them."""
        if isinstance(canvas, Transcript):
            canvas.say(self._title)
            canvas.hints = hints
            return Rect(0, 0, self.width(canvas, width), self.height(canvas, height))
        if self._backdrop:
            self._backdrop(canvas)
            canvas.darken()
        width, height = self.width(canvas, width), self.height(canvas, height)
        x, y = (canvas.width - width) // 2, (canvas.height - 1 - height) // 2
        canvas.box(
            Rect(x - _MARGIN_X, y - _MARGIN_Y, width + 2 * _MARGIN_X, height + 2 * _MARGIN_Y), self._title
        )
        # The hints take the place of the backdrop's own, whose keys do nothing now.
        canvas.fill(Rect(0, canvas.height - 1, canvas.width, 1))
        if self._backdrop and canvas.height < _TALL:
            canvas.runs(0, canvas.height - 1, hints)
        else:  # a corner of a large screen is too far from the box to be noticed
            x_hints = max(0, min(x - 1, canvas.width - width_of(hints)))
            canvas.runs(x_hints, y + height + _MARGIN_Y, hints, palette.BACKGROUND)
        return Rect(x, y, width, height)


def scroll_bar(canvas: Canvas, area: Rect, above: int, below: int) -> None:
    """Show to the right of `area` how much lies out of sight each way."""
    if not above and not below:
        return
    x, track = area.x + area.width + 1, area.height - 2
    canvas.vertical_rule(x, area.y, area.height)
    canvas.text(x, area.y + 1 + (track - 1) * above // (above + below), "█", palette.DIM)
    if above:
        canvas.text(x, area.y, "▲", palette.ACCENT)
    if below:
        canvas.text(x, area.y + area.height - 1, "▼", palette.ACCENT)


def rows_moved(command: str | None, page_height: int) -> int:
    """How far down a menu command goes."""
    up, down = -page_height, page_height
    moves = {"up": -1, "down": 1, "page_up": up, "left": up, "page_down": down, "right": down}
    return (moves | {"first": -_FAR, "last": _FAR}).get(command or "", 0)
