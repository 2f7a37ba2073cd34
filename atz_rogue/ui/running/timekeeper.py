"""Taping a lone raid or a timed campaign as it is played."""

from collections.abc import Iterator
from pathlib import Path

from atz_rogue.campaign.state import Campaign
from atz_rogue.core.errors import UserError
from atz_rogue.storage.tape import Mode, Recorder, Tape
from atz_rogue.ui.display import Display
from atz_rogue.ui.running.stopwatch import Stopwatch
from atz_rogue.ui.running.words import clock_text, difference, say
lazy from atz_rogue.runs.course import campaign_result, split_of
lazy from atz_rogue.runs.file import filed_as, free_path, write_run
lazy from atz_rogue.runs.records import Best, Ledger
lazy from atz_rogue.runs.subject import subject_of
lazy from atz_rogue.ui.replay.filming import seal


class Timekeeper:
    def __init__(self, display: Display, folder: Path, tape: Tape, over: bool) -> None:
        """`over` if the game was played to its end, and then closed at its last screen."""
        self.timed = tape.mode is Mode.CAMPAIGN
        self.note = ""  # where the run file is or will be, or why there is none
        self._folder, self._tape = folder, tape
        self._watch = Stopwatch(display.backend, "bottom" * self.timed)
        self._watch.reset(tape.milliseconds, tape.keys)
        self._closed = False
        self.display = display.through(self._watch)
        self.display.hurried = self.timed
        self.recorder = Recorder(tape, self._stamp)
        self._reopened = bool(tape.answers)
        tape.suspended |= self._reopened and not over
        if self.timed:
            self._ledger = Ledger(folder, tape, subject_of(tape))
            standing = self._ledger.note(attempts=not tape.answers)
            self._best = standing.fastest or standing.fewest
            self._caption()

    def _stamp(self) -> int:
        self._tape.keys = self._watch.keys
        return self._watch.milliseconds

    def _caption(self) -> None:
        splits, theirs = self._tape.splits, self._best.splits if self._best else []
        words = [say("race.suspended")] * self._tape.suspended
        for ours, best in list(zip(splits, theirs, strict=False))[-1:]:
            words += [ours.name, difference(ours.milliseconds, best.milliseconds, by_turns=False)[0]]
        self._watch.caption = "".join(f" {word}" for word in words)

    def settled(self, campaign: Campaign) -> None:
        """Call after each encounter's aftermath has been applied. The last starts the run file."""
        if self.timed and len(self._tape.splits) < len(campaign.history):
            self._tape.splits.append(split_of(campaign, self._tape.milliseconds))
            self._caption()
        if campaign.ending and not self._closed:
            self._closed = True
            self._watch.stop(self._tape.milliseconds)
            self._begin_the_run_file(campaign)

    def _begin_the_run_file(self, campaign: Campaign) -> None:
        tape, runs = self._tape, self._folder / "runs"
        if not (self._reopened and (path := filed_as(runs, tape))):  # before the game was closed
            self._watch.chores.append(self._write(campaign, path := free_path(runs, tape.mode)))
        self.note = self._whereabouts(path)

    def _whereabouts(self, path: Path) -> str:
        time = clock_text(self._tape.milliseconds)
        return say("result.timed" if self.timed else "result.written", path=path, time=time)

    def _write(self, campaign: Campaign, path: Path) -> Iterator[None]:
        tape, result = self._tape, campaign_result(campaign)
        try:
            run = yield from seal(tape, result)
            if path.exists():  # another game has taken the name since
                path = free_path(path.parent, tape.mode)
            write_run(path, run)
            if self.timed and result.won:
                self._ledger.note(
                    0, Best(run.milliseconds, result.turns, run.splits, [], path.name), tape.suspended
                )
            self.note = self._whereabouts(path)
        except UserError as error:
            self.note = say("race.unrecorded", reason=error)

    @property
    def writing(self) -> bool:
        return bool(self._watch.chores)

    def finish(self) -> None:
        """Write whatever of the run file there was no idle time for."""
        if self.writing:
            self.display.show(lambda canvas: canvas.centred(canvas.height // 2, say("race.writing")))
            self._watch.finish_chores()
