"""A menu whose rows a whole screen lays out for itself."""

from collections.abc import Sequence

from atz_rogue.core.geometry import Rect
from atz_rogue.ui import palette
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.words import say
from atz_rogue.ui.canvas import Canvas, Draw
from atz_rogue.ui.display import Display
from atz_rogue.ui.transcript import Transcript
from atz_rogue.ui.widgets import Row, show_help
from atz_rogue.ui.widgets.rows import Table
from atz_rogue.ui.widgets.window import rows_moved, scroll_bar


class Selector:
    """The last row is the way out. Backing out goes to it first, so that one slip never leaves."""

    def __init__(self, display: Display, rows: Sequence[Row], start: int = 0, second_page: int = 0) -> None:
        """`second_page`: the row that it starts at, if the screen has two."""
        self._second_page = second_page
        self._display = display
        self._table = Table(rows, display.keymap)
        self.selected = start

    def draw_rows(self, canvas: Canvas, area: Rect, first: int = 0, scrolls: bool = False) -> None:
        """`scrolls`: the area stands for all the rows from `first` on, and shows those that fit."""
        if isinstance(canvas, Transcript):
            count, second = len(self._table.rows), self._second_page
            page = range(second) if self.selected < second else range(second, count)
            self._table.say(
                canvas, self.selected, range(first, count if scrolls else first + area.height), page
            )
            return
        if scrolls:
            skipped = max(0, self.selected + 1 - area.height - first)
            first += skipped
            scroll_bar(canvas, area, skipped, len(self._table.rows) - first - area.height)
        for index, y in enumerate(range(area.y, area.y + area.height), first):
            self._table.draw_row(canvas, index, Rect(area.x, y, area.width, 1), index == self.selected)

    def key_of(self, index: int) -> str:
        return next((key for key, row in self._table.by_key.items() if row == index), "")

    def draw_hints(self, canvas: Canvas, x: int, y: int, other_page: str = "") -> None:
        wanted = (("up/down", say("hint.select")), "confirm", ("back", say("hint.leave")), "help")
        canvas.fill(Rect(0, y, canvas.width, 1), palette.BACKGROUND)
        turn = [("turn_page", other_page)] * bool(other_page)
        canvas.runs(x, y, self._display.keymap.hints("menu", *turn, *wanted))

    def run(self, draw: Draw, about: str) -> int:
        display, last = self._display, len(self._table.rows) - 1
        self._table = Table(self._table.rows, display.keymap)  # its keys may have been rebound
        while True:
            key = display.key(draw)
            command = display.keymap.command(key, "menu")
            if key in self._table.by_key:
                return self._table.by_key[key]
            if command == "confirm" or (command == "back" and self.selected == last):
                return self.selected
            if command == "turn_page" and self._second_page:
                self.selected = self._second_page * (self.selected < self._second_page)
            elif command == "help":
                show_help(display, ["menu"], about, backdrop=skyline)
            elif command in ("up", "down"):
                self.selected = (self.selected + rows_moved(command, last)) % (last + 1)
            elif command == "back":
                self.selected = last
            else:
                self.selected = max(0, min(last, self.selected + rows_moved(command, last)))
