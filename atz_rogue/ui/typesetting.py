"""A chapter of the reference as rows of coloured text, with its tables fitted to the width."""

import re
from collections.abc import Sequence
from itertools import groupby, zip_longest

from atz_rogue.reference.books import Chapter, Heading, Paragraph, Table, with_neighbours
from atz_rogue.ui import palette
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.text import Run, width_of, wrap

Marks = Sequence[re.Pattern[str]]
_GAP = 2
_EMPHASIS = re.compile(r"\*\*|`")
_HOUSE_RULE = re.compile(r"\(H\)")


def styled(text: str, colour: Colour = palette.TEXT, marks: Marks = ()) -> list[Run]:
    """Terms stand out, and so do house rules and whatever was searched for."""
    pieces = _EMPHASIS.split(text)
    plain = "".join(pieces)
    inks = [palette.BRIGHT if place % 2 else colour for place, piece in enumerate(pieces) for _ in piece]
    for pattern, ink in ((_HOUSE_RULE, palette.INFO), *((mark, palette.GOOD) for mark in marks)):
        for match in pattern.finditer(plain):
            inks[match.start() : match.end()] = [ink] * len(match[0])
    letters = groupby(zip(plain, inks, strict=True), key=lambda pair: pair[1])
    return [("".join(letter for letter, _ in run), ink) for ink, run in letters]


def column_widths(table: Table, width: int) -> list[int]:
    """The column with the most to spare gives way first, and words break only when none has any."""
    columns = [[_EMPHASIS.sub("", cell) for cell in column] for column in zip(*table.rows, strict=True)]
    widths = [max(1, *map(width_of, column)) for column in columns]
    least = [max(map(width_of, " ".join(column).split()), default=1) for column in columns]
    for _ in range(sum(widths) + _GAP * (len(widths) - 1) - width):
        narrowed = max(range(len(widths)), key=lambda c: (widths[c] > least[c], widths[c]))
        widths[narrowed] = max(1, widths[narrowed] - 1)
    return widths


def _table_row(cells: Sequence[str], widths: Sequence[int], colour: Colour, marks: Marks) -> list[list[Run]]:
    wrapped = [wrap(styled(cell, colour, marks), width) for cell, width in zip(cells, widths, strict=True)]
    lines = []
    for pieces in zip_longest(*wrapped, fillvalue=list[Run]()):
        line: list[Run] = []
        for piece, width in zip(pieces, widths, strict=True):
            line += [*piece, (" " * (width + _GAP - width_of(piece)), colour)]
        lines.append(line[:-1])
    return lines


def _table(table: Table, width: int, marks: Marks) -> list[list[list[Run]]]:
    """The lines of each row. Where cells wrap, a blank line keeps the rows apart."""
    widths = column_widths(table, width)
    head = _table_row(table.rows[0], widths, palette.BRIGHT, marks)
    rows = [_table_row(row, widths, palette.TEXT, marks) for row in table.rows[1:]]
    crowded = sum(len(row) > 1 for row in rows) * 2 > len(rows)
    rule = [((" " * _GAP).join("─" * each for each in widths), palette.FRAME)]
    return [[*head, rule], *([[]] * (crowded and place > 0) + row for place, row in enumerate(rows))]


def _paragraph(paragraph: Paragraph, width: int, marks: Marks) -> list[list[Run]]:
    indent = len(paragraph.marker)
    first, *rest = wrap(styled(paragraph.text, marks=marks), width - indent)
    return [[(paragraph.marker, palette.DIM), *first], *([(" " * indent, palette.DIM), *row] for row in rest)]


def typeset(
    chapter: Chapter, width: int, marks: Marks = ()
) -> tuple[list[list[Run]], dict[tuple[int, int], int]]:
    """The lines, and the line on which each block and each row of a table starts."""
    lines: list[list[Run]] = []
    places = {}
    for index, (block, in_a_list) in enumerate(with_neighbours(chapter.blocks)):
        lines += [[]] * (index > 0 and not in_a_list)
        if isinstance(block, Heading):
            parts = [wrap(styled(block.text.upper(), palette.ACCENT, marks), width)]
        elif isinstance(block, Paragraph):
            parts = [_paragraph(block, width, marks)]
        else:
            parts = _table(block, width, marks)
        for row, part in enumerate(parts):
            places[index, row] = len(lines)
            lines += part
    return lines, places
