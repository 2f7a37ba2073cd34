"""A scenario's lessons: checking them, and which one is due."""

import re
from collections.abc import Sequence
from typing import Any

from attrs import evolve

from atz_rogue.content.files import load
from atz_rogue.content.text import Wording
from atz_rogue.core.names import resolve
from atz_rogue.engine.decisions import Answer, Order
from atz_rogue.engine.events import Event
from atz_rogue.engine.game import Game
from atz_rogue.engine.journal import TONES
from atz_rogue.engine.view import view_of
from atz_rogue.rulesets import ruleset
from atz_rogue.scenarios.cues import CUES
from atz_rogue.scenarios.drawing import Drawing
from atz_rogue.scenarios.records import LONGEST_NAME, LONGEST_TEXT, MOST_LESSONS, Lesson, Scenario

_KEY_NAME = re.compile(r"\{([^{}]*)\}")
ANYTHING, MOVE = "anything", "move"

_MOST_REPEATS = 99


class Syllabus:
    """Progress follows from the answers alone, so a game resumed from its tape keeps its place."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._lessons = lessons
        self._done = [0] * len(lessons)
        self._heard: set[str] = set()  # the keys of the events since the last answer

    def _due(self, game: Game, goal: int) -> int | None:
        view = view_of(game)
        if not (game.decision and (me := view.member(game.decision.actor))):
            return None
        for at, lesson in enumerate(self._lessons):
            if self._done[at] >= lesson.count or (lesson.goals and goal not in lesson.goals):
                continue
            if all(CUES[cue](view, me) if cue in CUES else cue in self._heard for cue in lesson.when):
                return at
        return None

    def current(self, game: Game, goal: int) -> Lesson | None:
        """The first that is not done and whose moment it is. `goal` counts from 1."""
        at = self._due(game, goal)
        return None if at is None else self._lessons[at]

    def practice(self, game: Game, goal: int, answer: Answer) -> int | None:
        """The lesson that this answer would count toward."""
        if (at := self._due(game, goal)) is None:
            return None
        verb = answer.verb if isinstance(answer, Order) else ""
        deeds = {ANYTHING, MOVE if verb in ("step", "run") else verb}
        return at if deeds.intersection(self._lessons[at].until) else None

    def answered(self, lesson: int | None, events: Sequence[Event]) -> None:
        self._heard = {event.key for event in events}
        if lesson is not None:
            self._done[lesson] += 1

    def hear(self, events: Sequence[Event]) -> None:
        self._heard.update(event.key for event in events)


def _named(key: str, text: str, choices: Sequence[str], what: str) -> str:
    try:
        return resolve(text[:80], choices, what)
    except ValueError as error:
        raise ValueError(f"{key}: {error}") from None


def _check_text(key: str, text: str) -> None:
    """Its length, and that each {name} is a key's."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"{key}: {len(text)} letters is more than {LONGEST_TEXT}")
    for name in _KEY_NAME.findall(text):
        keys = load("keys.toml", dict[str, dict[str, Any]])
        known = [MOVE, *keys["map"], *(f"{section}.{each}" for section in keys for each in keys[section])]
        if name not in known:
            nearest = _named(key, name, known, "command")
            raise ValueError(f"{key}: write {{{name}}} as {{{nearest}}}")


def _cue(key: str, name: str, scenario: Scenario) -> str:
    told = Wording("text/events.toml", *(f"rulesets/{rules}/text.toml" for rules in scenario.legs))
    is_event = any(f"{tone}.{name.lower()}" in told for tone in TONES)
    return name.lower() if is_event else _named(key, name, list(CUES), "cue")


def _checked(key: str, lesson: Lesson, scenario: Scenario) -> Lesson:
    if not lesson.say:
        raise ValueError(f"{key}.say: a lesson needs something to say")
    _check_text(f"{key}.say", lesson.say)
    if len(lesson.title) > 2 * LONGEST_NAME:
        raise ValueError(f"{key}.title: {len(lesson.title)} letters is more than {2 * LONGEST_NAME}")
    if not 1 <= lesson.count <= _MOST_REPEATS:
        raise ValueError(f"{key}.count: {lesson.count} is not from 1 to {_MOST_REPEATS}")
    for goal in lesson.goals:
        if not 1 <= goal <= len(scenario.goals):
            raise ValueError(f"{key}.goals: {goal} is not from 1 to {len(scenario.goals)}")
    verbs = {verb for rules in scenario.legs for verb in ruleset(rules).actions} - {"step", "run"}
    deeds = [ANYTHING, MOVE, *sorted(verbs)]
    return evolve(
        lesson,
        when=[_cue(f"{key}.when", name, scenario) for name in lesson.when],
        until=[_named(f"{key}.until", name, deeds, "order") for name in lesson.until],
    )


def with_checked_lessons(scenario: Scenario, drawing: Drawing | None) -> Scenario:
    """And the ambushes and the seed that stage them. Raises ValueError."""
    for at, goal in enumerate(scenario.goals):
        if goal.ambush and not (drawing and drawing.figures.get(str(goal.ambush))):
            raise ValueError(f"goals[{at}].ambush: the drawing has no place marked {goal.ambush}")
    if len(scenario.seed) > LONGEST_TEXT:
        raise ValueError(f"seed: {len(scenario.seed)} letters is more than {LONGEST_TEXT}")
    if len(scenario.lessons) > MOST_LESSONS:
        raise ValueError(f"lessons: {len(scenario.lessons)} entries is more than {MOST_LESSONS}")
    lessons = [_checked(f"lessons[{at}]", each, scenario) for at, each in enumerate(scenario.lessons)]
    return evolve(scenario, lessons=lessons)
