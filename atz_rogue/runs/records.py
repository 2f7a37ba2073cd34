"""Attempts and personal bests: one file for each challenge, rules revision and category."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import Factory, define, evolve, frozen

from atz_rogue.content.records import structure
from atz_rogue.core.errors import UserError
from atz_rogue.core.geometry import Cell
from atz_rogue.runs.file import make_folder
from atz_rogue.runs.subject import RULES_REVISION, Subject, subject_of
from atz_rogue.storage import locks
from atz_rogue.storage.codec import converter
from atz_rogue.storage.files import write_whole
from atz_rogue.storage.formats import read_json
from atz_rogue.storage.snapshot import as_json, digest
from atz_rogue.storage.tape import Mode, Split, Tape


@frozen
class Footprint:
    milliseconds: int
    turn: int  # of its leg
    leg: int
    cell: Cell


@frozen
class Best:
    milliseconds: int
    turns: int
    splits: list[Split]
    trail: list[Footprint]
    file: str


@define
class Standing:
    seed: str | None  # None is the category of random seeds
    attempts: int = 0
    wins: int = 0
    fastest: Best | None = None
    fewest: Best | None = None

    def enter(self, run: Best, suspended: bool) -> None:
        """A win. The clock stops while a run is suspended, so such a run competes only on turns."""
        self.wins += 1
        if not suspended and (self.fastest is None or run.milliseconds < self.fastest.milliseconds):
            self.fastest = run
        if self.fewest is None or (run.turns, run.milliseconds) < (
            self.fewest.turns,
            self.fewest.milliseconds,
        ):
            self.fewest = run


@frozen
class Suspension:
    """A run that was put away in the middle."""

    tape: Tape
    trail: list[Footprint] = Factory(list)


def _read[Kept](path: Path, kind: type[Kept]) -> Kept:
    try:
        return structure(converter, read_json(path, "record"), kind, str(path))
    except UserError as error:
        raise UserError(f"{error}; move it away to start afresh") from error


def _write(path: Path, kept: Any) -> None:
    make_folder(path.parent)
    write_whole(path, as_json(converter().unstructure(kept)).encode())


def stem_for(tape: Tape) -> str:
    return tape.name if tape.mode is Mode.CHALLENGE else tape.mode.value


class Ledger:
    """The files of one category."""

    def __init__(self, saves: Path, tape: Tape, subject: Subject) -> None:
        self._seed = tape.seed if tape.set_seed else None
        edition = f"{stem_for(tape)}-r{RULES_REVISION}-{subject.data}"
        self._folder = saves / "records" / edition
        name = "random" if self._seed is None else f"seed-{digest(as_json(self._seed))}"
        self._path = self._folder / f"{name}.json"
        self.suspended = saves / f"{edition}-{name}.suspended"
        self._locked = False

    def lock(self) -> None:
        """Or a second terminal would take up a copy of the run. Racing goes on even if the disk is full."""
        with suppress(OSError):
            if not (locked := locks.lock(self.suspended.parent, self.suspended.name)):
                raise UserError("that race is already open in another terminal")
            self._locked = locked

    def release(self) -> None:
        if self._locked:
            self._locked = False
            locks.unlock(self.suspended.parent, self.suspended.name)

    def standing(self) -> Standing:
        return _read(self._path, Standing) if self._path.exists() else Standing(self._seed)

    def all_categories(self) -> list[Standing]:
        """Random seeds first, then the most played."""
        standings = [_read(path, Standing) for path in sorted(self._folder.glob("*.json"))]
        return sorted(standings, key=lambda standing: (standing.seed is not None, -standing.attempts))

    def note(self, attempts: int, win: Best | None = None, suspended: bool = False) -> Standing:
        """Read afresh, since another terminal may have played meanwhile."""
        standing = self.standing()
        standing.attempts += attempts
        if win:
            standing.enter(win, suspended)
        _write(self._path, standing)
        return standing

    def suspend(self, run: Suspension) -> None:
        _write(self.suspended, run)


def read_suspension(path: Path) -> Suspension:
    return _read(path, Suspension)


def suspended_runs(saves: Path) -> Iterator[tuple[Path, str, Tape]]:
    """Those that these rules can go on with, each with a label and a blank tape of the same game."""
    for path in saves.glob("*.suspended"):
        with suppress(UserError, LookupError):
            subject = subject_of(tape := read_suspension(path).tape)
            if subject.scenario and Ledger(saves, tape, subject).suspended == path:
                blank = evolve(tape, answers=[], keys=0, suspended=False)
                yield path, f"{subject.title}, seed {tape.seed}", blank
