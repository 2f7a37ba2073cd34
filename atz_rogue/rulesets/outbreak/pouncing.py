"""The attack that anyone invites by moving close to a zombie."""

from collections.abc import Container

from attrs import define

from atz_rogue.core.geometry import Cell, around
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Step
from atz_rogue.procedures.shambling import lurch
from atz_rogue.rulesets.outbreak.melee import bite
from atz_rogue.rulesets.outbreak.state import fighter_of, outbreak
from atz_rogue.rulesets.outbreak.tables import tables
from atz_rogue.world.components import Id


def _way_in(game: Game, mover: Id, lair: Cell, cell: Cell) -> Cell | None:
    """Where a zombie would stand to touch `cell`, if nothing is in its way."""
    world, level = game.world, game.world.level
    if level.touching(lair, cell):
        return lair
    for near in level.neighbours(lair):
        if near in level and level.touching(lair, near) and level.touching(near, cell):
            ground = level.terrain_at(near)
            plain = ground.going in game.rules.prices.dead and ground.going not in tables().climbs.dead
            if plain and not ground.opens_to and world.occupants.get(near, [mover]) == [mover]:
                return near
    return None


def pouncer(game: Game, mover: Id, cell: Cell, known: Container[Id] | None = None) -> tuple[Id, Cell] | None:
    """The nearest standing, unengaged zombie that would fall on someone at `cell`, and where from."""
    world, slipped = game.world, fighter_of(game, mover).activation.slipped
    lairs = (*around(cell, tables().pounce_range), *world.level.links.get(cell, ()))
    for lair in filter(world.occupants.__contains__, lairs):
        for zombie in world.occupants[lair]:
            if zombie not in world.zombies or zombie in slipped or world.bodies[zombie].down:
                continue
            if known is not None and zombie not in known:
                continue
            if not world.enemies_beside(zombie) and (spot := _way_in(game, mover, lair, cell)):
                return zombie, spot
    return None


def lies_in_wait(game: Game, zombie: Id) -> bool:
    """One that has already been activated only grabs."""
    ghoul = outbreak(game).ghouls.get(zombie)
    return not (ghoul and ghoul.acted)


@define
class Pounce(Step):
    tag = "outbreak.pounce"
    actor: Id  # the zombie
    target: Id

    def run(self, game: Game) -> None:
        world, zombie, victim = game.world, self.actor, self.target
        if zombie not in world.bodies or victim not in world.bodies:
            return
        lair = world.bodies[zombie].cell
        if not (spot := _way_in(game, zombie, lair, world.bodies[victim].cell)):
            return
        if spot != lair:
            lurch(game, zombie, spot)
        if victim in world.enemies_beside(zombie):
            fighter = fighter_of(game, victim)
            fighter.activation.move_left, fighter.activation.caught = 0, True
            game.state.errands.pop(victim, None)
            game.emit(Did(zombie, "pounces" if lies_in_wait(game, zombie) else "grabs", victim))
            if lies_in_wait(game, zombie):
                bite(game, zombie, victim)


def provoke(game: Game, mover: Id, cell: Cell) -> None:
    """Call just before a step, while a zombie beside `cell` still counts as unengaged."""
    if found := pouncer(game, mover, cell):
        game.push(Pounce(found[0], mover))
