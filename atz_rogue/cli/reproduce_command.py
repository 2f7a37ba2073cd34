"""`reproduce`: playing a crash report's keys again from its starting point, with no screen."""

import shlex
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve

from atz_rogue import __version__
from atz_rogue.cli import play_command
from atz_rogue.cli.arguments import parse
from atz_rogue.cli.crash import REPORT, Report, lines_of, say, summary
from atz_rogue.cli.preferences import settings_for
from atz_rogue.content.records import structure
from atz_rogue.core.errors import UserError
from atz_rogue.runs.records import Ledger, Suspension
from atz_rogue.runs.subject import subject_of
from atz_rogue.storage import formats
from atz_rogue.storage.codec import converter
from atz_rogue.storage.files import write_whole
from atz_rogue.storage.slot import Slot
from atz_rogue.storage.tape import Tape
from atz_rogue.storage.trail import Trail
from atz_rogue.ui.app import App, Wishes
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.display import MIN_HEIGHT, MIN_WIDTH, Display
from atz_rogue.ui.keymap import load_keymap

_PLAYED_BY_KEYS = (None, "campaign", "raid", "challenge", "tutorial")
_IDLE_READS, _LAST_IDLE_READS = 20, 5000  # before each key and after the last, for what is done meanwhile
_LARGEST_SCREEN = 1000


class _Typist:
    """A back end that shows nothing, and gives each key of a trail on a screen of the size that it had."""

    plain = False

    def __init__(self, trail: Trail) -> None:
        self._answers = deque(trail.answers)
        self._size = trail.answers[0][1:] if trail.answers else (MIN_WIDTH, MIN_HEIGHT)
        self._idle = 0

    def size(self) -> tuple[int, int]:
        width, height = self._size
        return min(max(width, MIN_WIDTH), _LARGEST_SCREEN), min(max(height, MIN_HEIGHT), _LARGEST_SCREEN)

    def present(self, console: object, cursor: object) -> None: ...

    def say(self, lines: Sequence[str]) -> None: ...

    def drop_keys(self) -> None:
        """The keys that were dropped are not in the trail."""

    def read_key(self, timeout: float | None = None) -> str | None:
        if timeout is not None and self._idle < (_IDLE_READS if self._answers else _LAST_IDLE_READS):
            self._idle += 1
            return None
        if not self._answers:
            raise Interrupted
        key, width, height = self._answers.popleft()
        self._size, self._idle = (width, height), 0
        return key


def _race(app: App, text: str) -> bool:
    tape = structure(converter, formats.parse(text.encode(errors="replace"), "tape", "tape"), Tape, "tape")
    try:
        subject = subject_of(tape)
    except LookupError:
        subject = None
    if not (subject and subject.scenario):
        raise UserError("tape: not of a challenge or a scenario that this game has")
    if tape.answers:
        Ledger(app.folder, tape, subject).suspend(Suspension(tape))
    return app.race(evolve(tape, answers=[]))


def _retrace(trail: Trail, args: Namespace, folder: Path) -> None:
    for name, text in trail.preferences.items():
        if name.endswith(".toml") and name.removesuffix(".toml").isidentifier():
            write_whole(folder / name, text.encode(errors="replace"))
    args.saves, args.animation, typist = folder, "off", _Typist(trail)
    if not (trail.save or trail.tape):
        args.seed = trail.seed if args.command == "campaign" else getattr(args, "seed", None)
        play_command.run(args, trail.seed, typist)
        return
    app = App(Display(typist, load_keymap(folder / "keys.toml"), settings_for(args, folder)), folder)
    if trail.save:
        slot = Slot(folder, "reproduced")
        for path in (slot.path, slot.backup):  # with both, it opens even if the fault spoils its rehearsal
            write_whole(path, trail.save.encode(errors="replace"))
        rules = args.rules if args.command == "campaign" else None
        finished = app.campaign(slot.name, Wishes(rules=rules, quick=trail.quick))
    else:
        finished = _race(app, trail.tape)
    if finished and args.command is None:
        app.menu()


def run(path: Path) -> None:
    """In a folder of its own, so that no save is touched. Exits 1 unless it fails in the same place."""
    document = REPORT.upgraded(formats.read_json(path, REPORT.noun), path)
    fields = {key: value for key, value in document.items() if key not in REPORT.heading}
    report = structure(converter, fields, Report, str(path))
    if (args := parse(report.command)).command not in _PLAYED_BY_KEYS:
        sys.exit(say("no_keys", command=shlex.join(report.command), seed=report.trail.seed))
    with TemporaryDirectory() as folder:
        try:
            _retrace(report.trail, args, Path(folder))
        except Interrupted:
            pass
        except UserError:
            raise
        except Exception as error:
            print(*lines_of(error), sep="\n")
            if summary(error) == report.error:
                print(say("reproduced", error=report.error))
                return
    sys.exit(say("not_reproduced", error=report.error, theirs=report.version, ours=__version__))
