"""Laying out the table that a scenario describes."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from attrs import evolve

from atz_rogue.content.land import land
from atz_rogue.content.setting import Area
from atz_rogue.content.terrain import terrain
from atz_rogue.core.errors import UserError
from atz_rogue.core.geometry import Cell, bearing, distance
from atz_rogue.engine.briefing import Briefing
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import StandingOrders
from atz_rogue.procedures.driving.placing import park, roads
from atz_rogue.procedures.missions.escape import Escape
from atz_rogue.procedures.missions.staging import bring_on, central_building, occupy, open_ground
from atz_rogue.procedures.missions.transport import drive_in
from atz_rogue.procedures.noise import PLACEMENT_RANGE, raise_zombie
from atz_rogue.procedures.setup import empty_table
from atz_rogue.rulesets import ruleset
from atz_rogue.scenarios import drawing as marks
from atz_rogue.scenarios.drawing import level_of, read_drawing
from atz_rogue.scenarios.mission import Scripted, ScriptedGame
from atz_rogue.scenarios.records import Person, Scenario, Start
from atz_rogue.world.character import Character, Mind, Weapon
from atz_rogue.world.components import Side
from atz_rogue.world.grunts import teach
from atz_rogue.world.level import Level
from atz_rogue.world.world import NO_FOOTING
lazy from atz_rogue.mapgen.generate import generate

_CELLS_PER_ZOMBIE = 5
_Marks = dict[str, list[Cell]]


def _sheets(people: Sequence[Person]) -> list[Character]:
    sheets = [Character(p.name, p.rep, protected=p.armour, mind=Mind.HARDENED) for p in people]
    for sheet, person in zip(sheets, people, strict=True):
        for weapon in person.weapons:
            sheet.receive(Weapon.fresh(weapon))
        for attribute in person.attributes:
            teach(sheet, attribute)
    return sheets


@lru_cache(maxsize=2)  # a set seed is restarted again and again
def _generated(area: Area, seed: str, size: Cell) -> Level:
    return generate(area, seed, size)


def _level(scenario: Scenario, seed: str) -> tuple[Level, _Marks]:
    plan = scenario.map
    if plan.drawing:
        drawing = read_drawing(plan)
        return level_of(drawing, scenario.title, scenario.area), drawing.figures
    usual, room = (
        land().towns[scenario.area].size,
        int((_CELLS_PER_ZOMBIE * scenario.zombies.scattered) ** 0.5),
    )
    size = max(plan.width or usual[0], room), max(plan.height or usual[1], room)
    made = _generated(scenario.area, seed, size)
    level = evolve(made, tiles=made.tiles.copy(), elevation=made.elevation.copy(), lit=made.lit.copy())
    return level, {mark: [] for mark in marks.FIGURES}


def _far_edge(level: Level, origin: Cell) -> tuple[Cell, int]:
    """A way out, by road if possible, on the side opposite the nearest; and the axis that leads there."""
    (x, y), (width, height) = origin, level.bounds.size
    _, axis, line = min((x, 0, width - 1), (width - 1 - x, 0, 0), (y, 1, height - 1), (height - 1 - y, 1, 0))
    edge = [(line, at) for at in range(height)] if axis == 0 else [(at, line) for at in range(width)]

    def bother(cell: Cell) -> tuple[bool, bool, int]:
        return (
            level.terrain_at(cell).solid,
            not roads()[level.tiles[cell]],
            abs(cell[1 - axis] - origin[1 - axis]),
        )

    return min(edge, key=bother), axis


def _scatter(game: Game, count: int, origin: Cell, heard: tuple[Cell, ...]) -> None:
    """Out of doors, and not on top of the squad. A small drawing takes as many as fit."""
    world, level, dice = game.world, game.world.level, game.state.streams.fixed("scattered")
    footing = np.array([not kind.solid and kind.going not in NO_FOOTING for kind in terrain().kinds])
    ground = level.bounds.slices
    cells = np.argwhere(footing[level.tiles[ground]] & (level.building_numbers[ground] == 0)).tolist()
    while count and cells:
        drawn = dice.die(len(cells)) - 1
        cells[drawn], cells[-1] = cells[-1], cells[drawn]
        x, y = cells.pop()
        if world.vacant((x, y)) and distance((x, y), origin) > PLACEMENT_RANGE:
            zombie = raise_zombie(game, (x, y), origin, heard)
            if not heard:
                world.bodies[zombie].facing = dice.die(8) - 1
            count -= 1


def _vehicles(game: Game, scenario: Scenario, spots: Sequence[Cell]) -> None:
    cars = [park(game.world, scenario.vehicle, spot) for spot in spots]
    if None in cars:
        raise UserError(f"{scenario.title}: vehicle: the map has no room for a {scenario.vehicle}")
    if scenario.start is Start.VEHICLE:
        drive_in(game, [car for car in cars if car])


def _bring_on_gang(game: ScriptedGame, scenario: Scenario, drawn: Sequence[Cell]) -> None:
    mission, gang = game.mission, _sheets(scenario.gang)
    if scenario.start is Start.CELL and mission.home is not None:
        mission.prison = Escape(prison=mission.home, captives=game.world.party(), asleep=gang)
    elif gang:
        middle = game.world.level.bounds.centre
        spots = drawn or open_ground(game, middle if mission.home is None else game.world.level.entry)
        mission.gang = bring_on(game, gang, Side.RAIDERS, spots, mission.origin)
        mission.places[0] = [spots[0]]


def start_scenario(scenario: Scenario, seed: str, rules: str) -> ScriptedGame:
    level, drawn = _level(scenario, seed)
    horde = None if scenario.zombies.opening else 0
    briefing = Briefing(seed, scenario.area, scenario.phase, scenario.light, scenario.weather, horde=horde)
    table = empty_table(ruleset(rules), briefing, level)
    spots, home = drawn[marks.STAR] + drawn[marks.FRIEND], None
    if scenario.start in (Start.HOUSE, Start.CELL):
        home = level.building_at(spots[0]) if spots else central_building(level)
        assert home is not None
        rooms = occupy(table, home)
        spots = spots or rooms
    origin = (spots := spots or [level.entry])[0]
    goals = [(goal.kind, goal.count) for goal in scenario.goals]
    places = {int(mark): drawn[mark] for mark in marks.PLACES if drawn[mark]}
    mission = Scripted(goals, scenario.zombies.waves, origin, *_far_edge(level, origin), places, home)
    game, squad = ScriptedGame(table, mission, scenario.goals, scenario.lessons), _sheets(scenario.squad)
    squad[0].star = True
    for figure, person in zip(bring_on(game, squad, Side.PARTY, spots, origin), scenario.squad, strict=False):
        game.state.orders[figure] = StandingOrders(person.stance, person.fire)
        game.world.bodies[figure].facing = bearing(origin, mission.far_edge)
    _bring_on_gang(game, scenario, drawn[marks.GUNMAN])
    heard = (origin,) if scenario.zombies.alert else ()
    for cell in filter(game.world.vacant, drawn[marks.ZOMBIE]):
        raise_zombie(game, cell, origin, heard)
    if scenario.vehicle:
        _vehicles(game, scenario, drawn[marks.VEHICLE] or [origin])
    _scatter(game, scenario.zombies.scattered, origin, heard)
    game.spring_ambush()
    game.rules.open(game)
    return game
