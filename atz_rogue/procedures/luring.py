"""Throwing something to make a noise elsewhere (house rule). It turns zombies but brings none."""

from atz_rogue.core.geometry import distance
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.world.components import Id

THROW, EARSHOT = 12, 18


def _plan_lure(game: Game, actor: Id, order: Order) -> Plan:
    world, facts = game.world, (Phrase("fact.lure", {"throw": THROW, "earshot": EARSHOT}),)
    if (cell := order.cell) is None:
        raise Refused("needs_cell")
    here = world.bodies[actor].cell
    if cell not in world.level or not world.sight.sees(here, cell):
        raise Refused("cannot_see_there")
    if distance(here, cell) > THROW:
        raise Refused("too_far_to_throw")
    if world.level.terrain_at(cell).solid:
        raise Refused("blocked")
    hearers = tuple(e for e in world.known.in_sight if distance(world.bodies[e].cell, cell) <= EARSHOT)
    return Plan(order, facts=facts, targets=hearers, path=(cell,))


def _lure(game: Game, actor: Id, plan: Plan) -> None:
    world = game.world
    for figure, zombie in world.zombies.items():
        if distance(world.bodies[figure].cell, plan.path[0]) <= EARSHOT:
            zombie.heard = plan.path
    game.emit(Did(actor, "lure"))


LURE = Action("lure", _plan_lure, _lure, Effort.ATTACK)
