"""The map screen of a scenario, with its goals, the splits and the ghost."""

from collections.abc import Sequence

from attrs import Factory, define, evolve

from atz_rogue.core.geometry import Cell
from atz_rogue.engine.mission import Aim
from atz_rogue.engine.seat import Seat
from atz_rogue.runs.course import ScenarioCourse, goal_name
from atz_rogue.runs.records import Best, Footprint
from atz_rogue.scenarios.records import Kind
from atz_rogue.ui import palette
from atz_rogue.ui.camp.words import rules_blurb, rules_name
from atz_rogue.ui.canvas import Draw
from atz_rogue.ui.columns import clipped
from atz_rogue.ui.display import MIN_HEIGHT, Display
from atz_rogue.ui.encounter.board import Overlay
from atz_rogue.ui.encounter.marks import Mark
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.encounter.words import Words
from atz_rogue.ui.keymap import Keymap
from atz_rogue.ui.learning.aside import Aside
from atz_rogue.ui.running.stopwatch import FACE_WIDTH, Stopwatch
from atz_rogue.ui.running.words import clock_text, difference, say, wording
from atz_rogue.ui.text import Line, Run
from atz_rogue.world.components import Id

_GHOST: Mark = ("○", (226, 214, 255), (72, 58, 120))
_GOAL: Mark = ("◆", palette.ACCENT, (96, 68, 16))
_FEWEST_SPLITS = 3  # shown at once, on the smallest screen


class _ScenarioWords(Words):
    """The map screen's lines, and those that the scenario's author wrote."""

    def __init__(self, seat: Seat, keymap: Keymap, course: ScenarioCourse) -> None:
        super().__init__(seat, keymap)
        assert course.game
        scenario, self._mission = course.scenario, course.game.mission
        self._names = names = [goal_name(goal) for goal in scenario.goals]
        self._goal_keys = f"goal.{course.game.state.briefing.goal}", "goal.met"
        first, rules = scenario.goals[0].say, seat.ruleset
        opening = [
            scenario.about * (course.leg == 1),
            first or say("scene.opening", goal=names[0]) * (not scenario.about),
        ]
        if (legs := len(scenario.legs)) > 1:
            blurb = rules_blurb(rules) * (course.leg > 1)
            opening.append(say("scene.leg", leg=course.leg, legs=legs, rules=rules_name(rules), blurb=blurb))
        self._own = {f"opening.{course.game.state.briefing.goal}": " ".join(filter(None, opening))}
        for number, name in enumerate(names, 1):
            sequel = [
                g.say or say("scene.next", goal=goal_name(g)) for g in scenario.goals[number : number + 1]
            ]
            self._own[f"good.news.goal_{number}"] = " ".join([say("scene.met", goal=name), *sequel])

    def __contains__(self, key: str) -> bool:
        return super().__contains__(key) or key in self._own or key in wording()

    def __call__(self, key: str, /, **values: object) -> str:
        if key in self._goal_keys:
            return self._names[min(self._mission.met, len(self._names) - 1)]
        return super().__call__(key, **values) + "%" * (
            key == "goal.tally" and self._mission.goal[0] is Kind.CROSS
        )

    def variant(self, key: str, number: int, /, **values: object) -> str:
        if key in self._own:
            return self._own[key]
        return say(key, **values) if key in wording() else super().variant(key, number, **values)


@define
class Rivalry:
    """What a run is measured against while it is played."""

    best: Best | None = None
    by_turns: bool = False
    haunted: bool = False  # the best run was on this same map
    suspended: bool = False
    trail: list[Footprint] = Factory(list)  # of this run


class ScenarioStage(Stage):
    own_way = False

    def __init__(
        self,
        display: Display,
        seat: Seat,
        course: ScenarioCourse,
        rivalry: Rivalry,
        watch: Stopwatch | None = None,
    ) -> None:
        assert course.game
        self._course, self._game, self._rivalry, self._watch = course, course.game, rivalry, watch
        self._names = course.split_names
        super().__init__(
            display,
            seat,
            "" if course.scenario.map.drawing else course.scenario.title,
            [],
            _ScenarioWords(seat, display.keymap, course),
        )

    @property
    def bearing(self) -> Cell | None:
        return self.view.guidance.cell if self.view.guidance.aim is Aim.REACH else None

    @property
    def must_stay(self) -> bool:
        return self.brisk and self.view.progress < self.view.needed

    @property
    def won(self) -> bool:
        return self._game.mission.succeeded(self._game.state)

    def refresh(self) -> None:
        super().refresh()
        if self._course.scenario.lessons and (self.seat.decision or self.seat.over):
            lesson = self._game.lesson
            self.aside = Aside(lesson.title, lesson.say, self.display.keymap) if lesson else None
        course, trail = self._course, self._rivalry.trail
        if not trail or (trail[-1].leg, trail[-1].cell) != (course.leg, self._leader):
            trail.append(Footprint(course.milliseconds, self.view.turn, course.leg, self._leader))
        if self._watch and course.over:
            self._watch.stop(course.milliseconds)

    @property
    def _leader(self) -> Cell:
        leader = self.view.member(self.view.leader)
        return leader.cell if leader else self.eye

    def ghost(self) -> Cell | None:
        """Where the best run was at this time, or by the end of this turn."""
        rivalry, leg = self._rivalry, self._course.leg
        if not (rivalry.best and rivalry.haunted and self._watch):
            return None
        now, turn = self._watch.milliseconds, self.view.turn
        for step in reversed(rivalry.best.trail):
            if (step.leg, step.turn) <= (leg, turn) if rivalry.by_turns else step.milliseconds <= now:
                return step.cell if step.leg == leg else None
        return None

    def picture(
        self, hints: Line = (), prompt: Sequence[Line] | None = None, overlay: Overlay | None = None
    ) -> Draw:
        plain, overlay = super().picture, overlay or Overlay()
        return lambda canvas: plain(hints, prompt, evolve(overlay, marks={**self._marks(), **overlay.marks}))(
            canvas
        )

    def _marks(self) -> dict[Cell, Mark]:
        mission, view = self._game.mission, self.view
        kind, count = mission.goal
        marks = dict.fromkeys(mission.places[count] if kind is Kind.REACH else (), _GOAL)
        if ghost := self.ghost():
            marks[ghost] = _GHOST
        taken = {member.cell for member in view.party} if marks else set()
        return {cell: mark for cell, mark in marks.items() if cell not in taken and not view.enemy_at(cell)}

    def _title(self, width: int) -> list[Run]:
        flag = f"{say('race.suspended')}  " * self._rivalry.suspended
        margin = " " * (FACE_WIDTH + 1) * bool(self._watch) + flag
        return [(margin, palette.WARN), *super()._title(width - len(margin))]

    def _split_row(self, number: int, width: int) -> list[Run]:
        splits, best, by_turns = self._course.splits, self._rivalry.best, self._rivalry.by_turns
        ours, theirs = (
            next((split.turn if by_turns else split.milliseconds for split in each[number:]), None)
            for each in (splits, best.splits if best else [])
        )
        shown = theirs if ours is None else ours
        figure = "-" if shown is None else f"t{shown}" if by_turns else clock_text(shown)
        gap = ("", palette.DIM) if ours is None or theirs is None else difference(ours, theirs, by_turns)
        room = width - len(figure) - len(gap[0]) - 1 - bool(gap[0])
        ink = palette.ACCENT if number == len(splits) else palette.DIM if ours is None else palette.TEXT
        name = clipped(self._names[number], room).ljust(room + bool(gap[0]))
        return [(name, ink), gap, (f" {figure}", palette.DIM if ours is None else palette.BRIGHT)]

    def _panel(self, size: Cell, active: Id | None) -> Sequence[list[Run]]:
        (width, height), count = size, len(self._names)
        shown = min(count, _FEWEST_SPLITS + max(0, height + 4 - MIN_HEIGHT) // 2)
        first = max(0, min(len(self._course.splits) - 1, count - shown))
        above = super()._panel((width, height - shown - 1), active)
        gap: list[list[Run]] = [[]] * (height - shown - 1 - len(above))
        heading = (
            "race.splits"
            if not self._rivalry.best
            else "race.v_turns"
            if self._rivalry.by_turns
            else "race.v_time"
        )
        gap.append([(f"─ {say(heading)} ".ljust(width, "─"), palette.FRAME)])
        return [*above, *gap, *(self._split_row(number, width) for number in range(first, first + shown))]
