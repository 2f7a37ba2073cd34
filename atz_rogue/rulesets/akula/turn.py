"""The deck. A turn runs from one red card to the next, and a round from one Joker to the next."""

from attrs import define

from atz_rogue.engine.events import Announced
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Step
from atz_rogue.procedures.activation import activate
from atz_rogue.procedures.clock import EndTurn
from atz_rogue.procedures.command import Command
from atz_rogue.procedures.drink import sits_out
from atz_rogue.procedures.gang import GangActs
from atz_rogue.rulesets.akula.infection import run_its_course
from atz_rogue.rulesets.akula.rousing import fall_quiet
from atz_rogue.rulesets.akula.spawning import recycle
from atz_rogue.rulesets.akula.state import Go, akula, survivor_of
from atz_rogue.rulesets.akula.tables import Card, tables
from atz_rogue.rulesets.akula.vehicles import Motoring
from atz_rogue.rulesets.akula.zeds import play_black
from atz_rogue.world.components import Id, Posture, Side

_CARDS_SHOWN = 7


def _ready(game: Game, person: Id) -> bool:
    """Give someone two actions, unless they lose this go."""
    survivor = survivor_of(game, person)
    lost = game.world.beaten(person) or sits_out(
        game, person, survivor.traits, survivor.drunk, tables().dumbass_idles
    )
    survivor.go = Go(0 if lost else tables().actions)
    return not lost


@define
class PartyGo(Step):
    tag = "akula.party_go"

    def run(self, game: Game) -> None:
        activate(game, [person for person in game.world.party() if _ready(game, person)])
        game.push(Command())


@define
class StrangerGo(Step):
    tag = "akula.stranger_go"
    actor: Id

    def run(self, game: Game) -> None:
        world = game.world
        if self.actor in world.bodies and self.actor not in world.party() and _ready(game, self.actor):
            game.push(GangActs(self.actor))


@define
class GangsGo(Step):
    """They act after the party, on the same red card."""

    tag = "akula.gangs_go"

    def run(self, game: Game) -> None:
        game.push(*(StrangerGo(person) for gang in game.world.gangs() for person in game.world.band(gang)))


def seize(game: Game, side: Side) -> None:
    game.push(*([PartyGo()] if side is Side.PARTY else map(StrangerGo, game.world.band(side))))


def shuffle(game: Game) -> None:
    state = akula(game)
    state.round += 1
    state.deck = game.state.streams.fixed("cards", state.round).shuffled(tables().faces)


def end_round(game: Game) -> None:
    """The Joker."""
    world = game.world
    shuffle(game)
    fall_quiet(game)
    knocked_back = [zed for zed in world.zombies if world.bodies[zed].down]
    for zed in knocked_back:
        world.bodies[zed].posture = Posture.STANDING
        world.changes += 1
    seen = sum(zed in world.known.in_sight for zed in knocked_back)
    game.emit(Announced("joker_up" if seen else "joker", count=seen))
    recycle(game)


@define
class Draw(Step):
    tag = "akula.draw"

    def run(self, game: Game) -> None:
        state = akula(game)
        if not state.deck:
            shuffle(game)
        state.drawn = [*state.drawn, state.deck.pop()][-_CARDS_SHOWN:]
        card = tables().cards[state.drawn[-1]]
        game.push(self)
        if card is Card.RED:
            run_its_course(game)
            game.push(PartyGo(), GangsGo(), Motoring(), EndTurn())
        elif card is Card.JOKER:
            end_round(game)
        else:
            if game.world.known.in_sight:
                game.emit(Announced(f"card_{card}"))
            play_black(game, card)
