"""The turn: one pass through the initiative deck."""

from collections.abc import Sequence

from attrs import define

from atz_rogue.core.geometry import clearance
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threatened
from atz_rogue.engine.state import Step
from atz_rogue.procedures.activation import activate
from atz_rogue.procedures.casualties import depart
from atz_rogue.procedures.clock import EndTurn
from atz_rogue.procedures.command import Command
from atz_rogue.procedures.drink import sits_out
from atz_rogue.procedures.driving.traffic import Traffic
from atz_rogue.procedures.gang import GangActs
from atz_rogue.procedures.walking import Dash, affordable_path
from atz_rogue.rulesets.rage.budget import run_length
from atz_rogue.rulesets.rage.horde import activate_pack, form_packs
from atz_rogue.rulesets.rage.state import ACTIONS, Activation, model_of, rage
from atz_rogue.rulesets.rage.tables import tables
from atz_rogue.world.components import Id, Posture, Side
from atz_rogue.world.routes import edge_cells, route


def takes_orders(game: Game, figure: Id) -> bool:
    return game.world.bodies[figure].posture is not Posture.OUT and not model_of(game, figure).routed


def _loses_activation(game: Game, survivor: Id) -> bool:
    model = model_of(game, survivor)
    return sits_out(game, survivor, model.traits, model.drunk, tables().dumbass_idles)


def ready_survivors(game: Game) -> None:
    """Give every survivor who will have one a fresh activation."""
    state = rage(game)
    able = [
        survivor for survivor in game.world.party() if game.world.bodies[survivor].posture is not Posture.OUT
    ]
    state.unused = [survivor for survivor in able if not _loses_activation(game, survivor)]
    for survivor in able:
        model_of(game, survivor).activation = Activation(ACTIONS if survivor in state.unused else 0)


@define
class Bolted(Step):
    tag = "rage.bolted"
    actor: Id

    def run(self, game: Game) -> None:
        body = game.world.bodies.get(self.actor)
        if body and game.world.level.on_edge(body.cell):
            game.emit(Did(self.actor, "flee"))
            depart(game, self.actor)


def _forced_activation(game: Game, survivor: Id) -> None:
    """A Stunned model only stands up, and a routed one runs for the nearest edge."""
    world, body = game.world, game.world.bodies[survivor]
    if body.down:
        body.posture = Posture.STANDING
        game.emit(Did(survivor, "get_up"))
        return
    path = route(world, game.rules.prices, survivor, edge_cells(world)) or []
    run = run_length(game, survivor)
    game.push(Dash(survivor, affordable_path(game, body.cell, path, run)), Bolted(survivor))


@define
class PartyCard(Step):
    """Any survivor yet to act may take it. With no enemy near, all go together (house rule)."""

    tag = "rage.party_card"

    def run(self, game: Game) -> None:
        state, world = rage(game), game.world
        state.unused = [f for f in state.unused if f in world.party() and not world.beaten(f)]
        free = [f for f in state.unused if takes_orders(game, f) and not world.bodies[f].down]
        state.marching = not any(threatened(world, survivor) for survivor in free)
        if free:
            activate(game, free)
            game.push(Command())
        elif state.unused:  # these go last, which gives a friend the chance to rally them first
            _forced_activation(game, state.unused.pop(0))


@define
class GangCard(Step):
    tag = "rage.gang_card"
    actor: Id

    def run(self, game: Game) -> None:
        world, actor = game.world, self.actor
        if actor not in world.bodies or world.beaten(actor) or _loses_activation(game, actor):
            return
        model_of(game, actor).activation = Activation()
        if takes_orders(game, actor) and not world.bodies[actor].down:
            game.push(GangActs(actor))
        else:
            _forced_activation(game, actor)


def seize(game: Game, side: Side) -> None:
    if side is Side.PARTY:
        ready_survivors(game)
        game.push(*(PartyCard() for _ in rage(game).unused))
    else:
        game.push(*map(GangCard, game.world.band(side)))


def _next_pack(game: Game) -> list[Id]:
    """A pack that has been wiped out does not use up the card. Empty if no other is left."""
    packs = rage(game).packs
    while packs:
        if pack := [zombie for zombie in packs.pop() if zombie in game.world.zombies]:
            return pack
    return []


@define
class Draw(Step):
    """Turn up cards until one is for the living, or a pack has done something to be seen."""

    tag = "rage.draw"

    def run(self, game: Game) -> None:
        state, world = rage(game), game.world
        while state.deck:
            state.drawn = state.deck.pop()
            if state.drawn is Side.PARTY:
                game.push(PartyCard(), self)
                return
            if state.drawn is not Side.DEAD:
                if waiting := [f for f in world.band(state.drawn) if f in state.unused_strangers]:
                    state.unused_strangers.remove(waiting[0])
                    game.push(GangCard(waiting[0]), self)
                    return
                continue
            pack = _next_pack(game)
            activate_pack(game, pack)
            if game.has_news:
                game.push(self)
                return


@define
class Turn(Step):
    tag = "rage.turn"

    def run(self, game: Game) -> None:
        state, world = rage(game), game.world
        ready_survivors(game)
        party = [world.bodies[survivor].cell for survivor in world.party()]
        state.packs = sorted(form_packs(world), key=lambda p: -clearance(world.bodies[p[0]].cell, party))
        cards = [Side.PARTY] * len(state.unused) + [Side.DEAD] * len(state.packs)
        state.unused_strangers = [
            f for gang in world.gangs() for f in world.band(gang) if not world.beaten(f)
        ]
        cards += map(world.side_of, state.unused_strangers)
        state.deck = game.state.streams.fixed("cards", game.state.turn).shuffled(cards)
        game.push(Traffic(), Draw(), Traffic(), EndTurn(), self)


def ambush(game: Game, entrants: Sequence[Id], zombies: Sequence[Id]) -> None:
    """They form packs of their own, whose cards are cut into what is left of the deck."""
    state, size = rage(game), tables().pack_size
    for start in range(0, len(zombies), size):
        state.packs.append(list(zombies[start : start + size]))
        state.deck.insert(game.dice("cards").between(0, len(state.deck)), Side.DEAD)
