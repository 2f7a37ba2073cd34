"""Orders that move a figure: a step, a run, going somewhere, exploring and leaving."""

from collections.abc import Sequence

import numpy as np

from atz_rogue.content.terrain import UNKNOWN, Going, terrain
from atz_rogue.core.geometry import Cell, adjacent, bearing, distance, neighbours, shifted
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threatened
from atz_rogue.engine.rules import Action
from atz_rogue.engine.state import Errand, Stance
from atz_rogue.procedures.activation import attempt, finish, steered
from atz_rogue.procedures.casualties import depart
from atz_rogue.procedures.walking import bring_followers
from atz_rogue.world.components import Id, Side
from atz_rogue.world.paths import rates
from atz_rogue.world.routes import edge_cells, route

_STRAGGLING = 9  # inches behind the leader
_PATIENCE = 3  # activations that one journey will spend waiting
_LEAVE_TOGETHER = 8  # friends this near step off the table with the leader (house rule)
_ROOM_FOR_THE_SQUAD = 3  # how far past the door explore leads, so that everyone can help search
_SCOUTING_GRID, _SCOUTING_LEG = 10, 8
_LONGEST_RUN = 30


def _passable(game: Game, cell: Cell) -> bool:
    """As far as the party knows."""
    return cell in game.world.level and bool(
        rates(game.rules.prices, False).item(game.world.known.tiles[cell])
    )


def _clear(game: Game, cells: Sequence[Cell]) -> bool:
    enemies = {game.world.bodies[enemy].cell for enemy in game.world.known.in_sight}
    return all(cell not in enemies and _passable(game, cell) for cell in cells)


def _has_other_business(game: Game, actor: Id) -> bool:
    return threatened(game.world, actor) and game.rules.can_act(game, actor)


def _journey(game: Game, actor: Id, order: Order, path: Sequence[Cell] | None, warning: str = "") -> Plan:
    """Running out of movement ends the activation, unless that would throw away a shot."""
    if path is None:
        raise Refused("no_way")
    if path:
        too_dear = game.rules.step_cost(game, actor, path[0]) > game.rules.allowance(game, actor).left
        if too_dear and _has_other_business(game, actor):
            raise Refused("no_move")
    return Plan(order, cost="move", path=tuple(path), warning=warning)


def _route(game: Game, actor: Id, goals: Sequence[Cell]) -> list[Cell] | None:
    return route(game.world, game.rules.prices, game.world.bodies[actor].cell, goals)


def _set_out(game: Game, actor: Id, plan: Plan, then: Order | None = None) -> None:
    game.state.errands[actor] = Errand(plan.order, list(plan.path), then)


def _should_wait(game: Game, actor: Id, errand: Errand) -> bool:
    world, state = game.world, game.state
    if len(errand.path) < 2 or errand.waited >= _PATIENCE or not game.rules.allowance(game, actor).fresh:
        return False
    if actor != game.leader() or threatened(world, actor):
        return False
    followers = (f for f in world.party() if state.orders[f].stance is Stance.FOLLOW)
    return any(world.apart(f, actor) > _STRAGGLING and game.rules.takes_orders(game, f) for f in followers)


def pursue(game: Game, actor: Id) -> None:
    """Take the next step of this figure's errand."""
    world, errands = game.world, game.state.errands
    errand = errands[actor]
    here = world.bodies[actor].cell
    if not errand.path:
        del errands[actor]
        if errand.then:
            attempt(game, actor, errand.then)
        return
    if not (adjacent(here, errand.path[0]) and _clear(game, errand.path)):
        del errands[actor]
        if errand.order.verb not in ("step", "run"):  # these never look for a way round
            attempt(game, actor, errand.order)
        return
    cell, leader = errand.path[0], game.leader()
    try:
        cost = game.rules.step_cost(game, actor, cell)
    except Refused:
        del errands[actor]
        return
    if cost > game.rules.allowance(game, actor).left:
        if _has_other_business(game, actor):
            del errands[actor]
        else:
            finish(game, actor)
    elif world.occupant(cell) == leader and not steered(game, actor):
        finish(game, actor)
    elif _should_wait(game, actor, errand):
        errand.waited += 1
        finish(game, actor)
    else:
        del errand.path[0]
        if not errand.path and not errand.then:
            del errands[actor]
        game.rules.step(game, actor, cell, cost)
        if actor == leader:
            bring_followers(game, actor, here)


def _destination(game: Game, order: Order) -> Cell:
    if order.cell is None:
        raise Refused("needs_cell")
    if order.cell not in game.world.level:
        raise Refused("blocked")
    return order.cell


def _plan_step(game: Game, actor: Id, order: Order) -> Plan:
    return _journey(game, actor, order, [_destination(game, order)])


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
        if not _clear(game, [ahead]) or going(ahead) in (Going.WINDOW, Going.FORD):
            break
        path.append(ahead)
    return _journey(game, actor, order, path)


def _plan_go(game: Game, actor: Id, order: Order) -> Plan:
    goal, world = _destination(game, order), game.world
    goals = [goal] if _clear(game, [goal]) else [c for c in neighbours(goal) if c in world.level]
    if (path := _route(game, actor, goals)) == []:
        raise Refused("already_there")
    return _journey(game, actor, order, path)


def doorsteps(game: Game, index: int) -> list[Cell]:
    building, level = game.world.level.buildings[index], game.world.level
    beside = (cell for door in building.doors for cell in neighbours(door)[:4])
    return [cell for cell in beside if cell in level and cell not in building.rect]


def well_inside(game: Game, index: int) -> list[Cell]:
    building = game.world.level.buildings[index]
    rooms = [cell for cell in building.rect.grown(-1).cells() if _passable(game, cell)]
    deep = [c for c in rooms if all(distance(c, door) >= _ROOM_FOR_THE_SQUAD for door in building.doors)]
    return deep or rooms


def _unexplored(game: Game) -> list[Cell]:
    """Points of a coarse grid that are still dark; failing those, any dark cell out of doors."""
    dark = game.world.known.tiles == UNKNOWN
    for index in game.world.known.outlined:
        dark[game.world.level.buildings[index].rect.slices] = False
    cells: list[Cell] = [(x, y) for x, y in np.argwhere(dark).tolist()]
    return [
        c for c in cells if c[0] % _SCOUTING_GRID == c[1] % _SCOUTING_GRID == _SCOUTING_GRID // 2
    ] or cells


def _exploration(game: Game, actor: Id) -> tuple[list[Cell] | None, Order | None]:
    """The next leg, and what follows it. It pauses on a doorstep, where there is a choice to make."""
    world, here = game.world, game.world.bodies[actor].cell
    unsearched = [index for index in world.known.outlined if not world.sites[index].searched]
    for index in unsearched:
        building = world.level.buildings[index]
        if here in building.rect or any(adjacent(here, door) for door in building.doors):
            return _route(game, actor, well_inside(game, index)), Order("search")
    wanted = [index for index in unsearched if index in game.state.objective.buildings] or unsearched
    if path := _route(game, actor, [cell for index in wanted for cell in doorsteps(game, index)]):
        return path, None
    if path := _route(game, actor, _unexplored(game)):
        return path[:_SCOUTING_LEG], Order("explore")
    raise Refused("nothing_to_explore")


def _plan_explore(game: Game, actor: Id, order: Order) -> Plan:
    path, then = _exploration(game, actor)
    if path == [] and then and (refusal := game.plan(actor, then).refusal):
        raise Refused(refusal)
    return _journey(game, actor, Order("explore", option=then.verb if then else ""), path)


def _explore(game: Game, actor: Id, plan: Plan) -> None:
    _set_out(game, actor, plan, Order(plan.order.option) if plan.order.option else None)


def _plan_leave(game: Game, actor: Id, order: Order) -> Plan:
    world, here = game.world, game.world.bodies[actor].cell
    abandoned = any(world.bodies[f].down and not world.carried(f) for f in world.party())
    warning = "friend_down" if abandoned else "" if game.state.objective_met else "objective_undone"
    path = [] if world.level.on_edge(here) else _route(game, actor, edge_cells(world))
    return _journey(game, actor, order, path, warning if actor == game.leader() else "")


def _leave(game: Game, actor: Id, plan: Plan) -> None:
    world = game.world
    if plan.path:
        _set_out(game, actor, plan, plan.order)
        return
    friends = (
        [f for f in world.party() if f != actor and not world.bodies[f].down]
        if actor == game.leader()
        else []
    )
    free = [f for f in friends if all(world.bodies[enemy].down for enemy in world.beside(f, Side.DEAD))]
    for figure in [actor, *(f for f in free if world.apart(f, actor) <= _LEAVE_TOGETHER)]:
        game.emit(Did(figure, "leave"))
        depart(game, figure)


STEP = Action("step", _plan_step, _set_out, orders=lambda game, actor: ())
RUN = Action("run", _plan_run, _set_out, orders=lambda game, actor: ())
GO = Action("go", _plan_go, _set_out)
EXPLORE = Action("explore", _plan_explore, _explore)
LEAVE = Action("leave", _plan_leave, _leave)
