"""The reference as books, chapters and blocks, read from a small part of Markdown."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from attrs import Factory, define

from atz_rogue.core.errors import UserError

_ITEM = re.compile(r"(- |\d+\. )?(.*)")
_TABLE_RULE = re.compile(r"[-|: ]*--[-|: ]*")


@define
class Heading:
    text: str


@define
class Paragraph:
    text: str
    marker: str = ""  # of an item in a list


@define
class Table:
    rows: list[list[str]]  # the first names the columns


Block = Heading | Paragraph | Table


@define
class Chapter:
    title: str
    blocks: list[Block] = Factory(list)


@define
class Book:
    title: str
    ruleset: str  # empty for a book that every rule set shares
    chapters: list[Chapter] = Factory(list)


def with_neighbours(blocks: list[Block]) -> Iterator[tuple[Block, bool]]:
    """Each block, and whether it carries on a list."""
    listing = False
    for block in blocks:
        item = isinstance(block, Paragraph) and bool(block.marker)
        yield block, listing and item
        listing = item


def _add(blocks: list[Block], line: str, runs_on: bool) -> None:
    last = blocks[-1] if blocks and runs_on else None
    if line.startswith("### "):
        blocks.append(Heading(line[4:]))
    elif line.startswith("|"):
        cells = [cell.strip() for cell in line[1:].removesuffix("|").split("|")]
        if not isinstance(last, Table):
            blocks.append(Table([cells]))
        elif len(cells) != len(last.rows[0]):
            raise ValueError(f"this row has {len(cells)} cells, and the first has {len(last.rows[0])}")
        elif not _TABLE_RULE.fullmatch(line):
            last.rows.append(cells)
    elif item := _ITEM.fullmatch(line):
        marker, text = item.groups("")
        if isinstance(last, Paragraph) and not marker:
            last.text += f" {text.strip()}"
        else:
            blocks.append(Paragraph(text.strip(), marker))


def parse(path: Path, lines: Iterable[tuple[int, str]], ruleset: str) -> Book:
    book, runs_on = Book("", ruleset), False
    for number, line in lines:
        try:
            if line.startswith("# ") and not book.title:
                book.title = line[2:]
            elif line.startswith("## "):
                book.chapters.append(Chapter(line[3:]))
            elif line and not book.chapters:
                raise ValueError("text must follow a '## Chapter' line")
            elif line:
                _add(book.chapters[-1].blocks, line, runs_on)
        except ValueError as error:
            raise UserError(f"{path}: line {number}: {error}") from error
        runs_on = bool(line)
    if not (book.title and book.chapters):
        raise UserError(f"{path}: it needs a '# Title' line and a '## Chapter' line")
    return book
