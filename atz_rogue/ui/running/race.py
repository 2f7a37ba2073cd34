"""A challenge or a scenario, attempt after attempt."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from atz_rogue.core.errors import UserError
from atz_rogue.core.streams import random_seed
from atz_rogue.runs.course import ScenarioCourse
from atz_rogue.runs.file import free_path, read_run, write_run
from atz_rogue.runs.records import Best, Ledger, Suspension, read_suspension, stem_for
from atz_rogue.runs.replay import MismatchError, Replay
from atz_rogue.runs.subject import subject_of
from atz_rogue.storage.codec import converter
from atz_rogue.storage.snapshot import as_json
from atz_rogue.storage.tape import Mode, Recorder, Tape
from atz_rogue.storage.trail import TRAIL
from atz_rogue.ui import palette
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.display import Display
from atz_rogue.ui.encounter.screen import play_on
from atz_rogue.ui.running.result import Verdict, show_result
from atz_rogue.ui.running.scene import Rivalry, ScenarioStage
from atz_rogue.ui.running.stopwatch import Restart, Stopwatch
from atz_rogue.ui.running.words import say
lazy from atz_rogue.ui.replay.filming import seal
lazy from atz_rogue.ui.replay.player import watch


class Race:
    def __init__(self, display: Display, folder: Path, blank: Tape, by_turns: bool) -> None:
        """`blank` says what is played, and has no answers."""
        self._folder, self._blank, self._by_turns = folder, blank, by_turns
        self._subject = subject_of(blank)
        self._ledger = Ledger(folder, blank, self._subject)
        self._standing = self._ledger.standing()
        self._watch = Stopwatch(display.backend, "top")
        self._watch.restarts = lambda key: key in display.keymap.keys("map", "restart")
        self._display = display.through(self._watch)
        self._display.hurried = blank.mode is Mode.CHALLENGE
        self._spare: ScenarioCourse | None = None
        self._files: list[Path] = []
        self._trouble = ""  # why something could not be written
        self._begin(self._laid_out(blank.seed))
        if self._ledger.suspended.exists():
            self._resume(read_suspension(self._ledger.suspended))

    def _laid_out(self, seed: str) -> ScenarioCourse:
        assert self._subject.scenario
        course = ScenarioCourse(self._subject.scenario, seed)
        course.next_table()
        return course

    def _next_course(self) -> ScenarioCourse:
        return self._spare or self._laid_out(self._blank.seed if self._blank.set_seed else random_seed())

    def _lay_out_a_spare(self) -> Iterator[None]:
        """While the player looks at the map, so that a restart has only to draw."""
        self._spare = self._next_course()
        yield

    def _begin(self, course: ScenarioCourse) -> None:
        standing, by_turns = self._standing, self._by_turns
        self._course, self._spare, self._counted, self._closed = course, None, False, False
        self._tape = evolve(self._blank, seed=course.seed, answers=[])
        self._rivalry = Rivalry(
            standing.fewest if by_turns else standing.fastest, by_turns, self._blank.set_seed
        )
        self._watch.reset()
        self._watch.chores.appendleft(self._lay_out_a_spare())

    def _resume(self, kept: Suspension) -> None:
        try:
            replay = Replay(kept.tape, self._subject)
            for _ in replay.steps(whole=False):
                pass
        except MismatchError as error:
            raise UserError(f"{self._ledger.suspended}: {error}; move it away to start afresh") from error
        assert isinstance(replay.course, ScenarioCourse)
        self._course, self._tape, self._counted = replay.course, kept.tape, True
        self._tape.suspended = self._rivalry.suspended = True
        self._rivalry.trail = kept.trail
        self._watch.reset(kept.tape.milliseconds, kept.tape.keys)

    def _stamp(self) -> int:
        self._course.milliseconds, self._tape.keys = self._watch.milliseconds, self._watch.keys
        return self._course.milliseconds

    def _note(self, win: Best | None = None) -> None:
        """Count the attempt, once. Racing goes on even if the disk is full."""
        new = bool(self._tape.answers) and not self._counted
        self._counted |= new
        try:
            if new or win:
                self._standing = self._ledger.note(new, win, self._tape.suspended)
        except UserError as error:
            self._trouble = say("race.unrecorded", reason=error)

    def _keep(self) -> None:
        """As it is played, so that killing the game neither loses a run nor undoes a death."""
        if self._course.over:
            self._close()
        elif self._tape.answers:
            self._ledger.suspend(Suspension(self._tape, self._rivalry.trail))
            self._note()

    def _play(self) -> None:
        """Until the run is over, or the player quits."""
        course, recorder, brisk = (
            self._course,
            Recorder(self._tape, self._stamp),
            self._blank.mode is Mode.CHALLENGE,
        )
        game = course.game
        while game:
            TRAIL.seed = course.seed
            TRAIL.begin(self._folder, tape=as_json(converter().unstructure(self._tape)))
            stage = ScenarioStage(self._display, recorder.seat(game), course, self._rivalry, self._watch)
            self._watch.watched = stage.ghost
            if brisk:
                stage.brisk, stage.spare_hint = True, "restart"
            if not self._watch.running:
                haunted = self._rivalry.haunted and self._rivalry.best
                hint = say(
                    "race.resumed" if self._tape.suspended else "race.ghost" if haunted else "race.ready"
                )
                stage.notice = (self._trouble, palette.DANGER) if self._trouble else (hint, palette.INFO)
                self._trouble = ""
            play_on(stage, self._keep)
            self._backdrop = stage.picture()
            game = course.next_table() if game.over else None

    def _write(self, tape: Tape, course: ScenarioCourse, path: Path) -> Iterator[None]:
        try:
            write_run(path, (yield from seal(tape, course.result())))
        except UserError as error:
            self._trouble = say("race.unrecorded", reason=error)

    def _close(self) -> None:
        """Put down in the records whatever this attempt came to, once."""
        if self._closed:
            return
        self._closed = True
        tape, course, win = self._tape, self._course, None
        if course.over:
            self._watch.stop(tape.milliseconds)
            self._files.append(path := free_path(self._folder / "runs", stem_for(tape), self._files))
            self._watch.chores.append(self._write(tape, course, path))
            if course.result().won:
                win = Best(tape.milliseconds, course.turn, course.splits, self._rivalry.trail, path.name)
        self._note(win)
        with suppress(OSError):
            self._ledger.suspended.unlink()

    def _attempt(self) -> bool:
        """False if the player has put it away unfinished. Raises Restart."""
        before = self._standing
        try:
            self._play()
        except Restart:
            self._close()
            raise
        except Interrupted:
            self._keep()
            raise
        if not self._course.over:
            self._keep()
            return False
        self._close()
        verdict = Verdict(self._course, self._tape, before, self._standing, self._by_turns, self._files[-1])
        while show_result(self._display, verdict, self._backdrop, lambda: self._trouble):
            self._watch_it_back()
        return True

    def _watch_it_back(self) -> None:
        self._watch.finish_chores()
        if self._files[-1].exists():
            watch(self._display.bare, read_run(self._files[-1]))

    def run(self) -> bool:
        """True unless the player saved and quit."""
        self._ledger.lock()
        try:
            while True:
                try:
                    finished = self._attempt()
                    break
                except Restart:
                    self._begin(self._next_course())
        finally:
            self._spare = self._course  # none is wanted now
            self._ledger.release()
            self._watch.finish_chores()
        if self._trouble:
            raise UserError(self._trouble)
        return finished
