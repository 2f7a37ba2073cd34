"""Keeps the party's knowledge up to date as figures move."""

from operator import is_not

from atz_rogue.core.geometry import bearing, distance
from atz_rogue.engine.events import Event, Moved, Spotted
from atz_rogue.engine.state import State
from atz_rogue.world.components import Id, Posture, Side
from atz_rogue.world.knowledge import Mark
from atz_rogue.world.level import Mask
from atz_rogue.world.world import World

THREAT_RANGE = 16  # one move short of where a zombie would recognise the living
_NEWSWORTHY = 2 * THREAT_RANGE  # a zombie first seen beyond this stops nobody
A_CROWD = 30  # more enemies than this are quicker to sift as arrays
MEMORY = 3  # turns for which a last-seen mark or a sound stays on the map


def _candidates(world: World, figure: Id) -> list[Id]:
    enemies = world.known_enemies(figure)
    if len(enemies) > A_CROWD and world.side_of(figure) is Side.PARTY:
        near = world.census.near(world.bodies[figure].cell, THREAT_RANGE, world.known.visible)
        return [f for f in world.people if f in enemies] + near
    return enemies


def _matters(world: World, enemy: Id, inches: int) -> bool:
    """The living matter however far off they are, since they can shoot."""
    return (inches <= THREAT_RANGE or enemy in world.people) and not world.beaten(enemy)


def threats(world: World, figure: Id) -> list[Id]:
    """The enemies in sight that are near enough to matter to this figure, nearest first."""
    ranked = world.by_range(figure, _candidates(world, figure))
    return [enemy for inches, enemy in ranked if _matters(world, enemy, inches)]


def threatened(world: World, figure: Id) -> bool:
    enemies = _candidates(world, figure)
    return bool(enemies) and any(_matters(world, enemy, world.apart(figure, enemy)) for enemy in enemies)


class Lookout:
    def __init__(self, state: State) -> None:
        self._state = state
        self._changes = state.world.changes
        self._views: list[Mask] = []
        self._looked_in = 0  # the turn
        self._open_eyes()

    def _open_eyes(self) -> None:
        world = self._state.world
        people = map(world.bodies.get, world.people)
        eyes = [b.cell for b in people if b and b.side is Side.PARTY and b.posture is not Posture.OUT]
        if not eyes:
            return  # the last scene stays lit, to show how it ended
        views = [*map(world.sight.view_from, eyes)]
        if len(views) != len(self._views) or any(map(is_not, views, self._views, strict=True)):
            self._views = views
            visible = views[0] | views[-1]
            for view in views[1:-1]:
                visible |= view
            world.known.take_in(world.level, visible)

    def perceives(self, event: Event) -> bool:
        """Whether it concerns the party, or anyone whom the party can see."""
        world = self._state.world
        if type(event) is Moved and world.known.visible.item(event.cell):
            return True
        named = (getattr(event, role, None) for role in ("actor", "target"))
        bodies = [world.bodies[figure] for figure in named if figure in world.bodies]
        return not bodies or any(b.side is Side.PARTY or world.known.visible.item(b.cell) for b in bodies)

    def look(self) -> Spotted | None:
        """Take in whatever changed, and report enemies that the party was not already watching."""
        world, turn = self._state.world, self._state.turn
        if world.changes == self._changes:
            return None
        self._changes = world.changes
        known, view = world.known, world.known.visible
        self._open_eyes()
        sees, watched, bodies = known.visible.item, set(known.in_sight), world.bodies
        stirred = [f for f in world.stirred if f in bodies and bodies[f].side is not Side.PARTY]
        world.stirred.clear()
        if known.visible is view and self._looked_in:  # of a horde, only a few will have moved
            seen = watched.difference(stirred).union([f for f in stirred if sees(bodies[f].cell)])
        else:
            seen = {*world.strangers_on(known.visible, Side.PARTY), *world.census.on(known.visible)}
        known.in_sight, arrivals = sorted(seen), seen - watched
        if known.unnoticed:
            known.unnoticed = {thing: mark for thing, mark in known.unnoticed.items() if not sees(mark.cell)}
        fresh = [enemy for enemy in sorted(arrivals) if self._is_news(enemy)]
        unmarked = seen if self._looked_in != turn else arrivals | seen.intersection(stirred)
        for enemy in sorted(unmarked):
            known.last_seen[enemy] = Mark(bodies[enemy].cell, turn)
        self._looked_in = turn
        if not fresh or not world.party():
            return None
        self._state.errands.clear()
        eye = world.bodies[world.party()[0]].cell
        nearest = min(fresh, key=lambda e: (e in world.zombies, distance(eye, world.bodies[e].cell)))
        cell = world.bodies[nearest].cell
        besieged = any(_matters(world, enemy, distance(eye, bodies[enemy].cell)) for enemy in seen & watched)
        result = "living" if nearest in world.people else "more" if besieged else "dead"
        return Spotted(len(fresh), nearest, distance(eye, cell), bearing(eye, cell), result)

    def _is_news(self, enemy: Id) -> bool:
        """A far zombie that flickers in and out of sight must not stop travel at every step."""
        world = self._state.world
        mark, cell = world.known.last_seen.get(enemy), world.bodies[enemy].cell
        if world.beaten(enemy):
            return False
        if mark is None:
            return enemy in world.people or any(world.apart(enemy, f) <= _NEWSWORTHY for f in world.party())
        near = enemy in world.people or any(world.apart(enemy, f) <= THREAT_RANGE for f in world.party())
        return near and (mark.cell != cell or self._state.turn - mark.turn > MEMORY)
