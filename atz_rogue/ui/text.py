"""Styled text, and wrapping it."""

from collections.abc import Sequence
from functools import lru_cache

from atz_rogue.ui import palette
from atz_rogue.ui.columns import TAIL, columns
from atz_rogue.ui.palette import Colour

Run = tuple[str, Colour]
Line = str | Sequence[Run]
"""One paragraph: plain, or in coloured runs."""

Text = str | Sequence[Line]
"""Paragraphs. A single string is split at its newlines."""


def runs_of(line: Line, fg: Colour = palette.TEXT) -> Sequence[Run]:
    return [(line, fg)] if isinstance(line, str) else line


def paragraphs(text: Text) -> Sequence[Line]:
    return text.splitlines() if isinstance(text, str) else text


def width_of(line: Line) -> int:
    return sum(len(columns(string)) for string, _ in runs_of(line))


def wrap(line: Line, width: int, fg: Colour = palette.TEXT) -> list[list[Run]]:
    """Break a paragraph at spaces into at least one row. Later rows keep the first one's indent."""
    return [list(row) for row in _wrapped(tuple(runs_of(line, fg)), width, fg)]


@lru_cache(maxsize=256)
def _wrapped(line: tuple[Run, ...], width: int, fg: Colour) -> list[list[Run]]:
    runs = [(columns(string), colour) for string, colour in line]
    whole = "".join(string for string, _ in runs).rstrip()
    if len(whole) <= width:
        return [runs]
    indent = min(len(whole) - len(whole.lstrip()), width // 2)
    rows: list[list[Run]] = []
    start = 0
    while start < len(whole):
        margin = [(" " * indent, fg)] if rows and indent else []
        end = _break_before(whole, start, width - indent if rows else width)
        rows.append(margin + _between(runs, start, end))
        start = len(whole) - len(whole[end:].lstrip())
    return rows


def wrap_all(text: Text, width: int, fg: Colour = palette.TEXT) -> list[list[Run]]:
    return [row for line in paragraphs(text) for row in wrap(line, width, fg)]


def _break_before(whole: str, start: int, room: int) -> int:
    limit = start + room
    if limit >= len(whole):
        return len(whole)
    space = whole.rfind(" ", start, limit + 1)
    if space > start and not whole[start:space].isspace():
        return space
    return max(start + 1, limit - (ord(whole[limit]) == TAIL))


def _between(runs: list[Run], start: int, end: int) -> list[Run]:
    taken = []
    for string, colour in runs:
        if piece := string[max(start, 0) : max(end, 0)]:
            taken.append((piece, colour))
        start -= len(string)
        end -= len(string)
    return taken
