"""Keeps the party's knowledge up to date as figures move."""

import numpy as np

from atz_rogue.core.geometry import bearing, distance
from atz_rogue.engine.events import Spotted
from atz_rogue.engine.state import State
from atz_rogue.world.components import Id, Posture, Side
from atz_rogue.world.knowledge import Mark
from atz_rogue.world.world import World

THREAT_RANGE = 16  # one move short of where a zombie would recognise the living
MEMORY = 3  # turns for which a last-seen mark or a sound stays on the map


def threats(world: World, figure: Id) -> list[Id]:
    """The enemies in sight that are near enough to matter to this figure, nearest first."""
    here = world.bodies[figure].cell
    ranges = ((distance(here, world.bodies[enemy].cell), enemy) for enemy in world.known.in_sight)
    return [enemy for inches, enemy in sorted(ranges) if inches <= THREAT_RANGE]


def threatened(world: World, figure: Id) -> bool:
    here = world.bodies[figure].cell
    return any(distance(here, world.bodies[enemy].cell) <= THREAT_RANGE for enemy in world.known.in_sight)


class Lookout:
    def __init__(self, state: State) -> None:
        self._state = state
        self._changes = state.world.changes
        self._views: list[object] = []
        self._open_eyes()

    def _open_eyes(self) -> None:
        world = self._state.world
        awake = [f for f in world.party() if world.bodies[f].posture is not Posture.OUT]
        if not awake:
            return  # the last scene stays lit, to show how it ended
        views = [world.sight.view_from(world.bodies[figure].cell) for figure in awake]
        if len(views) != len(self._views) or any(a is not b for a, b in zip(views, self._views, strict=True)):
            self._views = [*views]
            visible = np.zeros_like(world.known.visible)
            for view in views:
                visible |= view
            world.known.take_in(world.level, visible)

    def look(self) -> Spotted | None:
        """Take in whatever changed, and report enemies that the party was not already watching."""
        world, turn = self._state.world, self._state.turn
        if world.changes == self._changes:
            return None
        self._changes = world.changes
        self._open_eyes()
        known, sees = world.known, world.known.visible.item
        watched = set(known.in_sight)
        known.in_sight = [
            f for f, body in world.bodies.items() if body.side is not Side.PARTY and sees(body.cell)
        ]
        fresh = [enemy for enemy in known.in_sight if enemy not in watched and self._is_news(enemy)]
        for enemy in known.in_sight:
            known.last_seen[enemy] = Mark(world.bodies[enemy].cell, turn)
        if not fresh or not world.party():
            return None
        self._state.errands.clear()
        eye = world.bodies[world.party()[0]].cell
        nearest = min(fresh, key=lambda enemy: distance(eye, world.bodies[enemy].cell))
        cell = world.bodies[nearest].cell
        besieged = any(enemy in watched for enemy in threats(world, world.party()[0]))
        return Spotted(len(fresh), nearest, distance(eye, cell), bearing(eye, cell), "more" * besieged)

    def _is_news(self, enemy: Id) -> bool:
        """A far zombie that flickers in and out of sight must not stop travel at every step."""
        world = self._state.world
        mark, cell = world.known.last_seen.get(enemy), world.bodies[enemy].cell
        if mark is None:
            return True
        near = any(distance(cell, world.bodies[f].cell) <= THREAT_RANGE for f in world.party())
        return near and (mark.cell != cell or self._state.turn - mark.turn > MEMORY)
