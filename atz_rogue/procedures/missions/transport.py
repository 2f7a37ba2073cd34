"""The vehicles that a party starts with."""

from collections.abc import Sequence
from typing import NamedTuple

from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import Cell, around, bearing, distance
from atz_rogue.engine.briefing import Briefing
from atz_rogue.engine.events import Announced, Stirred
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Cast
from atz_rogue.procedures.driving.placing import drivable, park, roads
from atz_rogue.procedures.driving.riding import embark, has_room
from atz_rogue.world.cars import Car

_FIGURES_A_VEHICLE = 6


class VehicleRoll(NamedTuple):
    rolled: tuple[int, ...]
    found: int


def vehicle_target(briefing: Briefing) -> int:
    return briefing.zombie_level - briefing.phase


def roll_vehicles(dice: Dice, briefing: Briefing, figures: int) -> VehicleRoll:
    """A die for every six figures or part of six. None is rolled where none could succeed."""
    target = vehicle_target(briefing)
    rolled = dice.roll(-(-figures // _FIGURES_A_VEHICLE) if target > 0 else 0)
    return VehicleRoll(rolled, sum(die <= target for die in rolled))


def count_vehicles(game: Game, cast: Cast, figures: int) -> int:
    """How many the party has this time."""
    if not cast.vehicle or cast.approach is not None:  # a pursuit brings what it was driving
        return cast.spare_vehicles
    state = game.state
    rolled, found = roll_vehicles(state.streams.fixed("starting_vehicle"), state.briefing, figures)
    for _ in rolled:
        game.tally("starting_vehicle")
    if rolled:
        game.emit(Announced("vehicle" if found else "no_vehicle", rolled, vehicle_target(state.briefing)))
    return found + cast.spare_vehicles


def provide_vehicles(game: Game, cast: Cast, near: Cell) -> list[Car]:
    """They are parked, so that the noise of an engine is the player's choice (house rule)."""
    count = count_vehicles(game, cast, len(game.world.party()))
    return [car for _ in range(count) if (car := park(game.world, cast.vehicle, near))]


def provide_getaway(game: Game, cast: Cast, door: Cell, inches: int) -> None:
    """That far from the door, and on a road if there is one at that range."""
    level = game.world.level
    ring = [c for c in around(door, inches) if distance(door, c) == inches and c in level.bounds]
    spot = max(
        game.dice("cast").shuffled(ring), key=lambda c: (roads()[level.tiles[c]], drivable()[level.tiles[c]])
    )
    for car in provide_vehicles(game, cast, spot)[:1]:
        game.emit(Stirred("getaway", (), 0, distance(door, car.cell), bearing(door, car.cell)))


def drive_in(game: Game, cars: Sequence[Car]) -> None:
    """Put the party aboard, as far as there are seats, with the engines running."""
    world = game.world
    for figure in world.party():
        if car := next((car for car in cars if has_room(world, car, figure)), None):
            embark(world, car, figure)
            car.running = True
