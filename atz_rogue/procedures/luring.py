"""Throwing something to make a noise elsewhere (house rule). It turns zombies but brings none."""

from atz_rogue.core.geometry import Cell, distance
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.world.components import Id

THROW, EARSHOT = 12, 18


def thrown_to(game: Game, actor: Id, order: Order, inches: int) -> Cell:
    """The spot that the order names. Raises Refused if nothing could be thrown there."""
    world, here = game.world, game.world.bodies[actor].cell
    if (cell := order.cell) is None:
        raise Refused("needs_cell")
    if cell not in world.level or not world.sight.sees(here, cell):
        raise Refused("cannot_see_there")
    if distance(here, cell) > inches:
        raise Refused("too_far_to_throw")
    if world.level.terrain_at(cell).solid:
        raise Refused("blocked")
    return cell


def _plan_lure(game: Game, actor: Id, order: Order) -> Plan:
    world, facts = game.world, (Phrase("fact.lure", {"throw": THROW, "earshot": EARSHOT}),)
    cell = thrown_to(game, actor, order, THROW)
    hearers = tuple(e for e in world.known.in_sight if distance(world.bodies[e].cell, cell) <= EARSHOT)
    return Plan(order, facts=facts, targets=hearers, path=(cell,))


def _lure(game: Game, actor: Id, plan: Plan) -> None:
    world = game.world
    for figure, zombie in world.zombies.items():
        if distance(world.bodies[figure].cell, plan.path[0]) <= EARSHOT:
            zombie.heard = plan.path
    game.emit(Did(actor, "lure"))


LURE = Action("lure", _plan_lure, _lure, Effort.ATTACK)
