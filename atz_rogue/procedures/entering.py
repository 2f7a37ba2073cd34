"""Going into buildings: who is inside, listening first, and doors."""

from collections.abc import Iterator

from attrs import define

from atz_rogue.content.terrain import Going, terrain
from atz_rogue.core.geometry import Cell, adjacent, distance, neighbours, storey
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did, Visited
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.engine.state import Step
from atz_rogue.procedures.meeting import Meet
from atz_rogue.procedures.noise import raise_zombie
from atz_rogue.procedures.occupants import occupants, rooms_from, zombies_in
from atz_rogue.world.components import Id
from atz_rogue.world.world import World

_LURKING_RANGE = 3  # zombies indoors start about this far from whoever comes in


def _entrants(game: Game, actor: Id, index: int) -> list[Id]:
    """Two get through a door together, or three through a double door."""
    world = game.world
    building = world.level.buildings[index]
    here, doors = world.bodies[actor].cell, building.doors
    door = min(doors, key=lambda door: distance(door, here))
    width = 1 if not adjacent(door, here) else 3 if any(adjacent(door, other) for other in doors) else 2
    close = [f for f in world.party() if not world.bodies[f].down and world.apart(f, actor) <= 2]
    # Anyone still outside is beyond reach, and would only draw a zombie off the others.
    inside = [figure for figure in close if world.bodies[figure].cell in world.level.floor(index, here)]
    return sorted(inside, key=lambda figure: world.apart(figure, actor))[:width]


@define
class Enter(Step):
    """The first time that anyone steps past a building's threshold, or on to one of its upper floors."""

    tag = "enter"
    actor: Id
    building: int

    def run(self, game: Game) -> None:
        world = game.world
        if self.actor not in world.bodies:
            return
        game.tally("activity")
        here = world.bodies[self.actor].cell
        inside = occupants(game, self.building, storey(here))
        rooms = rooms_from(world, self.building, here)
        lairs = sorted(rooms, key=lambda cell: distance(cell, here) < _LURKING_RANGE)[: inside.zombies]
        zombies = [raise_zombie(game, cell, here) for cell in lairs]
        result = "zombies" if zombies else "lived_in" if inside.survivors else "empty"
        result += "_floor" * (result == "empty" and storey(here) > 0)
        game.emit(Visited(self.actor, self.building, result, inside.rolled, len(zombies)))
        if inside.survivors:  # they keep their heads down until the zombies have made their rush
            game.push(Meet(self.actor, self.building, inside.survivors, storey(here)))
        if zombies:
            game.state.errands.clear()
            if entrants := _entrants(game, self.actor, self.building):
                game.rules.ambush(game, entrants, zombies)


def about_to_enter(world: World, cell: Cell) -> int | None:
    """The building, if this is a room on a floor of it that nobody has entered."""
    index = world.level.building_at(cell)
    indoors = index is not None and world.unopened(cell) and cell in world.level.floor(index, cell).grown(-1)
    return index if indoors else None


def note_entry(game: Game, actor: Id) -> None:
    """Call after a living figure moves: it may have just entered a building."""
    world = game.world
    cell = world.bodies[actor].cell
    if (index := about_to_enter(world, cell)) is not None:
        if floor := storey(cell):
            world.sites[index].upstairs.append(floor)
        else:
            world.sites[index].entered = True
        world.known.find_stairs(world.level, index)
        game.push(Enter(actor, index))


def _unheard_building(game: Game, actor: Id) -> int:
    world = game.world
    here = world.bodies[actor].cell
    for cell in (here, *neighbours(here)):
        index = world.level.building_at(cell)
        way_in = index is not None and world.level.terrain_at(cell).going in (Going.DOOR, Going.WINDOW)
        if index is not None and way_in and not storey(cell):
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
    if grade := game.rules.test(game, actor, "listen")[0]:
        inside = occupants(game, index)
        zombies = inside.zombies + len(zombies_in(game.world, index))
        no_dead = "voices" if inside.survivors else "silence"
        result = no_dead if not zombies else "counted" if grade == 2 else "shuffling"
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
