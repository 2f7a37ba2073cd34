"""A few lines of advice across the foot of the map."""

import re

from atz_rogue.core.geometry import Rect
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.keymap import Keymap
from atz_rogue.ui.text import Run, wrap

_KEY_NAME = re.compile(r"\{([\w.]+)\}")
_WIDEST = 96


def _label(keymap: Keymap, name: str) -> str:
    if name == "move":
        return " ".join(filter(None, (keymap.label("move", way) for way in "nswe"))) or "no keys"
    context, _, command = name.rpartition(".")
    return keymap.label(context or "map", command) or f"no key for {command}"


def with_keys(text: str, keymap: Keymap) -> list[Run]:
    """{fire} is the player's key for that command of the map, {aim.more} one of another section."""
    return [
        (f"[{_label(keymap, piece)}]", palette.ACCENT) if at % 2 else (piece, palette.BRIGHT)
        for at, piece in enumerate(_KEY_NAME.split(" ".join(text.split())))
    ]


class Aside:
    """It takes its rows from the map, so the panel and the messages lose nothing."""

    def __init__(self, title: str, text: str, keymap: Keymap) -> None:
        self._title, self._runs = title, with_keys(text, keymap)
        self._rows: dict[int, list[list[Run]]] = {}
        self.text = f"{title}: " * bool(title) + "".join(piece for piece, _ in self._runs)

    def __call__(self, canvas: Canvas, area: Rect) -> Rect:
        if area.width not in self._rows:
            self._rows[area.width] = wrap(self._runs, min(area.width - 2, _WIDEST))
        rows = self._rows[area.width]
        left = Rect(area.x, area.y, area.width, area.height - len(rows) - 1)
        top = left.y + left.height
        canvas.fill(Rect(area.x, top, area.width, len(rows) + 1), palette.PANEL)
        canvas.rule(area.x, top, area.width, palette.INFO)
        canvas.text(
            area.x + 1, top, f" {self._title} " * bool(self._title), palette.INFO, width=area.width - 2
        )
        for y, row in enumerate(rows, top + 1):
            canvas.runs(area.x + 1, y, row, width=area.width - 1)
        return left
