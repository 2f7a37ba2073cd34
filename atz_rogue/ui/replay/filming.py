"""From a tape to a run file. It is played again afterwards, so that recording costs a step nothing."""

import time
from collections.abc import Generator, Iterator, Sequence
from functools import cache
from itertools import groupby

import numpy as np
from attrs import evolve
from tcod.console import Console

from atz_rogue.core.errors import UserError
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.seat import Seat
from atz_rogue.runs import film
from atz_rogue.runs.course import CampaignCourse, Course, Result, ScenarioCourse
from atz_rogue.runs.file import Run, category_of
from atz_rogue.runs.film import Film, Reel, Swatches
from atz_rogue.runs.replay import MismatchError, Replay
from atz_rogue.runs.subject import RULES_REVISION, subject_of
from atz_rogue.storage.codec import converter
from atz_rogue.storage.tape import Tape
from atz_rogue.ui.camp.words import date_text
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.columns import CLUSTERS, TAIL
from atz_rogue.ui.display import Display
from atz_rogue.ui.encounter.narration import Narrator
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.keymap import load_keymap
from atz_rogue.ui.running.scene import Rivalry, ScenarioStage

_BETWEEN_TURNS = 150  # milliseconds for which each turn of a journey is shown, if there is that long
_SHADES = 4  # colours are rounded to steps of this, since light makes a great many that nobody can tell apart


class _Nowhere:
    """A back end for a stage that is only ever drawn on a canvas."""

    plain = False

    def size(self) -> tuple[int, int]:
        return film.WIDTH, film.HEIGHT

    def present(self, console: Console, cursor: Cell | None) -> None: ...

    def say(self, lines: Sequence[str]) -> None: ...

    def read_key(self, timeout: float | None = None) -> str | None: ...

    def drop_keys(self) -> None: ...


@cache
def _display() -> Display:
    return Display(_Nowhere(), load_keymap())


class _Camera:
    def __init__(self) -> None:
        self._canvas = Canvas(film.WIDTH, film.HEIGHT)
        self._glyphs: dict[int, int] = {}
        self._moments: list[tuple[int, int]] = []
        self._loose: list[Swatches] = []
        self._reels: list[Reel] = []

    def shoot(self, stage: Stage, course: Course) -> None:
        stage.refresh()
        self._canvas.clear()
        stage.picture()(self._canvas)
        cells = self._canvas.rgb
        codes, places = np.unique(cells["ch"], return_inverse=True)
        numbers = np.array(
            [self._glyphs.setdefault(code, len(self._glyphs)) for code in codes.tolist()], "<u2"
        )
        glyphs = numbers[places.reshape(*cells.shape, 1)].view(np.uint8)
        colours = np.concatenate((cells["fg"], cells["bg"]), axis=2) // _SHADES * _SHADES + _SHADES // 2
        colours[cells["ch"] == ord(" "), :3] = 0
        if len(self._loose) == film.FRAMES_A_REEL:
            self._reels.append(film.wound(self._loose))
            self._loose = []
        self._loose.append(np.concatenate((glyphs, colours), axis=2))
        self._moments.append((course.milliseconds, course.turn))

    def _spaced(self) -> list[tuple[int, int]]:
        """One answer may take many turns. They are spread over the time before the next."""
        groups = [
            (start, [turn for _, turn in group]) for start, group in groupby(self._moments, lambda m: m[0])
        ]
        ends = [start for start, _ in groups[1:]] + [groups[-1][0] + _BETWEEN_TURNS * len(groups[-1][1])]
        return [
            (start + place * min(_BETWEEN_TURNS, (end - start) // len(turns)), turn)
            for (start, turns), end in zip(groups, ends, strict=True)
            for place, turn in enumerate(turns)
        ]

    def developed(self) -> Film:
        glyphs = [
            "" if code == TAIL else CLUSTERS.get(code, chr(code))[: film.LONGEST_GLYPH]
            for code in self._glyphs
        ]
        return Film(film.WIDTH, film.HEIGHT, glyphs, self._spaced(), [*self._reels, film.wound(self._loose)])


def _stage_for(course: Course, seat: Seat) -> Stage:
    if isinstance(course, ScenarioCourse):
        return ScenarioStage(_display(), seat, course, Rivalry())
    assert isinstance(course, CampaignCourse) and course.campaign
    return Stage(_display(), seat, date_text(course.campaign.date), [])


def _shoot(replay: Replay, camera: _Camera) -> Iterator[None]:
    """A frame for each decision and each turn."""
    course, table = replay.course, None
    for events in replay.steps():
        assert course.game
        if course.game is not table:
            table, given = course.game, replay.given
            stage = _stage_for(course, seat := Seat(table))
            narrator, turn = Narrator(seat, stage.words, stage.journal), seat.turn
            narrator.set_the_scene(stage.view)
        if replay.given != given:
            stage.fresh_from, given = len(stage.journal), replay.given
        narrator.tell(events, turn)
        if seat.decision or seat.over or seat.turn != turn:
            camera.shoot(stage, course)
        turn = seat.turn
        yield


def seal(tape: Tape, played: Result) -> Generator[None, None, Run]:
    """It pauses after each step, so that it can be done between keys."""
    camera, finished_at = _Camera(), int(time.time())
    try:
        replay = Replay(tape, subject := subject_of(tape))
        yield from _shoot(replay, camera)
        if replay.course.result() != played:
            raise MismatchError(replay.course.turn, "the result differs")
    except (MismatchError, LookupError) as error:
        raise UserError(f"it does not play the same again ({error}); the rules may have changed") from error
    return Run(
        title=subject.title,
        seed=tape.seed,
        category=category_of(tape.set_seed),
        rules=list(subject.rules),
        revision=RULES_REVISION,
        data=subject.data,
        player=tape.player,
        suspended=tape.suspended,
        finished_at=finished_at,
        result=played,
        milliseconds=tape.milliseconds,
        keys=tape.keys,
        splits=replay.course.splits,
        checksum=replay.course.checksum(),
        checksums=replay.checksums,
        tape=converter().unstructure(evolve(tape, splits=[])),
        film=camera.developed(),
    )


def sealed(tape: Tape, played: Result) -> Run:
    """The same, all at once."""
    steps = seal(tape, played)
    while True:
        try:
            next(steps)
        except StopIteration as done:
            run: Run = done.value
            return run
