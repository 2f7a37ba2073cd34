"""The tutorial: a scenario with lessons, played with no clock and no records."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from atz_rogue.campaign.records import Outcome
from atz_rogue.content.files import DATA
from atz_rogue.content.text import Wording
from atz_rogue.core.errors import UserError
from atz_rogue.core.geometry import Cell
from atz_rogue.runs.course import ScenarioCourse
from atz_rogue.runs.records import Ledger, Suspension, read_suspension
from atz_rogue.runs.replay import MismatchError, Replay
from atz_rogue.runs.subject import subject_of
from atz_rogue.scenarios.reading import as_data, read_scenario
from atz_rogue.storage.tape import Mode, Recorder, Tape
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.canvas import Draw
from atz_rogue.ui.display import Display
from atz_rogue.ui.encounter.screen import play_on
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.learning.aside import with_keys
from atz_rogue.ui.learning.learned import TUTORIAL, learn
from atz_rogue.ui.running.scene import Rivalry, ScenarioStage
from atz_rogue.ui.text import Run
from atz_rogue.ui.widgets import Row, choose
from atz_rogue.world.components import Id

FILE = DATA / "scenarios" / "tutorial.toml"

_ENDINGS = {Outcome.SUCCESS: "won", Outcome.FAILURE: "left", Outcome.WIPED_OUT: "lost"}


class _TutorialStage(ScenarioStage):
    def _panel(self, size: Cell, active: Id | None) -> Sequence[list[Run]]:
        """A raid's, with no splits."""
        return Stage._panel(self, size, active)


class _Tutorial:
    def __init__(self, display: Display, folder: Path) -> None:
        self._display, self._folder = display, folder
        self._words = Wording("text/tutorial.toml")
        self._scenario = scenario = read_scenario(FILE)
        self._blank = Tape(Mode.SCENARIO, scenario.seed, True, scenario=as_data(scenario))
        self._subject = subject_of(self._blank)
        # In a folder of its own, so that it is not listed among the runs to continue.
        self._ledger = Ledger(folder / TUTORIAL, self._blank, self._subject)

    def _fresh(self) -> tuple[Tape, ScenarioCourse]:
        course = ScenarioCourse(self._scenario, self._blank.seed)
        course.next_table()
        return evolve(self._blank, answers=[]), course

    def _kept(self) -> tuple[Tape, ScenarioCourse] | None:
        """A place that cannot be found again is no great loss."""
        with suppress(UserError, MismatchError):
            replay = Replay(tape := read_suspension(self._ledger.suspended).tape, self._subject)
            for _ in replay.steps(whole=False):
                pass
            if isinstance(replay.course, ScenarioCourse) and not replay.course.over:
                return tape, replay.course
        return None

    def _opening(self) -> tuple[Tape, ScenarioCourse] | None:
        if not (kept := self._kept()):
            return self._fresh()
        words = self._words
        rows, ask = [words("resume.yes"), words("resume.no")], words("resume.ask", turn=kept[1].turn)
        chosen = choose(
            self._display, words("title"), rows, intro=ask, backdrop=skyline, about=words("about")
        )
        return None if chosen is None else self._fresh() if chosen else kept

    def _play(self, tape: Tape, course: ScenarioCourse) -> Draw:
        def save() -> None:
            if tape.answers:
                self._ledger.suspend(Suspension(tape))

        assert course.game
        stage = _TutorialStage(self._display, Recorder(tape).seat(course.game), course, Rivalry())
        play_on(stage, save)
        return stage.picture()

    def _what_next(self, ending: str, backdrop: Draw) -> str:
        words, display = self._words, self._display
        choices = ["raid", "campaign", "again", "menu"]
        if ending != "won":
            choices.sort(key=lambda choice: choice != "again")
        rows = [Row(words(f"next.{each}.name"), detail=words(f"next.{each}.does")) for each in choices]
        text = [
            with_keys(line, display.keymap) for line in words(f"{ending}.text", help="{help}").splitlines()
        ]
        display.drop_keys()
        title = words(f"{ending}.title")
        chosen = choose(display, title, rows, intro=text, backdrop=backdrop, about=words("about"))
        return "menu" if chosen is None else choices[chosen]

    def run(self) -> str:
        while opening := self._opening():
            backdrop, course = self._play(*opening), opening[1]
            if not course.over:
                return "quit"
            with suppress(OSError):
                self._ledger.suspended.unlink()
            learn(self._folder, TUTORIAL)
            if (choice := self._what_next(_ENDINGS[Outcome(course.result().outcome)], backdrop)) != "again":
                return choice
        return "menu"


def tutorial(display: Display, folder: Path) -> str:
    """What the player wants next: "raid", "campaign", "menu" or "quit"."""
    return _Tutorial(display, folder).run()
