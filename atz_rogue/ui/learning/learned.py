"""What the player has been taught, kept in the saves folder as a name to a line."""

from contextlib import suppress
from pathlib import Path

from atz_rogue.core.errors import UserError
from atz_rogue.storage.files import write_whole

TUTORIAL = "tutorial"

_FILE = "learned.txt"
_MOST_BYTES = 1 << 16


def learned(folder: Path) -> set[str]:
    """A file that cannot be read only means that hints are shown again."""
    try:
        with (folder / _FILE).open("rb") as file:
            return set(file.read(_MOST_BYTES).decode(errors="replace").split())
    except OSError:
        return set()


def _write(folder: Path, names: set[str]) -> None:
    with suppress(OSError, UserError):
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(folder / _FILE, "".join(f"{name}\n" for name in sorted(names)).encode())


def learn(folder: Path, *names: str) -> None:
    """Read afresh, since another terminal may have played meanwhile."""
    _write(folder, learned(folder).union(names))


def forget_hints(folder: Path) -> None:
    _write(folder, learned(folder) & {TUTORIAL})


def is_newcomer(folder: Path) -> bool:
    """Whether nothing has ever been played to its end, or far enough to teach anything, in this folder."""
    return not (learned(folder) or any(any(folder.glob(played)) for played in ("runs", "*.save")))
