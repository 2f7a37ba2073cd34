"""A player who checks each screen on first meeting it, and knows which of the game's screens it has met."""

import ast
import re
import sys
from functools import cache
from pathlib import Path

from atz_rogue.ui import canvas
from atz_rogue.ui.backend import REDRAW
from atz_rogue.ui.columns import columns
from atz_rogue.ui.scenery import ascii_glyphs
from atz_rogue.ui.terminal.glyphs import Glyphs
from tests.support.screen import Screen
from tests.support.terminal import ROOT

WIDGETS = ("choose", "confirm", "page", "ask_text", "show_help", "pick")
WAITS = ("display.key", "display.wait", "selector.run")
RESIZES = ((1, 1), (79, 23), (80, 90), (300, 100))
MOST_KEYS_TO_LEAVE = 30


@cache
def screens():
    """Every call in the source that waits for the player, by each of the lines that it is on."""
    found = {}
    for path in (ROOT / "atz_rogue/ui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name | ast.Attribute):
                called = ast.unparse(node.func)
                if called in WIDGETS or called.endswith(WAITS):
                    name = f"{path.relative_to(ROOT / 'atz_rogue/ui')}:{node.lineno}"
                    found |= {(path, line): name for line in range(node.lineno, node.end_lineno + 1)}
    return found


def _open_screens():
    frame = sys._getframe()
    while frame := frame.f_back:
        if name := screens().get((Path(frame.f_code.co_filename), frame.f_lineno)):
            yield name


class Tour:
    """What the inspectors of several routes have found. With `thorough`, they also resize and listen."""

    def __init__(self, monkeypatch, size, ascii_only=False, thorough=False):
        self.size, self.ascii_only, self.thorough = size, ascii_only, thorough
        self.met, self.faults, self.pictures, self.heard = set(), {}, {}, {}
        self.inspector = None
        text, clipped = canvas.Canvas.text, canvas.clipped

        def watched_clip(string, width):
            if len(columns(string).rstrip()) > width and any(map(str.isalnum, string)):
                self._cut(string)
            return clipped(string, width)

        def watched_text(sheet, x, y, string, *style, **named):
            if string.strip() == "…" or (string.strip() and not 0 <= y < sheet.height):
                self._cut(f"row {y}")
            return text(sheet, x, y, string, *style, **named)

        monkeypatch.setattr(canvas.Canvas, "text", watched_text)
        for name, module in list(sys.modules.items()):
            if name.startswith("atz_rogue.ui.") and name != clipped.__module__ and hasattr(module, "clipped"):
                monkeypatch.setattr(module, "clipped", watched_clip)

    def _cut(self, what):
        if self.inspector and self.inspector.size() == self.size:
            self.inspector.cut.append(what)

    def walk(self, start, *keys, **settings):
        """`start(display)` is given these keys. Then backing out has to end it."""
        self.inspector = inspector = Inspector(self, keys, settings)
        start(inspector.display)
        assert not inspector.script, f"it ended with keys to spare:\n{inspector.text}"


class Inspector(Screen):
    def __init__(self, tour, keys, settings):
        self._tour, self._detour, self._keys_to_leave = tour, None, MOST_KEYS_TO_LEAVE
        self.cut = []
        super().__init__(*keys, size=tour.size, plain=tour.ascii_only, **settings)

    def _fault(self, what):
        self._tour.faults.setdefault(what, self.text)

    def present(self, console, cursor):
        if (console.width, console.height) in RESIZES[2:]:  # spelling these out would double the time
            self.frames.append("")
            return
        super().present(console, cursor)
        for what in self.cut:
            self._fault(f"clipped: {what}")
        self.cut.clear()

    def _type_next(self):
        opened = list(_open_screens())
        self._tour.met.update(opened)
        asker = [name for name in opened if not name.startswith("widgets/")][:3]
        asker += re.findall("┌─ (.+?) ─", self.text)[:1] * ("selector" in asker[0])  # camp has two pages
        if self._detour is None and (name := " < ".join(asker)) not in self._tour.pictures:
            self._tour.pictures[name] = self.rgb
            self._detour = self._inspect(name)
        if self._detour and (key := next(self._detour, None)):
            self._typed_ahead.append(key)
            return
        self._detour = None
        if not self.script:
            self.script.append(self._way_out())
        super()._type_next()

    def _way_out(self):
        self._keys_to_leave -= 1
        assert self._keys_to_leave, f"a dead end:\n{self.text}"
        if found := re.search(r"(\S)  Save and quit", self.text):
            return found[1]
        return "enter" if "Enter continue" in self.text else "escape"

    def _inspect(self, name):
        """Yields the keys and resizes that it needs."""
        tour, before = self._tour, self.text
        if self.cursor is None:
            self._fault(f"no cursor for a screen reader to follow: {name}")
        if not re.search(r"Esc|Enter|\? help", before):
            self._fault(f"no way on is shown: {name}")
        if tour.ascii_only:
            plain = Glyphs(stand_ins := ascii_glyphs())
            for glyph in set(before) - {"?", *stand_ins}:
                if plain[ord(glyph)] == "?":
                    self._fault(f"no ASCII for {glyph}")
        if re.search(r"(\?|F1) help", before):
            yield "f1"
            tour.pictures.setdefault(f"help < {name}", self.rgb)
            if self.text == before:
                self._fault(f"help does not open: {name}")
            yield "escape"
        if tour.thorough:
            yield from self._resize(name)
            yield from self._listen(name)

    def _resize(self, name):
        words = sorted(re.findall("[A-Za-z]{4,}", self.text.lower()))
        for size in RESIZES:
            yield size
            if ("Too small" in self.text) != (size == (79, 23)):
                self._fault(f"the size notice is wrong at {size}: {name}")
        yield self._tour.size
        if sorted(re.findall("[A-Za-z]{4,}", self.text.lower())) != words:
            self._fault(f"resizing changed it: {name}")

    def _listen(self, name):
        self.display.settings.screen_reader = True
        yield REDRAW
        self._tour.heard[name] = self.text
        if not self.text or re.search("[\u2190-\u25ff]", self.text):
            self._fault(f"not in plain lines: {name}")
        self.display.settings.screen_reader = False
        yield REDRAW


def until(text, key, most=40):
    """In place of a key: press `key` until `text` is on the screen."""

    def press(screen):
        if text in screen.text:
            return REDRAW
        assert most, f"{key} never led to {text!r}:\n{screen.text}"
        screen.script.appendleft(until(text, key, most - 1))
        return key(screen) if callable(key) else key

    return press


def every_row(but=()):
    """In place of a key: choose each row in view, but for those named, and back out to this menu again."""

    def visit(screen):
        title = re.findall(r"┌─ .+? ─", screen.text)[-1]
        rows = re.findall(r"│ [ ›]{3}(\S)  (\S.{9})", screen.text)
        assert rows, screen.text
        for key, label in reversed(rows):
            if not label.startswith(tuple(but)):
                screen.script.extendleft([until(title, "escape"), key])
        return REDRAW

    return visit
