"""Who is inside a building, and where they could be standing."""

from typing import NamedTuple

from atz_rogue.content.sites import activity, building_row
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import Cell, neighbours
from atz_rogue.engine.game import Game
from atz_rogue.procedures.noise import zombie_level
from atz_rogue.world.components import Id
from atz_rogue.world.world import World


class Occupants(NamedTuple):
    zombies: int
    survivors: int
    rolled: tuple[int, ...]


def roll_occupants(game: Game, dice: Dice, index: int, floor: int = 0) -> Occupants:
    briefing = game.state.briefing
    area = activity().areas[briefing.area]
    bonuses = building_row(activity().buildings, game.world.level.buildings[index].type, briefing.area)
    if floor:
        bonuses = bonuses[0] + activity().upstairs[0], bonuses[1] + activity().upstairs[1]
    levels = zombie_level(game), briefing.survivor_level
    rolls = dice.roll(2), dice.roll(2)
    passing = [
        [die for die in rolled if die <= level + bonus]
        for rolled, level, bonus in zip(rolls, levels, bonuses, strict=True)
    ]
    dead, living = ((len(passed), max(passed, default=0)) for passed in passing)
    heads = dice.roll(zombie_level(game)) if dead[0] and dead >= living else ()
    zombies = game.rules.lurking_zombies(sum(die >= area.draws_on for die in heads))
    faces = dice.roll(levels[1]) if living[0] and living >= dead else ()
    survivors = sum(die >= activity().strangers.present_on for die in faces)
    return Occupants(zombies, survivors, (*rolls[0], *rolls[1], *heads, *faces))


def occupants(game: Game, index: int, floor: int = 0) -> Occupants:
    """Each floor has its own dice, so listening and entering find the same thing."""
    return roll_occupants(game, game.state.streams.fixed("occupants", index, *range(floor)), index, floor)


def zombies_in(world: World, index: int) -> list[Id]:
    """Those already on the table in this building, seen or not, and still in the fight."""
    inside = (
        zombie for zombie in world.zombies if world.level.building_at(world.bodies[zombie].cell) == index
    )
    return [zombie for zombie in inside if not world.beaten(zombie)]


def rooms_from(world: World, index: int, start: Cell) -> list[Cell]:
    """The vacant cells of one floor, in order of the walk from `start`."""
    inside = world.level.floor(index, start).grown(-1)
    reached, seen = [start], {start}
    for cell in reached:
        for near in neighbours(cell):
            if near not in seen and near in inside and not world.level.terrain_at(near).solid:
                seen.add(near)
                reached.append(near)
    return [cell for cell in reached if cell in inside and world.vacant(cell)]
