"""The turn: activation dice, doubles, and each side's phase."""

from attrs import define

from atz_rogue.content.people import LOWEST_REP
from atz_rogue.core.geometry import INCH
from atz_rogue.engine.events import Announced, Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threatened
from atz_rogue.engine.state import Step
from atz_rogue.procedures.activation import activate
from atz_rogue.procedures.clock import EndTurn
from atz_rogue.procedures.command import Command
from atz_rogue.procedures.driving.traffic import Traffic
from atz_rogue.procedures.gang import GangActs
from atz_rogue.procedures.kit import reload_all
from atz_rogue.rulesets.atz.chainsaw import roar
from atz_rogue.rulesets.atz.groups import activated_by, takes_orders
from atz_rogue.rulesets.atz.horde import HordeActs, get_up
from atz_rogue.rulesets.atz.morale import Flee, Rally
from atz_rogue.rulesets.atz.quirks import on_activation
from atz_rogue.rulesets.atz.standoff import what_now
from atz_rogue.rulesets.atz.state import (
    Nerve,
    ThisPhase,
    ThisTurn,
    atz,
    figure_of,
    full_move,
    in_contact,
    upright,
)
from atz_rogue.rulesets.atz.tables import tables
from atz_rogue.world.components import Id, Side


def _rouse(game: Game, figures: list[Id]) -> list[Id]:
    """Stand up those who can, and return everyone upright."""
    fallen = [figure for figure in figures if not upright(game, figure)]
    get_up(game, fallen)
    for figure in fallen:
        if upright(game, figure):
            game.emit(Did(figure, "get_up"))
    return [figure for figure in figures if upright(game, figure)]


def _begin_activation(game: Game, survivor: Id) -> None:
    """What a figure was made to do in the zombies' phase takes nothing from its own."""
    figure = figure_of(game, survivor)
    move, so_far = full_move(game, survivor) * INCH, figure.turn
    figure.rattled = False
    figure.turn = ThisTurn(move, move, moved=so_far.moved, fast=so_far.fast, rally_tried=so_far.rally_tried)


@define
class NewPhase(Step):
    tag = "atz.new_phase"

    def run(self, game: Game) -> None:
        for survivor in game.world.living():
            figure = figure_of(game, survivor)
            figure.phase = ThisPhase()
            figure.foes = [foe for foe in figure.foes if in_contact(game, survivor, foe)]


@define
class SideActs(Step):
    """The phase of the party, or of a gang."""

    tag = "atz.side_acts"
    die: int
    side: Side = Side.PARTY

    def run(self, game: Game) -> None:
        band = {survivor: figure_of(game, survivor) for survivor in game.world.band(self.side)}
        for figure in band.values():
            if figure.rattled and not figure.beyond_rallying:  # its wits come back without a rally
                figure.nerve = Nerve.STEADY
        active = []
        for survivor in _rouse(game, activated_by(game, self.die, self.side)):
            _begin_activation(game, survivor)
            on_activation(game, survivor)
            if upright(game, survivor):
                what_now(game, survivor)
                active.append(survivor)
        shaken = _rouse(game, [f for f in band if band[f].nerve is not Nerve.STEADY])
        running = [f for f in shaken if band[f].nerve is Nerve.RUNNING and not band[f].turn.fast]
        game.push(Rally(), *map(Flee, running))
        if self.side is Side.PARTY:
            atz(game).activated = active
            activate(game, active)
            game.push(Command())
        else:
            game.push(*map(GangActs, active))


def seize(game: Game, side: Side) -> None:
    game.push(NewPhase(), SideActs(LOWEST_REP, side))


@define
class Lull(Step):
    """Doubles: nobody moves or fires, but anyone may get up, reload or tend to things."""

    tag = "atz.lull"
    side: Side = Side.PARTY

    def run(self, game: Game) -> None:
        if self.side is Side.DEAD:
            get_up(game, list(game.world.zombies))
            return
        able = [figure for figure in _rouse(game, game.world.band(self.side)) if takes_orders(game, figure)]
        for survivor in able:
            figure_of(game, survivor).turn.lull = True
            reload_all(game, survivor)
        if self.side is Side.PARTY:
            atz(game).activated = able
            activate(game, able)
            game.push(Command())


def tied(game: Game, die: int) -> bool:
    """Whether two sides rolled this. Only those that did lose the turn."""
    return [*(atz(game).dice or ()), *atz(game).gang_dice.values()].count(die) > 1


def _phase(game: Game, side: Side, die: int) -> list[Step]:
    if tied(game, die):
        return [NewPhase(), Lull(side)]
    traffic = [Traffic()] if game.world.cars and side in (Side.PARTY, Side.DEAD) else []
    if side is not Side.DEAD:
        return [*traffic, NewPhase(), Rally(), SideActs(die, side)]
    return [*traffic, NewPhase(), HordeActs()] if die <= tables().zombie.rep else [*traffic]


@define
class Turn(Step):
    tag = "atz.turn"

    def run(self, game: Game) -> None:
        state, world = atz(game), game.world
        state.activated, state.stunned, state.leader_charge = [], [], None
        for survivor in world.living():
            figure = figure_of(game, survivor)
            # Covering fire holds until the next activation, or it would be wasted on whoever acts last.
            figure.turn = ThisTurn(covering=figure.turn.covering and not figure.turn.moved)
            roar(game, survivor)
        dice = game.state.streams.fixed("activation", game.state.turn)
        ours, theirs = state.dice = dice.die(), dice.die()
        state.gang_dice = {gang: dice.die() for gang in world.gangs()}
        rolls = {Side.DEAD: theirs, Side.PARTY: ours, **state.gang_dice}
        order = sorted(rolls, key=lambda side: -rolls[side])
        game.push(*(step for side in order for step in _phase(game, side, rolls[side])), EndTurn(), self)
        if any(threatened(world, survivor) for survivor in world.party()):
            game.emit(Announced(initiative(game), (ours, theirs)))


def initiative(game: Game) -> str:
    """What this turn's dice mean for the party, as against the dead."""
    if (dice := atz(game).dice) is None:
        return "first_move"
    ours, theirs = dice
    if tied(game, ours):
        return "doubles" if ours == theirs else "standoff"
    we_act = any(game.world.people[f].rep >= ours and takes_orders(game, f) for f in game.world.party())
    if theirs > tables().zombie.rep or tied(game, theirs):
        return "only_us" if we_act else "nobody"
    return "only_them" if not we_act else "us_first" if ours > theirs else "them_first"
