"""The layout of a run file, and reading one without trusting it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from attrs import fields_dict, frozen

from atz_rogue.content.records import structure
from atz_rogue.core.errors import UserError
from atz_rogue.runs.course import Result
from atz_rogue.runs.film import Film
from atz_rogue.storage.codec import converter
from atz_rogue.storage.files import write_whole
from atz_rogue.storage.formats import Format, read_json
from atz_rogue.storage.snapshot import as_json
from atz_rogue.storage.tape import Split, Tape

RUN = Format("run", "run file", migrations=())
SUFFIX = ".run"
_MOST_SPLITS = 1000
_LATEST = 10


@frozen
class Run:
    """All but `tape` keeps its shape from one release to the next, and is enough to watch and export."""

    title: str
    seed: str
    category: str  # "set_seed" or "random_seed"
    rules: list[str]
    revision: int
    data: str
    player: str
    suspended: bool
    finished_at: int  # in Unix time
    result: Result
    milliseconds: int
    keys: int
    splits: list[Split]
    checksum: str  # of the last state
    checksums: list[tuple[int, str]]
    tape: dict[str, Any]
    film: Film


def category_of(set_seed: bool) -> str:
    return "set_seed" if set_seed else "random_seed"


def encode(run: Run) -> bytes:
    """JSON, with a line for each key and each answer, so that people and diff can read it."""
    document = RUN.heading | converter().unstructure(run)

    def lines(table: dict[str, Any]) -> Iterator[str]:
        for key, value in table.items():
            if key == "tape":
                yield f'"{key}":{{\n' + ",\n".join(lines(value)) + "}"
            elif key == "answers":
                yield f'"{key}":[\n' + ",\n".join(map(as_json, value)) + "]"
            else:
                yield f'"{key}":{as_json(value)}'

    return ("{" + ",\n".join(lines(document)) + "}\n").encode()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"cannot write in {folder}: {error.strerror}") from error


def write_run(path: Path, run: Run) -> None:
    make_folder(path.parent)
    write_whole(path, encode(run))


def free_path(folder: Path, stem: str, taken: list[Path] | None = None) -> Path:
    """The first of `stem-1.run`, `stem-2.run`... that is neither there nor among `taken`."""
    paths = (folder / f"{stem}-{number}{SUFFIX}" for number in count(1))
    return next(path for path in paths if path not in (taken or ()) and not path.exists())


def filed_as(folder: Path, tape: Tape) -> Path | None:
    """The file of this very game, if it is among the latest. No two have their answers at the same times."""
    answers = as_json(tape.answers)
    for path in sorted(folder.glob(f"{tape.mode}-*{SUFFIX}"), key=lambda p: (len(p.name), p.name))[-_LATEST:]:
        with suppress(UserError):
            if as_json((run := read_run(path)).tape.get("answers")) == answers and run.seed == tape.seed:
                return path
    return None


def is_run(path: Path) -> bool:
    with suppress(UserError):
        return path.suffix == SUFFIX or read_json(path, RUN.noun).get("kind") == RUN.kind
    return False


def read_run(path: Path) -> Run:
    document = RUN.upgraded(read_json(path, RUN.noun), path)
    run = structure(converter, {k: v for k, v in document.items() if k in fields_dict(Run)}, Run, str(path))
    if not run.film.sound:
        raise UserError(f"{path}: film: damaged")
    times = [run.finished_at, run.milliseconds, run.film.frames[0][0]]
    if len(run.splits) > _MOST_SPLITS or min(times + [split.milliseconds for split in run.splits]) < 0:
        raise UserError(f"{path}: its times or splits are impossible")
    return run
