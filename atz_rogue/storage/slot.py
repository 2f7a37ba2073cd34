"""One campaign's files: its save, backup, lock and reports."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from atz_rogue.campaign.state import Stage
from atz_rogue.core.errors import UserError
from atz_rogue.storage.document import Save, encode, read_save
from atz_rogue.storage.files import stem_of, write_whole

if TYPE_CHECKING:
    from filelock import BaseFileLock

SUFFIX = ".save"


class InUseError(UserError):
    """Another run of the game has this campaign open."""


class Slot:
    def __init__(self, folder: Path, name: str) -> None:
        self.name = name
        self._stem = stem_of(name)
        self.path = folder / f"{self._stem}{SUFFIX}"
        self.backup = self._beside(f"{SUFFIX}.bak")
        self._lock: BaseFileLock | None = None
        self._written = b""
        self._backed_up_at: object = None

    def _beside(self, suffix: str) -> Path:
        return self.path.with_name(self._stem + suffix)

    @property
    def taken(self) -> bool:
        """Whether a game, or the report of a finished one, already has this name."""
        return self.path.exists() or self._beside(".txt").exists()

    @property
    def finished(self) -> bool:
        """Whether there is nothing to continue. A save that cannot be read may yet be rescued."""
        with suppress(UserError):
            return self._beside(".txt").exists() and self.read().campaign.stage is Stage.ENDED
        return False

    def lock(self) -> None:
        """Keep other runs out until `release`, or until this process ends in any way."""
        from filelock import FileLock, Timeout  # slow to import, and a raid opens without it

        lock = FileLock(self.path.with_name(".locks") / self._stem, blocking=False)
        try:
            lock.acquire()
        except Timeout as error:
            raise InUseError(f"{self.name!r} is already open in another terminal") from error
        except OSError as error:
            raise UserError(f"cannot keep saves in {self.path.parent}: {error.strerror}") from error
        self._lock = lock

    def release(self) -> None:
        if self._lock:
            self._lock.release()

    def read(self) -> Save:
        return read_save(self.path)

    def read_backup(self) -> Save | None:
        with suppress(UserError):
            return read_save(self.backup)
        return None

    def restore(self, backup: Save) -> None:
        """Go back to the backup, and keep the damaged save in case it can be mended."""
        try:
            write_whole(self._beside(f"{SUFFIX}.damaged"), self.path.read_bytes())
        except OSError as error:
            raise UserError(f"{self.path}: {error.strerror}") from error
        self.write(backup)

    def write(self, save: Save) -> None:
        """Save. Waiting for the disk is too slow for every key, so the backup does it once a turn."""
        data, campaign = encode(save), save.campaign
        if data == self._written:
            return
        write_whole(self.path, data)
        moment = campaign.date, campaign.stage, campaign.encounter and campaign.encounter.turn
        if moment != self._backed_up_at:
            write_whole(self.backup, data, durable=True)
        self._written, self._backed_up_at = data, moment

    def write_report(self, text: str, raid: int | None = None) -> Path:
        """The final report, or that of one of a campaign's raids. One that is already there is kept."""
        path = self._beside(".txt") if raid is None else self._beside(".raids") / f"{raid:03}.txt"
        data = text.encode(errors="replace")
        with suppress(OSError):  # the write below says what is wrong
            path.parent.mkdir(exist_ok=True)
            if path.read_bytes() == data:
                return path
        write_whole(path, data)
        return path

    def remove(self) -> None:
        try:
            self.backup.unlink(missing_ok=True)
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(f"could not remove {self.path}: {error.strerror}") from error
