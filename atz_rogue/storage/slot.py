"""One campaign's files: its save, backup, lock and reports."""

import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Thread

from atz_rogue.campaign.state import Stage
from atz_rogue.core.errors import UserError
from atz_rogue.storage import locks
from atz_rogue.storage.document import Encoder, Save, read_save
from atz_rogue.storage.files import stem_of, write_whole
from atz_rogue.storage.rehearsal import UnplayableError

SUFFIX = ".save"


class InUseError(UserError):
    """Another run of the game has this campaign open."""


class Slot:
    def __init__(self, folder: Path, name: str) -> None:
        self.name = name
        self._stem = stem_of(name)
        self.path = folder / f"{self._stem}{SUFFIX}"
        self.backup = self._beside(f"{SUFFIX}.bak")
        self._locked = False
        self.encode = Encoder()
        self._written = b""
        self._backed_up_at: object = None
        self._backing_up: Thread | None = None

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
        try:
            self._locked = self._locked or locks.lock(self.path.parent, self._stem)
        except OSError as error:
            raise UserError(f"cannot keep saves in {self.path.parent}: {error.strerror}") from error
        if not self._locked:
            raise InUseError(f"{self.name!r} is already open in another terminal")

    def release(self) -> None:
        self._await_backup()
        if self._locked:
            self._locked = False
            locks.unlock(self.path.parent, self._stem)

    def read(self) -> Save:
        try:
            return read_save(self.path)
        except UnplayableError:
            # If the backup fails likewise, the fault is the game's, and the player may find a way past it.
            if self.read_backup() or not self.read_backup(rehearsed=False):
                raise
        return read_save(self.path, rehearsed=False)

    def read_backup(self, rehearsed: bool = True) -> Save | None:
        with suppress(UserError):
            return read_save(self.backup, rehearsed)
        return None

    def restore(self, backup: Save) -> None:
        """Go back to the backup, and keep the damaged save in case it can be mended."""
        names = (self._beside(f"{SUFFIX}.damaged{number or ''}") for number in count())
        try:
            shutil.copyfile(self.path, next(path for path in names if not path.exists()))
        except OSError as error:
            raise UserError(f"{self.path}: {error.strerror or 'not a file'}") from error
        self.write(backup)

    def write(self, save: Save) -> None:
        """Save. Waiting for the disk is too slow for a key, so the backup does it once a turn, aside."""
        data, campaign = self.encode(save), save.campaign
        if data == self._written:
            return
        write_whole(self.path, data)
        self._written = data
        moment = campaign.date, campaign.stage, campaign.encounter and campaign.encounter.turn
        if moment != self._backed_up_at:
            self._backed_up_at = moment
            self._backing_up = Thread(target=self._back_up, args=(data, self._backing_up))
            self._backing_up.start()

    def _back_up(self, data: bytes, earlier: Thread | None) -> None:
        if earlier:
            earlier.join()
        try:
            write_whole(self.backup, data, durable=True)
        except UserError:
            self._backed_up_at = None  # the next save tries again, and says so if the disk is full

    def _await_backup(self) -> None:
        if self._backing_up:
            self._backing_up.join()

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
        self._await_backup()
        try:
            self.backup.unlink(missing_ok=True)
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(f"could not remove {self.path}: {error.strerror}") from error
