"""The layout of a run file, and reading one without trusting it."""

import json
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
from atz_rogue.storage.snapshot import as_json
from atz_rogue.storage.tape import Split

KIND, FORMAT, SUFFIX = "run", 1, ".run"
MOST_BYTES = 16 << 20
_LONGEST_TIME = 10**11  # milliseconds: three years
_MOST_SPLITS = 1000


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
    document = {"kind": KIND, "format": FORMAT} | converter().unstructure(run)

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


def read_json(path: Path, what: str) -> dict[str, Any]:
    try:
        if path.stat().st_size > MOST_BYTES or not path.is_file():
            raise UserError(f"{path}: not a {what}, which is a file of at most {MOST_BYTES >> 20} MB")
        document = json.loads(path.read_bytes())
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}: cut short, damaged or not a {what}") from error
    if not isinstance(document, dict):
        raise UserError(f"{path}: not a {what}")
    return document


def is_run(path: Path) -> bool:
    with suppress(UserError):
        return path.suffix == SUFFIX or read_json(path, "run file").get("kind") == KIND
    return False


def read_run(path: Path) -> Run:
    document = read_json(path, "run file")
    if document.get("kind") != KIND:
        raise UserError(f"{path}: not a run file")
    version = document.get("format")
    if type(version) is int and version > FORMAT:
        raise UserError(f"{path}: format {version} needs a newer version of the game; this reads {FORMAT}")
    if version != FORMAT:
        raise UserError(f"{path}: unknown format {version!r:.20}")
    run = structure(converter, {k: v for k, v in document.items() if k in fields_dict(Run)}, Run, str(path))
    if not run.film.sound:
        raise UserError(f"{path}: film: damaged")
    times = [run.finished_at, run.milliseconds, run.film.frames[0][0], run.film.frames[-1][0]]
    times += [split.milliseconds for split in run.splits]
    if len(run.splits) > _MOST_SPLITS or not all(0 <= time < _LONGEST_TIME for time in times):
        raise UserError(f"{path}: its times or splits are impossible")
    return run
