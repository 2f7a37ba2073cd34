"""Losing control of a vehicle, and crashing it."""

from atz_rogue.content.vehicles import vehicles
from atz_rogue.engine.events import Drove, Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Hazard
from atz_rogue.procedures.driving.risks import Skill, roll_control
from atz_rogue.world.cars import Car
from atz_rogue.world.components import Id


def able_driver(game: Game, car: Car) -> Id | None:
    """At a standstill, the best who is fit takes the wheel."""
    world = game.world
    fit = [rider for rider in world.riders(car) if not world.bodies[rider].down]
    if car.speed:
        return car.driver if car.driver in fit else None
    return max(fit, key=lambda rider: Skill.of(world.people[rider])[::-1], default=None)


def speed_impact(speed: int, impact: int = 1) -> int:
    """So much for each stretch of its speed, or part of one."""
    return impact * -(-speed // vehicles().control.inches)


def halt(game: Game, car: Car) -> None:
    car.speed, car.course = 0, None
    game.world.note_speeds()


def tell(game: Game, car: Car, result: str, dice: tuple[int, ...] = (), needed: int = 0) -> None:
    if riders := game.world.riders(car):
        game.emit(Drove(car.driver if car.driver in riders else riders[0], car.type, result, dice, needed))


def crash(game: Game, car: Car, impact: int, result: str = "crashes") -> None:
    """It stops dead, and everyone aboard is hurt, though not killed outright."""
    tell(game, car, result)
    halt(game, car)
    for rider in game.world.riders(car):
        game.rules.harm(game, rider, Hazard("crash", impact, deadly=False))


def try_control(game: Game, car: Car, bonus: int = 0) -> int:
    """The dice passed. With no driver there are none."""
    game.tally("losing_control")
    if (driver := able_driver(game, car)) is None:
        return 0
    skill = Skill.of(game.world.people[driver], bonus)
    passed = roll_control(game.dice(), skill)
    result, reasons = ("lost", "veers", "held")[passed.count], ("transporter",) * skill.transporter
    game.emit(Tested(driver, "losing_control", passed.rolled, skill.rep, passed.count, result, reasons))
    return passed.count


def overturn(game: Game, car: Car, *, turning: bool) -> None:
    """It never runs again (house rule)."""
    table = vehicles().control
    car.crippled, car.running = True, False
    impact = speed_impact(car.speed, (table.turning_impact if turning else table.straight_impact)[0])
    crash(game, car, impact, "rolls" if turning else "corkscrews")
