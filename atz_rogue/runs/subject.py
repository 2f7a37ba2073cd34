"""What a tape is a game of, and the rules and data that it depends on."""

from functools import cache
from typing import Any, NamedTuple

from attrs import evolve

from atz_rogue.challenges import CHALLENGES
from atz_rogue.challenges.catalogue import challenge
from atz_rogue.content.files import DATA, load
from atz_rogue.content.text import Wording
from atz_rogue.rulesets import RULESETS
from atz_rogue.runs.course import CampaignCourse, Course, ScenarioCourse
from atz_rogue.scenarios.reading import as_data, scenario_from
from atz_rogue.scenarios.records import Medals, Scenario
from atz_rogue.storage.snapshot import as_json, digest
from atz_rogue.storage.tape import Mode, Tape

RULES_REVISION = 1
"""Raise this in any release whose code plays the same answers differently. Data is tracked by its digest."""

_SHARED = ("common/*.toml", "prefabs/**/*.toml", "text/people.toml", "text/places.toml")


@cache
def _digest_of(pattern: str) -> str:
    """Of the values, so that comments and line endings make no difference."""
    files = sorted(path.relative_to(DATA).as_posix() for path in DATA.glob(pattern) if path.stem != "text")
    return digest(as_json([load(file, dict[str, Any]) for file in files]))


class Subject(NamedTuple):
    title: str
    rules: tuple[str, ...]
    scenario: Scenario | None = None

    @property
    def data(self) -> str:
        """A digest of all the data that it is played with, and no other."""
        patterns = (*_SHARED, *(f"rulesets/{rules}/*.toml" for rules in self.rules))
        own = self.scenario and as_data(evolve(self.scenario, about="", medals=Medals()))
        return digest(as_json([own, *map(_digest_of, patterns)]))

    def course(self, tape: Tape) -> Course:
        return ScenarioCourse(self.scenario, tape.seed) if self.scenario else CampaignCourse(tape)


def subject_of(tape: Tape, source: str = "run") -> Subject:
    """Raises LookupError if this release lacks its challenge or its rule set."""
    if tape.mode is Mode.SCENARIO or (tape.mode is Mode.CHALLENGE and tape.name in CHALLENGES):
        own = tape.mode is Mode.SCENARIO
        scenario = scenario_from(tape.scenario, f"{source}: scenario") if own else challenge(tape.name)
        return Subject(scenario.title, scenario.legs, scenario)
    if tape.mode is Mode.CHALLENGE or tape.name not in RULESETS:
        raise LookupError(tape.name)
    return Subject(Wording("text/runs.toml")(f"mode.{tape.mode}"), (tape.name,))
