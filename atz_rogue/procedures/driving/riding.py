"""Getting in and out of a vehicle, and starting it."""

from collections.abc import Callable, Iterator, Sequence

from atz_rogue.content.vehicles import vehicles
from atz_rogue.core.geometry import Cell, distance, neighbours
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Drove
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.engine.state import Stance
from atz_rogue.procedures.driving.placing import seat_cells
from atz_rogue.procedures.errands import journey, set_out, way_to
from atz_rogue.procedures.travel import could_join
from atz_rogue.procedures.walking import in_melee, require_on_foot
from atz_rogue.world.cars import Car
from atz_rogue.world.components import Id, Posture
from atz_rogue.world.world import World


def has_room(world: World, car: Car, figure: Id) -> bool:
    riders = world.riders(car)
    friendly = all(world.side_of(r) is world.side_of(figure) or world.beaten(r) for r in riders)
    return friendly and not car.speed and len(riders) + 1 + (figure in world.carrying) <= car.kind.seats


def embark(world: World, car: Car, figure: Id) -> None:
    """Into the emptiest seat nearest the front, with anyone whom it is carrying."""
    casualty = world.carrying.pop(figure, None)
    world.lift(figure)
    for rider in filter(None, (figure, casualty)):
        world.set_down(rider, min(seat_cells(car), key=lambda seat: len(world.occupants.get(seat, ()))))
        world.bodies[rider].facing = car.facing
    if world.bodies[figure].posture is Posture.PRONE:
        world.bodies[figure].posture = Posture.STANDING


def kerbside(world: World, car: Car) -> list[Cell]:
    """The cells from which it can be boarded."""
    beside = dict.fromkeys(cell for seat in car.cells for cell in neighbours(seat))
    return [cell for cell in beside if cell in world.level and not world.level.terrain_at(cell).solid]


def boardable(game: Game, actor: Id) -> list[Car]:
    """Those known to have a seat for it, the leader's first and then the nearest."""
    world, here = game.world, game.world.bodies[actor].cell
    known, leader = world.known_tiles(actor), game.leader(world.side_of(actor))
    cars = [car for car in world.cars.values() if known[car.cell] == world.level.tiles[car.cell]]
    cars = [car for car in cars if has_room(world, car, actor) and not car.crippled]
    return sorted(cars, key=lambda car: (leader not in world.riders(car), distance(here, car.cell)))


def _plan_board(game: Game, actor: Id, order: Order) -> Plan:
    world = game.world
    require_on_foot(game, actor)
    if not (cars := boardable(game, actor)):
        raise Refused("no_seat" if world.cars else "no_vehicle")
    if world.bodies[actor].cell not in (kerb := kerbside(world, cars[0])):
        return journey(game, actor, order, way_to(game, actor, kerb))
    try:
        return Plan(order, cost=game.rules.cost(game, actor, Effort.BRIEF))
    except Refused as refusal:
        if refusal.args != ("not_now",):
            raise
        return Plan(order, cost="next_activation", deferred=True)


def _followers(game: Game, leader: Id, among: Sequence[Id]) -> list[Id]:
    if leader != game.leader():
        return []
    willing = (f for f in among if f != leader and game.rules.takes_orders(game, f))
    return [
        f for f in willing if game.state.orders[f].stance is Stance.FOLLOW and not game.world.bodies[f].down
    ]


def _board(game: Game, actor: Id, plan: Plan) -> None:
    """Followers who are close by and free pile in with their leader (house rule)."""
    world = game.world
    if plan.path:
        set_out(game, actor, plan, plan.order)
        return
    car = boardable(game, actor)[0]
    game.rules.pay(game, actor, Effort.BRIEF)
    on_foot = [f for f in _followers(game, actor, world.party()) if not world.ride_of(f)]
    party = [actor, *(follower for follower in on_foot if could_join(game, follower, actor))]
    for figure in party:
        if has_room(world, car, figure):
            game.state.errands.pop(figure, None)
            embark(world, car, figure)
    left_out = [figure for figure in party if not world.ride_of(figure)]
    game.emit(Drove(actor, car.type, "boards" if len(party) - len(left_out) == 1 else "all_board"))
    for figure in left_out:
        game.emit(Drove(figure, car.type, "no_room"))


def _way_out(world: World, car: Car, figure: Id) -> Cell | None:
    """As far as can be from any enemy, and then the nearest."""
    here = world.bodies[figure].cell
    enemies = [world.bodies[enemy].cell for enemy in world.known_enemies(figure)]
    free = [
        cell for cell in kerbside(world, car) if world.vacant(cell) and world.level.building_at(cell) is None
    ]
    return min(
        free, key=lambda c: (any(distance(c, e) <= 1 for e in enemies), distance(c, here)), default=None
    )


def _plan_alight(game: Game, actor: Id, order: Order) -> Plan:
    if (car := game.world.ride_of(actor)) is None:
        raise Refused("not_aboard")
    if car.speed > vehicles().within_reach:
        raise Refused("too_fast_to_alight")
    if (cell := _way_out(game.world, car, actor)) is None:
        raise Refused("boxed_in")
    return Plan(order, path=(cell,))


def _alight(game: Game, actor: Id, plan: Plan) -> None:
    world, car = game.world, game.world.ride_of(actor)
    assert car
    party = [actor, *(f for f in _followers(game, actor, world.riders(car)) if not in_melee(world, f))]
    game.emit(Drove(actor, car.type, "alights" if len(party) == 1 else "all_alight"))
    for figure in party:
        if cell := _way_out(world, car, figure):
            world.move(figure, cell)
    car.speed, car.course = 0, None
    car.running &= any(not world.bodies[rider].down for rider in world.riders(car))


def turn_the_key(game: Game, actor: Id, car: Car) -> None:
    game.tally("starting")
    car.tried_in = game.state.turn
    rolled, needed = game.dice().roll(1), vehicles().starts_on
    car.running = rolled[0] <= needed
    game.emit(Drove(actor, car.type, "starts" if car.running else "wont_start", rolled, needed))


def _plan_start(game: Game, actor: Id, order: Order) -> Plan:
    if (car := game.world.ride_of(actor)) is None:
        raise Refused("not_aboard")
    if car.running or car.crippled:
        raise Refused("engine_on" if car.running else "crippled")
    if car.tried_in == game.state.turn:
        raise Refused("flooded")
    return Plan(order, odds=(("starts", vehicles().starts_on / 6),), facts=(Phrase("fact.engine"),))


def _start(game: Game, actor: Id, plan: Plan) -> None:
    car = game.world.ride_of(actor)
    assert car
    turn_the_key(game, actor, car)


def _when_aboard(verb: str) -> Callable[[Game, Id], Iterator[Order]]:
    return lambda game, actor: iter([Order(verb)] * bool(game.world.ride_of(actor)))


def _board_orders(game: Game, actor: Id) -> Iterator[Order]:
    if game.world.cars and not game.world.ride_of(actor):
        yield Order("board")


BOARD = Action("board", _plan_board, _board, orders=_board_orders)
ALIGHT = Action("alight", _plan_alight, _alight, Effort.BRIEF, _when_aboard("alight"))
START = Action("start_engine", _plan_start, _start, orders=_when_aboard("start_engine"))
