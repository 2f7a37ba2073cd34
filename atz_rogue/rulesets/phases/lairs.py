"""Grabbers. Each lies in wait off the table until someone steps beside it (house rules)."""

from atz_rogue.core.geometry import bearing
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.rulesets.phases.state import activation_of, phases, track
from atz_rogue.rulesets.phases.tables import GRABBER, tables
from atz_rogue.world.components import Body, Id, Side, Zombie


def hide_grabbers(game: Game) -> None:
    """In some buildings, and beside some wrecks."""
    world, dice, needed = game.world, game.state.streams.fixed("lairs"), tables().lairs
    haunts = [(building.rect.grown(-1), needed.building) for building in world.level.buildings]
    haunts += [(wreck.rect.grown(1), needed.wreck) for wreck in world.level.vehicles]
    for rect, least in haunts:
        if dice.die() >= least and (cells := [cell for cell in rect.cells() if world.vacant(cell)]):
            phases(game).lairs.append(dice.pick(cells))


def spring_grabbers(game: Game, walker: Id) -> None:
    """The walker has not merely passed one that rises: it is in contact, and leaving gives it a chance."""
    world, lairs = game.world, phases(game).lairs
    here = world.bodies[walker].cell
    for lair in [lair for lair in lairs if world.level.touching(lair, here) and world.vacant(lair)]:
        lairs.remove(lair)
        grabber = world.spawn(Body(lair, Side.DEAD, bearing(lair, here)), Zombie(GRABBER))
        track(game, grabber).aware = True
        activation_of(game, walker).engaged.append(grabber)
        game.emit(Did(grabber, "springs", walker))
