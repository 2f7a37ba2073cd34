"""The round: the survivors, then hostile humans and zombies, then whoever delayed."""

from attrs import define

from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Fate, Step
from atz_rogue.procedures.activation import activate
from atz_rogue.procedures.casualties import depart
from atz_rogue.procedures.clock import EndTurn
from atz_rogue.procedures.command import Command
from atz_rogue.procedures.drink import sits_out
from atz_rogue.procedures.driving.traffic import Traffic
from atz_rogue.procedures.gang import GangActs
from atz_rogue.procedures.mercy import abandon_the_field
from atz_rogue.procedures.noise import OpeningHorde
from atz_rogue.rulesets.phases.ammunition import keep_loading
from atz_rogue.rulesets.phases.budget import made_full_move
from atz_rogue.rulesets.phases.grapples import struggle
from atz_rogue.rulesets.phases.horde import loses_action, zombies_act
from atz_rogue.rulesets.phases.lairs import hide_grabbers
from atz_rogue.rulesets.phases.state import (
    Activation,
    Phase,
    activation_of,
    condition_of,
    held_by,
    holder_of,
    phases,
    survivor_of,
)
from atz_rogue.rulesets.phases.tables import tables
from atz_rogue.world.components import Id, Side


def _gets_to_act(game: Game, person: Id) -> bool:
    """Begin a survivor's round."""
    survivor, staggered = survivor_of(game, person), condition_of(game, person).staggered
    survivor.full_moves = survivor.full_moves + 1 if made_full_move(game, person) else 0
    survivor.activation = Activation()
    if game.world.beaten(person):
        return False
    if loses_action(game, person):
        if staggered:
            game.emit(Did(person, "reels" if game.world.side_of(person) is Side.PARTY else "foe_reels"))
        elif (holder := holder_of(game, person)) is not None and holder in game.world.zombies:
            struggle(game, person, holder)
        return False
    survivor.activation.acts = int(
        not sits_out(game, person, survivor.traits, survivor.drunk, tables().dumbass_idles)
    )
    return survivor.activation.acts > 0


def end_activation(game: Game, actor: Id) -> None:
    activation = activation_of(game, actor)
    if activation.acts and held_by(game, actor) is None:
        keep_loading(game, actor)  # with an act that would otherwise be wasted
    activation.acts, activation.halted = 0, True


@define
class SurvivorPhase(Step):
    tag = "phases.survivors"

    def run(self, game: Game) -> None:
        state = phases(game)
        state.phase, state.delayed = Phase.SURVIVORS, []
        activate(game, [person for person in game.world.party() if _gets_to_act(game, person)])
        game.push(Command())


@define
class HostileActs(Step):
    tag = "phases.hostile"
    actor: Id

    def run(self, game: Game) -> None:
        body = game.world.bodies.get(self.actor)
        if body and body.side is not Side.PARTY and _gets_to_act(game, self.actor):
            game.push(GangActs(self.actor))


@define
class ZombiesAct(Step):
    tag = "phases.zombies"

    def run(self, game: Game) -> None:
        zombies_act(game)


@define
class MonsterPhase(Step):
    tag = "phases.monsters"

    def run(self, game: Game) -> None:
        world, party = game.world, game.world.party()
        phases(game).phase = Phase.MONSTERS
        hostiles = [person for gang in world.gangs() for person in world.band(gang)]
        hostiles.sort(key=lambda hostile: min(world.apart(hostile, person) for person in party))
        game.push(*map(HostileActs, hostiles), ZombiesAct())


@define
class DelayedPhase(Step):
    """A stagger costs this action, and stays to cost the next."""

    tag = "phases.delayed"

    def run(self, game: Game) -> None:
        state, world, ready = phases(game), game.world, []
        for person in (f for f in state.delayed if f in world.party() and not world.beaten(f)):
            if condition_of(game, person).staggered or holder_of(game, person) is not None:
                game.emit(Did(person, "delay_lost"))
            else:
                ready.append(person)
        if ready:
            state.phase = Phase.DELAYED
            activate(game, ready)
            game.push(Command())


@define
class Round(Step):
    tag = "phases.round"

    def run(self, game: Game) -> None:
        state, bodies = phases(game), game.world.bodies
        state.attackers, state.opportunists = {}, []
        state.conditions = {figure: each for figure, each in state.conditions.items() if figure in bodies}
        state.holds = {held: by for held, by in state.holds.items() if holder_of(game, held) is not None}
        game.push(SurvivorPhase(), Traffic(), MonsterPhase(), DelayedPhase(), EndTurn(), self)


def first_round(game: Game) -> None:
    """The zombies are set out in place of its monster phase."""
    if game.state.briefing.horde is None:
        hide_grabbers(game)
    game.push(SurvivorPhase(), Traffic(), OpeningHorde(), DelayedPhase(), EndTurn(), Round())


def seize(game: Game, side: Side) -> None:
    """Nobody who starts a fight is out of breath for it."""
    for person in game.world.band(side):
        survivor_of(game, person).activation = Activation()
    game.push(*[SurvivorPhase()] if side is Side.PARTY else map(HostileActs, game.world.band(side)))


def close(game: Game) -> None:
    """The downed get up when it ends, if friends who walked away had held the field (house rule)."""
    world = game.world
    if not world.gangs() and any(conduct.fate is Fate.LEFT for conduct in game.state.conduct.values()):
        upright = [zombie for zombie in world.zombies if not world.beaten(zombie)]
        for person in world.party():
            if all(world.apart(person, zombie) > tables().notice_range for zombie in upright):
                depart(game, person)
    abandon_the_field(game)
