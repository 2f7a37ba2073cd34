"""The Settings screen, and its page of standing answers."""

from atz_rogue.content.text import Wording
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Draw
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.learned import forget_hints
from atz_rogue.ui.settings.answers import BOOKS, SHARED, Question, questions
from atz_rogue.ui.settings.file import change, change_answer
from atz_rogue.ui.settings.rebinding import rebind_keys
from atz_rogue.ui.settings.record import CHOICES, SWITCH, Settings
from atz_rogue.ui.settings.words import saving, say
from atz_rogue.ui.widgets import Row, choose

_VALUE_WIDTH = 12  # keeps the box still as its values change


def _setting_row(settings: Settings, name: str) -> Row:
    value = say(f"choice.{settings.chosen(name)}").ljust(_VALUE_WIDTH)
    return Row(say(f"setting.{name}.name"), [[(value, palette.BRIGHT)]], detail=say(f"setting.{name}.does"))


def _ask_setting(display: Display, name: str, backdrop: Draw) -> None:
    """One with two values just switches."""
    choices = CHOICES[name]
    current = choices.index(display.settings.chosen(name))
    rows, title = [say(f"choice.{choice}") for choice in choices], say(f"setting.{name}.name")
    chosen = 1 - current if len(rows) == 2 else choose(display, title, rows, start=current, backdrop=backdrop)
    if chosen is not None:
        with saving(display, backdrop):
            change(display.settings, name, choices[chosen])


def show_settings(display: Display, backdrop: Draw) -> None:
    display, settings = display.bare, display.settings  # a race's restart key must be free to be rebound
    names = [name for name in CHOICES if name != ("screen_reader" if settings.window else "font")]
    about = [say("about"), *(["", say("intro", folder=settings.folder)] if settings.folder else [])]
    chosen: int | None = 0
    forgotten = False
    while chosen is not None:
        rows = [_setting_row(settings, name) for name in names]
        rows += [Row(say(f"{name}.name"), detail=say(f"{name}.does")) for name in ("answers", "keys")]
        rows.append(Row(say("forget.name"), [say("forget.done") * forgotten], detail=say("forget.does")))
        chosen = choose(display, say("title"), rows, start=chosen, backdrop=backdrop, about=about)
        if chosen == len(names):
            _standing_answers(display, backdrop)
        elif chosen == len(names) + 1:
            rebind_keys(display, backdrop)
        elif chosen == len(names) + 2:
            forgotten = True
            if settings.folder:
                forget_hints(settings.folder)
        elif chosen is not None:
            _ask_setting(display, names[chosen], backdrop)


def _words(book: str) -> Wording:
    return Wording("text/encounter.toml", *[f"rulesets/{book}/text.toml"] * (book != SHARED))


def _option(book: str, question: Question, choice: str | None) -> tuple[str, str]:
    """Its name, and what it does."""
    if choice is None:
        return say("answers.unset"), say("answers.unset_does")
    words, key = _words(book), f"option.{question.verb}.{question.prefix}"
    if question.prefix and tuple(question.choices) == SWITCH:  # worded for a list of tick boxes
        return say(f"choice.{choice}"), words(f"{key}on.does") if choice == "on" else ""
    return words(f"{key}{choice}.name"), words(f"{key}{choice}.does")


def _standing_answers(display: Display, backdrop: Draw) -> None:
    settings = display.settings
    listed = [(book, name, question) for book in BOOKS for name, question in questions(book).items()]

    def given(book: str, name: str) -> str | None:
        return settings.answers.get(book, {}).get(name)

    def row(book: str, name: str, question: Question) -> Row:
        value = _option(book, question, given(book, name))[0]
        ink = palette.BRIGHT if given(book, name) else palette.DIM
        rules = say("answers.all") if book == SHARED else _words(book)("name")
        return Row(question.name, [rules, [(value.ljust(_VALUE_WIDTH), ink)]])

    def pick(start: int) -> int | None:
        rows, intro = [row(*each) for each in listed], say("answers.intro")
        return choose(display, say("answers.title"), rows, intro=intro, start=start, backdrop=backdrop)

    chosen: int | None = 0
    while (chosen := pick(chosen or 0)) is not None:
        book, name, question = listed[chosen]
        choices = [None, *question.choices]
        rows = [Row(label, detail=does) for label, does in (_option(book, question, c) for c in choices)]
        start = choices.index(given(book, name))
        if (index := choose(display, question.name, rows, start=start, backdrop=backdrop)) is not None:
            with saving(display, backdrop):
                change_answer(settings, book, name, choices[index])
