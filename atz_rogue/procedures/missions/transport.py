"""The vehicles that a party starts with."""

from typing import NamedTuple

from atz_rogue.content.sites import activity
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.briefing import Briefing
from atz_rogue.engine.events import Announced
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Cast

_FIGURES_A_VEHICLE = 6


class VehicleRoll(NamedTuple):
    rolled: tuple[int, ...]
    found: int


def vehicle_target(briefing: Briefing) -> int:
    return activity().areas[briefing.area].zombies[briefing.phase - 1] - briefing.phase


def roll_vehicles(dice: Dice, briefing: Briefing, figures: int) -> VehicleRoll:
    """A die for every six figures or part of six. None is rolled where none could succeed."""
    target = vehicle_target(briefing)
    rolled = dice.roll(-(-figures // _FIGURES_A_VEHICLE) if target > 0 else 0)
    return VehicleRoll(rolled, sum(die <= target for die in rolled))


def count_vehicles(game: Game, cast: Cast, figures: int) -> int:
    """How many the party has this time."""
    if not cast.vehicle or cast.approach is not None:  # a pursuit brings the one that it drove
        return bool(cast.vehicle)
    state = game.state
    rolled, found = roll_vehicles(state.streams.fixed("starting_vehicle"), state.briefing, figures)
    for _ in rolled:
        game.tally("starting_vehicle")
    if rolled:
        game.emit(Announced("vehicle" if found else "no_vehicle", rolled, vehicle_target(state.briefing)))
    return found + cast.spare_vehicles


def provide_vehicles(game: Game, cast: Cast, near: Cell) -> None:
    count_vehicles(game, cast, len(game.world.party()))
