"""The questions that may be given a standing answer, and the orders that give it."""

from functools import cache

from attrs import frozen

from atz_rogue.content.files import DATA, load
from atz_rogue.engine.decisions import Order, OrderDecision
from atz_rogue.engine.seat import Seat
from atz_rogue.rulesets import RULESETS
from atz_rogue.ui.settings.record import Settings

SHARED = "all"
BOOKS = (SHARED, *RULESETS)


@frozen
class Question:
    name: str
    verb: str
    choices: list[str]
    prefix: str = ""  # of the order's option, where one verb sets several things


@cache
def questions(book: str) -> dict[str, Question]:
    """A rule set need have none."""
    file = "common/answers.toml" if book == SHARED else f"rulesets/{book}/answers.toml"
    return load(file, dict[str, Question]) if (DATA / file).exists() else {}


class StandingAnswers:
    """Each is given as an ordinary order, so a save or a run file needs nothing from the settings."""

    def __init__(self, settings: Settings, seat: Seat, opening: bool) -> None:
        """`opening`: they have yet to be given in this encounter. Otherwise only a change is."""
        self._settings, self._seat = settings, seat
        self._given = set() if opening else self._wanted()

    def _wanted(self) -> set[tuple[str, str, str]]:
        answers = self._settings.answers
        return {(b, *answer) for b in (SHARED, self._seat.ruleset) for answer in answers.get(b, {}).items()}

    def owed(self) -> Order | None:
        """The next order that would bring the game into line with the settings."""
        decision, wanted = self._seat.decision, self._wanted()
        if not isinstance(decision, OrderDecision) or decision.only:
            return None
        self._given &= wanted
        for book, name, choice in sorted(wanted - self._given):
            self._given.add((book, name, choice))
            question = questions(book)[name]
            order = Order(question.verb, option=question.prefix + choice)
            if not self._seat.plan(order).refusal:
                return order
        return None
