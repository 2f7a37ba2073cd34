"""Bots in scenarios, and the time that their answers would take a person."""

from collections.abc import Iterator
from time import perf_counter

from atz_rogue.bots.bot import Bot, play
from atz_rogue.bots.careful import CarefulBot
from atz_rogue.bots.simulation import Result
from atz_rogue.bots.situation import Situation
from atz_rogue.campaign.records import Outcome
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.decisions import END, Order
from atz_rogue.engine.mission import Aim
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.state import Fate, Role
from atz_rogue.procedures.driving.traffic import STEER
from atz_rogue.runs.course import ScenarioCourse
from atz_rogue.storage.snapshot import checksum
from atz_rogue.storage.tape import Recorder, Tape

MILLISECONDS_A_KEY = 1000  # a practised player's pace, with the thinking
_KEYS = {"fire": 2, "go": 2, "drive": 2, "command": 3, "throw": 3}  # any other answer takes one


class PacedRecorder(Recorder):
    """Times each answer by the keys that it stands for."""

    def note(self, answer: object) -> None:
        if self.tape:
            self.tape.keys += _KEYS.get(answer.get("verb", ""), 1) if isinstance(answer, dict) else 1
            self.tape.answers.append((self.tape.keys * MILLISECONDS_A_KEY, answer))


def _drive_to(cell: Cell | None) -> list[Order]:
    """Round the dead if there is a way, and through them if not."""
    return [Order("drive", cell=cell), Order("drive", cell=cell, option=STEER)]


class CarefulRacer(CarefulBot):
    """The careful bot, which here never leaves a vehicle that can still get to the goal."""

    def steering(self, seat: Seat) -> Iterator[Order]:
        aim, cell, _ = seat.view().guidance
        if aim is Aim.REACH:
            yield from _drive_to(cell)
        yield from super().steering(seat)

    def intentions(self, now: Situation) -> Iterator[Order]:
        aim, cell, _ = now.view.guidance
        if aim is Aim.REACH and (car := now.me.ride) and not car.crippled:
            if car.course:
                yield END
            yield from _drive_to(cell) if car.running else [Order("start_engine")]
            yield END
        yield from super().intentions(now)


def race(course: ScenarioCourse, kind: type[Bot], tape: Tape) -> Result:
    """Play a scenario to its end."""
    result, began, recorder = Result(course.seed), perf_counter(), PacedRecorder(tape)
    while game := course.next_table():
        state, turn, turn_began = game.state, 1, perf_counter()
        for _ in play(
            recorder.seat(game), (CarefulRacer if kind is CarefulBot else kind)(state.briefing.seed)
        ):
            if state.turn != turn or game.over:
                spent = round(1000 * (perf_counter() - turn_began), 2)
                result.slowest_turn_ms, turn, turn_began = (
                    max(result.slowest_turn_ms, spent),
                    state.turn,
                    perf_counter(),
                )
        dead = [f for f, c in state.conduct.items() if c.fate is Fate.DEAD and c.role is Role.MEMBER]
        result.deaths += len(dead)
        result.star_deaths += sum(state.world.people[figure].star for figure in dead)
        result.checks.update(state.checks)
        result.checksum = checksum(state)
    final = course.result()
    result.outcome, result.turns = Outcome(final.outcome), final.turns
    result.kills, result.score, result.decisions = final.kills, final.score, len(tape.answers)
    result.seconds = round(perf_counter() - began, 4)
    return result
