"""Journeys: planning one along a path, and following it a step at a time."""

from collections.abc import Sequence
from itertools import pairwise

from atz_rogue.content.terrain import UNKNOWN, terrain
from atz_rogue.core.geometry import INCH, Cell, diagonal, distance
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threatened
from atz_rogue.engine.rules import Allowance
from atz_rogue.engine.state import Errand, Stance
from atz_rogue.procedures.activation import attempt, finish, steered
from atz_rogue.procedures.walking import bring_followers, in_melee, require_on_foot, stops_in_doorway
from atz_rogue.world.components import Id
from atz_rogue.world.paths import move_cost, rates
from atz_rogue.world.routes import route
from atz_rogue.world.world import NO_FOOTING

STRAGGLING = 8  # inches behind the leader
_PATIENCE = 2  # activations that one journey will cut short for a straggler


def passable(game: Game, cells: Sequence[Cell]) -> bool:
    """Whether these are all free of obstacles and enemies, as far as the party knows."""
    world = game.world
    in_the_way = [f for cell in world.occupants.keys() & cells for f in world.occupants[cell]]
    rate, tile = rates(game.rules.prices, False).item, world.known.tiles.item
    return not any(map(world.known.in_sight.__contains__, in_the_way)) and all(map(rate, map(tile, cells)))


def way_to(game: Game, actor: Id, goals: Sequence[Cell]) -> list[Cell] | None:
    """It goes round a friend in melee, and a Grunt left to itself goes round the leader."""
    world, revered = game.world, None if steered(game, actor) else game.leader()
    fixed = [f for f in world.party() if f != actor and (f == revered or in_melee(world, f))]
    nearest = min(fixed, key=lambda friend: world.apart(actor, friend), default=None)
    immovable = None if nearest is None else world.bodies[nearest].cell
    return route(world, game.rules.prices, actor, goals, immovable=immovable, thorough=revered is None)


def has_other_business(game: Game, actor: Id) -> bool:
    return threatened(game.world, actor) and game.rules.can_act(game, actor)


def _cells_covered(game: Game, actor: Id, path: Sequence[Cell], move: Allowance) -> int:
    """How many steps the movement left would pay for. Unknown ground is taken to be open."""
    world, (left, _, fresh), tile = game.world, move, game.world.known.tiles.item
    for taken, (a, b) in enumerate(pairwise((world.bodies[actor].cell, *path))):
        cost = None
        if UNKNOWN not in (tile(a), tile(b)):
            cost = move_cost(world.level, game.rules.prices.living, a, b, left, fresh and not taken)
        left -= cost or INCH + INCH // 2 * diagonal(a, b)
        if left < 0:
            return taken
    return len(path)


def journey(game: Game, actor: Id, order: Order, path: Sequence[Cell] | None) -> Plan:
    """Running out of movement ends the activation, unless that would throw away a shot."""
    require_on_foot(game, actor)
    if path is None:
        raise Refused("no_way")
    move = game.rules.allowance(game, actor)
    if path:
        too_dear = game.rules.step_cost(game, actor, path[0], move) > move.left
        if too_dear and has_other_business(game, actor):
            raise Refused("no_move")
    odds = game.rules.step_odds(game, actor, path[0]) if path else ()
    ablaze = any(terrain().kinds[code].ablaze for code in set(map(game.world.known.tiles.item, path)))
    covered = _cells_covered(game, actor, path, move)
    return Plan(order, cost="move", odds=odds, path=tuple(path), covered=covered, warning="flames" * ablaze)


def set_out(game: Game, actor: Id, plan: Plan, then: Order | None = None) -> None:
    game.state.errands[actor] = Errand(plan.order, list(plan.path), then)


def _outruns_squad(game: Game, leader: Id, errand: Errand) -> bool:
    """Whether the next step, with no danger to excuse it, would leave a follower too far behind."""
    world, state = game.world, game.state
    if len(errand.path) < 2 or errand.waited >= _PATIENCE:
        return False
    for friend in world.party():
        gap = distance(world.bodies[friend].cell, errand.path[0])
        if gap <= STRAGGLING or gap < world.apart(friend, leader) or in_melee(world, friend):
            continue
        if state.orders[friend].stance is Stance.FOLLOW and game.rules.takes_orders(game, friend):
            to_come = game.rules.allowance(game, friend).left // INCH if friend in state.active else 0
            if gap - to_come > STRAGGLING:
                return not threatened(world, leader)
    return False


def _would_be_in_the_way(game: Game, cell: Cell, cost: int, move: Allowance) -> bool:
    """Left to itself, a Grunt shoves nobody out of a window, never shoves the leader, and blocks no door."""
    friend = game.world.occupant(cell)
    if friend is None:
        return stops_in_doorway(game, cell, cost, move)
    stranded = cost >= move.left and game.world.level.terrain_at(cell).going in NO_FOOTING
    return stranded or friend == game.leader()


def pursue(game: Game, actor: Id, move: Allowance) -> None:
    """Take the next step of this figure's errand."""
    errands = game.state.errands
    errand, here = errands[actor], game.world.bodies[actor].cell
    if not errand.path:
        del errands[actor]
        if errand.then:
            attempt(game, actor, errand.then)
        return
    if not (game.world.level.beside(here, errand.path[0]) and passable(game, errand.path)):
        del errands[actor]
        if errand.order.verb not in ("step", "run"):  # these never look for a way round
            attempt(game, actor, errand.order)
        return
    cell, leads = errand.path[0], actor == game.leader()
    try:
        cost = game.rules.step_cost(game, actor, cell, move)
    except Refused:
        del errands[actor]
        return
    if cost > move.left:
        if has_other_business(game, actor):
            del errands[actor]
        else:
            finish(game, actor)
    elif not (leads or steered(game, actor)) and _would_be_in_the_way(game, cell, cost, move):
        finish(game, actor)
    elif leads and _outruns_squad(game, actor, errand):
        errand.waited += 1
        finish(game, actor)
    else:
        del errand.path[0]
        if not errand.path and not errand.then:
            del errands[actor]
        game.rules.step(game, actor, cell, cost)
        if leads and actor in game.world.occupants.get(cell, ()):  # a step may fail, or be the end of it
            bring_followers(game, actor, here)
