"""Scrolling text, and the help screen made of it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas, Draw
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.text import Line, Run, Text, paragraphs, width_of, wrap
from atz_rogue.ui.transcript import Transcript
from atz_rogue.ui.widgets.window import PROSE_WIDTH, Window, rows_moved, scroll_bar
lazy from atz_rogue.ui.reference import show_reference  # it is made of these widgets

Link = tuple[str, str]
"""The context and command of a key that leads from a page to another screen."""

_Place = tuple[int, int]
"""A paragraph, and a row of it once wrapped."""

_SHORT_TEXT = 60  # paragraphs; a longer text is not measured, and takes all the width it may


class _Pager:
    """Wraps only the paragraphs in view, so a log of any length opens at once."""

    def __init__(self, window: Window, text: Text, hints: Line, start: int | None, widest: int) -> None:
        self._window = window
        self._lines = paragraphs(text) or [""]
        self._hints = hints
        short = len(self._lines) <= _SHORT_TEXT
        self._wanted_width = min(widest, max(map(width_of, self._lines))) if short else widest
        self._width = self._height = 1
        self._top: _Place = (len(self._lines) if start is None else start), 0

    def draw(self, canvas: Canvas) -> None:
        self._width = self._window.width(canvas, self._wanted_width)
        self._height = self._window.height(canvas)
        last_top = self._above((len(self._lines), 0), self._height)
        self._top = min(self._top, last_top)
        shown = list(islice(self._rows_from(self._top), self._height))
        area = self._window.draw(canvas, self._width, len(shown), self._hints)
        if isinstance(canvas, Transcript):
            for index in dict.fromkeys(index for (index, _), _ in shown):
                canvas.say([self._lines[index]], index)
            canvas.say("There is more below." * (self._top < last_top), self._top)
            return
        for y, (_, row) in enumerate(shown, area.y):
            canvas.runs(area.x, y, row, width=area.width)
        below = last_top[0] - self._top[0] + (self._top < last_top)
        scroll_bar(canvas, area, sum(self._top), below)
        canvas.cursor = area.x - 1, area.y

    def scroll(self, command: str | None) -> None:
        rows = rows_moved(command, self._height - 1)
        if command in ("first", "last"):
            self._top = (len(self._lines) if rows > 0 else 0), 0
        elif rows < 0:
            self._top = self._above(self._top, -rows)
        else:
            for place, _ in islice(self._rows_from(self._top), rows + 1):
                self._top = place

    def _rows_from(self, place: _Place) -> Iterator[tuple[_Place, list[Run]]]:
        for index in range(place[0], len(self._lines)):
            for offset, row in enumerate(wrap(self._lines[index], self._width)):
                if (index, offset) >= place:
                    yield (index, offset), row

    def _above(self, place: _Place, rows: int) -> _Place:
        index, offset = place[0], place[1] - rows
        while offset < 0 < index:
            index -= 1
            offset += len(wrap(self._lines[index], self._width))
        return index, max(offset, 0)


def page(
    display: Display,
    title: str,
    text: Text,
    *,
    at_end: bool = False,
    start: int = 0,
    width: int = PROSE_WIDTH,
    backdrop: Draw | None = None,
    about: Text | None = "",
    link: Link | None = None,
) -> bool:
    """Show `text` from paragraph `start` until it is closed. True if that was by the key of `link`.

    `about` opens its help; None is for the help page itself.
    """
    keymap = display.keymap
    hints = keymap.hints("menu", ("up/down", "scroll"), ("back/confirm", "close"))
    if link:
        hints += keymap.hints(*link)
    if about is not None:
        hints += keymap.hints("menu", "help")
    pager = _Pager(Window(title, backdrop), text, hints, None if at_end else start, width)
    while (command := keymap.command(key := display.key(pager.draw), "menu")) not in ("back", "confirm"):
        if link and key in keymap.keys(*link):
            return True
        if command != "help":
            pager.scroll(command)
        elif about is None:
            break
        else:
            show_help(display, ["menu"], about or explain("page"), backdrop=backdrop)
    return False


def show_help(
    display: Display,
    contexts: Sequence[str],
    about: Text = "",
    *,
    backdrop: Draw | None = None,
) -> None:
    """Explain a screen: `about`, then its keys as the player has them bound. It leads on to the rules."""
    sections = {context: display.keymap.help_rows(context) for context in contexts}
    lines = list(paragraphs(about))
    for context, rows in sections.items():
        column = max((width_of(keys) for keys, _ in rows), default=0) + 3
        if lines and lines[-1]:
            lines.append("")
        lines.append([(f"{context.capitalize()} keys", palette.BRIGHT)])
        for keys, description in rows:
            name, colon, more = description.partition(":")
            padded = f"  {keys}{' ' * (column - width_of(keys))}"
            lines.append([(padded, palette.ACCENT), (name, palette.TEXT), (colon + more, palette.DIM)])
    if page(display, "Help", lines, backdrop=backdrop, about=None, link=("map", "rules")):
        show_reference(display, display.ruleset, backdrop)
