"""The title menu."""

from collections.abc import Sequence
from functools import partial

from atz_rogue.core.geometry import Rect
from atz_rogue.ui import palette
from atz_rogue.ui.camp.selector import Selector
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.words import say
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.running.words import say as say_of_runs
from atz_rogue.ui.text import width_of
from atz_rogue.ui.widgets import Row, choose
lazy from atz_rogue.ui.reference import show_reference
lazy from atz_rogue.ui.settings.screen import show_settings

_ENTRIES = ("continue", "new", "raid", "challenges", "tutorial", "load", "fame", "rules", "settings", "quit")
_NARROWEST_MENU = 24
_LOGO_FADE: tuple[Colour, ...] = (
    palette.BRIGHT,
    (240, 212, 160),
    palette.ACCENT,
    (224, 132, 68),
    (204, 80, 56),
)
_LOGO_SHADOW: Colour = (110, 56, 44)


def title(display: Display, saves: Sequence[str], newcomer: bool = False) -> tuple[str, str]:
    """What to do, and with which campaign. `saves` are their names, newest first."""
    newest, older = saves[0] if saves else "", saves[1:]
    offered = {"continue": bool(saves), "load": bool(older)}
    entries = [entry for entry in _ENTRIES if offered.get(entry, True)]
    entries.sort(key=lambda entry: not (newcomer and not saves and entry == "tutorial"))
    rows = [Row(_label(entry, newest), key=f"title.{entry}") for entry in entries]
    selector = Selector(display, rows)
    while True:
        entry = entries[selector.run(partial(_draw, selector, rows), say("title.about"))]
        if entry == "rules":
            show_reference(display, backdrop=skyline)
        elif entry == "settings":
            show_settings(display, skyline)
        elif entry != "load":
            return entry, newest if entry == "continue" else ""
        elif (
            index := choose(display, say("title.load"), older, backdrop=skyline, about=explain("load"))
        ) is not None:
            return "continue", older[index]


def _label(entry: str, name: str) -> str:
    return say_of_runs("list.title") if entry == "challenges" else say(f"title.{entry}", name=name)


def _draw(selector: Selector, rows: Sequence[Row], canvas: Canvas) -> None:
    skyline(canvas)
    y = _draw_logo(canvas, (canvas.height - 20) // 3)
    canvas.centred(y, say("title.tagline"))
    width = min(canvas.width - 6, max(_NARROWEST_MENU, *(width_of(row.label) + 7 for row in rows)))
    menu = Rect((canvas.width - width) // 2, y + 2 + canvas.height // 16, width, len(rows))
    canvas.box(Rect(menu.x - 2, menu.y - 1, menu.width + 4, menu.height + 2))
    selector.draw_rows(canvas, menu)
    selector.draw_hints(canvas, 1, canvas.height - 1)


def _draw_logo(canvas: Canvas, top: int) -> int:
    """Returns the y after it."""
    lines = say("title.logo").splitlines()
    left = (canvas.width - max(map(len, lines))) // 2
    for row, line in enumerate(lines):
        face = _LOGO_FADE[min(row, len(_LOGO_FADE) - 1)]
        for x, glyph in enumerate(line, left):
            if glyph == "█" or not canvas.plain:  # a shadow as bright as its letter would hide it
                canvas.text(x, top + row, glyph, face if glyph == "█" else _LOGO_SHADOW)
    return top + len(lines)
