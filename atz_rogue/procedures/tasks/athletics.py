"""Tasks at a height: leaping between roofs, dropping, and climbing a wall."""

from collections.abc import Iterator

from atz_rogue.content.tasks import tasks
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import COMPASS, Cell, bearing, on_storey, shifted, storey
from atz_rogue.engine.decisions import Order, Phrase, Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Hazard
from atz_rogue.procedures.tasks.attempt import Job, Task, as_action
from atz_rogue.procedures.walking import relocate
from atz_rogue.world.components import Id
from atz_rogue.world.world import World


def _is(world: World, cell: Cell, name: str) -> bool:
    return cell in world.level and world.level.tiles.item(cell) == terrain().codes[name]


def _directions(game: Game, actor: Id, order: Order) -> list[int]:
    """The one asked for, or else all of them, nearest to the way that it faces first."""
    body = game.world.bodies[actor]
    if actor in game.world.carrying or game.world.ride_of(actor):
        raise Refused("hands_full")
    if order.cell:
        return [bearing(body.cell, order.cell)]
    return sorted(range(0, len(COMPASS), 2), key=lambda way: abs((way - body.facing + 4) % 8 - 4))


def _free(game: Game, actor: Id, cell: Cell) -> bool:
    """As far as it knows."""
    world = game.world
    known = (*world.known_enemies(actor), *world.friends(actor))
    taken = any(figure in known for figure in world.occupants.get(cell, ()))
    return cell in world.level and not (world.level.terrain_at(cell).solid or taken)


def _beneath(world: World, cell: Cell) -> Cell:
    """What someone falling through this cell would hit."""
    below = (on_storey(cell, number) for number in range(storey(cell), -1, -1))
    return next(at for at in below if not _is(world, at, "air"))


def _across(game: Game, actor: Id, direction: int) -> Iterator[Cell]:
    """A roof beyond a gap, level with this one or a storey lower."""
    world, cell = game.world, game.world.bodies[actor].cell
    for gap in range(tasks().leap + 1):
        if (cell := shifted(cell, direction)) not in world.level:
            return
        landing = _beneath(world, cell)
        if gap and _is(world, landing, "parapet") and storey(cell) - storey(landing) <= 1:
            yield landing
        if not _is(world, cell, "air"):
            return


def _find_leap(game: Game, actor: Id, order: Order) -> Job:
    if storey(game.world.bodies[actor].cell):
        for direction in _directions(game, actor, order):
            for landing in _across(game, actor, direction):
                if _free(game, actor, landing):
                    return Job(landing)
    raise Refused("no_roof_in_reach")


def _find_drop(game: Game, actor: Id, order: Order) -> Job:
    world, here = game.world, game.world.bodies[actor].cell
    for direction in _directions(game, actor, order):
        over = shifted(here, direction)
        if _is(world, over, "air") and _free(game, actor, landing := _beneath(world, over)):
            return Job(landing, advantage=1 - (storey(here) - storey(landing)))
    raise Refused("no_drop")


def _find_wall(game: Game, actor: Id, order: Order) -> Job:
    world, here = game.world, game.world.bodies[actor].cell
    if world.level.building_at(here) is None:
        for direction in _directions(game, actor, order):
            top = on_storey(shifted(here, direction), storey(here) + 1)
            if _is(world, top, "parapet") and _free(game, actor, top):
                return Job(top)
    raise Refused("no_low_roof")


def _land(game: Game, actor: Id, cell: Cell) -> None:
    world = game.world
    clear = cell not in world.occupants and not world.level.terrain_at(cell).solid
    if spot := cell if clear else world.vacancy_near(cell, 2 * tasks().leap):
        relocate(game, actor, spot)


def _arrive(game: Game, actor: Id, job: Job) -> None:
    assert job.cell
    _land(game, actor, job.cell)


def _crash_site(world: World, here: Cell, job: Job) -> Cell:
    assert job.cell
    return (
        here if storey(job.cell) > storey(here) else _beneath(world, shifted(here, bearing(here, job.cell)))
    )


def _fall_of(storeys: int) -> Hazard:
    """A point of Impact for each storey. A fall of one or less does not kill outright."""
    return Hazard("fall", storeys, deadly=storeys > 1)


def _fall(game: Game, actor: Id, job: Job) -> None:
    world, here = game.world, game.world.bodies[actor].cell
    if (site := _crash_site(world, here, job)) != here:
        _land(game, actor, site)
    game.rules.harm(game, actor, _fall_of(storey(here) - storey(world.bodies[actor].cell)))


def _stakes(game: Game, actor: Id, job: Job) -> Phrase:
    here = game.world.bodies[actor].cell
    storeys = storey(here) - storey(_crash_site(game.world, here, job))
    percent = round(100 * game.rules.harm_odds(game, actor, _fall_of(storeys)))
    return Phrase(
        "stakes.long_fall" if storeys > 1 else "stakes.fall", {"storeys": storeys, "percent": percent}
    )


ACTIONS = (
    as_action(Task("leap", _find_leap, _arrive, _fall, stakes=_stakes)),
    as_action(Task("drop", _find_drop, _arrive, _fall, stakes=_stakes)),
    as_action(Task("climb_wall", _find_wall, _arrive, _fall)),
)
