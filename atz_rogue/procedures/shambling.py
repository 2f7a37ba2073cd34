"""How a zombie finds its way, one cell at a time. The rule set says when and how far."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from atz_rogue.content.sites import activity
from atz_rogue.content.tasks import tasks
from atz_rogue.content.terrain import Going, terrain
from atz_rogue.core.geometry import WHOLE_TABLE, Cell, bearing, on_storey, shifted
from atz_rogue.engine.events import Announced, Moved, Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import A_CROWD
from atz_rogue.procedures.flames import catch_fire
from atz_rogue.world.components import Id
from atz_rogue.world.fields import Way
from atz_rogue.world.knowledge import Mark
from atz_rogue.world.marching import ARRIVED, March
from atz_rogue.world.paths import UNREACHABLE, move_cost
from atz_rogue.world.world import World

_HUNTING_GROUND = 20  # how far round a sighted victim a zombie looks for the way


def _way(game: Game, figure: Id, goals: tuple[Cell, ...], margin: int) -> Way:
    """At the foot of its first ladder, a zombie finds out for good whether it can climb."""
    world, zombie, here = game.world, game.world.zombies[figure], game.world.bodies[figure].cell
    way = world.fields.toward(game.rules.prices, goals, margin, zombie.climbs is not False)
    at_a_ladder = here in world.level.links and world.level.terrain_at(here).going is Going.LADDER
    if at_a_ladder and zombie.climbs is None and any(world.level.linked(here, c) for c in way.downhill(here)):
        game.tally("climb")
        rolled, needed = game.dice().roll(1), activity().climbs_on
        zombie.climbs = rolled[0] >= needed
        game.emit(
            Tested(figure, "climb", rolled, needed, zombie.climbs, "passed" if zombie.climbs else "failed")
        )
        return _way(game, figure, goals, margin)
    return way


def ways_to_prey(game: Game, figure: Id, prey: Id) -> list[Cell]:
    """The steps that lead to it, best first. With no way round, a zombie presses straight on."""
    here, there = game.world.bodies[figure].cell, game.world.bodies[prey].cell
    way = _way(game, figure, (there,), _HUNTING_GROUND)
    return way.downhill(here) if way[here] < UNREACHABLE else [shifted(here, bearing(here, there))]


def toward_noise(game: Game, figure: Id) -> Way | None:
    """The way to what it last heard, or to the ground below that. It forgets on getting there."""
    zombie, here = game.world.zombies[figure], game.world.bodies[figure].cell
    if zombie.heard:
        way = _way(game, figure, zombie.heard, WHOLE_TABLE)
        if ARRIVED < (far := way[here]) < UNREACHABLE:
            return way
        below = tuple(map(on_storey, zombie.heard))
        zombie.heard = below if far == UNREACHABLE and below != zombie.heard else ()
        return toward_noise(game, figure)
    return None


def nearest_first(world: World) -> list[Id]:
    """Every zombie, by its distance from the living as seen from overhead."""
    return world.census.nearest_first(world.bodies[person].cell for person in world.living())


def marching(game: Game, sight: int, scent: int = 1, hard: tuple[Going, ...] = ()) -> Callable[..., bool]:
    """Moves the zombies that have nobody within these ranges, and nothing but a noise to follow.

    `hard`: ground for which the rule set charges more than its prices say.
    """
    world = game.world
    if len(world.zombies) <= A_CROWD:  # too few to repay the setting up
        return lambda *_: False
    key = sight, scent, hard, [world.bodies[person].cell for person in world.living()], world.sight.revision
    if world.march is None or world.march[0] != key:
        world.march = key, March(world, game.rules.prices, sight + 1, scent + 1, hard)
    return partial(world.march[1], world)


def first_open(
    game: Game, here: Cell, cells: Iterable[Cell], left: int, fresh: bool, crowd: int = 1
) -> tuple[Cell, int] | None:
    """The first of these neighbours that is free and affordable, with its cost.

    `crowd` is how many zombies a cell holds.
    """
    world = game.world
    for cell in cells:
        there = world.occupants.get(cell)
        if not there or (len(there) < crowd and all(figure in world.zombies for figure in there)):
            cost = move_cost(world.level, game.rules.prices.dead, here, cell, left, fresh)
            if cost is not None and cost <= left:
                return cell, cost
    return None


def blocked_ahead(game: Game, figure: Id) -> bool:
    """Whether something solid, or the table's edge, is in its way."""
    body = game.world.bodies[figure]
    ahead = shifted(body.cell, body.facing)
    return move_cost(game.world.level, game.rules.prices.dead, body.cell, ahead, 0, True) is None


def lurch(game: Game, figure: Id, cell: Cell) -> None:
    """Move a zombie one cell. Doors do not stop it."""
    world, body = game.world, game.world.bodies[figure]
    origin = body.cell
    world.open_door(cell)
    world.move(figure, cell)
    body.facing = bearing(origin, cell)
    if world.flames and world.level.terrain_at(cell).ablaze:
        catch_fire(game)
    if world.known.visible.item(cell):
        game.emit(Moved(figure, origin, cell))
        if figure in world.known.last_seen:
            world.known.last_seen[figure] = Mark(cell, game.state.turn)


def batter_doors(game: Game, zombies: Collection[Id]) -> None:
    """Each of these that is at a barred door may break it down (house rule)."""
    world = game.world
    if not world.barred or world.beside_bars.isdisjoint(
        world.occupants if len(zombies) > A_CROWD else [world.bodies[zombie].cell for zombie in zombies]
    ):
        return
    for door in list(world.barred):
        held = {world.level.building_at(world.bodies[figure].cell) for figure in world.party()}
        for _ in [z for z in world.around_cell(door) if z in zombies and not world.bodies[z].down]:
            rolled, needed = game.dice().roll(1), tasks().door_breaks_on
            broken = rolled[0] >= needed
            if world.known.visible[door] and world.level.building_at(door) in held:
                game.emit(Announced("door_breaks" if broken else "door_holds", rolled))
            if broken:
                world.set_tile(door, terrain().codes["open_door"])
                break
