"""When vehicles move, and the order that steers one."""

from collections.abc import Iterator

from attrs import define, evolve

from atz_rogue.content.vehicles import vehicles
from atz_rogue.core.geometry import Cell, around, distance
from atz_rogue.engine.decisions import END, Decision, Order, OrderDecision, Phrase, Plan, Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim
from atz_rogue.engine.rules import Action
from atz_rogue.engine.state import Step
from atz_rogue.procedures.activation import finish
from atz_rogue.procedures.driving.control import able_driver, halt, overturn, try_control
from atz_rogue.procedures.driving.manoeuvres import Manoeuvre, Pilot, coasting
from atz_rogue.procedures.driving.placing import roads
from atz_rogue.procedures.driving.riding import turn_the_key
from atz_rogue.procedures.driving.rolling import set_off
from atz_rogue.procedures.exploring import doorsteps, unexplored, worth_searching
from atz_rogue.procedures.noise import make_noise
from atz_rogue.procedures.travel import with_misgiving
from atz_rogue.world.cars import Car, Course, cells_at
from atz_rogue.world.components import Id, Side

DRIVE_OFF, DRIVE_ON, BRAKE, STEER = "leave", "explore", "brake", "steer"
_KERB = 12
_SLIGHT_RISK = 0.02  # a driver takes this much without asking


@define
class Traffic(Step):
    """Every vehicle that is under way moves once."""

    tag = "traffic"

    def run(self, game: Game) -> None:
        game.push(*map(Drive, game.world.cars))
        for car in game.world.cars.values():
            riders = game.world.riders(car)
            car.running &= bool(riders)
            if car.running and car.heard_in != game.state.turn:
                car.heard_in = game.state.turn
                make_noise(game, riders[0], game.dice("noise").die(), at=car.cell)
            elif not car.running:
                _try_to_flee(game, car)


def _try_to_flee(game: Game, car: Car) -> None:
    """Those who have lost their nerve drive away, unless someone steady is aboard."""
    driver = able_driver(game, car)
    if driver is None or car.crippled or car.tried_in == game.state.turn:
        return
    if not any(game.rules.takes_orders(game, rider) for rider in game.world.riders(car)):
        turn_the_key(game, driver, car)


def _navigator(game: Game, car: Car) -> Id | None:
    """Whoever of the party aboard can be asked the way."""
    world = game.world
    ours = [
        f for f in world.riders(car) if world.side_of(f) is Side.PARTY and game.rules.takes_orders(game, f)
    ]
    return max(ours, key=lambda rider: rider == game.leader(), default=None)


@define
class Drive(Step):
    tag = "drive"
    car: Id

    def run(self, game: Game) -> Decision | None:
        if (car := game.world.cars.get(self.car)) is None or not (car.speed or car.running):
            return None
        driver, navigator = able_driver(game, car), _navigator(game, car)
        if driver is None:
            if car.speed:
                try_control(game, car)
                overturn(game, car, turning=False)
            return None
        car.driver = driver
        if not car.running:
            set_off(game, self.car, coasting(car, max(0, car.speed - vehicles().coasts_down)))
            return None
        course = car.course if navigator is not None else Course(None)
        if course is None:
            return OrderDecision(navigator, only="drive") if car.speed and navigator is not None else None
        pilot = Pilot(game, car, driver, course)
        move = pilot.best()
        if navigator is not None and _risk(pilot, move) > max(course.risk, _SLIGHT_RISK):
            return OrderDecision(navigator, only="drive")
        self._make(game, car, course, move)
        return None

    def obey(self, game: Game, plan: Plan) -> None:
        car = game.world.cars[self.car]
        assert car.driver is not None
        course = _course(game, car.driver, Order("drive", option=BRAKE) if plan.order == END else plan.order)
        self._make(game, car, course, Pilot(game, car, car.driver, course).best())

    def _make(self, game: Game, car: Car, course: Course, move: Manoeuvre) -> None:
        car.course = evolve(course, risk=0.0) if course.speed is None and not course.blind else None
        if move.poses or move.slams:
            set_off(game, self.car, move)
        if not move.poses:
            halt(game, car)


def _risk(pilot: Pilot, move: Manoeuvre) -> float:
    return 1.0 if pilot.will_crash(move) else move.risk


def _next_stop(game: Game, car: Car) -> Cell:
    """Where the mission is bound, or else on the road outside the nearest building worth searching."""
    aim, goal, _ = game.state.mission.guidance(game.state)
    if aim is Aim.REACH and goal:
        return goal
    buildings = game.world.level.buildings
    stops = [cell for index in worth_searching(game) for cell in doorsteps(buildings[index])]
    if not (stops := stops or unexplored(game)):
        raise Refused("nothing_to_explore")
    stop, world = min(stops, key=lambda cell: distance(cell, car.cell)), game.world
    paved = (c for c in around(stop, _KERB) if c in world.level.bounds and roads()[world.known.tiles[c]])
    return next((cell for cell in paved if world.level.building_at(cell) is None), stop)


def _course(game: Game, actor: Id, order: Order) -> Course:
    car = game.world.ride_of(actor)
    if car is None:
        raise Refused("not_aboard")
    if order.option == BRAKE:
        return Course(car.cell, 0)
    if order.option in (DRIVE_OFF, DRIVE_ON):
        return Course(None if order.option == DRIVE_OFF else _next_stop(game, car))
    if order.cell is None:
        raise Refused("needs_cell")
    return Course(order.cell, order.count or None, blind=order.option == STEER)


def _plan_drive(game: Game, actor: Id, order: Order) -> Plan:
    course, car = _course(game, actor, order), game.world.ride_of(actor)
    assert car
    if not car.running or (driver := able_driver(game, car)) is None:
        raise Refused("crippled" if car.crippled else "engine_off" if not car.running else "no_driver")
    pilot = Pilot(game, car, driver, course)
    move = pilot.best()
    if not (move.poses or car.speed):
        raise Refused("no_nearer")
    path = [cell for cell, _ in move.poses]
    onward = (
        []
        if course.speed is not None or course.blind
        else pilot.chart.guide.path_from(path[-1] if path else car.cell)
    )
    strain, struck = move.strain, pilot.in_the_way(move.poses)
    footprints = [cells_at(car.type, *pose) for pose in move.poses]
    facts = {
        "sharp_turn": strain.sharp_turns,
        "off_road": strain.may_skid,
        "run_down": len(struck),
        "slam": move.slams,
        "shunt": bool(move.poses) and not move.speed,
    }
    plan = Plan(
        order,
        odds=(("crash" if pilot.will_crash(move) else "mishap", _risk(pilot, move)),),
        facts=(
            *[Phrase("fact.speed", {"speed": move.speed, "inches": move.final_speed})] * (not facts["shunt"]),
            Phrase(f"heading.{move.poses[-1][1] if move.poses else car.facing}"),
            *(Phrase(f"fact.{fact}", {"count": count}) for fact, count in facts.items() if count),
        ),
        targets=tuple(struck),
        path=(*path, *onward),
        covered=len(path),
        area=tuple(dict.fromkeys(cell for cells in footprints for cell in cells)),
        ends_on=tuple(footprints[-1]) if footprints else (),
        speed=move.speed,
    )
    return with_misgiving(game, actor, plan, game.world.riders(car)) if course.cell is None else plan


def _set_course(game: Game, actor: Id, plan: Plan) -> None:
    """It is followed from the next time that vehicles move, so the activation ends here."""
    car = game.world.ride_of(actor)
    assert car
    car.course = evolve(_course(game, actor, plan.order), risk=plan.odds[0][1])
    finish(game, actor)


def _orders(game: Game, actor: Id) -> Iterator[Order]:
    if game.world.ride_of(actor):
        yield Order("drive")


DRIVE = Action("drive", _plan_drive, _set_course, orders=_orders)
