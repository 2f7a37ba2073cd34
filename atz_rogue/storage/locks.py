"""Keeping a game from being opened twice. The system frees a lock however its process ends."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fasteners import InterProcessLock  # type: ignore[import-untyped]

_FOLDER, _GUARD = ".locks", ".guard"  # no game's name starts with a dot
_PATIENCE = 2  # seconds
_held: dict[Path, InterProcessLock] = {}  # the system would grant a process its own lock again


def _path(saves: Path, stem: str) -> Path:
    return saves.resolve() / _FOLDER / stem


@contextmanager
def _guarded(folder: Path) -> Iterator[None]:
    """Or a lock's file could be removed between another process opening it and locking it."""
    guard = InterProcessLock(folder / _GUARD)
    if not guard.acquire(timeout=_PATIENCE):
        raise TimeoutError(0, "another game is stuck while opening a save")
    try:
        yield
    finally:
        guard.release()


def _take(path: Path) -> bool:
    lock = InterProcessLock(path)
    if taken := path not in _held and bool(lock.acquire(blocking=False)):
        _held[path] = lock
    return taken


def lock(saves: Path, stem: str) -> bool:
    """False if it is open elsewhere. Raises OSError."""
    path = _path(saves, stem)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with _guarded(path.parent):
            return _take(path)
    except RuntimeError as error:  # as fasteners reports a file system that has no locks
        raise OSError(0, "its files cannot be locked") from error


def unlock(saves: Path, stem: str) -> None:
    """Also clears away the files that killed games left."""
    folder = _path(saves, stem).parent
    _held.pop(folder / stem).release()
    with suppress(OSError, RuntimeError), _guarded(folder):
        for path in folder.iterdir():
            if path.name != _GUARD and _take(path):
                _held.pop(path).release()
                path.unlink()
