"""Filling in a source of the reference. docs/architecture.md describes the format."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from atz_rogue.content.weapons import weapons
from atz_rogue.core.errors import UserError

Sources = Mapping[str, Callable[[], Any]]
"""What a path can start from. Each is loaded only if it is used."""

_FIELD = re.compile(r"\{([^{}:?]+)(\?)?(?::([^{}]+))?\}")
_LOOP = re.compile(r"@for (\S+)(?: if (.+))?")
_WORDS = re.compile(r"@words (\w+): (.+)")
_ABSENT = "-"


class _Entry(NamedTuple):
    """One turn of a loop."""

    number: int
    key: str
    value: Any


def _name(key: object) -> str:
    return weapons()[key].name if isinstance(key, str) and key in weapons() else str(key).replace("_", " ")


def _title(key: object) -> str:
    return _name(key)[:1].upper() + _name(key)[1:]


_STYLES: dict[str, Callable[[Any], str]] = {"name": _name, "title": _title, "signed": "{:+}".format}


def _inside(value: Any, part: str) -> Any:
    if isinstance(value, Mapping):
        found = [item for key, item in value.items() if str(key) == part]
    elif isinstance(value, list | tuple) and part.isdecimal():
        found = list(value[int(part) :][:1])
    else:
        found = [getattr(value, part)] if hasattr(value, part) and not part.startswith("_") else []
    if not found:
        raise LookupError(f"there is no {part!r}")
    return found[0]


class _Template:
    def __init__(self, sources: Sources, text: Callable[[str], str]) -> None:
        self._sources, self._text = sources, text
        self._words: dict[str, dict[str, str]] = {}
        self._loop: list[_Entry] | None = None

    def _find(self, path: str, entry: _Entry | None) -> Any:
        if entry and path in ("key", "n", "."):
            return {"key": entry.key, "n": entry.number, ".": entry.value}[path]
        first, *parts = (entry.key if entry and part == "$" else part for part in path.split("."))
        if first == "text":
            return self._text(".".join(parts))
        value = entry.value if entry and not first else _inside(self._sources, first)()
        for part in parts:
            value = _inside(value, part)
        return value

    def _optional(self, path: str, entry: _Entry | None) -> Any:
        try:
            return self._find(path, entry)
        except LookupError:
            return None

    def _show(self, value: Any, style: str) -> str:
        if style == "span":
            return "-".join(map(str, dict.fromkeys(value)))
        if style.startswith("="):
            return style[1:] if value else ""
        if isinstance(value, list | tuple):
            return ", ".join(self._show(item, style) for item in value)
        if style in self._words:
            return str(_inside(self._words[style], str(value)))
        if style:
            return str(_inside(_STYLES, style)(value))
        if not isinstance(value, str | int | float):
            raise LookupError("this is not a number, a word or a list of them")
        return f"{value:g}" if isinstance(value, float) else str(value)

    def _fill(self, line: str, entry: _Entry | None) -> str:
        def field(match: re.Match[str]) -> str:
            path, optional, style = match.groups("")
            try:
                value = self._optional(path, entry) if optional else self._find(path, entry)
                return _ABSENT if optional and value is None else self._show(value, style)
            except (LookupError, TypeError, ValueError) as error:
                raise LookupError(f"{match[0]}: {error}") from error

        return _FIELD.sub(field, line)

    def _entries(self, path: str, conditions: str) -> list[_Entry]:
        table = self._find(path, None)
        if not isinstance(table, Mapping | list | tuple):
            raise LookupError(f"{path} is not a table or a list")
        pairs = table.items() if isinstance(table, Mapping) else enumerate(table)
        entries = [_Entry(number, str(key), value) for number, (key, value) in enumerate(pairs, 1)]
        for condition in filter(None, conditions.split(" and ")):
            wanted, tested = not condition.startswith("not "), condition.removeprefix("not ")
            entries = [entry for entry in entries if bool(self._optional(tested, entry)) is wanted]
        if not entries:
            raise LookupError(f"nothing in {path} is left to list")
        return entries

    def expand(self, line: str) -> list[str]:
        if loop := _LOOP.fullmatch(line):
            self._loop = self._entries(*loop.groups(""))
        elif words := _WORDS.fullmatch(line):
            pairs = (pair.partition("=") for pair in words[2].split(";"))
            self._words.setdefault(words[1], {}).update({k.strip(): word.strip() for k, _, word in pairs})
        elif line.startswith("@"):
            raise LookupError("expected '@for PATH' or '@words NAME: key = word; ...'")
        else:
            entries, self._loop = self._loop, None
            return [self._fill(line, entry) for entry in entries] if entries else [self._fill(line, None)]
        return []


def expand(path: Path, sources: Sources, text: Callable[[str], str]) -> Iterator[tuple[int, str]]:
    """Plain Markdown, each line with the number of the line that it came from."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeDecodeError) as error:
        raise UserError(f"{path}: cannot be read as UTF-8 text") from error
    template = _Template(sources, text)
    for number, line in enumerate(lines, 1):
        try:
            yield from ((number, filled) for filled in template.expand(line.rstrip()))
        except LookupError as error:
            raise UserError(f"{path}: line {number}: {error}") from error
