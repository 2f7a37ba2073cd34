"""How a zombie finds its way, one cell at a time. The rule set says when and how far."""

from collections.abc import Sequence

from atz_rogue.core.geometry import INCH, WHOLE_TABLE, Cell, bearing, shifted
from atz_rogue.engine.events import Moved
from atz_rogue.engine.game import Game
from atz_rogue.world.components import Id
from atz_rogue.world.knowledge import Mark
from atz_rogue.world.paths import UNREACHABLE, Field, move_cost

_HUNTING_GROUND = 20  # how far round a sighted victim a zombie looks for the way
_ARRIVED = 2 * INCH


def ways_to_prey(game: Game, figure: Id, prey: Id) -> list[Cell]:
    """The steps that lead to it, best first. With no way round, a zombie presses straight on."""
    here, there = game.world.bodies[figure].cell, game.world.bodies[prey].cell
    field = game.world.fields.toward(game.rules.prices, (there,), _HUNTING_GROUND)
    return field.downhill(here) if field[here] < UNREACHABLE else [shifted(here, bearing(here, there))]


def toward_noise(game: Game, figure: Id) -> Field | None:
    """The way to what it last heard, which it forgets on getting there."""
    world, zombie = game.world, game.world.zombies[figure]
    if zombie.heard:
        field = world.fields.toward(game.rules.prices, zombie.heard, WHOLE_TABLE)
        if _ARRIVED < field[world.bodies[figure].cell] < UNREACHABLE:
            return field
        zombie.heard = ()
    return None


def first_open(
    game: Game, here: Cell, cells: Sequence[Cell], left: int, fresh: bool
) -> tuple[Cell, int] | None:
    """The first of these neighbours that is free and affordable, with its cost."""
    world = game.world
    for cell in cells:
        if cell not in world.occupants:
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
    if world.known.visible.item(cell):
        game.emit(Moved(figure, origin, cell))
        if figure in world.known.last_seen:
            world.known.last_seen[figure] = Mark(cell, game.state.turn)
