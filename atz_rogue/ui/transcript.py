"""A canvas for a screen reader: it keeps what a screen writes as whole lines, in the order written."""

import re
from collections.abc import Hashable

from atz_rogue.core.geometry import Rect
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.text import Line, Text, paragraphs, runs_of

SIZE = 100, 40
"""What screens lay themselves out on, whatever the size of the terminal."""

Said = tuple[str, Hashable]
"""A line, and what tells it from an earlier one with the same words."""

_WAYS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_SIGNS = {ord(arrow): f" {way}" for arrow, way in zip("↑↗→↘↓↙←↖", _WAYS, strict=True)}
_SIGNS |= {ord("×"): "times ", ord("…"): "", ord("–"): "-", ord("−"): "-", ord("’"): "'", ord("·"): " "}
_INCHES = r'(\d+)"'
_GAUGE = "([■●]+)[·○]*"
_ORNAMENT = "[\u2500-\u25ff›•★]"
_GAP = r"(?<=[^\s.,:;!])\s{2,}"


def plainly(line: Line) -> str:
    """Without rules and bars, with signs spelled out, and with commas between columns."""
    text = "".join(string for string, _ in runs_of(line))
    text = re.sub(_GAUGE, lambda gauge: f"{len(gauge[1])} of {len(gauge[0])}", text)
    text = re.sub(_ORNAMENT, " ", text.replace("marked ◆", "marked as the objective"))
    text = re.sub(r" (?=[↑↗→↘↓↙←↖])", "", text).translate(_SIGNS)
    text = re.sub(_INCHES, lambda found: f"{found[1]} inch{'es' * (found[1] != '1')}", text)
    return " ".join(re.sub(_GAP, ", ", text.strip()).split())


class Transcript(Canvas):
    """Any screen can be drawn on it. One whose layout would read badly checks for it, and uses `say`."""

    def __init__(self, keys_read: int) -> None:
        super().__init__(*SIZE, plain=True)
        self.keys_read = keys_read  # as an occasion, it has a line said again after every key
        self.hints: Line = ""
        self.lasting: set[Said] = set()
        self._said: list[Said] = []
        self._last: list[Said] = []
        self._pen = -1, -1

    @property
    def lines(self) -> list[Said]:
        spoken = (
            (plainly(text), occasion) for text, occasion in (*self._said, (self.hints, None), *self._last)
        )
        return [said for said in spoken if any(map(str.isalnum, said[0]))]

    def say(self, text: Text, occasion: Hashable = None, *, last: bool = False) -> None:
        """`last`: after everything else, as a row that is selected should be."""
        lines = ("".join(string for string, _ in runs_of(line)) for line in paragraphs(text))
        (self._last if last else self._said).extend((line, occasion) for line in lines)
        self._pen = -1, -1

    def keep(self) -> None:
        """What has been said so far stays heard while menus open and close over it."""
        self.lasting = set(self.lines)

    def text(
        self,
        x: int,
        y: int,
        string: str,
        fg: Colour = palette.TEXT,
        bg: Colour | None = None,
        width: int | None = None,
    ) -> int:
        if y == self._pen[1]:
            string, x = self._said.pop()[0] + "  " * (x != self._pen[0]) + string, x + len(string)
        else:
            x += len(string)
        self._said.append((string, None))
        self._pen = x, y
        return x

    def runs(self, x: int, y: int, line: Line, bg: Colour | None = None, width: int | None = None) -> int:
        return self.text(x, y, "".join(string for string, _ in runs_of(line)))

    def wrapped(self, area: Rect, text: Text, fg: Colour = palette.TEXT) -> int:
        self.say(text)
        return area.y + 1

    def box(self, area: Rect, title: str = "", fg: Colour = palette.FRAME) -> None:
        self.say(title)

    def darken(self) -> None:
        self._said, self._last, self._pen = [], [], (-1, -1)
        self.hints, self.lasting = "", set()
