"""Asking for a line of text."""

from collections.abc import Callable

from atz_rogue.core.geometry import Rect
from atz_rogue.ui import palette
from atz_rogue.ui.backend import PASTE
from atz_rogue.ui.canvas import Canvas, Draw
from atz_rogue.ui.columns import columns
from atz_rogue.ui.display import Display
from atz_rogue.ui.keymap import character_of
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.text import Line, Text, paragraphs, wrap_all
from atz_rogue.ui.widgets.pager import show_help
from atz_rogue.ui.widgets.window import Window

_WIDTH = 52
_PROBLEM_HEIGHT = 2


class _Field:
    def __init__(self, window: Window, intro: Text, hints: Line, limit: int) -> None:
        self._window = window
        self._intro = intro
        self._hints = hints
        self._limit = limit
        self._before = self._after = ""  # either side of the cursor
        self.problem = ""

    @property
    def text(self) -> str:
        return self._before + self._after

    def insert(self, typed: str) -> None:
        printable = "".join(filter(str.isprintable, typed))
        room = self._limit - len(self.text)
        self._before += printable[:room]
        if len(printable) > room:
            self.problem = f"At most {self._limit} characters."

    def edit(self, command: str | None) -> None:
        before, after = self._before, self._after
        self._before, self._after = {
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "first": ("", before + after),
            "last": (before + after, ""),
            "erase": (before[:-1], after),
            "delete": (before, after[1:]),
            "clear": ("", ""),
        }.get(command or "", (before, after))

    def draw(self, canvas: Canvas) -> None:
        width = self._window.width(canvas, _WIDTH)
        intro = wrap_all(self._intro, width)
        area = self._window.draw(canvas, width, len(intro) + bool(intro) + 1 + _PROBLEM_HEIGHT, self._hints)
        room = area.height - 1 - _PROBLEM_HEIGHT - bool(intro)
        y = canvas.wrapped(Rect(area.x, area.y, width, room), self._intro) + bool(intro)
        canvas.fill(Rect(area.x, y, width, 1), palette.SELECTION)
        cursor = len(columns(self._before))
        hidden = max(0, cursor - (width - 3))
        canvas.text(area.x + 1, y, columns(self.text)[hidden:], palette.BRIGHT, width=width - 2)
        canvas.cursor = area.x + 1 + cursor - hidden, y
        canvas.wrapped(Rect(area.x, y + 1, width, _PROBLEM_HEIGHT), self.problem, palette.WARN)


def ask_text(
    display: Display,
    title: str,
    *,
    intro: Text = "",
    initial: str = "",
    limit: int = 40,
    validate: Callable[[str], str | None] = lambda _: None,
    backdrop: Draw | None = None,
    about: Text = "",
) -> str | None:
    """What the player types, trimmed, or None if they back out. `validate` says what is wrong with it."""
    keymap = display.keymap
    hints = keymap.hints("typing", "confirm", "clear", "back", "help")
    field = _Field(Window(title, backdrop), intro, hints, limit)
    field.insert(initial)
    while True:
        key = display.key(field.draw, paste=True) or ""
        command = keymap.command(key, "typing")
        field.problem = ""
        if key.startswith(PASTE):
            field.insert(" ".join(key.removeprefix(PASTE).split()))
        elif character := character_of(key):
            field.insert(character)
        elif command == "back":
            return None
        elif command == "confirm":
            field.problem = validate(field.text.strip()) or ""
            if not field.problem:
                return field.text.strip()
        elif command == "help":
            show_help(
                display, ["typing"], about or [*paragraphs(intro), explain("typing")], backdrop=backdrop
            )
        else:
            field.edit(command)
