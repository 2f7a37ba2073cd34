"""Putting people on the table, for any kind of encounter."""

from collections.abc import Iterable, Sequence
from functools import partial

from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import Cell, bearing, distance, neighbours
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Cast
from atz_rogue.engine.state import Conduct, Fate, Role, StandingOrders, State
from atz_rogue.procedures.missions.transport import provide_vehicles
from atz_rogue.procedures.noise import PLACEMENT_RANGE
from atz_rogue.procedures.occupants import rooms_from
from atz_rogue.world.character import Character
from atz_rogue.world.components import Body, Id, Posture, Side
from atz_rogue.world.level import Level

_FEW = 4


def register(game: Game, person: Character, side: Side, fate: Fate) -> Id:
    """Count someone in, without a place on the table. One who is already known keeps their id."""
    world, state = game.world, game.state
    figure = next((known for known, sheet in world.people.items() if sheet is person), None)
    if figure is None:
        world.people[figure := world.new_id()] = person
        state.conduct[figure] = Conduct(role=Role.MEMBER if side is Side.PARTY else Role.STRANGER)
    state.conduct[figure].fate, state.orders[figure] = fate, StandingOrders()
    return figure


def bring_on(
    game: Game, people: Iterable[Character], side: Side, spots: Sequence[Cell], toward: Cell
) -> list[Id]:
    """Each takes the first of `spots` that is free. After the opening, the rule set must admit them."""
    world, figures = game.world, []
    for person in people:
        free = next(filter(world.vacant, spots), None)
        cell = free or world.vacancy_near(spots[0], PLACEMENT_RANGE) or spots[0]
        figures.append(figure := register(game, person, side, Fate.PRESENT))
        posture = Posture.OUT if game.state.conduct[figure].carried_off else Posture.STANDING
        world.bodies[figure] = Body(cell, side, bearing(spots[0], toward), posture)
        world.set_down(figure, cell)
    world.bodies = dict(sorted(world.bodies.items()))
    return figures


def arrive(game: Game, party: Sequence[Character], cast: Cast) -> None:
    """Come in by the road, as raiders do."""
    level = game.world.level
    bring_on(game, party, Side.PARTY, [level.entry], level.bounds.centre)
    provide_vehicles(game, cast, level.entry)


def open_ground(game: Game, near: Cell) -> list[Cell]:
    """The places out of doors that can be walked to, in a huddle as close to `near` as may be."""
    world, level, tariff = game.world, game.world.level, game.rules.prices.living
    reached, seen, bounds = [level.entry], {level.entry}, level.bounds
    for cell in reached:
        for step in neighbours(cell)[:4]:
            if step not in seen and step in bounds:
                seen.add(step)
                ground = level.terrain_at(step)
                if ground.going in tariff and not ground.solid and level.building_at(step) is None:
                    reached.append(step)
    spots = [cell for cell in reached if world.vacant(cell) and not level.on_edge(cell)]
    return sorted(spots, key=partial(distance, min(spots, key=partial(distance, near))))


def buildings_by_range(level: Level, cell: Cell) -> list[int]:
    """Leaving out RVs and trailers."""
    fixed = (index for index, building in enumerate(level.buildings) if not building.on_wheels)
    return sorted(fixed, key=lambda i: distance(level.buildings[i].rect.centre, cell))


def central_building(level: Level) -> int:
    return buildings_by_range(level, level.bounds.centre)[0]


def building_about(state: State, origin: Cell, inches: int, besides: Sequence[int] = ()) -> int:
    """One of the few that are about this far off, and an unsearched one if any of them is."""
    level, sites = state.world.level, state.world.sites
    fixed = buildings_by_range(level, origin)
    others = [index for index in fixed if index not in besides] or fixed
    others.sort(key=lambda index: abs(distance(level.buildings[index].rect.centre, origin) - inches))
    few = state.streams.fixed("objective", len(besides)).shuffled(others[:_FEW])
    return min(few, key=lambda index: sites[index].searched)


def inside(game: Game, index: int) -> list[Id]:
    """Everyone, living or dead, who is on their feet on the ground floor of a building."""
    world = game.world
    cells = world.level.buildings[index].rect.grown(-1).cells()
    return [f for cell in cells for f in world.occupants.get(cell, ()) if not world.bodies[f].down]


def indoors(game: Game, index: int) -> list[Cell]:
    """The free places in a building, in order of the walk from its door."""
    door = game.world.level.buildings[index].doors[0]
    return rooms_from(game.world, index, door) or [door]


def occupy(game: Game, index: int) -> list[Cell]:
    """Make a building the party's own, with nothing to meet or find in it. Returns places near its door."""
    world, building = game.world, game.world.level.buildings[index]
    world.sites[index].entered = world.sites[index].searched = True
    world.sites[index].upstairs = list(range(1, building.floors))
    codes = terrain().codes
    for floor in range(building.floors):
        tiles = world.level.tiles[building.rect.raised(floor).slices]
        tiles[tiles == codes["safe"]] = codes["open_safe"]
    world.known.outline(world.level, index)
    world.known.tiles[building.rect.slices] = world.level.tiles[building.rect.slices]
    return sorted(indoors(game, index), key=lambda cell: distance(cell, building.doors[0]) < 2)
