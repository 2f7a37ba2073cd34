"""Laying out an encounter."""

from collections.abc import Mapping, Sequence

from atz_rogue.core.geometry import distance
from atz_rogue.core.streams import Streams
from atz_rogue.engine.briefing import Briefing, Objective
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Cast
from atz_rogue.engine.rules import RuleSet
from atz_rogue.engine.state import Conduct, Fate, Role, StandingOrders, State
from atz_rogue.procedures.missions import new_mission
from atz_rogue.procedures.noise import PLACEMENT_RANGE, raise_zombie
from atz_rogue.world.character import Character
from atz_rogue.world.components import Body, Id, Side
from atz_rogue.world.level import Level
from atz_rogue.world.scars import Scars
from atz_rogue.world.world import World
lazy from atz_rogue.mapgen.generate import generate  # slow to import, and a resumed game has its map
lazy from atz_rogue.procedures.missions import pressure

_CELLS_PER_ZOMBIE = 5


def empty_table(rules: RuleSet, briefing: Briefing, level: Level, scars: Scars | None = None) -> Game:
    world = World.empty(level, briefing.light, briefing.weather, rules.heights_matter)
    if scars:
        scars.mark(world)
    mission, streams = new_mission(briefing.goal), Streams(briefing.seed)
    state = State(rules.id, briefing, mission, Objective(0), world, rules.new_state(), streams)
    state.objective = mission.objective(state)
    for index in state.objective.buildings:
        world.known.outline(level, index)
        world.sites[index].searched = False  # whatever is wanted has come there since
    return Game(state, rules)


def enlist(game: Game, person: Character, body: Body) -> Id:
    figure = game.world.spawn(body, person)
    game.state.orders[figure] = StandingOrders()
    game.state.conduct[figure] = Conduct(role=Role.MEMBER if body.side is Side.PARTY else Role.STRANGER)
    return figure


def _scatter_horde(game: Game, count: int) -> None:
    world = game.world
    start = world.bodies[world.party()[0]].cell
    cells = [
        c for c in world.level.bounds.cells() if world.vacant(c) and distance(c, start) > PLACEMENT_RANGE
    ]
    for cell in game.state.streams.fixed("opening").shuffled(cells)[:count]:
        raise_zombie(game, cell, start, (start,))


def map_for(briefing: Briefing) -> Level:
    side = int((_CELLS_PER_ZOMBIE * (briefing.horde or 0)) ** 0.5)
    level = generate(briefing.area, briefing.site or briefing.seed, (side, side) if side else None)
    level.name = briefing.name or level.name
    return level


def _carry_over(before: State, state: State) -> None:
    """A pursuit is the same day's work, so everyone keeps their id and record, and the clock runs on."""
    old = before.world
    for figure, conduct in before.conduct.items():
        if conduct.fate is Fate.PRESENT:
            conduct.fate = Fate.ABANDONED if old.beaten(figure) and not old.carried(figure) else Fate.LEFT
    state.world.people, state.world.next_id = old.people, old.next_id
    for name in (
        "turn",
        "conduct",
        "haul",
        "vacancies",
        "kills",
        "scoring_kills",
        "checks",
        "names_elsewhere",
    ):
        setattr(state, name, getattr(before, name))


def start_encounter(
    rules: RuleSet,
    briefing: Briefing,
    party: Sequence[Character],
    options: Mapping[str, str] | None = None,
    cast: Cast | None = None,
    before: State | None = None,
) -> Game:
    """Generate the map and bring everyone on. The game owns these sheets from now on, and `before` too."""
    cast = cast or Cast()
    game = empty_table(rules, briefing, map_for(briefing), cast.scars)
    game.state.options.update(options or {})
    game.state.names_elsewhere = list(cast.names_elsewhere)
    if before:
        game.state.rules = rules.next_state(before)
        _carry_over(before, game.state)
    game.state.mission.lay_out(game, party, cast)
    if game.world.party():  # a lone pursuit begins between tables
        if briefing.prowlers or briefing.migration or briefing.allies:
            pressure.lay_out(game, cast)
        if briefing.horde:
            _scatter_horde(game, briefing.horde)
        rules.open(game)
    return game
