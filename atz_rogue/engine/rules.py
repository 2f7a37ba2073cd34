"""What a rule set supplies. Shared code calls this and never asks which one is running."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar, NamedTuple

from atz_rogue.content.prices import Prices, prices
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.decisions import Order, Phrase, Plan
from atz_rogue.engine.state import Noise, RuleState, State
from atz_rogue.engine.table_odds import MeleeQuestion, ShotQuestion
from atz_rogue.world.cars import Car
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id, Side
lazy from atz_rogue.engine.game import Game


class Effort(Enum):
    """How much a shared action asks of a figure. The rule set turns this into its own currency."""

    HANDLE = auto()  # swapping or passing kit
    BRIEF = auto()  # a door, or listening at one
    ATTACK = auto()
    TEND = auto()  # picking something or someone up, first aid
    SEARCH = auto()


class Action(NamedTuple):
    """One verb. `plan` raises Refused or says what would happen, and changes nothing."""

    verb: str
    plan: Callable[[Game, Id, Order], Plan]
    perform: Callable[[Game, Id, Plan], None]
    effort: Effort | None = None  # None: free, or the action keeps its own accounts
    # The orders to list in menus. None lists the bare verb.
    orders: Callable[[Game, Id], Iterable[Order]] | None = None


class Allowance(NamedTuple):
    """Movement in eighths of an inch."""

    left: int  # 0 once it is too little for any step
    full: int
    fresh: bool  # no step of this move has been taken


class Badge(NamedTuple):
    """What the rule set shows beside a figure."""

    rating: str
    status: str = ""  # a key under `status` in the text
    card: tuple[Phrase, ...] = ()  # shown by look


class Hazard(NamedTuple):
    """Harm that no weapon table covers: a crash, a fall, a blast or a vehicle."""

    cause: str
    impact: int  # on ATZ's scale, where 1 is a pistol and 3 a machine gun
    culprit: Id | None = None
    deadly: bool = True  # whether it can kill outright


class Handling(NamedTuple):
    """How a vehicle may be driven in one move. Speeds are in inches."""

    top: int
    change: int  # the most that its speed can rise or fall
    turns: int  # of up to 90 degrees
    tricky: bool = True  # ATZ's way: turns slow it, and sharp ones, rough ground and bodies test the driver
    slam_risk: float = 0.0  # if it can brake harder than `change`, the chance that this goes wrong
    slam: Callable[[Game, Car], None] | None = None  # rolls for that, before the move is made


class Marker(NamedTuple):
    """Something of the rule set's own that lies on the table."""

    cell: Cell
    key: str  # under `marker` in the text, with a `glyph` and a `look`


class RuleSet(ABC):
    id: ClassVar[str]
    actions: ClassVar[Mapping[str, Action]]
    heights_matter: ClassVar[bool] = False  # to sight
    moves_or_attacks: ClassVar[bool] = False  # in one activation, but not both
    zombies_crowd: ClassVar[bool] = False  # several can stand in one cell

    @property
    @abstractmethod
    def clock(self) -> int:
        """The turn when the horde comes. The encounter ends at twice this."""

    @cached_property
    def prices(self) -> Prices:
        return prices(self.id)

    @property
    def gear(self) -> Sequence[str]:
        """Kinds of weapon that this book adds to the loot."""
        return ()

    @abstractmethod
    def new_state(self) -> RuleState: ...

    def next_state(self, before: State) -> RuleState:
        """For the next table of a pursuit, on which everyone keeps their id."""
        return self.new_state()

    def note_death(self, game: Game, figure: Id, killer: Id | None) -> None:
        """A person or zombie has died, of whatever cause, and is still on the table."""
        return

    def open(self, game: Game) -> None:
        for person in game.world.living():
            self.admit(game, person)
        self.begin(game)

    @abstractmethod
    def begin(self, game: Game) -> None:
        """Everyone has been admitted: push the first turn."""

    @abstractmethod
    def admit(self, game: Game, person: Id) -> None:
        """Take in someone who has just been put on the table."""

    @abstractmethod
    def seize(self, game: Game, side: Side) -> None:
        """These people have started a fight, and all act at once, out of turn."""

    @abstractmethod
    def close(self, game: Game) -> None:
        """Nobody is left to command: settle whatever is still on the table."""

    @abstractmethod
    def takes_orders(self, game: Game, figure: Id) -> bool:
        """Whether it is fit and willing to be commanded, now or once it gets up."""

    @abstractmethod
    def can_act(self, game: Game, actor: Id) -> bool:
        """Whether the activation holds anything besides movement that is worth asking about."""

    @abstractmethod
    def end_activation(self, game: Game, actor: Id) -> None: ...

    @abstractmethod
    def cost(self, game: Game, actor: Id, effort: Effort) -> str:
        """The key of what it would cost. Raises Refused: "not_now" if a new activation would do."""

    @abstractmethod
    def pay(self, game: Game, actor: Id, effort: Effort) -> None: ...

    @abstractmethod
    def allowance(self, game: Game, actor: Id) -> Allowance: ...

    @abstractmethod
    def step_cost(self, game: Game, actor: Id, cell: Cell, move: Allowance) -> int:
        """What a step to a neighbouring cell takes from its allowance, or more than that. Raises Refused."""

    @abstractmethod
    def step(self, game: Game, actor: Id, cell: Cell, cost: int) -> None:
        """Pay for a step, make it, and push whatever it provokes."""

    @abstractmethod
    def ambush(self, game: Game, entrants: Sequence[Id], zombies: Sequence[Id]) -> None:
        """Zombies have just been placed in the building that these figures entered."""

    @abstractmethod
    def reach(self, game: Game, enemy: Id) -> int:
        """About how far off this enemy could be and still attack on its next activation."""

    @abstractmethod
    def test(self, game: Game, actor: Id, check: str, bonuses: Sequence[int] = (0,)) -> tuple[int, ...]:
        """Roll a figure's general ability once, and read it with each bonus, which is in steps of Rep.

        0 is failure, 1 is partial and 2 is success. The event is `Tested`, with the worst of them.
        """

    @abstractmethod
    def test_odds(self, game: Game, actor: Id, grade: int, bonus: int = 0) -> float:
        """The chance that `test` gives at least this grade."""

    @abstractmethod
    def harm(self, game: Game, victim: Id, hazard: Hazard) -> None:
        """Roll a hazard against anyone, living or dead, and tell of it with `casualties.report_mishap`."""

    @abstractmethod
    def harm_odds(self, game: Game, victim: Id, hazard: Hazard) -> float:
        """The chance that `harm` kills it or puts it out of the fight."""

    @abstractmethod
    def panel(self, game: Game) -> tuple[Phrase, ...]:
        """Up to three lines on the state of the turn."""

    @abstractmethod
    def badge(self, game: Game, figure: Id) -> Badge: ...

    @abstractmethod
    def shot_odds(self, question: ShotQuestion) -> dict[str, float]:
        """The chances of `hit`, `kill` and `empty`."""

    @abstractmethod
    def melee_odds(self, question: MeleeQuestion) -> dict[str, float]:
        """The chances of `win` and `lose`."""

    def zombie_kind(self, game: Game) -> str:
        """The kind of the next zombie to appear."""
        return "zombie"

    def starting_zombies(self, count: int) -> int:
        """How many to set out, where ATZ would start an encounter with `count`."""
        return count

    def lurking_zombies(self, count: int) -> int:
        """How many are inside a building where ATZ would have `count`."""
        return count

    def enemy_status(self, game: Game, enemy: Id) -> str:
        """A key under `status` in the text, for an enemy that is on its feet but cannot attack next."""
        return ""

    def hear(self, game: Game, noise: Noise) -> None:
        """Whatever is left in `state.noises` at the end of the turn is rolled for more zombies."""
        game.state.noises.append(noise)

    def handling(self, car: Car) -> Handling:
        return Handling(car.kind.speed, car.kind.speed // 2, car.kind.turns)

    def gun_range(self, gun: Weapon) -> int:
        return gun.kind.range

    def caught_sneaking(self, game: Game, actor: Id, watchers: Sequence[Id]) -> None:  # noqa: B027
        """These people have just noticed it. Rules with no reactions wait for their turn."""

    def rode(self, game: Game, rider: Id, origin: Cell) -> None:  # noqa: B027
        """A vehicle has just carried it one cell: push whatever that provokes."""

    def markers(self, game: Game) -> Iterable[Marker]:
        """They are shown wherever the ground is known."""
        return ()

    def compulsion(self, game: Game, actor: Id) -> Order | None:
        """An order that the active figure follows whatever it is told."""
        return None

    def step_odds(self, game: Game, actor: Id, cell: Cell) -> tuple[tuple[str, float], ...]:
        """The odds of any roll that it takes to make a step."""
        return ()
