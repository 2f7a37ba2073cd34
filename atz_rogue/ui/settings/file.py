"""settings.toml, in the saves folder."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from atz_rogue.content.files import DATA
from atz_rogue.core.names import resolve
from atz_rogue.ui.settings import document
from atz_rogue.ui.settings.answers import BOOKS, questions
from atz_rogue.ui.settings.document import Migrations, blaming, spelling
from atz_rogue.ui.settings.record import CHOICES, SWITCH, Settings

FILE = "settings.toml"
MIGRATIONS: Migrations = {}

_SWITCHED = {"true": "on", "yes": "on", "false": "off", "no": "off"}


def named(typed: str, known: Iterable[str], what: str) -> str:
    """As `resolve`, and in American spelling too."""
    names = list(known)
    return next((name for name in names if spelling(name) == spelling(typed)), None) or resolve(
        typed, names, what
    )


def _choice(value: object, choices: tuple[str, ...]) -> str:
    if not isinstance(value, str | int):
        raise ValueError(f"expected one of {', '.join(choices)}, not {value!r:.40}")
    typed = str(value)[:40]
    if spelling(typed) in _SWITCHED and _SWITCHED[spelling(typed)] in choices:
        return _SWITCHED[spelling(typed)]
    return named(typed, choices, "value")


def _entries(table: object, known: Iterable[str], what: str) -> Iterator[tuple[str, Any]]:
    if not isinstance(table, Mapping):
        raise ValueError(f"expected a section that names a {what}, not {table!r:.40}")
    seen = set()
    for typed, value in table.items():
        if what != "setting" and spelling(typed) in map(spelling, CHOICES):
            raise ValueError(f"{typed} belongs at the top of the file, above every [section]")
        if (name := named(typed[:40], known, what)) in seen:
            raise ValueError(f"{name} is given twice")
        seen.add(name)
        yield name, value


def _answers(table: object) -> Iterator[tuple[str, dict[str, str]]]:
    with blaming("answers"):
        books = list(_entries(table, BOOKS, "rule set"))
    for book, entries in books:
        with blaming(f"answers.{book}"):
            answers = dict(_entries(entries, questions(book), "question"))
        for name, value in answers.items():
            with blaming(f"answers.{book}.{name}"):
                answers[name] = _choice(value, tuple(questions(book)[name].choices))
        yield book, answers


def _settings_in(table: Mapping[str, Any]) -> Settings:
    if "keys" in table:
        raise ValueError("keys: they belong in keys.toml, beside this file")
    settings = Settings()
    for name, value in _entries(table, (*CHOICES, "answers"), "setting"):
        if name == "answers":
            settings.answers = dict(_answers(value))
        else:
            with blaming(name):
                settings.choose(name, _choice(value, CHOICES[name]))
    return settings


def load_settings(folder: Path) -> Settings:
    table = document.read(folder / FILE, MIGRATIONS)
    with blaming(folder / FILE):
        settings = _settings_in(table)
    settings.folder = folder
    return settings


def _keep(settings: Settings, names: tuple[str, ...], value: object) -> None:
    """One entry at a time, so that a flag given for this sitting never gets into the file."""
    if settings.folder:
        blank = (DATA / FILE).read_text(encoding="utf-8")
        document.amend(settings.folder / FILE, {names: value}, blank, MIGRATIONS, _settings_in)


def change(settings: Settings, name: str, choice: str) -> None:
    """It takes effect even if it then cannot be written."""
    settings.choose(name, choice)
    _keep(settings, (name,), choice == "on" if CHOICES[name] is SWITCH else choice)


def change_answer(settings: Settings, book: str, name: str, choice: str | None) -> None:
    answers = settings.answers.setdefault(book, {})
    answers.pop(name, None)
    answers |= {name: choice} if choice else {}
    _keep(settings, ("answers", book, name), choice)
