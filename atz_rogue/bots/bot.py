"""What every bot is, and the loop that lets one play an encounter."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from atz_rogue.bots.situation import Situation
from atz_rogue.core.streams import Stream
from atz_rogue.engine.briefing import Briefing
from atz_rogue.engine.decisions import Answer, Order, OrderDecision
from atz_rogue.engine.events import Event
from atz_rogue.engine.seat import Seat
from atz_rogue.procedures.tactics import first_legal

STEPS_PER_ENCOUNTER = 100_000  # a long one takes a few thousand


class EndlessGameError(Exception):
    """An encounter has gone on for far longer than its clock allows."""


class Bot(ABC):
    """Plays one encounter."""

    def __init__(self, seed: str) -> None:
        self.dice = Stream.seeded(seed, "bot")

    @abstractmethod
    def intentions(self, now: Situation) -> Iterator[Order]:
        """Orders worth giving, best first. The first legal one is given."""

    @abstractmethod
    def steering(self, seat: Seat) -> Iterator[Order]:
        """The same, for a vehicle that has to move."""

    def answer(self, seat: Seat) -> Answer:
        assert seat.decision
        if isinstance(seat.decision, OrderDecision) and seat.decision.only:
            return first_legal(seat.plan, self.steering(seat)).order
        if isinstance(seat.decision, OrderDecision):
            return first_legal(seat.plan, self.intentions(Situation(seat))).order
        return seat.decision.default

    def choose_raid(self, offers: Sequence[Briefing], survivors: int) -> Briefing:
        return self.dice.pick(offers)

    def notice(self, events: Sequence[Event]) -> None:  # noqa: B027 - only some bots have a memory
        """Read what a player would read in the log."""


def play(seat: Seat, bot: Bot) -> Iterator[list[Event]]:
    """Play to the end, giving the events of each step and each answer."""
    for _ in range(STEPS_PER_ENCOUNTER):
        if seat.over:
            return
        events = seat.submit(bot.answer(seat)) if seat.decision else seat.advance()
        bot.notice(events)
        yield events
    view = seat.view()
    raise EndlessGameError(f"seed {view.briefing.seed!r}: still in turn {view.turn} at the step limit")
