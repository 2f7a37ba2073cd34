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
