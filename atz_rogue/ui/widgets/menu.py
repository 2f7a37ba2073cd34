"""Choosing one of several rows."""

from collections.abc import Iterator, Sequence
from heapq import nlargest

from atz_rogue.core.geometry import Rect
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas, Draw
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.text import Line, Text, paragraphs, runs_of, width_of, wrap_all
from atz_rogue.ui.transcript import Transcript
from atz_rogue.ui.widgets.pager import show_help
from atz_rogue.ui.widgets.rows import Row, Table
from atz_rogue.ui.widgets.window import PROSE_WIDTH, Window, rows_moved, scroll_bar

_INTRO_WIDTH = 56
_DETAIL_WIDTH = 48
_NARROWEST_DETAIL = 34
_DIVIDER = 5  # between the rows and a detail pane beside them
_FEWEST_ROWS = 5
_DETAILS_MEASURED = 12


class _Menu:
    def __init__(self, window: Window, table: Table, intro: Text, hints: Line, start: int) -> None:
        self._window = window
        self._table = table
        self._intro = intro
        self._hints = hints
        self._count = len(table.rows)
        self.selected = max(0, min(start, self._count - 1))
        self.refusal = ""
        self.detail_below = False
        self._top = 0
        self._page_height = 1
        # The pane is as tall as the longest detail, so that the box keeps still as the selection moves.
        self._long_details = nlargest(_DETAILS_MEASURED, (r.detail for r in table.rows if r.detail), _bulk)
        self._detail_heights: dict[int, int] = {}

    def move(self, command: str | None) -> None:
        target = self.selected + rows_moved(command, self._page_height)
        if self._count:
            wraps = command in ("up", "down")
            self.selected = target % self._count if wraps else max(0, min(target, self._count - 1))

    def draw(self, canvas: Canvas) -> None:
        table_width = self._table.width
        intro_width = min(_INTRO_WIDTH, max(map(width_of, paragraphs(self._intro)), default=0))
        detail_room = _DIVIDER + _DETAIL_WIDTH if self._long_details and not self.detail_below else 0
        width = self._window.width(canvas, max(table_width + detail_room, intro_width))
        beside = bool(detail_room) and width - table_width - _DIVIDER >= _NARROWEST_DETAIL
        pane_width = width - table_width - _DIVIDER if beside else width
        pane_height = self._detail_height(pane_width)
        intro = wrap_all(self._intro, min(width, PROSE_WIDTH))
        intro_height = len(intro) + bool(intro)
        body_height = (
            max(self._count, pane_height) if beside else self._count + pane_height + bool(pane_height)
        )

        refusal = self.refusal
        if self._count and self._table.clips_reason(self.selected, width):
            refusal = self._table.rows[self.selected].disabled
        hints = [(refusal, palette.WARN)] if refusal else self._hints
        area = self._window.draw(canvas, width, intro_height + body_height, hints)
        if isinstance(canvas, Transcript):
            canvas.say(self._intro)
            self._table.say(canvas, self.selected, range(self._count))
            canvas.say(
                self._table.rows[self.selected].detail if self._count else "", self.selected, last=True
            )
            canvas.say(self.refusal, canvas.keys_read, last=True)
            return
        fewest = min(self._count, _FEWEST_ROWS)
        intro_height = min(intro_height, area.height - fewest)
        canvas.wrapped(Rect(area.x, area.y, width, intro_height - 1), intro)
        x, y, height = area.x, area.y + intro_height, area.height - intro_height
        if beside:
            canvas.vertical_rule(x + table_width + 2, y, height)
            self._draw_detail(canvas, Rect(x + table_width + _DIVIDER, y, pane_width, height))
            width = table_width
        elif pane_height:
            listed = min(self._count, max(fewest, height - pane_height - 1))
            canvas.rule(x, y + listed, width)
            self._draw_detail(canvas, Rect(x, y + listed + 1, width, height - listed - 1))
            height = listed
        self._draw_rows(canvas, Rect(x, y, width, height), bar_offset=int(beside))

    def _draw_rows(self, canvas: Canvas, area: Rect, bar_offset: int) -> None:
        self._page_height = height = min(area.height, self._count)
        context = min(2, (height - 1) // 2)  # rows kept in view beyond the selection
        top = min(max(self._top, self.selected + context + 1 - height), self.selected - context)
        self._top = top = max(0, min(top, self._count - height))
        for index in range(top, top + height):
            place = Rect(area.x, area.y + index - top, area.width, 1)
            self._table.draw_row(canvas, index, place, index == self.selected)
        scroll_bar(
            canvas, Rect(area.x + bar_offset, area.y, area.width, height), top, self._count - top - height
        )

    def _draw_detail(self, canvas: Canvas, area: Rect) -> None:
        canvas.wrapped(area, self._table.rows[self.selected].detail)

    def _detail_height(self, width: int) -> int:
        if width not in self._detail_heights:
            heights = (len(wrap_all(detail, width)) for detail in self._long_details)
            self._detail_heights[width] = max(heights, default=0)
        return self._detail_heights[width]


def _bulk(text: Text) -> int:
    """Roughly how many rows `text` needs, without wrapping it."""
    return sum(1 + width_of(line) // _NARROWEST_DETAIL for line in paragraphs(text))


def _explained(about: Text, rows: Sequence[Row]) -> Iterator[Line]:
    """What the menu is for, and then each row's reason or the first line of its detail."""
    yield from (*paragraphs(about), explain("menu"), "")
    for row in rows:
        for says in [row.disabled] if row.disabled else paragraphs(row.detail)[:1]:
            label = "".join(text for text, _ in runs_of(row.label)).rstrip("…")
            yield [(f"  {label}: ", palette.BRIGHT), *runs_of(says)]


def choose(
    display: Display,
    title: str,
    rows: Sequence[Row | str],
    *,
    intro: Text = "",
    start: int = 0,
    backdrop: Draw | None = None,
    about: Text = "",
    detail_below: bool = False,
) -> int | None:
    """The index of the row that the player chooses, or None if they back out.

    `detail_below` is for a detail that, beside the rows, could be read as part of another.
    """
    keymap = display.keymap
    table = Table([Row(row) if isinstance(row, str) else row for row in rows], keymap)
    hints = keymap.hints("menu", ("up/down", "select"), "confirm", "back", "help")
    menu = _Menu(Window(title, backdrop), table, intro, hints, start)
    menu.detail_below = detail_below
    while True:
        key = display.key(menu.draw)
        command = keymap.command(key, "menu")
        menu.refusal = ""
        if command == "back" or (command == "confirm" and not rows):
            return None
        if command == "confirm" or key in table.by_key:
            menu.selected = table.by_key.get(key or "", menu.selected)
            menu.refusal = table.rows[menu.selected].disabled
            if not menu.refusal:
                return menu.selected
        elif command == "help":
            show_help(display, ["menu"], list(_explained(about or intro, table.rows)), backdrop=backdrop)
        else:
            menu.move(command)


def confirm(
    display: Display,
    question: Text,
    *,
    title: str = "",
    yes: str = "Yes",
    no: str = "No",
    default: bool = False,
    backdrop: Draw | None = None,
    about: Text = "",
) -> bool:
    """Whether the player agrees. Backing out is a no."""
    rows = [Row(yes, key="question.agree"), Row(no, key="question.refuse")]
    start, about = 0 if default else 1, about or [*paragraphs(question), explain("question")]
    return choose(display, title, rows, intro=question, start=start, backdrop=backdrop, about=about) == 0
