"""What RAGE keeps track of besides the table itself."""

from attrs import Factory, define

from atz_rogue.content.people import Attribute
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import RuleState
from atz_rogue.procedures.drink import Drunk
from atz_rogue.world.components import Id, Side

ACTIONS = 2


@define
class Activation:
    actions: int = ACTIONS
    move_left: int = 0  # of the Move or Run under way
    move_full: int = 0
    moves_only: bool = True  # so a second action can still make it a Run
    combat_spent: bool = False
    focused: bool = False
    slipped: bool = False  # has left contact during this action


@define
class Model:
    traits: list[Attribute]
    drunk: Drunk | None = None
    shaken: bool = False
    routed: bool = False
    nails_spent: bool = False
    treated: bool = False
    activation: Activation = Factory(Activation)


@define
class RageState(RuleState):
    tag = "rage"
    models: dict[Id, Model] = Factory(dict)
    damage: dict[Id, int] = Factory(dict)
    deck: list[Side] = Factory(list)  # the next card is the last
    drawn: Side | None = None
    unused: list[Id] = Factory(list)  # survivors yet to activate this turn
    unused_strangers: list[Id] = Factory(list)  # likewise
    packs: list[list[Id]] = Factory(list)  # likewise
    marching: bool = False  # the whole squad is acting on one card


def rage(game: Game) -> RageState:
    state = game.state.rules
    assert isinstance(state, RageState)
    return state


def model_of(game: Game, survivor: Id) -> Model:
    return rage(game).models[survivor]
