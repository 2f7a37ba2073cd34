"""The report that an unexpected exception leaves."""

import json
import platform
import shlex
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from attrs import asdict, frozen

from atz_rogue import __version__
from atz_rogue.cli.arguments import parse
from atz_rogue.cli.play_command import saves_folder
from atz_rogue.content.text import Wording
from atz_rogue.core.errors import UserError
from atz_rogue.core.names import printable
from atz_rogue.runs.file import make_folder
from atz_rogue.storage.files import write_whole
from atz_rogue.storage.formats import Format
from atz_rogue.storage.trail import TRAIL, Trail

REPORT = Format("crash", "crash report")


@frozen
class Report:
    version: str
    system: str
    command: list[str]
    error: str
    traceback: list[str]
    trail: Trail


def summary(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {Path(place.filename).name}, {place.name}"


def lines_of(error: BaseException) -> list[str]:
    return [*map(printable, "".join(traceback.format_exception(error)).splitlines())]


def say(key: str, **values: object) -> str:
    return printable(Wording("text/saves.toml")(f"crash.{key}", **values))


def write_report(error: Exception, argv: list[str]) -> str:
    """What to tell the player. If the saves folder will not take it, it goes with the temporary files."""
    system = f"Python {platform.python_version()} on {platform.system()}"
    report = Report(__version__, system, argv, summary(error), lines_of(error), TRAIL)
    data = json.dumps(REPORT.heading | asdict(report), indent=1).encode()
    name = f"crash-{time.strftime('%Y%m%d-%H%M%S')}.json"
    for folder in (saves_folder(parse(argv).saves) / "crashes", Path(tempfile.gettempdir())):
        with suppress(UserError):
            make_folder(folder)
            write_whole(path := folder / name, data)
            told = {"error": report.error, "seed": TRAIL.seed, "path": shlex.quote(str(path))}
            return "\n".join(say(key, **told) for key in ("sorry", "kept", "written", "again"))
    return "\n".join([*report.traceback, say("unwritten", seed=TRAIL.seed)])
