"""A TOML file that the player and the game both write: its size, its format, and changing one entry."""

import codecs
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

lazy import tomlkit  # 30 ms, so only a change pays for it
lazy from tomlkit.items import InlineTable

from atz_rogue.content.files import load
from atz_rogue.core.errors import UserError
from atz_rogue.core.names import slug
from atz_rogue.storage.files import write_whole

MOST_BYTES = 64_000

Table = MutableMapping[str, Any]
Migrations = Mapping[int, Callable[[Table], None]]
"""For each old format, what turns it into the next. The current format is one more than the last here."""


def spelling(name: str) -> str:
    """The same for every way of writing one name."""
    return slug(name).replace("_", "").replace("color", "colour")


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Say where a mistake lies. Nested, these give the file and then the key."""
    try:
        yield
    except (ValueError, UserError) as error:
        raise UserError(f"{place}: {error}") from error


def _name_in(table: Table, name: str) -> str:
    return next((typed for typed in table if spelling(typed) == spelling(name)), name)


def _migrate(table: Table, migrations: Migrations) -> None:
    name, current = _name_in(table, "format"), len(migrations) + 1
    given = str(table.get(name, 1)).strip()
    if not (given.isdecimal() and int(given)):
        raise ValueError(f"format: expected {current}, not {given!r:.40}")
    if int(given) > current:
        raise ValueError(f"format: {given:.40} is for a newer version of the game; this one reads {current}")
    for old in range(int(given), current):
        migrations[old](table)
        table[name] = old + 1


def read(path: Path, migrations: Migrations) -> dict[str, Any]:
    """Its entries, in the current format. A file that does not exist has none."""
    try:
        size = path.stat().st_size
    except FileNotFoundError, NotADirectoryError:
        return {}
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    if not path.is_file():
        raise UserError(f"{path}: not a file")
    if size > MOST_BYTES:
        raise UserError(f"{path}: {size:,} bytes is too large; the limit is {MOST_BYTES:,}")
    table = load(path.absolute(), dict[str, Any])
    with blaming(path):
        _migrate(table, migrations)
    table.pop("format", None)
    return table


def _put(table: Table, names: tuple[str, ...], value: object, inline: bool = False) -> None:
    name, *rest = names
    name = _name_in(table, name)
    if rest:
        if name not in table:
            table[name] = tomlkit.inline_table() if inline else tomlkit.table(len(rest) > 1)
        # Under a name written "a.b = c" or "a = { b = c }", a new [section] would not be TOML for it.
        dotted = any(key and key.is_dotted() and key.key == name for key, _ in getattr(table, "body", ()))
        _put(table[name], tuple(rest), value, inline or dotted or isinstance(table[name], InlineTable))
    elif value is None:
        table.pop(name, None)
    elif isinstance(table.get(name), Mapping):  # a line copied from the standard keys
        _put(table[name], ("keys",), value)
    elif isinstance(listed := table.get(name), list) and isinstance(value, list):
        # Item by item, since a long list may have a comment on each line.
        for index in reversed(range(len(listed))):
            if listed[index] not in value:
                del listed[index]
        for index, item in enumerate(value):
            if item not in listed:
                listed.insert(index, item)
        if listed != value:
            table[name] = value
    else:
        table[name] = value


def amend(
    path: Path,
    changes: Mapping[tuple[str, ...], object],
    blank: str,
    migrations: Migrations,
    check: Callable[[dict[str, Any]], object],
) -> None:
    """Change only these entries, leaving every comment. None removes one, and a new file starts as `blank`.

    The player may have edited the file since launch, so it is read again, and `check` has to accept it
    both before and after. Otherwise it is left as it is.
    """
    entries = read(path, migrations)
    with blaming(path):
        check(entries)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        before = path.read_bytes() if path.exists() else blank.encode()
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    with blaming(path):
        document = tomlkit.parse(before.decode("utf-8-sig").replace("\r\n", "\n"))
        _migrate(document, migrations)
        for names, value in changes.items():
            _put(document, names, value)
        text = tomlkit.dumps(document)
        check({k: v for k, v in tomlkit.parse(text).unwrap().items() if spelling(k) != "format"})
    mark = codecs.BOM_UTF8 * before.startswith(codecs.BOM_UTF8)
    text = text.replace("\n", "\r\n") if b"\r\n" in before else text
    write_whole(path.resolve(), mark + text.encode())  # it may be a link into the player's dotfiles
