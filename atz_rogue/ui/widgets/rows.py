"""The rows of a menu: their keys, their columns, and drawing one."""

from collections.abc import Sequence
from itertools import zip_longest
from string import ascii_letters
from typing import NamedTuple

from atz_rogue.core.geometry import Rect
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.keymap import Keymap, key_label
from atz_rogue.ui.text import Line, Text, runs_of, width_of
from atz_rogue.ui.transcript import Transcript, plainly

_GAP = 2
_POINTER = "› "
_SHORTEST_LABEL = 16
_MOST_SAID = 16


class Row(NamedTuple):
    label: Line
    columns: Sequence[Line] = ()
    key: str = ""  # a hot key, or its command as "camp.kit"; a letter is given if this is empty or in use
    disabled: str = ""  # the reason that it cannot be chosen
    detail: Text = ""


class Table:
    """Rows measured once, so that each frame costs only those in view."""

    def __init__(self, rows: Sequence[Row], keymap: Keymap) -> None:
        self.rows = rows
        self.by_key = _hot_keys(rows, keymap)
        self._labels = {index: key_label(key) for key, index in self.by_key.items()}
        self._indent = len(_POINTER) + max(map(width_of, self._labels.values()), default=0) + _GAP
        self._label_width = max((width_of(row.label) for row in rows), default=0)
        by_column = zip_longest(*(row.columns for row in rows), fillvalue="")
        self._widths = [_GAP + max(map(width_of, column)) for column in by_column]
        reasons = max((_GAP + width_of(row.disabled) for row in rows if row.disabled), default=0)
        self.width = self._indent + self._label_width + max(sum(self._widths), reasons)

    def _spoken(self, index: int) -> str:
        row = self.rows[index]
        cells = [f"not now: {row.disabled}".rstrip(":. ")] if row.disabled else row.columns
        return ", ".join(filter(None, map(plainly, (row.label, *cells))))

    def say(self, transcript: Transcript, selected: int, shown: range, page: range | None = None) -> None:
        """These rows with their keys, if they are few enough to listen to, and the one that is selected."""
        page = page or range(len(self.rows))
        for index in shown if len(shown) <= _MOST_SAID else ():
            transcript.say(f"{self._labels.get(index, '')}: {self._spoken(index)}".removeprefix(": "))
        if selected in shown:
            transcript.say(f"{self._spoken(selected)}. {page.index(selected) + 1} of {len(page)}.", last=True)

    def clips_reason(self, index: int, width: int) -> bool:
        row = self.rows[index]
        return (
            bool(row.disabled) and self._indent + width_of(row.label) + _GAP + width_of(row.disabled) > width
        )

    def draw_row(self, canvas: Canvas, index: int, area: Rect, selected: bool) -> None:
        row, y, end = self.rows[index], area.y, area.x + area.width
        if selected:
            canvas.fill(Rect(area.x - 1, y, area.width + 2, 1), palette.SELECTION)
            canvas.text(area.x, y, _POINTER, palette.BRIGHT)
            canvas.cursor = area.x, y
        if not row.disabled:
            canvas.text(area.x + len(_POINTER), y, self._labels.get(index, ""), palette.ACCENT)
        x = area.x + self._indent
        # A long label gives way to the columns, which hold the numbers being compared.
        label_width = min(self._label_width, max(_SHORTEST_LABEL, end - x - sum(self._widths)))
        label = runs_of(row.label, palette.BRIGHT if selected else palette.TEXT)
        cells, widths = [row.disabled] if row.disabled else row.columns, self._widths
        if width_of(label) > label_width and not row.disabled:  # this row closes up, to keep its words
            cells = [cell for cell in cells if width_of(cell)]
            widths = [_GAP + width_of(cell) for cell in cells]
            label_width = min(width_of(label), max(_SHORTEST_LABEL, end - x - sum(widths)))
        if row.disabled:
            label = [(string, palette.TEXT if selected else palette.DIM) for string, _ in label]
            # A reason needs more room than the columns, so it starts as near the label as it must.
            label_width = max(width_of(label), min(label_width, end - x - _GAP - width_of(row.disabled)))
            label_width = min(label_width, end - x)
        canvas.runs(x, y, label, width=label_width)
        x += label_width + _GAP
        for cell, width in zip(cells, [*widths, 0], strict=False):
            canvas.runs(x, y, runs_of(cell, palette.TEXT if selected else palette.DIM), width=end - x)
            x += width


def _hot_keys(rows: Sequence[Row], keymap: Keymap) -> dict[str, int]:
    keys: dict[str, int] = {}
    for index, row in enumerate(rows):
        if (key := keymap.row_key(row.key)) and not keymap.command(key, "menu"):
            keys.setdefault(key, index)
    served = set(keys.values())
    letters = [key for key in ascii_letters if key not in keys and not keymap.command(key, "menu")]
    return keys | dict(zip(letters, (i for i in range(len(rows)) if i not in served), strict=False))
