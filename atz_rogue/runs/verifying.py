"""Checking a run file against the rules."""

from attrs import asdict

from atz_rogue.content.records import structure
from atz_rogue.runs.file import Run, category_of
from atz_rogue.runs.replay import MismatchError, Replay
from atz_rogue.runs.subject import RULES_REVISION, Subject, subject_of
from atz_rogue.storage.codec import converter
from atz_rogue.storage.tape import Tape


class OtherRulesError(Exception):
    """This release cannot tell whether the run is true."""


def _tape_and_subject(run: Run, source: str) -> tuple[Tape, Subject]:
    if run.revision != RULES_REVISION:
        raise OtherRulesError(
            f"it was played under rules revision {run.revision}, and this is {RULES_REVISION}"
        )
    tape = structure(converter, run.tape, Tape, f"{source}: tape")
    try:
        subject = subject_of(tape, source)
    except LookupError as error:
        raise OtherRulesError(f"it needs {tape.name!r:.40}, which this game does not have") from error
    if run.data != subject.data:
        raise OtherRulesError(f"it was played with other data ({run.data:.16}; this game has {subject.data})")
    return tape, subject


def _require(turn: int, claims: dict[str, tuple[object, object]]) -> None:
    for what, (claimed, true) in claims.items():
        if claimed != true:
            raise MismatchError(turn, f"it claims {what} {claimed!r:.60}, but the replay has {true!r:.60}")


def verify(run: Run, source: str = "run") -> None:
    """Raises MismatchError at the first turn that differs, or OtherRulesError."""
    tape, subject = _tape_and_subject(run, source)
    opening: dict[str, tuple[object, object]] = {
        "title": (run.title, subject.title),
        "seed": (run.seed, tape.seed),
        "category": (run.category, category_of(tape.set_seed)),
        "rules": (run.rules, list(subject.rules)),
        "player": (run.player, tape.player),
        "suspended": (run.suspended, tape.suspended),
    }
    _require(1, opening)
    replay, checked = Replay(tape, subject), 0
    course = replay.course
    for _ in replay.steps():
        for entry in replay.checksums[checked:]:
            if run.checksums[checked : checked + 1] != [entry]:
                raise MismatchError(entry[0], "the checksum does not match")
            checked += 1
    result = course.result()
    for claimed, true in zip(run.splits, course.splits, strict=False):
        _require(
            true.turn,
            {f"a split's {key}": (value, asdict(true)[key]) for key, value in asdict(claimed).items()},
        )
    closing: dict[str, tuple[object, object]] = {
        "milliseconds": (run.milliseconds, course.milliseconds),
        "keys": (run.keys, tape.keys),
        "a split count of": (len(run.splits), len(course.splits)),
        "a checksum count of": (len(run.checksums), checked),
        "checksum": (run.checksum, course.checksum()),
    }
    _require(course.turn, {key: (v, asdict(result)[key]) for key, v in asdict(run.result).items()} | closing)
