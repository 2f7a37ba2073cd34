"""`replay --verify`, `replay --export` and `show` for a run file. None needs a terminal."""

import json
import sys
from pathlib import Path

from attrs import asdict

from atz_rogue.core.errors import UserError
from atz_rogue.core.names import printable
from atz_rogue.runs.file import RUN, Run, read_run
from atz_rogue.storage.files import write_whole
from atz_rogue.ui.running.words import clock_text, say, wording
lazy from atz_rogue.runs.livesplit import splits_file
lazy from atz_rogue.runs.replay import MismatchError
lazy from atz_rogue.runs.verifying import OtherRulesError, verify
lazy from atz_rogue.ui.replay.cast import asciicast


def _headline(run: Run) -> str:
    category = say(key) if (key := f"category.{run.category}") in wording() else run.category
    marks = ", ".join([category, *[say("race.suspended")] * run.suspended, run.player])
    result, time = asdict(run.result) | {"outcome": run.result.in_words}, clock_text(run.milliseconds)
    return printable(say("verify.headline", title=run.title, seed=run.seed, marks=marks, time=time, **result))


def _check(run: Run, path: Path) -> None:
    try:
        verify(run, str(path))
    except (MismatchError, OtherRulesError) as error:
        key = "verify.failed" if isinstance(error, MismatchError) else "verify.other_rules"
        sys.exit(printable(say(key, file=path, problem=error)))
    print(printable(say("verify.passed", file=path)), _headline(run))
    print(say("verify.limits"))
    if run.tape["mode"] == "campaign":
        print(say("verify.camps"))


def _export(run: Run, path: Path, out: Path) -> None:
    if (suffix := out.suffix.lower()) == ".lss":
        data = splits_file(run)
    elif suffix == ".cast":
        data = asciicast(run, str(path))
    else:
        raise UserError(f"--export {out}: the name must end in .cast or .lss")
    write_whole(out, data)
    print(printable(say("verify.exported", file=out)))


def run(path: Path, verify: bool, out: Path | None) -> None:
    recorded = read_run(path)
    if verify:
        _check(recorded, path)
    if out:
        _export(recorded, path, out)


def show(path: Path, as_json: bool) -> None:
    run = read_run(path)
    if as_json:
        facts = asdict(run, filter=lambda field, _: field.name not in ("tape", "film", "checksums", "result"))
        print(json.dumps(RUN.heading | facts | asdict(run.result)))
        return
    print(_headline(run))
    for split in run.splits:
        print(f"  {printable(split.name):<20}{clock_text(split.milliseconds):>10}  turn {split.turn}")
    rules = ", ".join(run.rules)
    print(printable(f"Rules {rules}, revision {run.revision}, data {run.data}, checksum {run.checksum}"))
