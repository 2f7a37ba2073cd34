"""The turn: activation dice, doubles, and each side's phase."""

from attrs import define

from atz_rogue.core.geometry import INCH
from atz_rogue.engine.events import Announced, Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threatened
from atz_rogue.engine.state import Step
from atz_rogue.procedures.activation import activate
from atz_rogue.procedures.clock import EndTurn
from atz_rogue.procedures.command import Command
from atz_rogue.procedures.kit import reload_all
from atz_rogue.rulesets.atz.chainsaw import roar
from atz_rogue.rulesets.atz.groups import activated_by, takes_orders
from atz_rogue.rulesets.atz.horde import HordeActs, get_up
from atz_rogue.rulesets.atz.morale import Flee, Rally
from atz_rogue.rulesets.atz.quirks import on_activation
from atz_rogue.rulesets.atz.state import Nerve, ThisPhase, ThisTurn, atz, figure_of, in_contact, upright
from atz_rogue.rulesets.atz.tables import tables
from atz_rogue.world.components import Id

_SLOW_REP = 2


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
    figure, slow = figure_of(game, survivor), game.world.people[survivor].rep <= _SLOW_REP
    move, so_far = (tables().slow_move if slow else tables().move) * INCH, figure.turn
    figure.rattled = False
    figure.turn = ThisTurn(move, move, moved=so_far.moved, fast=so_far.fast, rally_tried=so_far.rally_tried)


@define
class NewPhase(Step):
    tag = "atz.new_phase"

    def run(self, game: Game) -> None:
        for survivor in game.world.party():
            figure = figure_of(game, survivor)
            figure.phase = ThisPhase()
            figure.foes = [zombie for zombie in figure.foes if in_contact(game, survivor, zombie)]


@define
class PartyActs(Step):
    tag = "atz.party_acts"
    die: int

    def run(self, game: Game) -> None:
        world = game.world
        for figure in (figure_of(game, survivor) for survivor in world.party()):
            if figure.rattled and not figure.beyond_rallying:  # its wits come back without a rally
                figure.nerve = Nerve.STEADY
        for survivor in _rouse(game, activated_by(game, self.die)):
            _begin_activation(game, survivor)
            on_activation(game, survivor)
            if upright(game, survivor):
                atz(game).activated.append(survivor)
        activate(game, atz(game).activated)
        shaken = _rouse(game, [f for f in world.party() if figure_of(game, f).nerve is not Nerve.STEADY])
        running = [
            f
            for f in shaken
            if figure_of(game, f).nerve is Nerve.RUNNING and not figure_of(game, f).turn.fast
        ]
        game.push(Command(), Rally(), *map(Flee, running))


@define
class Lull(Step):
    """Doubles: nobody moves or fires, but anyone may get up, reload or tend to things."""

    tag = "atz.lull"

    def run(self, game: Game) -> None:
        get_up(game, list(game.world.zombies))
        able = [figure for figure in _rouse(game, game.world.party()) if takes_orders(game, figure)]
        for survivor in able:
            figure_of(game, survivor).turn.lull = True
            reload_all(game, survivor)
        atz(game).activated = able
        activate(game, able)
        game.push(Command())


@define
class Turn(Step):
    tag = "atz.turn"

    def run(self, game: Game) -> None:
        state, party = atz(game), game.world.party()
        state.activated, state.stunned, state.leader_charge = [], [], None
        for survivor in party:
            figure = figure_of(game, survivor)
            # Covering fire holds until the next activation, or it would be wasted on whoever acts last.
            figure.turn = ThisTurn(covering=figure.turn.covering and not figure.turn.moved)
            roar(game, survivor)
        dice = game.state.streams.fixed("activation", game.state.turn)
        ours, theirs = state.dice = dice.die(), dice.die()
        phases: list[Step] = [NewPhase(), Lull()]
        if ours != theirs:
            party_phase: list[Step] = [NewPhase(), Rally(), PartyActs(ours)]
            dead_phase: list[Step] = [NewPhase(), HordeActs()] if theirs <= tables().zombie.rep else []
            phases = party_phase + dead_phase if ours > theirs else dead_phase + party_phase
        game.push(*phases, EndTurn(), self)
        if any(threatened(game.world, survivor) for survivor in party):
            game.emit(Announced(initiative(game), (ours, theirs)))


def initiative(game: Game) -> str:
    """What this turn's dice mean for the party."""
    if (dice := atz(game).dice) is None:
        return "first_move"
    ours, theirs = dice
    if ours == theirs:
        return "doubles"
    we_act = any(game.world.people[f].rep >= ours and takes_orders(game, f) for f in game.world.party())
    if theirs > tables().zombie.rep:
        return "only_us" if we_act else "nobody"
    return "only_them" if not we_act else "us_first" if ours > theirs else "them_first"
