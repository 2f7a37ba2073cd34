"""Which key gives which command, and how to tell the player so."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from atz_rogue.content.files import DATA, load
from atz_rogue.core.errors import UserError
from atz_rogue.core.names import resolve
from atz_rogue.ui import palette
from atz_rogue.ui.backend import NAMED_KEYS, RESERVED_KEYS
from atz_rogue.ui.text import Run

_FILE = "keys.toml"
_USED_WITH_MOVE = ("map", "aim", "drive", "cursor")
_LABELS = {
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "delete": "Del",
}
_SPELLED_OUT = {label.casefold(): name for name, label in _LABELS.items()}

Bindings = dict[str, dict[str, tuple[str, ...]]]
"""Keys by context and command."""


def key_label(key: str) -> str:
    """A key as it is printed on a keyboard."""
    return key if len(key) == 1 else "+".join(_LABELS.get(part, part.title()) for part in key.split("+"))


def character_of(key: str) -> str:
    """What a key types in a text field, if anything."""
    return " " if key == "space" else key if len(key) == 1 else ""


class Keymap:
    def __init__(self, bindings: Bindings, descriptions: dict[str, dict[str, str]]) -> None:
        self._bindings = bindings
        self._descriptions = descriptions
        self._hints = lru_cache(self._hint_runs)  # one is wanted on every key
        self._commands = {
            context: {key: command for command, keys in commands.items() for key in keys}
            for context, commands in bindings.items()
        }

    def command(self, key: str | None, *contexts: str) -> str | None:
        """What `key` does in the first of `contexts` that binds it."""
        for context in contexts:
            if key and key in self._commands[context]:
                return self._commands[context][key]
        return None

    def keys(self, context: str, command: str) -> tuple[str, ...]:
        return self._bindings[context].get(command, ())

    def label(self, context: str, command: str) -> str:
        """The command's first key, or "" if the player has unbound it."""
        keys = self.keys(context, command)
        return key_label(keys[0]) if keys else ""

    def hints(self, context: str, *commands: str | tuple[str, str]) -> list[Run]:
        """A hint line. Each of `commands` is a name, or a name and the words to show for it.

        A name alone shows its description up to the first colon. "more/fewer" shows two keys as one hint.
        """
        return list(self._hints(context, commands))

    def _hint_runs(self, context: str, commands: tuple[str | tuple[str, str], ...]) -> list[Run]:
        runs: list[Run] = []
        for entry in commands:
            names, words = (entry, "") if isinstance(entry, str) else entry
            together = names.split("/")
            words = words or self._descriptions[context][together[0]].partition(":")[0]
            if keys := "/".join(filter(None, (self.label(context, name) for name in together))):
                runs += [(keys, palette.ACCENT), (f" {words}   ", palette.DIM)]
        return runs

    def help_rows(self, context: str) -> list[tuple[str, str]]:
        """All the keys of each bound command, and its description."""
        return [
            (" ".join(map(key_label, keys)), self._descriptions[context][command])
            for command, keys in self._bindings[context].items()
            if keys
        ]


def load_keymap(override: Path | None = None) -> Keymap:
    """The standard keys, with any commands that the file `override` rebinds. It need not exist."""
    standard = load(_FILE, dict[str, dict[str, Any]])
    descriptions = {
        context: {command: entry["does"] for command, entry in commands.items()}
        for context, commands in standard.items()
    }
    bindings: Bindings = {context: dict.fromkeys(commands, ()) for context, commands in standard.items()}
    _bind(bindings, standard, DATA / _FILE)
    if override and override.exists():
        _bind(bindings, load(override.absolute(), dict[str, dict[str, Any]]), override)
    return Keymap(bindings, descriptions)


def _bind(bindings: Bindings, file: dict[str, dict[str, Any]], source: Path) -> None:
    try:
        for typed_context, entries in file.items():
            context = _one_of(typed_context, bindings, "section")
            for typed_command, entry in entries.items():
                command = _one_of(typed_command, bindings[context], f"{context} command")
                try:
                    bindings[context][command] = _keys_in(entry, typing=context == "typing")
                except ValueError as error:
                    raise ValueError(f"{context}.{command}: {error}") from error
        for context in bindings:
            _refuse_clashes(bindings, ("move", context) if context in _USED_WITH_MOVE else (context,))
    except ValueError as error:
        raise UserError(f"{source}: {error}") from error


def _one_of(name: str, known: Iterable[str], what: str) -> str:
    return name if name in known else resolve(name, known, what)


def _keys_in(entry: object, typing: bool) -> tuple[str, ...]:
    """One key, a list of them, or a line copied from the standard file."""
    keys = entry.get("keys") if isinstance(entry, dict) else entry
    listed: list[Any] = keys if isinstance(keys, list) else [keys]
    names = tuple(dict.fromkeys(map(_key_named, listed)))
    for name in names:
        if typing and character_of(name):
            raise ValueError(f"{name!r} would type itself")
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


def _refuse_clashes(bindings: Bindings, contexts: Iterable[str]) -> None:
    owners: dict[str, str] = {}
    for context in contexts:
        for command, keys in bindings[context].items():
            for key in keys:
                if key in owners:
                    raise ValueError(f"key {key!r} is bound to both {owners[key]} and {context}.{command}")
                owners[key] = f"{context}.{command}"
