"""What Outbreak keeps track of besides the table itself."""

from enum import StrEnum, auto

from attrs import Factory, define, frozen

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import RuleState
from atz_rogue.procedures.drink import Drunk
from atz_rogue.rulesets.outbreak.tables import Nerve, ZombieType, tables
from atz_rogue.world.components import Id, Side


class Gait(StrEnum):
    STILL = auto()
    WALKING = auto()
    RUNNING = auto()


@define
class Activation:
    share: int = 0  # the points that it spends without being told to take more; 0 when it is not active
    spent: int = 0
    move_left: int = 0  # of the last point spent on moving
    moved: bool = False
    caught: bool = False  # by a zombie, which ends its movement
    aim: int = 0
    slipped: list[Id] = Factory(list)  # the enemies that it has got away from


@frozen
class Fright:
    """A morale test that is due at the start of the next phase."""

    source: Cell
    by_hand: bool  # which table a failure is read on
    reasons: tuple[str, ...] = ()


@define
class Fighter:
    traits: list[Attribute]
    drunk: Drunk | None = None
    damage: int = 0
    nails_spent: bool = False
    countdown: int = 0  # phases until the infection turns them, or 0 for none
    delays: int = 0
    tended_in: int = 0  # the last phase in which First Aid was tried on the infection
    healed: bool = False
    nerve: Nerve = Nerve.STEADY
    fright: Fright | None = None
    gait: Gait = Gait.STILL  # of the last move, until they stop
    runs: bool = False  # the next move will be a run
    locked: bool = False  # by a parry, until the end of the next activation
    dodged: bool = False  # likewise, but free to go
    attacks: int = 0  # this phase
    loading: int = 0  # points paid toward a reload
    climbing: int = 0  # and toward a climb
    spotted: list[Id] = Factory(list)
    activation: Activation = Factory(Activation)

    def afresh(self, traits: list[Attribute], drunk: Drunk | None) -> Fighter:
        """On another table: only damage, infection and the First Aid given for them remain."""
        return Fighter(
            traits, drunk, self.damage, countdown=self.countdown, delays=self.delays, healed=self.healed
        )


@define
class Ghoul:
    moving: bool = False
    acted: bool = False  # this phase
    toil: int = 0  # points paid toward getting up, or past whatever is in its way
    spotted: Id | None = None
    balked: bool = False  # by a door between it and its prey


@define
class OutbreakState(RuleState):
    tag = "outbreak"
    fighters: dict[Id, Fighter] = Factory(dict)
    ghouls: dict[Id, Ghoul] = Factory(dict)  # for the zombies that have been activated
    pools: dict[Side, int] = Factory(dict)
    waiting: list[Id] = Factory(list)  # people yet to activate this phase, each with a point kept back
    eager: list[Id] = Factory(list)  # those who have, and could use more
    guarded: list[Id] = Factory(list)  # have parried or dodged a blow of the active person
    marching: bool = False  # the whole squad is taking one activation
    score: int = 0  # victory points, but for this table's objective


def outbreak(game: Game) -> OutbreakState:
    state = game.state.rules
    assert isinstance(state, OutbreakState)
    return state


def fighter_of(game: Game, person: Id) -> Fighter:
    return outbreak(game).fighters[person]


def has(game: Game, figure: Id, trait: Attribute) -> bool:
    fighter = outbreak(game).fighters.get(figure)
    return fighter is not None and trait in fighter.traits


def ghoul_of(game: Game, zombie: Id) -> Ghoul:
    """Not for previews, since it may add one."""
    ghouls = outbreak(game).ghouls
    if zombie not in ghouls:
        ghouls[zombie] = Ghoul()
    return ghouls[zombie]


def kind_of(game: Game, zombie: Id) -> ZombieType:
    return tables().zombies[game.world.zombies[zombie].kind]


def gait_of(game: Game, figure: Id) -> Gait:
    state = outbreak(game)
    if game.world.bodies[figure].down:
        return Gait.STILL
    if car := game.world.ride_of(figure):
        return Gait.WALKING if car.speed else Gait.STILL
    if figure in state.fighters:
        return state.fighters[figure].gait
    return Gait.WALKING if figure in state.ghouls and state.ghouls[figure].moving else Gait.STILL
