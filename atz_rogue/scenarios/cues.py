"""Names for what is going on, which lessons and hints wait for."""

from collections.abc import Callable

from atz_rogue.core.geometry import adjacent, distance, storey
from atz_rogue.engine.lookout import THREAT_RANGE
from atz_rogue.engine.view import Member, View
from atz_rogue.world.components import Posture

CLOCK_WARNING = 10  # turns
_NEAR_A_CAR = 12


def _threat(view: View, me: Member) -> bool:
    return any(
        not (enemy.sheet or enemy.down) and distance(enemy.cell, me.cell) <= THREAT_RANGE
        for enemy in view.enemies
    )


def _strangers(view: View, me: Member) -> bool:
    return any(enemy.sheet and not enemy.down for enemy in view.enemies)


def _unsearched(view: View, me: Member) -> bool:
    place = view.place_at(me.cell)
    return bool(place and place.entered and not place.searched)


def _stairs(view: View, me: Member) -> bool:
    place = view.place_at(me.cell)
    return bool(place and place.entered and place.building.floors > 1 and not storey(me.cell))


def _doorstep(view: View, me: Member) -> bool:
    doors = (door for place in view.places if not place.entered for door in place.building.doors)
    return any(adjacent(me.cell, door) for door in doors)


CUES: dict[str, Callable[[View, Member], bool]] = {
    "threat": _threat,
    "calm": lambda view, me: not (_threat(view, me) or _strangers(view, me)),
    "contact": lambda view, me: any(not e.down and adjacent(e.cell, me.cell) for e in view.enemies),
    "strangers": _strangers,
    "noise": lambda view, me: view.noise > 0,
    "empty_gun": lambda view, me: any(gun.clips and not gun.ready for gun in me.sheet.in_hand),
    "friend_down": lambda view, me: any(m.posture is Posture.STUNNED for m in view.party),
    "friend_out": lambda view, me: any(m.posture is Posture.OUT and not m.carried for m in view.party),
    "doorstep": _doorstep,
    "indoors": _unsearched,
    "stairs": _stairs,
    "vehicle": lambda view, me: any(
        not (me.ride or car.crippled) and distance(car.cell, me.cell) <= _NEAR_A_CAR for car in view.cars
    ),
    "aboard": lambda view, me: me.ride is not None,
    "flames": lambda view, me: view.wind is not None,
    "done": lambda view, me: view.progress >= view.needed > 0,
    "late": lambda view, me: view.clock - view.turn <= CLOCK_WARNING,
}
"""What holds for the figure that is waiting for an order."""
