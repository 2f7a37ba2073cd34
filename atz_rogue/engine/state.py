"""Everything that an encounter is, at any moment: a save holds this and nothing else."""

from enum import StrEnum, auto

from attrs import Factory, define, frozen

from atz_rogue.core.geometry import WHOLE_TABLE, Cell
from atz_rogue.core.streams import Streams
from atz_rogue.engine.briefing import Briefing, Objective
from atz_rogue.engine.decisions import Answer, Decision, Order, Plan
from atz_rogue.engine.mission import Mission
from atz_rogue.engine.tagged import Tagged
from atz_rogue.world.character import Character, Supplies
from atz_rogue.world.components import Id, Side
from atz_rogue.world.world import World
lazy from atz_rogue.engine.game import Game


class Step(Tagged):
    """One entry of the agenda. It acts, emits events and pushes further steps."""

    __slots__ = ()

    def run(self, game: Game) -> Decision | None:
        """Act, or return a decision. A step that asks must ask the same when it is run again."""
        raise NotImplementedError

    def answer(self, game: Game, answer: Answer) -> None:
        """Take the option chosen."""
        raise NotImplementedError

    def obey(self, game: Game, plan: Plan) -> None:
        """Take the order given, as the plan that showed it to be legal."""
        raise NotImplementedError


class RuleState(Tagged):
    """Whatever needs the rule book: turn order, wounds, morale."""

    __slots__ = ()


class Fate(StrEnum):
    PRESENT = auto()
    LEFT = auto()
    DEAD = auto()
    CAPTURED = auto()
    ABANDONED = auto()  # left lying on the table before this one


class Role(StrEnum):
    MEMBER = auto()  # set out from camp
    RECRUIT = auto()
    ALLY = auto()  # for this encounter only
    STRANGER = auto()


@define
class Conduct:
    """How one survivor's encounter went, in the terms that the aftermath reads."""

    fate: Fate = Fate.PRESENT
    ran: bool = False
    was_out: bool = False
    bitten: bool = False  # ATZ's roll for infection is due
    infected: bool = False  # by the rule set's own roll, so only the Cure will help
    fought: bool = False  # in a way that counts toward Rep
    kills: int = 0
    cause: str = ""  # of death
    role: Role = Role.MEMBER
    innocent: bool = False
    tempted: bool = False  # an ally who has had the chance to break the pact, and kept it
    spared: bool = False  # robbed and left alive
    larger_than_life: bool = False  # a Star who should have died
    carried_off: bool = False  # left the table out of the fight
    drove_off: bool = False
    engaged: bool = False  # an enemy who has met the party, and so may chase it or be chased


class Stance(StrEnum):
    FOLLOW = auto()
    HOLD = auto()
    COVER = auto()
    SEARCH = auto()
    FALL_BACK = auto()
    MANUAL = auto()


class Fire(StrEnum):
    AT_WILL = auto()
    UP_CLOSE = auto()
    IF_FORCED = auto()


@define
class StandingOrders:
    stance: Stance = Stance.FOLLOW
    fire: Fire = Fire.UP_CLOSE


@define
class Errand:
    """An order that takes many steps, or has to wait for the next activation."""

    order: Order  # given again if the path turns out to be blocked
    path: list[Cell]
    then: Order | None = None
    waited: int = 0  # activations spent waiting for stragglers


@frozen
class Noise:
    cell: Cell
    facing: int
    dice: int
    reach: int = WHOLE_TABLE  # inches within which the dead hear it


@define(eq=False)
class State:
    ruleset: str
    briefing: Briefing
    mission: Mission
    objective: Objective
    world: World
    rules: RuleState
    streams: Streams
    agenda: list[Step] = Factory(list)  # the next step is the last
    turn: int = 1
    active: list[Id] = Factory(list)  # the party's unfinished activations, next first
    steered: list[Id] = Factory(list)  # Grunts taken in hand for this activation
    orders: dict[Id, StandingOrders] = Factory(dict)
    errands: dict[Id, Errand] = Factory(dict)
    noises: list[Noise] = Factory(list)  # made this turn
    conduct: dict[Id, Conduct] = Factory(dict)
    haul: Supplies = Factory(Supplies)
    vacancies: int = 0  # how many more people the group can take in
    names_elsewhere: list[str] = Factory(list)  # of people in the campaign, which no stranger may have
    foraging: bool = False  # the group has to eat, so searches turn up food
    neighbour: Character | None = None  # the leader of a known band, who may be met indoors
    dealings: int = 0  # the party's past with that band: 1 for cooperation and -1 for a fight
    leads: dict[Side, Cell] = Factory(dict)  # where each gang last saw or heard the living
    kills: int = 0
    scoring_kills: int = 0  # those made before the clock ran out
    options: dict[str, str] = Factory(
        dict
    )  # the player's standing choices, kept from one encounter to the next
    checks: dict[str, int] = Factory(dict)  # how often each named test was rolled

    @property
    def progress(self) -> int:
        """How much of the objective is done."""
        return min(int(self.mission.progress(self)), self.objective.needed)

    @property
    def objective_met(self) -> bool:
        return self.progress == self.objective.needed
