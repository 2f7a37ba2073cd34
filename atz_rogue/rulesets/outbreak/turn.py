"""The phase: morale, infection, the pools, then the living and the dead by turns."""

from collections.abc import Sequence

from attrs import define

from atz_rogue.engine.events import Announced
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threatened, threats
from atz_rogue.engine.state import Step
from atz_rogue.procedures.activation import activate
from atz_rogue.procedures.clock import EndTurn
from atz_rogue.procedures.command import Command
from atz_rogue.procedures.drink import sits_out
from atz_rogue.procedures.driving.traffic import Traffic
from atz_rogue.procedures.gang import GangActs
from atz_rogue.procedures.kit import reloadable
from atz_rogue.rulesets.outbreak import horde
from atz_rogue.rulesets.outbreak.budget import commit, spare
from atz_rogue.rulesets.outbreak.chores import load
from atz_rogue.rulesets.outbreak.morale import FLEEING, BreakTest
from atz_rogue.rulesets.outbreak.movement import halt
from atz_rogue.rulesets.outbreak.state import Activation, Gait, fighter_of, outbreak
from atz_rogue.rulesets.outbreak.tables import tables
from atz_rogue.rulesets.outbreak.wounds import CountDown
from atz_rogue.world.components import Id, Side


def takes_orders(game: Game, figure: Id) -> bool:
    return not game.world.beaten(figure)


def _ready(game: Game, person: Id, share: int) -> None:
    """A run carries on into the next activation only while nothing threatens."""
    world, fighter = game.world, fighter_of(game, person)
    fighter.activation = Activation(min(share, tables().pools.most_each))
    fighter.spotted = [seen for seen in fighter.spotted if seen in world.bodies and world.sees(person, seen)]
    fighter.runs &= person == game.leader() and not threatened(world, person)


def end_activation(game: Game, actor: Id) -> None:
    """Someone who stayed put pays to stop, and points that would be wasted go to an empty gun."""
    state, fighter = outbreak(game), fighter_of(game, actor)
    commit(game, actor)
    if actor in state.eager:
        state.eager.remove(actor)
    if fighter.activation.spent and not spare(game, actor):
        state.eager.append(actor)
    if spare(game, actor) and reloadable(game, actor):
        load(game, actor, spare(game, actor))
    if (
        spare(game, actor) >= tables().costs.stop
        and not fighter.activation.moved
        and fighter.gait is not Gait.STILL
    ):
        halt(game, actor)
    state.guarded.clear()
    fighter.locked = fighter.dodged = False
    fighter.activation = Activation()


def _able(game: Game, side: Side, among: Sequence[Id]) -> list[Id]:
    return [person for person in game.world.standing(side) if person in among]


def _pressed(game: Game, person: Id) -> bool:
    world = game.world
    upright = (enemy for enemy in threats(world, person) if not world.bodies[enemy].down)
    return any(e in world.people or world.apart(person, e) <= tables().pressed_range for e in upright)


def _candidates(game: Game, side: Side) -> list[Id]:
    """Everyone has one activation before anyone has another, which is only for those hard pressed."""
    state = outbreak(game)
    if not state.pools.get(side):
        return []
    again = (person for person in _able(game, side, state.eager) if _pressed(game, person))
    return _able(game, side, state.waiting) or list(again)


def _march(game: Game, squad: Sequence[Id]) -> None:
    """The pool is dealt evenly, and the odd points go to those who lag or have a gun to load."""
    state, world, leader = outbreak(game), game.world, game.leader()
    each, odd = divmod(state.pools[Side.PARTY], len(squad))
    front = squad[0] if leader is None else leader
    needy = sorted(squad, key=lambda f: (not reloadable(game, f), -world.apart(f, front)))
    for place, person in enumerate(needy):
        _ready(game, person, each + (place < odd))
    state.marching = True
    activate(game, squad)
    game.push(Command())


@define
class Activate(Step):
    """One side's go. Any of the party yet to act may take it, and with no threat near, all go together."""

    tag = "outbreak.activate"
    side: Side

    def run(self, game: Game) -> None:
        state, world = outbreak(game), game.world
        state.waiting = [f for f in state.waiting if f in world.bodies and not world.bodies[f].down]
        if not (candidates := _candidates(game, self.side)):
            return
        if self.side is Side.PARTY and not any(threatened(world, person) for person in candidates):
            _march(game, candidates)
            return
        share, state.marching = max(1, int(state.pools[self.side] / len(candidates) + 0.5)), False
        if self.side is not Side.PARTY:
            _ready(game, candidates[0], share)
            game.push(GangActs(candidates[0]))
            return
        for person in candidates:
            _ready(game, person, share)
        activate(game, sorted(candidates, key=lambda person: not world.enemies_beside(person)))
        game.push(Command())


@define
class ZombiesAct(Step):
    tag = "outbreak.zombies_act"

    def run(self, game: Game) -> None:
        horde.respond(game)


@define
class Round(Step):
    """Each living side activates one figure, and then the dead have their go, until the living are done."""

    tag = "outbreak.round"

    def run(self, game: Game) -> None:
        if sides := [side for side in (Side.PARTY, *game.world.gangs()) if _candidates(game, side)]:
            game.push(*map(Activate, sides), ZombiesAct(), self)
        elif horde.draw_on_the_pool(game):
            game.push(self)
        else:
            horde.stir_the_rest(game)


def _sits_out(game: Game, person: Id) -> bool:
    fighter = fighter_of(game, person)
    idle = sits_out(game, person, fighter.traits, fighter.drunk, tables().dumbass_idles)
    return idle or fighter.nerve in FLEEING


def _roll_pool(game: Game, side: Side) -> tuple[int, ...]:
    """Half of a die a head, less what failed morale costs, but a point at least for each who can act."""
    state, people = outbreak(game), game.world.standing(side)
    able = [person for person in people if not _sits_out(game, person)]
    rolled = game.state.streams.fixed("points", game.state.turn, side).roll(len(people))
    lost = sum(tables().morale.points.get(state.fighters[person].nerve, 0) for person in people)
    state.pools[side] = max(len(able), (sum(rolled) + 1) // 2 - lost)
    state.waiting += able
    return rolled


@define
class RollPools(Step):
    tag = "outbreak.roll_pools"

    def run(self, game: Game) -> None:
        state, world = outbreak(game), game.world
        state.pools, state.waiting, state.eager = {}, [], []
        state.ghouls = {zombie: ghoul for zombie, ghoul in state.ghouls.items() if zombie in world.zombies}
        for ghoul in state.ghouls.values():
            ghoul.acted = False
        for fighter in state.fighters.values():
            fighter.attacks = 0
        ours = _roll_pool(game, Side.PARTY)
        for gang in world.gangs():
            _roll_pool(game, gang)
        theirs = game.state.streams.fixed("points", game.state.turn, Side.DEAD).roll(
            tables().pools.zombie_dice
        )
        state.pools[Side.DEAD] = sum(theirs)
        if any(threatened(world, person) for person in world.party()):
            game.emit(Announced("our_points", ours, state.pools[Side.PARTY]))
            game.emit(Announced("their_points", theirs, sum(theirs)))


@define
class Phase(Step):
    tag = "outbreak.phase"

    def run(self, game: Game) -> None:
        tests = (BreakTest(person) for person, fighter in outbreak(game).fighters.items() if fighter.fright)
        game.push(*tests, CountDown(), Traffic(), RollPools(), Round(), Traffic(), EndTurn(), self)


def seize(game: Game, side: Side) -> None:
    """Everyone on a side has a full activation before anyone else can answer (house rule)."""
    state = outbreak(game)
    people = [f for f in game.world.standing(side) if state.fighters[f].nerve not in FLEEING]
    state.pools[side] = max(state.pools.get(side, 0), tables().pools.most_each * len(people))
    state.waiting += [person for person in people if person not in state.waiting]
    game.push(*(Activate(side) for _ in people))
