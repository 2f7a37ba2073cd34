"""Hordes: a crowd on one big base, which keeps out of doors and takes whoever it touches."""

import math

from atz_rogue.core.geometry import INCH, Cell, Rect, neighbours, offset
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.procedures.shambling import lurch
from atz_rogue.rulesets.akula.rolls import inflicted
from atz_rogue.rulesets.akula.state import zed_of
from atz_rogue.rulesets.akula.vehicles import besieged
from atz_rogue.rulesets.akula.wounds import frame_of, strike
from atz_rogue.world.components import Id
from atz_rogue.world.paths import step_cost


def fits(game: Game, corner: Cell, size: int, horde: Id | None = None) -> bool:
    world, level = game.world, game.world.level
    return all(
        cell in level
        and level.building_at(cell) is None
        and level.terrain_at(cell).going in game.rules.prices.dead
        and world.occupant(cell) in (None, horde)
        for cell in Rect(*corner, size, size).cells()
    )


def _touching(game: Game, horde: Id) -> list[Id]:
    world = game.world
    return [p for p in world.living() if horde in world.enemies_beside(p) and not world.ride_of(p)]


def surge(game: Game, horde: Id, prey: Id | None) -> None:
    """It presses straight toward its prey or the noise, and finds no way round."""
    world, body, kind = game.world, game.world.bodies[horde], zed_of(game, horde)
    goals = world.zombies[horde].heard if prey is None else (world.bodies[prey].cell,)
    left, middle = kind.move * INCH, (kind.size - 1) / 2

    def gap(corner: Cell) -> float:
        return min(math.dist(offset(corner, goal), (middle, middle)) for goal in goals)

    while not (_touching(game, horde) or besieged(game, horde)):
        nearer = (
            c for c in neighbours(body.cell) if gap(c) < gap(body.cell) and fits(game, c, kind.size, horde)
        )
        costs = (
            (c, step_cost(world.level, game.rules.prices.dead, body.cell, c)) for c in sorted(nearer, key=gap)
        )
        if (step := next(((cell, cost) for cell, cost in costs if cost and cost <= left), None)) is None:
            return
        lurch(game, horde, step[0])
        left -= step[1]
    for victim in _touching(game, horde):
        game.tally("engulfed")
        game.emit(Did(horde, "engulfs", victim))
        strike(game, victim, horde, inflicted(frame_of(game, victim), 1, 0), "eaten")
