"""Playing a tape through the rules again, with a checksum for every turn."""

from collections.abc import Iterator
from typing import Any

import cattrs

from atz_rogue.core.errors import UserError
from atz_rogue.core.geometry import Rect
from atz_rogue.engine.decisions import Answer, Order, Refused
from atz_rogue.engine.events import Event
from atz_rogue.engine.game import Game
from atz_rogue.runs.course import Course
from atz_rogue.runs.subject import Subject
from atz_rogue.storage.codec import converter
from atz_rogue.storage.snapshot import as_json, checksum, digest
from atz_rogue.storage.tape import Tape

_MARGIN = 64  # a vehicle is steered toward a cell that may be off the map
# Plans trust the ids and cells that the screen gives them, so a forged answer can fail in any of these ways.
_MISFITS = (
    Refused, UserError, LookupError, ValueError, TypeError, AttributeError, AssertionError, ArithmeticError,
    RecursionError, cattrs.ForbiddenExtraKeysError,
)  # fmt: skip


class MismatchError(Exception):
    """A run is not what it claims to be."""

    def __init__(self, turn: int, problem: str) -> None:
        super().__init__(turn, problem)
        self.turn, self.problem = turn, problem

    def __str__(self) -> str:
        return f"turn {self.turn}: {self.problem}"


def _answer_from(raw: Any, game: Game) -> Answer:
    """A cell far off the map is refused here, since planning a way to it could take any time or memory."""
    if isinstance(raw, str):
        return raw
    order, table = converter().structure(raw, Order), Rect(0, 0, *game.world.level.tiles.shape).grown(_MARGIN)
    if order.cell and order.cell not in table:
        raise Refused("blocked")
    return order


class Replay:
    """Each checksum covers the state, the answers that led to it and the checksum before."""

    def __init__(self, tape: Tape, subject: Subject) -> None:
        self.checksums: list[tuple[int, str]] = []  # with the turn that each closes
        self.given = 0  # answers so far
        self._tape, self._summed = tape, 0
        try:
            self.course: Course = subject.course(tape)
        except _MISFITS as error:
            raise MismatchError(1, "the game cannot be set up as it says") from error

    @property
    def _turn(self) -> int:
        return max(1, self.course.turn)

    def _next(self) -> Any:
        if self.given == len(self._tape.answers):
            raise MismatchError(self._turn, "the answers end before the game does")
        milliseconds, answer = self._tape.answers[self.given]
        if milliseconds < self.course.milliseconds:
            raise MismatchError(
                self._turn, f"answer {self.given + 1} is timed before the one that it follows"
            )
        self.given, self.course.milliseconds = self.given + 1, milliseconds
        return answer

    def _sum(self, game: Game, turn: int) -> None:
        tape = self._tape
        before = (
            self.checksums[-1][1]
            if self.checksums
            else [tape.seed, tape.set_seed, tape.suspended, tape.player]
        )
        answers, self._summed = tape.answers[self._summed : self.given], self.given
        self.checksums.append((turn, digest(as_json([before, answers, checksum(game.state)]))))

    def _next_table(self) -> Game | None:
        try:
            return self.course.next_table(self._next)
        except _MISFITS as error:
            raise MismatchError(self._turn, "the next encounter cannot be set up as it says") from error

    def _step(self, game: Game) -> list[Event]:
        turn = self._turn
        try:
            return game.submit(_answer_from(self._next(), game)) if game.decision else game.advance()
        except _MISFITS as error:
            raise MismatchError(turn, f"answer {self.given} is not legal there") from error

    def steps(self, whole: bool = True) -> Iterator[list[Event]]:
        """The events of each step. Unless `whole`, it sums nothing, and stops where the answers do."""
        while game := self._next_table():
            if whole:
                self._sum(game, self.course.turn)
            yield []
            while not game.over:
                if game.decision and not whole and self.given == len(self._tape.answers):
                    return
                turn = self.course.turn
                events = self._step(game)
                if whole and (game.over or self.course.turn != turn):
                    self._sum(game, turn)
                yield events
        if self.given < len(self._tape.answers):
            raise MismatchError(self._turn, "the game ends before the answers do")
