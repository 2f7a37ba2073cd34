"""What ATZ keeps track of besides the table itself."""

from collections.abc import Iterable
from enum import StrEnum, auto

from attrs import Factory, define

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.decisions import Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import RuleState
from atz_rogue.procedures.drink import Drunk
from atz_rogue.rulesets.atz.tables import tables
from atz_rogue.world.components import Id, Side

_SLOW_REP = 2


class Nerve(StrEnum):
    STEADY = auto()
    RUNNING = auto()
    SHELTERING = auto()
    HUDDLED = auto()


class FreeWill(StrEnum):
    """The Star's standing answer to reaction tests."""

    STAND = auto()  # never flee, and keep an unspent shot for the player to aim
    QUIET = auto()  # never flee, and fire only when charged
    DICE = auto()  # take every result as it falls
    ASK = auto()


@define
class ThisTurn:
    move_full: int = 0
    move_left: int = 0
    drag: int = 0  # what being Slow takes off the move
    moved: bool = False
    halted: bool = False  # the move has been cut short, and a fast move cannot reopen it
    fast: bool = False
    tripping: bool = False
    fired: bool = False
    handled: bool = False  # reloaded or swapped, which rules out a fast move
    done: bool = False  # the whole activation is spent
    lull: bool = False  # doubles: it may tend to things, but not move or fire
    covering: bool = False
    faced: bool = False
    wary: bool = False  # just up from ducking: it may shoot or move, but not both
    broke_off: bool = False
    rally_tried: bool = False
    habit: str = ""  # the verb that a Dumbass is repeating

    def halt(self) -> None:
        self.moved, self.halted, self.move_left = True, True, 0


@define
class ThisPhase:
    volleys: int = 0
    sighted: list[Id] = Factory(list)  # enemies it has taken In Sight for
    holding_for: Id | None = None  # Hidden, and waiting for a better shot at this enemy
    chargers: list[Id] = Factory(list)  # have just reached it
    melee_dice: int | None = None  # a limit set by Surprise
    fought: bool = False


@define
class Figure:
    traits: list[Attribute]  # the sheet's, and what drink or madness adds
    drunk: Drunk | None = None
    nerve: Nerve = Nerve.STEADY
    beyond_rallying: bool = False
    refuge: Cell | None = None
    hero: bool = False
    rattled: bool = False  # by seeing the dead feed, until it next acts
    hidden: bool = False
    ducked_from: Id | None = None  # one of the living
    wounds: int = 0
    examined: bool = False
    nails_spent: bool = False
    last_verb: str = ""
    foes: list[Id] = Factory(list)  # in melee with it
    turn: ThisTurn = Factory(ThisTurn)
    phase: ThisPhase = Factory(ThisPhase)


@define
class AtzState(RuleState):
    tag = "atz"
    figures: dict[Id, Figure] = Factory(dict)
    dice: tuple[int, int] | None = None  # the party's and the zombies'; none during the first move
    gang_dice: dict[Side, int] = Factory(dict)
    activated: list[Id] = Factory(list)
    stunned: list[Id] = Factory(list)  # knocked down this turn, so not getting up in it
    leader_charge: int | None = None  # dice that the Leader passed to charge this turn
    free_will: FreeWill = FreeWill.STAND
    grunts_dither: bool = False  # the party's Grunts take What Now, as enemies always do


def atz(game: Game) -> AtzState:
    state = game.state.rules
    assert isinstance(state, AtzState)
    return state


def figure_of(game: Game, figure: Id) -> Figure:
    return atz(game).figures[figure]


def upright(game: Game, figure: Id) -> bool:
    """Still on the table, and neither stunned nor out of the fight."""
    body = game.world.bodies.get(figure)
    return body is not None and not body.down


def in_contact(game: Game, a: Id, b: Id) -> bool:
    bodies = game.world.bodies
    return a in bodies and b in bodies and game.world.level.touching(bodies[a].cell, bodies[b].cell)


def standing_foes(game: Game, figure: Id) -> list[Id]:
    """The enemies that this survivor is locked in melee with. One of the living may have broken off."""
    foes = (
        foe for foe in figure_of(game, figure).foes if upright(game, foe) and in_contact(game, figure, foe)
    )
    return [foe for foe in foes if foe in game.world.zombies or figure in figure_of(game, foe).foes]


def on_the_move(game: Game, figure: Id) -> bool:
    car = game.world.ride_of(figure)
    return figure_of(game, figure).turn.moved or bool(car and car.speed)


def full_move(game: Game, figure: Id) -> int:
    """In inches."""
    return tables().slow_move if game.world.people[figure].rep <= _SLOW_REP else tables().move


def will_of(game: Game, figure: Id) -> FreeWill:
    return atz(game).free_will if game.world.people[figure].star else FreeWill.DICE


def fears(game: Game, figure: Id, enemy: Id | None) -> bool:
    if enemy not in game.world.people:
        return False
    fearless = {Attribute.NERVES_OF_STEEL, Attribute.SIDEWALK_DEMON}.intersection(
        figure_of(game, figure).traits
    )
    return not fearless and not {Attribute.TERRIFYING, Attribute.PSYCHO}.isdisjoint(
        figure_of(game, enemy).traits
    )


def too_tough(game: Game, person: Id) -> bool:
    figure = figure_of(game, person)
    return Attribute.HARD_AS_NAILS in figure.traits and not figure.nails_spent


def require_active(game: Game, actor: Id) -> None:
    turn = figure_of(game, actor).turn
    if turn.lull or turn.done:
        raise Refused("lull" if turn.lull else "not_now")


def require_free(game: Game, actor: Id) -> None:
    require_active(game, actor)
    if standing_foes(game, actor):
        raise Refused("in_melee")


def scorched(game: Game, enemies: Iterable[Id]) -> bool:
    """Whether one of these is a burning zombie, which costs whoever fights it a die."""
    return any(enemy in game.world.burning and enemy in game.world.zombies for enemy in enemies)
