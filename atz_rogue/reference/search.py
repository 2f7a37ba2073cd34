"""Finding words in the reference."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from atz_rogue.reference.books import Book, Chapter, Heading, Paragraph


class Passage(NamedTuple):
    book: Book
    chapter: Chapter
    section: str
    place: tuple[int, int]  # the block, and the row if it is a table
    text: str
    term: str  # what it defines, if anything


def _passages(book: Book, chapter: Chapter) -> Iterator[Passage]:
    section = ""
    yield Passage(book, chapter, section, (0, 0), chapter.title, chapter.title)
    for index, block in enumerate(chapter.blocks):
        if isinstance(block, Heading):
            section = block.text
            yield Passage(book, chapter, section, (index, 0), section, section)
        elif isinstance(block, Paragraph):
            terms = " ".join(block.text.split("**")[1::2])
            yield Passage(book, chapter, section, (index, 0), block.text, terms)
        else:
            for number, row in enumerate(block.rows):
                cells = (f"{head}: {cell}" for head, cell in zip(block.rows[0][1:], row[1:], strict=True))
                text = "; ".join((row[0], *(cells if number else row[1:])))
                yield Passage(book, chapter, section, (index, number), text, row[0])


def patterns(query: str) -> list[re.Pattern[str]]:
    """Each word of the query, as the start of a word."""
    return [re.compile(rf"(?<!\w){re.escape(word)}", re.IGNORECASE) for word in query.split()]


def search(books: Sequence[Book], query: str, in_play: str) -> list[Passage]:
    """The best passage of each section that has every word: definitions first, and other rules last."""
    words, phrase = patterns(query), " ".join(query.casefold().split())

    def holds_all(text: str) -> bool:
        return all(word.search(text) for word in words)

    def rank(passage: Passage) -> tuple[bool, ...]:
        return (
            passage.book.ruleset not in ("", in_play),
            not holds_all(passage.term),
            phrase not in passage.text.casefold(),
            passage.text != passage.term,
        )

    everything = (p for book in books for chapter in book.chapters for p in _passages(book, chapter))
    best: dict[tuple[str, ...], Passage] = {}
    for found in sorted((p for p in everything if words and holds_all(p.text)), key=rank):
        best.setdefault((found.book.title, found.chapter.title, found.section), found)
    return list(best.values())
