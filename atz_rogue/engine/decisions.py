"""What the game asks of the player's seat, and the answers that it takes."""

from collections.abc import Mapping

from attrs import Factory, frozen

from atz_rogue.core.geometry import Cell
from atz_rogue.world.components import Id


@frozen(slots=False)  # with this many fields, slots take twice as long to fill
class Order:
    """Something for a figure to do. The verb names an action of the rule set; it reads the rest."""

    verb: str
    target: Id | None = None
    cell: Cell | None = None
    count: int = 0  # rounds to fire; 0 is as many as the weapon can
    spread: int = 1  # how many figures to share them among
    items: tuple[int, ...] = ()  # places in the figure's list of weapons
    option: str = ""


END = Order("end")

Answer = Order | str


@frozen
class Phrase:
    """A line for the screen, as a key into data/text and the values that fill it."""

    key: str
    values: Mapping[str, int | str] = Factory(dict)


@frozen(slots=False)
class Plan:
    """What an order would do. The preview, the bots and the execution all read this one record."""

    order: Order
    refusal: str = ""  # why it cannot be done now
    cost: str = "free"
    deferred: bool = False  # it has to wait for the figure's next activation
    odds: tuple[tuple[str, float], ...] = ()
    expected_kills: float = 0.0
    noise: int = 0  # dice that it adds to the roll for more zombies
    facts: tuple[Phrase, ...] = ()
    targets: tuple[Id, ...] = ()
    path: tuple[Cell, ...] = ()
    covered: int = 0  # the cells of a journey's path that the movement left would pay for
    area: tuple[Cell, ...] = ()  # what a vehicle would sweep, or a fire would cover
    ends_on: tuple[Cell, ...] = ()  # where a vehicle would then stand
    speed: int = 0  # at which a vehicle would set off
    warning: str = ""  # why it should be confirmed first
    warned_of: tuple[Id, ...] = ()  # the friends whom that concerns

    def chance(self, label: str) -> float:
        return dict(self.odds).get(label, 0.0)


class Refused(Exception):  # noqa: N818 - an ordinary outcome of planning, not a fault
    """Raised with the key of the reason why an order or answer is not possible now."""


@frozen
class OrderDecision:
    """What does this figure do?"""

    actor: Id
    only: str = ""  # the one verb on offer besides the default, when this is not its activation

    @property
    def default(self) -> Answer:
        return END


@frozen
class OptionDecision:
    """Which of these? The first is the default."""

    actor: Id
    topic: str
    options: tuple[str, ...]
    odds: tuple[tuple[tuple[str, float], ...], ...] = ()  # for each option, if any is a gamble
    about: tuple[Id, ...] = ()  # the enemies that it concerns
    note: str = ""  # the key of a line to show with the question

    @property
    def default(self) -> Answer:
        return self.options[0]


Decision = OrderDecision | OptionDecision
