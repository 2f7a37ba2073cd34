"""Firing a machine gun at a vehicle instead of at those aboard."""

from collections.abc import Iterator
from typing import NamedTuple

from atz_rogue.content.vehicles import vehicles
from atz_rogue.core.dice import Dice, passes
from atz_rogue.core.geometry import distance
from atz_rogue.core.odds import chance
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Blast, Drove
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort, Hazard
from atz_rogue.procedures.casualties import report_mishap, slay
from atz_rogue.procedures.driving.placing import take_off
from atz_rogue.procedures.flames import ignite
from atz_rogue.procedures.kit import run_dry
from atz_rogue.procedures.noise import make_noise
from atz_rogue.world.cars import Car
from atz_rogue.world.character import Character, Weapon
from atz_rogue.world.components import Id

_MACHINE_GUN = "lmg"
_RESULTS = ("shot_at", "shot_up", "shot_crippled", "shot_explodes")  # no effect, then by dice passed


class _Burst(NamedTuple):
    rounds: int
    needed: int
    impact: int


def machine_gun(person: Character) -> Weapon | None:
    return next((gun for gun in person.in_hand if gun.id == _MACHINE_GUN and gun.ready), None)


def _burst(person: Character, gun: Weapon) -> _Burst:
    return _Burst(gun.kind.rounds[1], vehicles().to_hit.vehicle - person.rep, gun.kind.impact)


def _damage(dice: Dice, impact: int) -> int:
    return 1 + passes(dice.roll(2), impact)


def _worst(dice: Dice, burst: _Burst, rolled: tuple[int, ...]) -> int:
    return max((dice.check(_damage, burst.impact) for die in rolled if die >= burst.needed), default=0)


def _roll_burst(dice: Dice, burst: _Burst) -> int:
    return _worst(dice, burst, dice.roll(burst.rounds))


def _explode(game: Game, car: Car, culprit: Id) -> None:
    world, cells = game.world, car.cells
    game.emit(Blast("flames", car.cell, tuple(cells)))
    for rider in world.riders(car):
        report_mishap(game, rider, Hazard("blast", 0, culprit), "dead")
        slay(game, rider, culprit, "blast")
        if rider in world.bodies:  # a Star is thrown clear
            world.move(rider, world.vacancy_near(car.cell, len(cells)) or car.cell)
    take_off(world, car)
    ignite(game, cells, culprit)


def strafe(game: Game, actor: Id, car: Car) -> None:
    """The worst of the hits counts. A driver who is only rattled tests with the vehicle's next move."""
    person = game.world.people[actor]
    gun = machine_gun(person)
    assert gun
    game.tally("disabling_vehicle")
    burst = _burst(person, gun)
    rolled = game.dice().roll(burst.rounds)
    result = _RESULTS[_worst(game.dice(), burst, rolled)]
    game.emit(Drove(actor, car.type, result, rolled, burst.needed))
    make_noise(game, actor, burst.rounds)
    if rolled.count(1) >= 2:
        run_dry(game, actor, gun)
    if result == "shot_explodes":
        _explode(game, car, actor)
    elif result == "shot_crippled":
        car.crippled, car.running, car.course = True, False, None
    elif result == "shot_up":
        car.rattled = car.speed > 0


def _in_view(game: Game, actor: Id) -> Iterator[Car]:
    world, here = game.world, game.world.bodies[actor].cell
    friends = set(world.friends(actor))
    return (
        c
        for c in world.cars.values()
        if friends.isdisjoint(world.riders(c)) and world.sight.sees(here, c.cell)
    )


def _orders(game: Game, actor: Id) -> Iterator[Order]:
    cars = _in_view(game, actor) if machine_gun(game.world.people[actor]) else ()
    return (Order("strafe", cell=car.cell) for car in cars)


def _plan(game: Game, actor: Id, order: Order) -> Plan:
    person, here = game.world.people[actor], game.world.bodies[actor].cell
    if (gun := machine_gun(person)) is None:
        raise Refused("no_machine_gun")
    if (car := next((car for car in _in_view(game, actor) if car.cell == order.cell), None)) is None:
        raise Refused("no_target")
    if distance(here, car.cell) > gun.kind.range:
        raise Refused("out_of_range")
    burst = _burst(person, gun)
    odds = tuple((_RESULTS[worst], chance(_roll_burst, burst, worst.__eq__)) for worst in (3, 2, 1))
    return Plan(order, odds=odds, noise=burst.rounds, path=tuple(car.cells))


def _fire(game: Game, actor: Id, plan: Plan) -> None:
    car = game.world.car_at(plan.path[0])
    assert car
    strafe(game, actor, car)


STRAFE = Action("strafe", _plan, _fire, Effort.ATTACK, _orders)
