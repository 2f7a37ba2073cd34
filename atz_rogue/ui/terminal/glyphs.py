"""What to print for the code in a console cell."""

import codecs
import sys
import unicodedata
from collections.abc import Callable, Mapping

from atz_rogue.ui.columns import CLUSTERS, FIRST_NARROW, TAIL
from atz_rogue.ui.terminal.colours import is_antique

_INTERFACE_ASCII = {
    glyph: plain
    for plain, glyphs in {
        "-": "─━═–—−",
        "|": "│║",
        "+": "┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝±",
        "#": "█▓▒■┃",
        ".": "·…░□",
        "*": "●•★◆",
        "o": "○°",
        ">": "►▶▸›→»≥",
        "<": "◄◀◂‹←«≤",
        "^": "▲↑",
        "v": "▼↓",
        "X": "↕",
        "/": "↗↙",
        "\\": "↖↘",
        "x": "×",
        "h": "♥",
        "O": "Ω",
        "'": "‘’′",
        '"': "“”″",
    }.items()
    for glyph in glyphs
}


class Glyphs(dict[int, str]):
    """Printable text by cell code. Given `ascii_glyphs`, which says how to redraw the map's, only ASCII."""

    def __init__(self, ascii_glyphs: Mapping[str, str] | None = None) -> None:
        self._ascii = None if ascii_glyphs is None else {**_INTERFACE_ASCII, **ascii_glyphs}

    def __missing__(self, code: int) -> str:
        self[code] = glyph = self._spell(code)
        return glyph

    def _spell(self, code: int) -> str:
        if code == TAIL:
            return "" if self._ascii is None else "?"
        text = CLUSTERS.get(code, "?") if code >= FIRST_NARROW else chr(code)
        if unicodedata.category(text[0]) in ("Cc", "Cs"):
            return " "
        if self._ascii is None or text.isascii():
            return text
        unaccented = unicodedata.normalize("NFKD", text)[0]
        return self._ascii.get(text, unaccented if unaccented.isascii() else "?")


def glyphs_for_stdout(ascii_only: bool, ascii_glyphs: Callable[[], Mapping[str, str]]) -> Glyphs:
    unicode = not ascii_only and codecs.lookup(sys.stdout.encoding).name == "utf-8"
    return Glyphs(None if unicode and not (sys.stdout.isatty() and is_antique()) else ascii_glyphs())
