"""The challenges with their targets and the player's records, for the menu and the command line."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from atz_rogue.challenges import CHALLENGES
from atz_rogue.challenges.catalogue import medal, time_targets, turn_targets
from atz_rogue.runs.records import Ledger, Standing
from atz_rogue.runs.subject import subject_of
from atz_rogue.scenarios.records import Scenario
from atz_rogue.storage.tape import Mode, Tape
from atz_rogue.ui import palette
from atz_rogue.ui.running.words import MEDAL_COLOURS, clock_text, say
from atz_rogue.ui.text import Run


class Listed(NamedTuple):
    name: str
    scenario: Scenario | None  # None is the timed campaign
    title: str
    standings: list[Standing]

    @property
    def about(self) -> str:
        return self.scenario.about if self.scenario else say("list.campaign")

    @property
    def _targets(self) -> tuple[list[int], list[int]]:
        return (time_targets(self.scenario), turn_targets(self.scenario)) if self.scenario else ([], [])

    @property
    def medals(self) -> str:
        times, turns = self._targets
        clocks = "/".join(clock_text(time).removesuffix(".0") for time in times)
        return say("list.medals", turns="/".join(map(str, turns)), times=clocks) if times and turns else ""

    def bests(self, standings: list[Standing]) -> list[Run]:
        """The fastest time and the fewest turns among these, each with its medal."""
        time = min((each.fastest.milliseconds for each in standings if each.fastest), default=None)
        turns = min((each.fewest.turns for each in standings if each.fewest), default=None)
        texts = clock_text(time or 0), say("list.turn_count", turns=turns)
        earned = [
            (text, medal(targets, figure))
            for figure, text, targets in zip((time, turns), texts, self._targets, strict=True)
            if figure is not None
        ]
        return [(f"{text} {won}".strip(), MEDAL_COLOURS.get(won, palette.TEXT)) for text, won in earned]

    def records(self) -> Iterator[str]:
        for each in self.standings:
            category = say("list.random") if each.seed is None else say("list.seed", seed=each.seed[:30])
            tally = say("list.standing", category=category, wins=each.wins, attempts=each.attempts)
            yield ", ".join([tally, *(text for text, _ in self.bests([each]))])


def _listed(folder: Path, mode: Mode, name: str) -> Listed:
    subject = subject_of(blank := Tape(mode, "", False, name))
    return Listed(name, subject.scenario, subject.title, Ledger(folder, blank, subject).all_categories())


def challenges(folder: Path) -> list[Listed]:
    return [_listed(folder, Mode.CHALLENGE, name) for name in CHALLENGES]


def timed_campaign(folder: Path, rules: str) -> Listed:
    return _listed(folder, Mode.CAMPAIGN, rules)
