"""Driving: a move for each of the driver's actions, slamming the brakes, and being dragged out."""

from attrs import define

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import distance, neighbours
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Handling
from atz_rogue.engine.state import Step
from atz_rogue.procedures.driving.control import able_driver, crash, halt, tell
from atz_rogue.procedures.driving.riding import kerbside
from atz_rogue.procedures.driving.traffic import Drive, Traffic
from atz_rogue.rulesets.akula.contact import take_hold
from atz_rogue.rulesets.akula.rolls import D6
from atz_rogue.rulesets.akula.state import akula, markers_on, survivor_of, zed_of
from atz_rogue.rulesets.akula.tables import tables
from atz_rogue.world.cars import Car
from atz_rogue.world.components import Id


def _slam(game: Game, car: Car) -> None:
    """Losing control stops it dead. A Transporter does at least keep everyone safe."""
    table, driver = tables().driving, able_driver(game, car)
    game.tally("brakes")
    face = game.dice().die()
    tell(game, car, "brakes_hold" if face >= table.holds_on else "brakes_lock", (face,), table.holds_on)
    if face >= table.holds_on:
        return
    if driver is not None and Attribute.TRANSPORTER in survivor_of(game, driver).traits:
        halt(game, car)
    else:
        crash(game, car, table.spin_impact, "spins")


def handling(car: Car) -> Handling:
    table = tables().driving
    return Handling(car.kind.speed, table.change, table.turns, False, (table.holds_on - 1) / D6, _slam)


@define
class Motoring(Step):
    """Each vehicle moves once, and again if its driver kept both actions for it."""

    tag = "akula.motoring"

    def run(self, game: Game) -> None:
        cars = game.world.cars
        akula(game).set_off_from = {key: car.cell for key, car in cars.items()}
        drivers = {key: driver for key, car in cars.items() if (driver := able_driver(game, car)) is not None}
        twice = (key for key, driver in drivers.items() if survivor_of(game, driver).go.spare > 1)
        game.push(Traffic(), *map(Drive, twice))


def besieged(game: Game, zed: Id) -> Car | None:
    """A vehicle that it touches, with someone aboard."""
    world = game.world
    cells = (near for cell in world.bodies[zed].cells for near in neighbours(cell)) if world.cars else ()
    return next((car for cell in cells if (car := world.car_at(cell)) and world.riders(car)), None)


def drag_out(game: Game, zed: Id) -> None:
    """A Horde has a die for each headshot that it could still take (house rule)."""
    world, kind, car = game.world, zed_of(game, zed), besieged(game, zed)
    key = next((key for key, each in world.cars.items() if each is car), None)
    if car is None or key is None or car.speed or akula(game).set_off_from.get(key, car.cell) != car.cell:
        return
    game.tally("drag")
    needed, kerb = tables().driving.drags_on, kerbside(world, car)
    rolled = game.dice().roll(kind.lives - markers_on(game, zed) if kind.horde else 1)
    beside = ((cell, near) for cell in world.bodies[zed].cells for near in neighbours(cell))
    spots = [near for cell, near in beside if world.vacant(near) and world.level.touching(cell, near)]
    if max(rolled) < needed or not spots:
        game.emit(Tested(zed, "drag", rolled, needed, 0, "failed"))
        return
    victim = game.dice().pick(world.riders(car))
    seat = world.bodies[victim].cell
    game.emit(Tested(zed, "drag", rolled, needed, 1, "passed", target=victim))
    world.move(victim, min(spots, key=lambda cell: (cell not in kerb, distance(cell, seat))))
    take_hold(game, zed, victim)
