"""Going into buildings: who is inside, listening first, and doors."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import define

from atz_rogue.content.sites import activity, building_row
from atz_rogue.content.terrain import Going, terrain
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import Cell, adjacent, distance, neighbours
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did, Visited
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.engine.state import Step
from atz_rogue.procedures.noise import raise_zombie, zombie_level
from atz_rogue.world.components import Id
from atz_rogue.world.world import World

_LURKING_RANGE = 3  # zombies indoors start about this far from whoever comes in


class Occupants(NamedTuple):
    zombies: int
    survivors: bool
    rolled: tuple[int, ...]


def roll_occupants(game: Game, dice: Dice, index: int) -> Occupants:
    briefing = game.state.briefing
    area = activity().areas[briefing.area]
    bonuses = building_row(activity().buildings, game.world.level.buildings[index].type, briefing.area)
    levels = zombie_level(game), area.survivors[briefing.phase - 1]
    rolls = dice.roll(2), dice.roll(2)
    passing = [
        [die for die in rolled if die <= level + bonus]
        for rolled, level, bonus in zip(rolls, levels, bonuses, strict=True)
    ]
    dead, living = ((len(passed), max(passed, default=0)) for passed in passing)
    heads = dice.roll(zombie_level(game)) if dead[0] and dead >= living else ()
    zombies = sum(die >= area.draws_on for die in heads)
    return Occupants(zombies, bool(living[0]) and living >= dead, (*rolls[0], *rolls[1], *heads))


def occupants(game: Game, index: int) -> Occupants:
    """Each building has its own dice, so listening and entering find the same thing."""
    return roll_occupants(game, game.state.streams.fixed("occupants", index), index)


def zombies_in(world: World, index: int) -> list[Id]:
    """Those already on the table in this building, seen or not."""
    rect = world.level.buildings[index].rect
    return [zombie for zombie in world.zombies if world.bodies[zombie].cell in rect]


def rooms_from(world: World, index: int, start: Cell) -> list[Cell]:
    """The vacant cells of a building, in order of the walk from `start`."""
    inside = world.level.buildings[index].rect.grown(-1)
    reached, seen = [start], {start}
    for cell in reached:
        for near in neighbours(cell):
            if near not in seen and near in inside and not world.level.terrain_at(near).solid:
                seen.add(near)
                reached.append(near)
    return [cell for cell in reached if cell in inside and world.vacant(cell)]


def _entrants(game: Game, actor: Id, index: int) -> list[Id]:
    """Two get through a door together, or three through a double door."""
    world = game.world
    building = world.level.buildings[index]
    here, doors = world.bodies[actor].cell, building.doors
    door = min(doors, key=lambda door: distance(door, here))
    width = 1 if not adjacent(door, here) else 3 if any(adjacent(door, other) for other in doors) else 2
    close = [f for f in world.party() if not world.bodies[f].down and world.apart(f, actor) <= 2]
    # Anyone still outside is beyond reach, and would only draw a zombie off the others.
    inside = [figure for figure in close if world.bodies[figure].cell in building.rect]
    return sorted(inside, key=lambda figure: world.apart(figure, actor))[:width]


@define
class Enter(Step):
    """The first time that anyone steps past a building's threshold."""

    tag = "enter"
    actor: Id
    building: int

    def run(self, game: Game) -> None:
        world = game.world
        if self.actor not in world.bodies:
            return
        game.tally("activity")
        inside, here = occupants(game, self.building), world.bodies[self.actor].cell
        rooms = rooms_from(world, self.building, here)
        lairs = sorted(rooms, key=lambda cell: distance(cell, here) < _LURKING_RANGE)[: inside.zombies]
        zombies = [raise_zombie(game, cell, here) for cell in lairs]
        result = "zombies" if zombies else "deserted" if inside.survivors else "empty"
        game.emit(Visited(self.actor, self.building, result, inside.rolled, len(zombies)))
        if zombies:
            game.state.errands.clear()
            if entrants := _entrants(game, self.actor, self.building):
                game.rules.ambush(game, entrants, zombies)


def note_entry(game: Game, actor: Id) -> None:
    """Call after a living figure moves: it may have just entered a building."""
    world = game.world
    cell = world.bodies[actor].cell
    index = world.level.building_at(cell)
    if (
        index is not None
        and not world.sites[index].entered
        and cell in world.level.buildings[index].rect.grown(-1)
    ):
        world.sites[index].entered = True
        game.push(Enter(actor, index))


def _unheard_building(game: Game, actor: Id) -> int:
    world = game.world
    here = world.bodies[actor].cell
    for cell in (here, *neighbours(here)):
        index = world.level.building_at(cell)
        if index is not None and world.level.terrain_at(cell).going in (Going.DOOR, Going.WINDOW):
            if world.sites[index].entered or world.sites[index].listened:
                raise Refused("nothing_to_hear")
            return index
    raise Refused("no_door")


def _plan_listen(game: Game, actor: Id, order: Order) -> Plan:
    _unheard_building(game, actor)
    odds = ("learn", game.rules.test_odds(game, actor, 1)), ("count", game.rules.test_odds(game, actor, 2))
    return Plan(order, odds=odds)


def _listen(game: Game, actor: Id, plan: Plan) -> None:
    index = _unheard_building(game, actor)
    game.world.sites[index].listened = True
    if grade := game.rules.test(game, actor, "listen"):
        zombies = occupants(game, index).zombies + len(zombies_in(game.world, index))
        result = "silence" if not zombies else "counted" if grade == 2 else "shuffling"
        game.emit(Visited(actor, index, result, count=zombies if grade == 2 else 0))


def _open_doors(game: Game, actor: Id) -> Iterator[Cell]:
    world = game.world
    for cell in neighbours(world.bodies[actor].cell):
        if cell in world.level and world.level.tiles.item(cell) in terrain().closes_to:
            yield cell


def _plan_close(game: Game, actor: Id, order: Order) -> Plan:
    doors = list(_open_doors(game, actor))
    if not doors:
        raise Refused("no_open_door")
    if not (clear := tuple(door for door in doors if door not in game.world.occupants)):
        raise Refused("doorway_blocked")
    return Plan(order, path=clear)


def _close(game: Game, actor: Id, plan: Plan) -> None:
    for door in plan.path:
        game.world.set_tile(door, terrain().closes_to[game.world.level.tiles.item(door)])
    game.emit(Did(actor, "close"))


LISTEN = Action("listen", _plan_listen, _listen, Effort.BRIEF)
CLOSE = Action("close", _plan_close, _close, Effort.BRIEF)
