"""Reading a JSON file that may come from anyone, and bringing an older format up to date."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from atz_rogue.core.errors import UserError

MOST_BYTES = 16 << 20
_MOST_VALUES = 1_000_000  # each may take 100 bytes once it is parsed

Document = dict[str, Any]


def read_bytes(path: Path, noun: str, most: int = MOST_BYTES) -> bytes:
    try:
        size = path.stat().st_size
        if not path.is_file():  # a pipe or a device might never end
            raise UserError(f"{path}: not a file")
        if size > most:
            raise UserError(f"{path}: too large to be a {noun}, which has at most {most >> 20} MB")
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error


def refuse_vast(data: bytes, source: object, noun: str, most: int = _MOST_VALUES) -> None:
    if len(data) > most and sum(map(data.count, (b",", b"[", b"{"))) > most:
        raise UserError(f"{source}: too large to be a {noun}: it holds over {most:,} values")


def parse(data: bytes, source: object, noun: str) -> Document:
    refuse_vast(data, source, noun)
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise UserError(f"{source}: cut short, damaged or not a {noun}") from error
    if not isinstance(document, dict):
        raise UserError(f"{source}: not a {noun}")
    return document


def read_json(path: Path, noun: str, most: int = MOST_BYTES) -> Document:
    return parse(read_bytes(path, noun, most), path, noun)


class Format(NamedTuple):
    kind: str
    noun: str
    migrations: tuple[Callable[[Document], None], ...] = ()  # the first edits format 1 into format 2

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    @property
    def heading(self) -> Document:
        return {"kind": self.kind, "format": self.version}

    def require(self, document: Document, source: object) -> None:
        """Refuse a file of another kind, or of a format that this release does not know."""
        version = document.get("format")
        if document.get("kind") != self.kind:
            raise UserError(f"{source}: not a {self.noun}")
        if type(version) is not int or version < 1:
            raise UserError(f"{source}: unknown format; this game reads format {self.version}")
        if version > self.version:
            newer = f"format {version!s:.20} needs a newer version of the game"
            raise UserError(f"{source}: {newer}; this reads {self.version}")

    def upgraded(self, document: Document, source: object) -> Document:
        """In today's format. The file itself stays as it is until the game next writes it."""
        self.require(document, source)
        try:
            for migrate in self.migrations[document["format"] - 1 :]:
                migrate(document)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise UserError(f"{source}: damaged: it is not in the format that it claims") from error
        return document | self.heading
