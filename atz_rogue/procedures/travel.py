"""Orders that move a figure: a step, a run, going somewhere and leaving."""

from collections.abc import Sequence

import numpy as np
from attrs import evolve

from atz_rogue.content.terrain import Going, terrain
from atz_rogue.core.geometry import INCH, Cell, around, bearing, neighbours, shifted
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threatened
from atz_rogue.engine.rules import Action
from atz_rogue.engine.state import Errand, Stance
from atz_rogue.procedures.casualties import depart
from atz_rogue.procedures.errands import STRAGGLING, journey, passable, set_out, way_to
from atz_rogue.procedures.walking import affordable_path, in_melee
from atz_rogue.world.components import Id
from atz_rogue.world.paths import rates
from atz_rogue.world.routes import edge_cells, route

EVADE = "evade"
"""Marks a journey that a Grunt makes to get out of danger, which the player is told of."""

_ROOM_FOR_THE_SQUAD = 3  # how far past the door is well inside, so that everyone can help search
_LONGEST_RUN = 30
_LAST_STRETCH = (STRAGGLING + 2) * INCH  # with something over for diagonals


def _destination(game: Game, order: Order) -> Cell:
    if order.cell is None:
        raise Refused("needs_cell")
    if order.cell not in game.world.level:
        raise Refused("blocked")
    return order.cell


def _plan_step(game: Game, actor: Id, order: Order) -> Plan:
    return journey(game, actor, order, [_destination(game, order)])


def _plan_run(game: Game, actor: Id, order: Order) -> Plan:
    """Straight on, up to anything in the way, or until a door comes alongside."""
    world, path = game.world, [_destination(game, order)]
    direction = bearing(world.bodies[actor].cell, path[0])

    def going(cell: Cell) -> Going | None:
        return terrain().kinds[world.known.tiles[cell]].going if cell in world.level else None

    while len(path) < _LONGEST_RUN and not any(
        going(near) is Going.DOOR for near in neighbours(path[-1])[:4]
    ):
        ahead = shifted(path[-1], direction)
        if going(ahead) in (None, Going.WINDOW, Going.FORD) or not passable(game, [ahead]):
            break
        path.append(ahead)
    return journey(game, actor, order, path)


def _plan_go(game: Game, actor: Id, order: Order) -> Plan:
    goal, world = _destination(game, order), game.world
    goals = [goal] if passable(game, [goal]) else [c for c in neighbours(goal) if c in world.level]
    if (path := way_to(game, actor, goals)) == []:
        raise Refused("already_there")
    return journey(game, actor, order, path)


def _go(game: Game, actor: Id, plan: Plan) -> None:
    if plan.order.option == EVADE:
        game.emit(Did(actor, EVADE))
    set_out(game, actor, plan)


def well_inside(game: Game, index: int) -> list[Cell]:
    building = game.world.level.buildings[index]
    inside = building.rect.grown(-1)
    floor = rates(game.rules.prices, False)[game.world.known.tiles[inside.slices]]
    rooms = [(inside.x + x, inside.y + y) for x, y in np.argwhere(floor).tolist()]
    by_a_door = {cell for door in building.doors for cell in around(door, _ROOM_FOR_THE_SQUAD - 1)}
    deep = [cell for cell in rooms if cell not in by_a_door]
    return deep or rooms


def with_misgiving(game: Game, leader: Id, plan: Plan, riders: Sequence[Id] = ()) -> Plan:
    """With the strongest reason to ask before leaving, on foot or with these aboard."""
    world = game.world
    behind = [friend for friend in world.on_foot() if friend not in riders]
    friends = [friend for friend in behind if friend != leader and game.rules.takes_orders(game, friend)]
    if down := tuple(f for f in behind if world.bodies[f].down):
        return evolve(plan, warning="friend_down", warned_of=down)
    if cut_off := tuple(
        f
        for f in friends
        if riders or in_melee(world, f) or (world.apart(f, leader) > STRAGGLING and threatened(world, f))
    ):
        return evolve(plan, warning="friend_cut_off", warned_of=cut_off)
    return plan if game.state.objective_met else evolve(plan, warning="objective_undone")


def _may_stand_down(game: Game) -> bool:
    world = game.world
    return game.state.mission.holds_field(game.state) and not any(
        threatened(world, f) for f in world.on_foot()
    )


def _plan_leave(game: Game, actor: Id, order: Order) -> Plan:
    if _may_stand_down(game):
        return Plan(order)
    world, here = game.world, game.world.bodies[actor].cell
    if world.level.on_edge(here) and in_melee(world, actor):
        raise Refused("in_reach")
    path = [] if world.level.on_edge(here) else way_to(game, actor, edge_cells(world))
    plan = journey(game, actor, order, path)
    return with_misgiving(game, actor, plan) if actor == game.leader() and not plan.warning else plan


def could_join(game: Game, friend: Id, leader: Id) -> bool:
    """Whether it is free to go, and near by the way that it would have to walk."""
    world, start = game.world, game.world.bodies[friend].cell
    if world.bodies[friend].down or in_melee(world, friend) or world.apart(friend, leader) > STRAGGLING:
        return False
    path = route(world, game.rules.prices, friend, [world.bodies[leader].cell], wary=False)
    return path is not None and affordable_path(game, start, path, _LAST_STRETCH) == path


def _leaving_with(game: Game, leader: Id) -> list[Id]:
    """Friends close by and free to go step off the table with the leader (house rule)."""
    return [friend for friend in game.world.party() if friend != leader and could_join(game, friend, leader)]


def _leave(game: Game, actor: Id, plan: Plan) -> None:
    if plan.path:
        set_out(game, actor, plan, plan.order)
        return
    if _may_stand_down(game):
        for figure in game.world.on_foot():
            depart(game, figure)
        return
    led = actor == game.leader()
    for figure in [actor, *(_leaving_with(game, actor) if led else ())]:
        game.emit(Did(figure, "leave"))
        depart(game, figure)
    # Those who were following know the way home, and need no telling.
    heir = game.leader()
    if led and heir is not None and game.state.orders[heir].stance is Stance.FOLLOW:
        game.state.errands[heir] = Errand(plan.order, [], then=plan.order)


STEP = Action("step", _plan_step, set_out, orders=lambda game, actor: ())
RUN = Action("run", _plan_run, set_out, orders=lambda game, actor: ())
GO = Action("go", _plan_go, _go)
LEAVE = Action("leave", _plan_leave, _leave)
