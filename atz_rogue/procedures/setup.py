"""Laying out an encounter."""

from collections.abc import Mapping, Sequence
from functools import cache

from atz_rogue.content.files import load, require_all
from atz_rogue.content.setting import Area
from atz_rogue.content.sites import Loot, building_row, loot
from atz_rogue.core.geometry import bearing, distance
from atz_rogue.core.streams import Streams
from atz_rogue.engine.briefing import Briefing, Goal, Objective
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import RuleSet
from atz_rogue.engine.state import Conduct, Role, StandingOrders, State
from atz_rogue.procedures.noise import PLACEMENT_RANGE, raise_zombie
from atz_rogue.world.character import Character
from atz_rogue.world.components import Body, Id, Side
from atz_rogue.world.level import Level
from atz_rogue.world.world import World

_CELLS_PER_ZOMBIE = 5


@cache
def goal_sizes() -> dict[Goal, dict[Area, int]]:
    file = "common/objectives.toml"
    sizes = load(file, dict[Goal, dict[Area, int]])
    require_all(file, Goal, sizes, "goal")
    for goal, by_area in sizes.items():
        require_all(file, Area, (*(area for area in by_area if by_area[area] > 0),), f"a {goal} size for")
    return sizes


def _objective(briefing: Briefing, level: Level, streams: Streams) -> Objective:
    needed = goal_sizes()[briefing.goal][briefing.area]
    if briefing.goal is Goal.CULL:
        return Objective(needed)
    needed = min(needed, len(level.buildings))
    if briefing.goal is Goal.SCAVENGE:
        return Objective(needed)

    def promise(index: int) -> int:
        return building_row(loot().buildings, level.buildings[index].type, level.area).get(Loot.MEDICAL, -9)

    likeliest = sorted(streams.fixed("objective").shuffled(range(len(level.buildings))), key=promise)
    return Objective(needed, tuple(likeliest[::-1][:needed]))


def empty_table(rules: RuleSet, briefing: Briefing, level: Level) -> Game:
    world, streams = (
        World.empty(level, briefing.light, briefing.weather, rules.heights_matter),
        Streams(briefing.seed),
    )
    objective = _objective(briefing, level, streams)
    for index in objective.buildings:
        world.known.outline(level, index)
    return Game(State(rules.id, briefing, objective, world, rules.new_state(), streams), rules)


def enlist(game: Game, person: Character, body: Body) -> Id:
    figure = game.world.spawn(body, person)
    game.state.orders[figure] = StandingOrders()
    game.state.conduct[figure] = Conduct(role=Role.MEMBER if body.side is Side.PARTY else Role.STRANGER)
    return figure


def _scatter_horde(game: Game, count: int) -> None:
    world, entry = game.world, game.world.level.entry
    cells = [
        c for c in world.level.bounds.cells() if world.vacant(c) and distance(c, entry) > PLACEMENT_RANGE
    ]
    for cell in game.state.streams.fixed("opening").shuffled(cells)[:count]:
        raise_zombie(game, cell, entry, (entry,))


def start_encounter(
    rules: RuleSet, briefing: Briefing, party: Sequence[Character], options: Mapping[str, str] | None = None
) -> Game:
    """Generate the map and bring the party on. The game owns these sheets from now on."""
    from atz_rogue.mapgen.generate import generate  # slow to import, and a resumed game has its map

    side = int((_CELLS_PER_ZOMBIE * (briefing.horde or 0)) ** 0.5)
    level = generate(briefing.area, briefing.seed, (side, side) if side else None)
    game = empty_table(rules, briefing, level)
    game.state.options.update(options or {})
    inward = bearing(level.entry, level.bounds.centre)
    for person in party:
        cell = game.world.vacancy_near(level.entry, PLACEMENT_RANGE) or level.entry
        enlist(game, person, Body(cell, Side.PARTY, inward))
    if briefing.horde:
        _scatter_horde(game, briefing.horde)
    rules.open(game)
    return game
