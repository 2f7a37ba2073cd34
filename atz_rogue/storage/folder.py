"""The saves folder as a whole."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from atz_rogue.core.errors import UserError
from atz_rogue.storage.files import name_of
from atz_rogue.storage.slot import SUFFIX, InUseError, Slot


def saved_games(folder: Path) -> list[Slot]:
    """The latest first."""
    games = []
    for path in folder.glob(f"*{SUFFIX}"):
        with suppress(OSError, UserError):  # just removed by another run, or not named by the game
            slot = Slot(folder, name_of(path.stem))
            if slot.path == path:
                games.append((path.stat().st_mtime_ns, slot))
    return [slot for _, slot in sorted(games, key=lambda game: game[0], reverse=True)]


def claim_free_slot(folder: Path, prefix: str) -> Slot:
    """Lock the first of `prefix-1`, `prefix-2`... that no game, running or finished, has used."""
    numbers = count(1)
    while True:
        slot = Slot(folder, f"{prefix}-{next(numbers)}")
        with suppress(InUseError):
            slot.lock()
            if not slot.taken:
                return slot
            slot.release()


def name_meant(folder: Path, typed: str) -> str:
    """A campaign's name, given that or the name or path of its save, as a shell would complete it."""
    if not typed.endswith(SUFFIX) or Slot(folder, typed).path.exists():
        return typed
    paths = {Path(typed).resolve(), (folder / typed).resolve()}
    return next((slot.name for slot in saved_games(folder) if slot.path.resolve() in paths), typed)
