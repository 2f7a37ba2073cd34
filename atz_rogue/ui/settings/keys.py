"""The standard keys, and keys.toml in the saves folder, which changes some of them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from atz_rogue.content.files import load
from atz_rogue.core.names import resolve
from atz_rogue.ui.backend import NAMED_KEYS, RESERVED_KEYS
from atz_rogue.ui.settings import document
from atz_rogue.ui.settings.document import Migrations, blaming

FILE = "keys.toml"
MIGRATIONS: Migrations = {}

LABELS = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "delete": "Del"}
ROW_KEYS = ("title", "camp", "chronicle", "outfit", "pursuit", "setup", "raid", "shop", "recruit", "question")
"""The contexts whose commands are rows of a menu. Each has one key, which is shown beside it."""

_ALSO_HEARD = dict.fromkeys(("map", "aim", "drive", "cursor"), "move") | dict.fromkeys(
    (*ROW_KEYS, "reference"), "menu"
)

Command = tuple[str, str]
"""A context, and a command in it."""

Bindings = dict[str, dict[str, tuple[str, ...]]]
"""Keys by context and command."""

_BLANK = """\
# The commands whose keys you have changed. A command takes one key, or a list such as ["x", "f2"].
format = 1
"""
_SPELLED_OUT = {label.casefold(): name for name, label in LABELS.items()}


@cache
def _standard() -> dict[str, dict[str, dict[str, Any]]]:
    return load(FILE, dict[str, Any])


def standard_keys(context: str, command: str) -> tuple[str, ...]:
    return tuple(_standard()[context][command]["keys"])


def standard_descriptions() -> dict[str, dict[str, str]]:
    return {
        context: {command: entry["does"] for command, entry in commands.items()}
        for context, commands in _standard().items()
    }


def rivals(bindings: Bindings, context: str, command: str, key: str) -> Iterator[Command]:
    """The other commands that have `key`, on any screen where this one works."""
    for other, commands in bindings.items():
        if context in (other, _ALSO_HEARD.get(other)) or other == _ALSO_HEARD.get(context):
            for name, keys in commands.items():
                if key in keys and (other, name) != (context, command):
                    yield other, name


def read_bindings(override: Path | None) -> Bindings:
    table = document.read(override, MIGRATIONS) if override else {}
    with blaming(override):
        return _bindings_with(table)


def keep_bindings(folder: Path, changes: dict[Command, tuple[str, ...]]) -> None:
    entries: dict[tuple[str, ...], object] = {command: list(keys) for command, keys in changes.items()}
    document.amend(folder / FILE, entries, _BLANK, MIGRATIONS, _bindings_with)


def _bindings_with(table: Mapping[str, Any]) -> Bindings:
    standard = _standard()
    bindings = {context: {c: standard_keys(context, c) for c in standard[context]} for context in standard}
    given: list[Command] = []
    for typed_context, entries in table.items():
        context = _one_of(typed_context, bindings, "section")
        if not isinstance(entries, Mapping):
            raise ValueError(f"{context}: expected a section, such as [{context}], with commands under it")
        for typed_command, entry in entries.items():
            given.append(
                (context, command := _one_of(typed_command, bindings[context], f"{context} command"))
            )
            with blaming(f"{context}.{command}"):
                bindings[context][command] = _keys_in(entry, context)
    for context, command in given:
        for key in bindings[context][command]:
            for other, name in list(rivals(bindings, context, command, key)):
                spare = other in ROW_KEYS or standard[other][name].get("spare")
                if (other, name) in given or not spare:
                    raise ValueError(f"key {key!r} is bound to both {context}.{command} and {other}.{name}")
                bindings[other][name] = tuple(kept for kept in bindings[other][name] if kept != key)
    return bindings


def _one_of(name: str, known: Iterable[str], what: str) -> str:
    return name if name in known else resolve(name[:40], known, what)


def _keys_in(entry: object, context: str) -> tuple[str, ...]:
    """One key, a list of them, or a line copied from the standard file."""
    keys = entry.get("keys") if isinstance(entry, dict) else entry
    listed: list[Any] = keys if isinstance(keys, list) else [keys]
    names = tuple(dict.fromkeys(map(_key_named, listed)))
    for name in names:
        if context == "typing" and (len(name) == 1 or name == "space"):
            raise ValueError(f"{name!r} would type itself")
    if context in ROW_KEYS and len(names) > 1:
        raise ValueError("a row of a menu has only one key")
    return names


def _key_named(typed: object) -> str:
    if not isinstance(typed, str):
        raise ValueError('expected keys in quotes, such as "f" or ["up", "8"]')
    name = "space" if typed == " " else "".join(typed.split())
    if len(name) == 1 and name.isprintable():
        return name
    name = "+".join(_SPELLED_OUT.get(part, part) for part in name.casefold().split("+"))
    modifier, _, letter = name.partition("+")
    if modifier == "shift" and len(letter) == 1 and letter.isalpha():
        return letter.upper()
    if name in RESERVED_KEYS:
        raise ValueError(f"the terminal has its own use for {name!r}")
    return _one_of(name, NAMED_KEYS, "key")
