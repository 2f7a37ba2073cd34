"""Lines of text that stay put from frame to frame, so that only those that change are written again."""

from collections.abc import Mapping

from atz_rogue.core.geometry import Rect
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.text import Line

Place = tuple[int, int, int]
"""x, y and width."""


class Lettering:
    def __init__(self) -> None:
        self._sheet = Canvas(1, 1)
        self._lines: Mapping[Place, Line] = {}

    def draw(self, canvas: Canvas, lines: Mapping[Place, Line]) -> None:
        """Cover the whole canvas with these lines, on a blank ground. They must not overlap."""
        if (self._sheet.width, self._sheet.height) != (canvas.width, canvas.height):
            self._sheet, self._lines = Canvas(canvas.width, canvas.height, canvas.plain), {}
        sheet, before = self._sheet, self._lines
        for (x, y, width), line in before.items():
            if lines.get((x, y, width)) != line:
                sheet.fill(Rect(x, y, width, 1))
        for (x, y, width), line in lines.items():
            if before.get((x, y, width)) != line:
                sheet.runs(x, y, line, width=width)
        self._lines = lines
        canvas.bytes[:] = sheet.bytes
