"""What Phases keeps track of besides the table itself."""

from enum import StrEnum, auto

from attrs import Factory, define

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import RuleState
from atz_rogue.procedures.drink import Drunk
from atz_rogue.world.components import Id


class Phase(StrEnum):
    SURVIVORS = auto()
    MONSTERS = auto()
    DELAYED = auto()


@define
class Activation:
    acts: int = 0  # left
    hurry: int = 0  # the acts declared beyond the first
    steps: int = 0  # since the last act. One is free, and the second makes it a Move
    walked: int = 0  # by those steps, in eighths of an inch
    moved: bool = False  # an act has gone on a Move
    halted: bool = False  # and that Move is over
    attacked: bool = False
    free_act: bool = True
    delayed: bool = False
    engaged: list[Id] = Factory(list)  # the enemies in contact before it moved


@define
class Survivor:
    traits: list[Attribute]
    drunk: Drunk | None = None
    nails_spent: bool = False
    full_moves: int = 0  # in a row, before this round
    fired: dict[str, int] = Factory(dict)  # shots from the present clip, by kind of weapon
    fuel: int | None = None  # attacks left in the chainsaw; rolled when a tank is first used
    loading: int = 0  # rounds spent so far on a long reload
    activation: Activation = Factory(Activation)


@define
class Condition:
    """What has happened to a figure, living or dead."""

    injuries: int = 0
    staggered: bool = False
    # Only for zombies:
    aware: bool = False
    has_grabbed: bool = False
    lost_leg: bool = False
    lost_arm: bool = False


@define
class PhasesState(RuleState):
    tag = "phases"
    phase: Phase = Phase.SURVIVORS
    survivors: dict[Id, Survivor] = Factory(dict)
    conditions: dict[Id, Condition] = Factory(dict)
    holds: dict[Id, Id] = Factory(dict)  # the held -> the holder
    delayed: list[Id] = Factory(list)
    attackers: dict[Id, int] = Factory(dict)  # how many zombies have gone for each target this round
    opportunists: list[Id] = Factory(list)  # those who have had this round's free attack
    lairs: list[Cell] = Factory(list)  # grabbers that nobody has come near


_UNTOUCHED = Condition()


def phases(game: Game) -> PhasesState:
    state = game.state.rules
    assert isinstance(state, PhasesState)
    return state


def survivor_of(game: Game, person: Id) -> Survivor:
    return phases(game).survivors[person]


def activation_of(game: Game, person: Id) -> Activation:
    return phases(game).survivors[person].activation


def has(game: Game, figure: Id, trait: Attribute) -> bool:
    return figure in game.world.people and trait in survivor_of(game, figure).traits


def condition_of(game: Game, figure: Id) -> Condition:
    """For reading only, so that a preview adds nothing to the state."""
    return phases(game).conditions.get(figure, _UNTOUCHED)


def track(game: Game, figure: Id) -> Condition:
    """For changing."""
    return phases(game).conditions.setdefault(figure, Condition())


def holder_of(game: Game, figure: Id) -> Id | None:
    """A Hold lapses when either of the two falls, leaves or is parted from the other."""
    bodies, holder = game.world.bodies, phases(game).holds.get(figure)
    if holder is None or any(f not in bodies or bodies[f].down for f in (figure, holder)):
        return None
    return holder if game.world.level.touching(bodies[holder].cell, bodies[figure].cell) else None


def held_by(game: Game, holder: Id) -> Id | None:
    held = (f for f, by in phases(game).holds.items() if by == holder and holder_of(game, f) is not None)
    return next(held, None)
