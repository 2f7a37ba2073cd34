"""Single steps by the living."""

from attrs import define

from atz_rogue.content.terrain import Going
from atz_rogue.core.geometry import INCH, Cell, bearing, distance, neighbours, storey
from atz_rogue.engine.decisions import Refused
from atz_rogue.engine.events import Moved
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Allowance
from atz_rogue.engine.state import Stance, Step
from atz_rogue.procedures.entering import about_to_enter, note_entry
from atz_rogue.procedures.occupants import occupants
from atz_rogue.world.components import Id, Side
from atz_rogue.world.paths import move_cost
from atz_rogue.world.world import World

_WATCHING = 12
_IN_STEP = 4  # a follower farther back keeps its move, since it may have to sprint
_CLEAR_OF_THE_DOOR = INCH * 3 // 2  # the step beyond may be a diagonal


def relocate(game: Game, actor: Id, cell: Cell) -> None:
    """Move one cell, through a closed door, or changing places with a friend."""
    world, body = game.world, game.world.bodies[actor]
    origin, friend = body.cell, world.occupant(cell)
    world.open_door(cell)
    world.move(actor, cell)
    if world.level.linked(origin, cell):
        _draw_after(world, origin, cell)
    else:
        body.facing = bearing(origin, cell)
    game.emit(Moved(actor, origin, cell))
    if friend is not None:
        world.move(friend, origin)
    if body.side is Side.PARTY:
        note_entry(game, actor)


def _draw_after(world: World, origin: Cell, cell: Cell) -> None:
    """Zombies that watch someone take the stairs or a ladder go after them (house rule)."""
    sees = world.sight.view_from(origin).item
    for figure, zombie in world.zombies.items():
        there = world.bodies[figure].cell
        if sees(there) and distance(origin, there) <= _WATCHING:
            zombie.heard = (cell,)


def enemy_in(world: World, actor: Id, cell: Cell) -> bool:
    there = world.occupants.get(cell)
    return there is not None and any(world.side_of(figure) is not world.side_of(actor) for figure in there)


def in_melee(world: World, figure: Id) -> bool:
    enemies = world.enemies_beside(figure)
    return bool(enemies) and any(not world.bodies[enemy].down for enemy in enemies)


def require_on_foot(game: Game, actor: Id) -> None:
    if game.world.ride_of(actor):
        raise Refused("aboard")


def ground_cost(game: Game, actor: Id, cell: Cell, left: int, fresh: bool) -> int:
    """What the ground alone charges for a step. Raises Refused if it cannot be made."""
    here = game.world.bodies[actor].cell
    require_on_foot(game, actor)
    if not game.world.level.beside(here, cell):
        raise Refused("blocked")
    cost = move_cost(game.world.level, game.rules.prices.living, here, cell, left, fresh)
    if cost is None or enemy_in(game.world, actor, cell):
        raise Refused("blocked")
    return cost


def affordable_path(game: Game, start: Cell, path: list[Cell], left: int, fresh: bool = True) -> list[Cell]:
    """As much of a path as a move of this length covers."""
    level, tariff = game.world.level, game.rules.prices.living
    for taken, cell in enumerate(path):
        cost = move_cost(level, tariff, start, cell, left, fresh and not taken)
        if cost is None or cost > left:
            return path[:taken]
        start, left = cell, left - cost
    return path


@define
class Dash(Step):
    """A move that has been paid for and provokes nothing: a charge, or a flight.

    It stops short of a friend in melee, and at an ambush.
    """

    tag = "dash"
    actor: Id
    path: list[Cell]

    def run(self, game: Game) -> None:
        world = game.world
        body = world.bodies.get(self.actor)
        if body and not body.down and self.path:
            cell = self.path[0]
            if world.level.beside(body.cell, cell) and not _held(world, self.actor, cell):
                if body.side is not Side.PARTY or not _springs_ambush(game, cell):
                    game.push(Dash(self.actor, self.path[1:]))
                relocate(game, self.actor, cell)


def _held(world: World, actor: Id, cell: Cell) -> bool:
    friend = world.occupant(cell)
    return enemy_in(world, actor, cell) or (friend is not None and in_melee(world, friend))


def _springs_ambush(game: Game, cell: Cell) -> bool:
    index = about_to_enter(game.world, cell)
    return index is not None and sum(occupants(game, index, storey(cell))[:2]) > 0


def stops_in_doorway(game: Game, cell: Cell, cost: int, move: Allowance) -> bool:
    """Whether this step would leave too little of a move to get clear of a door."""
    short = not move.fresh and move.left - cost < _CLEAR_OF_THE_DOOR
    return short and game.world.level.terrain_at(cell).going is Going.DOOR


def _trailing_step(world: World, follower: Id, vacated: Cell, leader: Id) -> Cell | None:
    """Into the place just left, or straight toward a leader close by. Anything else needs a route."""
    here, (x, y) = world.bodies[follower].cell, world.bodies[leader].cell
    if world.level.beside(here, vacated) and vacated not in world.occupants:
        return vacated
    if (
        world.apart(leader, follower) > _IN_STEP
        or storey(here) != storey((x, y))
        or not world.sees(leader, follower)
    ):
        return None

    def gap(cell: Cell) -> int:
        return (cell[0] - x) ** 2 + (cell[1] - y) ** 2

    building = world.level.building_at(here)
    nearer = sorted(neighbours(here), key=gap)[:3]
    open_ground = (c for c in nearer if world.vacant(c) and world.level.building_at(c) == building)
    return next((cell for cell in open_ground if gap(cell) < gap(here)), None)


def bring_followers(game: Game, leader: Id, vacated: Cell) -> None:
    """Followers who are active too step with their leader, so the squad arrives together."""
    state, world, rules = game.state, game.world, game.rules
    followers = [f for f in state.active if f != leader and state.orders[f].stance is Stance.FOLLOW]
    for inches, follower in sorted((world.apart(f, leader), f) for f in followers):
        if inches < 2 or follower in state.errands or not (move := rules.allowance(game, follower)).left:
            continue
        if rules.compulsion(game, follower):
            continue
        cell = _trailing_step(world, follower, vacated, leader)
        if cell and not rules.step_odds(game, follower, cell):  # a risky step is the follower's own choice
            try:
                cost = rules.step_cost(game, follower, cell, move)
            except Refused:
                continue
            if cost <= move.left and not stops_in_doorway(game, cell, cost, move):
                vacated = world.bodies[follower].cell
                rules.step(game, follower, cell, cost)
