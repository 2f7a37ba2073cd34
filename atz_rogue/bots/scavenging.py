"""Which building to try next, and getting into it alive."""

from collections import Counter
from collections.abc import Iterator, Sequence

from atz_rogue.bots.footwork import advance, stand_off
from atz_rogue.bots.situation import DOWN, SAFE_MELEE, Situation
from atz_rogue.core.geometry import distance
from atz_rogue.engine.decisions import END, Order
from atz_rogue.engine.events import Event, Visited
from atz_rogue.engine.lookout import THREAT_RANGE
from atz_rogue.engine.view import Place
from atz_rogue.procedures.exploring import at_door, doorsteps
from atz_rogue.procedures.tactics import safe_attack
from atz_rogue.world.components import Posture

_UNHEARD, _UNCOUNTED = 1.5, 2.5  # the zombies to expect in a building
# Inches worth walking to meet one zombie fewer, and to save a change of mind.
_PER_ZOMBIE_INSIDE, _PER_ZOMBIE_ABOUT, _RESOLVE = 12, 5, 8
_AT_HAND = 2
_PATIENCE = 2  # activations spent at one door, waiting for the squad


class Scavenger:
    def __init__(self) -> None:
        self._heard: dict[int, float] = {}  # zombies, by building
        self._waited: Counter[int] = Counter()
        self._aim: int | None = None
        self._opened_in = 0  # the turn in which it last stepped on to a threshold

    def notice(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Visited) and event.result in ("silence", "voices", "counted", "shuffling"):
                self._heard[event.building] = _UNCOUNTED if event.result == "shuffling" else event.count

    def intentions(self, now: Situation) -> Iterator[Order]:
        """Gives nothing once there is nowhere left to search."""
        if (place := self._choose(now)) is None:
            if now.plan(Order("explore")).refusal != "nothing_to_explore":
                yield from advance(now, Order("explore"))
        elif place.entered and now.me.cell in place.building.rect:
            yield from _clear(now, place)
        elif at_door(now.me.cell, place.building):
            yield from self._go_in(now, place)
        elif steps := list(filter(now.footing, doorsteps(place.building))):
            yield from advance(now, Order("go", cell=min(steps, key=now.range_to)))

    def _expected_in(self, place: Place, unheard: float = _UNHEARD) -> float:
        return 0 if place.entered else self._heard.get(place.number, unheard)

    def _choose(self, now: Situation) -> Place | None:
        view = now.view
        zombies = [*(enemy.cell for enemy in view.enemies), *view.last_seen, *view.sounds]

        unheard = _UNHEARD / now.caution  # listening is safe, however dangerous going in would be

        def trouble(place: Place) -> float:
            door = min(place.building.doors, key=now.range_to)
            about: float = sum(distance(zombie, door) <= THREAT_RANGE for zombie in zombies)
            if place.entered and now.me.cell in place.building.rect:
                about /= 2  # one more activation may finish the job
            risk = (
                _PER_ZOMBIE_INSIDE * now.caution * self._expected_in(place, unheard)
                + _PER_ZOMBIE_ABOUT * now.caution * about
            )
            return now.range_to(door) + risk - _RESOLVE * (place.number == self._aim)

        places = [place for place in view.places if not place.searched]
        best = min([place for place in places if place.wanted] or places, key=trouble, default=None)
        self._aim = None if best is None else best.number
        return best

    def _go_in(self, now: Situation, place: Place) -> Iterator[Order]:
        if now.wary and now.outlook.exposure(now.me.cell):
            yield from stand_off(now)
        yield Order("listen")
        ranges = [now.range_to(friend.cell) for friend in now.friends if friend.posture not in DOWN]
        alone = min(ranges, default=0) > _AT_HAND
        if alone and self._expected_in(place) and not now.threats and self._waited[place.number] < _PATIENCE:
            self._waited[place.number] += 1
            yield END
        if now.wary and self._expected_in(place):
            yield from self._open_up(now, place)
        yield Order("explore")
        yield from stand_off(now)

    def _open_up(self, now: Situation, place: Place) -> Iterator[Order]:
        """Stop on the threshold, so as to meet whatever is inside with a whole activation."""
        if now.me.cell not in place.building.doors:
            self._opened_in = now.view.turn
            yield Order("go", cell=min(place.building.doors, key=now.range_to))
        elif self._opened_in == now.view.turn:
            yield END


def _clear(now: Situation, place: Place) -> Iterator[Order]:
    """Nothing can be searched with a zombie in the room."""
    lurkers = [
        enemy
        for enemy in now.enemies
        if enemy.cell in place.building.rect and enemy.posture is not Posture.OUT
    ]
    if not lurkers:
        yield Order("explore")
    elif len(lurkers) == 1:
        if charge := safe_attack(now.plan, lurkers[0].id, SAFE_MELEE):
            yield charge.order
        if lurkers[0].posture in DOWN or now.range_to(lurkers[0].cell) > lurkers[0].reach:
            yield Order("go", cell=lurkers[0].cell)
    yield from stand_off(now)
