"""What Akula keeps track of besides the table itself."""

from attrs import Factory, define

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import RuleState
from atz_rogue.procedures.drink import Drunk
from atz_rogue.rulesets.akula.tables import Zed, tables
from atz_rogue.world.components import Id


@define
class Go:
    """What one survivor has left of a red card."""

    actions: int = 0
    move_left: int = 0  # of the move under way
    move_full: int = 0
    aimed: bool = False
    running: bool = False  # walking may spend every action
    spare: int = 0  # actions unspent when it ended, which a driver has for driving
    dodged: list[Id] = Factory(list)  # zeds that have had their grab during this move


@define
class Fever:
    """The turns in which an infection takes its course."""

    passes_out: int
    dies: int


@define
class Survivor:
    traits: list[Attribute]
    drunk: Drunk | None = None
    rerolls: int = 0
    go: Go = Factory(Go)
    held_by: list[Id] = Factory(list)
    fever: Fever | None = None
    nails_spent: bool = False
    medic_spent: bool = False
    treated: bool = False


@define
class AkulaState(RuleState):
    tag = "akula"
    survivors: dict[Id, Survivor] = Factory(dict)
    markers: dict[Id, int] = Factory(dict)  # a survivor's injuries, or a Tank's or Horde's wounds
    round: int = 0
    deck: list[str] = Factory(list)  # the next card is the last
    drawn: list[str] = Factory(list)  # the latest few, oldest first
    called: list[Id] = Factory(list)  # those whose call has been heard this round
    spawn_points: list[Cell] = Factory(list)
    sealed: list[Cell] = Factory(list)
    gathered: int = 0  # how many of the world's remains the Joker has dealt with
    waiting: list[str] = Factory(list)  # the kinds of the casualties that have yet to come back
    set_off_from: dict[Id, Cell] = Factory(dict)  # where each vehicle was before the last go
    rising: list[Cell] = Factory(list)  # where the infection killed someone last turn


def akula(game: Game) -> AkulaState:
    state = game.state.rules
    assert isinstance(state, AkulaState)
    return state


def survivor_of(game: Game, person: Id) -> Survivor:
    return akula(game).survivors[person]


def markers_on(game: Game, figure: Id) -> int:
    return akula(game).markers.get(figure, 0)


def zed_of(game: Game, zombie: Id) -> Zed:
    return tables().zeds[game.world.zombies[zombie].kind]
