"""The rules reference on screen: its contents, a chapter at a time, and the search."""

import re
from collections.abc import Sequence

from atz_rogue.content.text import Wording
from atz_rogue.core.errors import UserError
from atz_rogue.reference.books import Book, Chapter, Heading
from atz_rogue.reference.library import books
from atz_rogue.reference.search import Passage, patterns, search
from atz_rogue.rulesets import RULESETS
from atz_rogue.ui.canvas import Draw
from atz_rogue.ui.display import Display
from atz_rogue.ui.typesetting import styled, typeset
from atz_rogue.ui.widgets import Row, ask_text, choose, page
from atz_rogue.ui.widgets.window import PROSE_WIDTH

_ROWS_ABOVE = 10  # a match deep in a table is shown with this much before it


def _summary(chapter: Chapter) -> str:
    headings = [block.text for block in chapter.blocks if isinstance(block, Heading)]
    return ", ".join(headings)


class _Reader:
    def __init__(self, display: Display, in_play: str, backdrop: Draw | None) -> None:
        self._display, self._in_play, self._backdrop = display, in_play, backdrop
        self._books = books(in_play)
        self._words = Wording("text/reference.toml")

    def contents(self, shelf: Sequence[Book], others: Sequence[Book] = ()) -> None:
        """The chapters of `shelf`, and a row for each of the other books."""
        words, chapters = self._words, [(book, chapter) for book in shelf for chapter in book.chapters]
        key = next(iter(self._display.keymap.keys("reference", "search")), "")
        rows = [Row(words("search"), key=key, detail=words("search_does"))]
        rows += [
            Row(c.title, [book.title * (c is book.chapters[0])], detail=_summary(c)) for book, c in chapters
        ]
        rows += [Row(f"{book.title}…", detail=", ".join(c.title for c in book.chapters)) for book in others]
        chosen: int | None = 0
        while (chosen := self._choose(words("title"), rows, chosen)) is not None:
            if chosen > len(chapters):
                self.contents([others[chosen - 1 - len(chapters)]])
            elif not chosen or self._read(*chapters[chosen - 1]):
                self._search()

    def _choose(self, title: str, rows: Sequence[Row], start: int | None) -> int | None:
        about = self._words("about")
        return choose(self._display, title, rows, start=start or 0, backdrop=self._backdrop, about=about)

    def _read(
        self,
        book: Book,
        chapter: Chapter,
        at: tuple[int, int] = (0, 0),
        marks: Sequence[re.Pattern[str]] = (),
    ) -> bool:
        """True if the player left it to search."""
        lines, places = typeset(chapter, PROSE_WIDTH, marks)
        start = max(places.get((at[0], 0), 0) - 2, places.get(at, 0) - _ROWS_ABOVE, 0)
        title, leave = f"{book.title}: {chapter.title}", ("reference", "search")
        about = self._words("about")
        return page(
            self._display, title, lines, start=start, backdrop=self._backdrop, about=about, link=leave
        )

    def _find(self, query: str) -> list[Passage]:
        return search(self._books, query, self._in_play)

    def _search(self) -> None:
        words = self._words

        def problem(query: str) -> str | None:
            return words("nothing_found") if query and not self._find(query) else None

        while query := ask_text(
            self._display, words("ask"), intro=words("search_does"), validate=problem, backdrop=self._backdrop
        ):
            if not self._browse(query):
                return

    def _browse(self, query: str) -> bool:
        """True if the player wants another search."""
        found, marks = self._find(query), patterns(query)
        rows = [
            Row(hit.section or hit.chapter.title, [hit.book.title], detail=[styled(hit.text, marks=marks)])
            for hit in found
        ]
        chosen: int | None = 0
        while (chosen := self._choose(self._words("found", query=query), rows, chosen)) is not None:
            if self._read(found[chosen].book, found[chosen].chapter, found[chosen].place, marks):
                return True
        return False


def show_reference(display: Display, in_play: str = "", backdrop: Draw | None = None) -> None:
    in_play = in_play or RULESETS[0]
    try:
        library = books(in_play)
    except UserError as error:  # a slip in the reference must not end the game
        page(display, Wording("text/reference.toml")("title"), str(error), backdrop=backdrop)
        return
    others = [book for book in library if book.ruleset not in ("", in_play)]
    _Reader(display, in_play, backdrop).contents(library[: len(library) - len(others)], others)
