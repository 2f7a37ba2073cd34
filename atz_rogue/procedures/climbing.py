"""Heading for the stairs or a ladder, and taking them."""

from functools import partial

from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import Cell, distance, neighbours, on_storey, storey
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.procedures.errands import journey, set_out, way_to
from atz_rogue.world.components import Id
from atz_rogue.world.routes import known_links
from atz_rogue.world.world import NO_FOOTING


def _landings(game: Game, actor: Id, rise: int) -> list[Cell]:
    """Places to stand at the far end of each known flight, clear of it so that the squad can follow."""
    world, here = game.world, game.world.bodies[actor].cell

    def standable(cell: Cell) -> bool:
        if cell not in world.level:
            return False
        ground = terrain().kinds[world.known.tiles.item(cell)]
        return not ground.solid and ground.going not in NO_FOOTING

    ends = [end for end in known_links(world, actor) if (storey(end) - storey(here)) * rise > 0]
    if storey(here):  # the way to another building's top floor would be down
        own = [b.rect.grown(1) for b in world.level.buildings if on_storey(here) in b.rect.grown(1)]
        ends = [end for end in ends if any(on_storey(end) in rect for rect in own)]
    if not ends and here in world.level.links:  # at the end of a flight, with only the step off it left
        ends = [here]
    ends.sort(key=lambda end: distance(here, end))
    return [cell for end in ends for cell in neighbours(end) if standable(cell)]


def _plan_climb(rise: int, game: Game, actor: Id, order: Order) -> Plan:
    here = game.world.bodies[actor].cell
    if rise < 0 and not storey(here):
        raise Refused("on_the_ground")
    if (path := way_to(game, actor, _landings(game, actor, rise))) is None:
        raise Refused("no_way_up" if rise > 0 else "no_way_down")
    if rise > 0 and any(storey(cell) < storey(here) for cell in path):
        raise Refused("way_up_is_outside")
    return journey(game, actor, order, path)


ASCEND = Action("ascend", partial(_plan_climb, 1), set_out)
DESCEND = Action("descend", partial(_plan_climb, -1), set_out)
