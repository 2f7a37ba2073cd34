"""Safe file names, and writing a file whole or not at all."""

import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote

from atz_rogue.core.errors import UserError

_RESERVED = '%/\\:*?"<>|'
_DEVICE = re.compile(r"(?ai)(con|prn|aux|nul|com\d|lpt\d) *(\.|$)")  # to Windows, whatever suffix follows
_MOST_BYTES = 200  # file systems allow 255, and a suffix has to fit


def stem_of(name: str) -> str:
    """The file name for a campaign's name. It reads back exactly, so different names never collide."""
    stem = "".join(
        letter if letter.isprintable() and letter not in _RESERVED else quote(os.fsencode(letter), safe="")
        for letter in name
    )
    if stem.startswith(".") or _DEVICE.match(stem):
        stem = f"%{ord(stem[0]):02X}{stem[1:]}"
    if not name.strip():
        raise UserError("a campaign needs a name")
    if len(stem.encode()) > _MOST_BYTES:
        raise UserError("that name is too long for a file")
    return stem


def name_of(stem: str) -> str:
    return unquote(stem, errors="surrogateescape")


def write_whole(path: Path, data: bytes, *, durable: bool = False) -> None:
    """Replace `path` in one step. `durable` also waits for the disk, to outlast a power cut."""
    draft = path.with_name(f"{path.name}.tmp")
    try:
        draft.unlink(missing_ok=True)  # whatever a killed game left, or another is writing now
        with draft.open("xb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise UserError(f"could not write {path.name}: {error.strerror} ({path.parent})") from error
