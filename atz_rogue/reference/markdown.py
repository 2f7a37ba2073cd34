"""The whole reference as one page of the manual."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence

from atz_rogue.reference.books import Block, Book, Heading, Paragraph, with_neighbours

COMMAND = "python -m atz_rogue.reference docs/reference.md"
_WIDTH = 118
_OPENING = f"""# Rules reference

What the game does, under each rule set. **(H)** marks a house rule. The game has the same text.

This page is generated from `data/`. Edit `data/reference/` or a rule set's `reference.md`, then run
`{COMMAND}`.

| Part | Chapters |
|---|---|"""


def _contents(books: Sequence[Book]) -> Iterator[str]:
    used: Counter[str] = Counter()

    def link(title: str) -> str:
        """As GitHub names a heading's anchor, numbering any repeats."""
        anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        used[anchor] += 1
        return f"[{title}](#{anchor}{f'-{used[anchor] - 1}' * (used[anchor] > 1)})"

    for book in books:
        part, chapters = link(book.title), []
        for chapter in book.chapters:
            chapters.append(link(chapter.title))
            for block in chapter.blocks:
                if isinstance(block, Heading):
                    link(block.text)
        yield f"| {part} | {', '.join(chapters)} |"


def _lines(block: Block) -> list[str]:
    if isinstance(block, Heading):
        return [f"#### {block.text}"]
    if isinstance(block, Paragraph):
        indent = " " * len(block.marker)
        return textwrap.wrap(
            block.marker + block.text, _WIDTH, subsequent_indent=indent, break_on_hyphens=False
        )
    head, *rows = (f"| {' | '.join(row)} |" for row in block.rows)
    return [head, "|---" * len(block.rows[0]) + "|", *rows]


def page(books: Sequence[Book]) -> str:
    lines = [_OPENING, *_contents(books)]
    for book in books:
        lines += ["", f"## {book.title}"]
        for chapter in book.chapters:
            lines += ["", f"### {chapter.title}"]
            for block, in_a_list in with_neighbours(chapter.blocks):
                lines += [""] * (not in_a_list) + _lines(block)
    return "\n".join(lines) + "\n"
