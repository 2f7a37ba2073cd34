"""The game's words, from TOML files of nested tables: `[did]` `reload = "..."` is "did.reload"."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from atz_rogue.content.files import DATA, load
from atz_rogue.core.errors import UserError


def _flattened(file: str, table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(file, value, f"{prefix}{key}.")
        elif isinstance(value, str):
            yield prefix + key, value
        else:
            raise UserError(f"{DATA / file}: {prefix}{key}: expected text, not {value!r:.40}")


@cache
def _lines(file: str) -> dict[str, tuple[str, str]]:
    return {key: (line, file) for key, line in _flattened(file, load(file, dict[str, Any]))}


class Wording:
    """Lines from several files, the later overriding the earlier."""

    def __init__(self, *files: str) -> None:
        self._files = files
        self._lines = {key: line for file in files for key, line in _lines(file).items()}
        self._fixed: dict[str, str] = {}  # every frame asks for dozens

    def __contains__(self, key: str) -> bool:
        return key in self._lines

    def __call__(self, key: str, /, **values: object) -> str:
        if values:
            return self.variant(key, 0, **values)
        if key not in self._fixed:
            self._fixed[key] = self.variant(key, 0)
        return self._fixed[key]

    def variant(self, key: str, number: int, /, **values: object) -> str:
        """One of a line's alternatives, which are written "this|that"."""
        if key not in self._lines:
            raise UserError(f"{DATA / self._files[0]}: the line {key} is missing")
        line, file = self._lines[key]
        try:
            choices = line.split("|")
            return choices[number % len(choices)].format_map(values)
        except (KeyError, ValueError, IndexError, AttributeError) as error:
            raise UserError(f"{DATA / file}: {key}: cannot fill in {error}") from error
