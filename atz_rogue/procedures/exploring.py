"""Exploring: to the next building worth searching, or into the dark to find one."""

import numpy as np

from atz_rogue.content.terrain import UNKNOWN
from atz_rogue.core.geometry import Cell, adjacent, neighbours
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim
from atz_rogue.engine.rules import Action
from atz_rogue.procedures.errands import journey, set_out, way_to
from atz_rogue.procedures.travel import well_inside
from atz_rogue.procedures.walking import require_on_foot
from atz_rogue.world.components import Id
from atz_rogue.world.level import Building

_SCOUTING_GRID, _SCOUTING_LEG = 10, 8


def doorsteps(building: Building) -> list[Cell]:
    return [cell for door in building.doors for cell in neighbours(door)[:4] if cell not in building.rect]


def at_door(cell: Cell, building: Building) -> bool:
    return any(cell == door or adjacent(cell, door) for door in building.doors)


def unexplored(game: Game) -> list[Cell]:
    """Points of a coarse grid that are still dark; failing those, any dark cell out of doors."""
    dark = game.world.known.tiles[game.world.level.bounds.slices] == UNKNOWN
    for index in game.world.known.outlined:
        dark[game.world.level.buildings[index].rect.slices] = False
    first = _SCOUTING_GRID // 2
    points = np.argwhere(dark[first::_SCOUTING_GRID, first::_SCOUTING_GRID]) * _SCOUTING_GRID + first
    return [(x, y) for x, y in (points if len(points) else np.argwhere(dark)).tolist()]


def worth_searching(game: Game) -> list[int]:
    """The known buildings that the objective still wants; failing those, any unsearched."""
    unsearched = [index for index in game.world.known.outlined if not game.world.sites[index].searched]
    return [index for index in unsearched if index in game.state.objective.buildings] or unsearched


def _next_leg(game: Game, actor: Id) -> tuple[list[Cell] | None, Order | None]:
    """The way, and what follows it. It pauses on a doorstep, where there is a choice to make."""
    world, here = game.world, game.world.bodies[actor].cell
    aim, goal, _ = game.state.mission.guidance(game.state)
    if aim is Aim.HOLD and goal and world.level.building_at(here) == world.level.building_at(goal):
        raise Refused("holding")
    if aim in (Aim.REACH, Aim.HOLD) and goal and (path := way_to(game, actor, [goal])):
        return path, None
    buildings = world.level.buildings
    unsearched = [index for index in world.known.outlined if not world.sites[index].searched]
    wanted = worth_searching(game)
    for index in unsearched:
        if world.level.building_at(here) == index or (index in wanted and at_door(here, buildings[index])):
            return way_to(game, actor, well_inside(game, index)), Order("search")
    steps = [cell for index in wanted for cell in doorsteps(buildings[index]) if cell in world.level]
    if path := way_to(game, actor, steps):
        return path, None
    if path := way_to(game, actor, unexplored(game)):
        return path[:_SCOUTING_LEG], Order("explore")
    raise Refused("nothing_to_explore")


def _plan_explore(game: Game, actor: Id, order: Order) -> Plan:
    require_on_foot(game, actor)
    path, then = _next_leg(game, actor)
    if path == [] and then and (refusal := game.plan(actor, then).refusal):
        raise Refused(refusal)
    return journey(game, actor, Order("explore", option=then.verb if then else ""), path)


def _explore(game: Game, actor: Id, plan: Plan) -> None:
    set_out(game, actor, plan, Order(plan.order.option) if plan.order.option else None)


EXPLORE = Action("explore", _plan_explore, _explore)
