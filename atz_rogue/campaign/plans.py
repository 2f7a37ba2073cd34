"""Everything that can be asked of a lone raid, with its defaults."""

from attrs import frozen

from atz_rogue.content.setting import Area, Light, Weather
from atz_rogue.core.errors import UserError
from atz_rogue.engine.briefing import Goal
from atz_rogue.world.character import Character

ON_FOOT = "none"
FEWEST_POINTS, MOST_POINTS = 40, 600

_RAID = ("raiders", "defenders")
_ONE_SIDED = (Goal.SECURE, Goal.SIEGE, Goal.SAVE, Goal.RECRUIT, Goal.CONVOY, Goal.CURE, Goal.BATTLE)
ENCOUNTERS: dict[str, dict[str, Goal | None]] = {
    kind: dict(zip(sides, goals, strict=True))
    for kind, sides, goals in (
        ("raid", _RAID, (None, Goal.DEFEND)),
        ("destroy", _RAID, (Goal.CULL, Goal.DEFEND)),
        ("loot", _RAID, (Goal.SCAVENGE, Goal.DEFEND)),
        ("medicine", _RAID, (Goal.MEDICINE, Goal.DEFEND)),
        ("recover", _RAID, (Goal.RESCUE, Goal.DEFEND)),
        ("recover_kit", _RAID, (Goal.RECLAIM, Goal.DEFEND)),
        ("escape", ("captives", "captors"), (Goal.ESCAPE, Goal.GUARD)),
        ("pursuit", ("runners", "chasers"), (Goal.FLEE, Goal.CHASE)),
        *((goal.value, _RAID[:1], (goal,)) for goal in _ONE_SIDED),
    )
}
"""The goal of each side in each kind of encounter, the usual side first. None leaves it to the seed."""

SIDES = tuple(dict.fromkeys(side for sides in ENCOUNTERS.values() for side in sides))


def goal_of(encounter: str | None, side: str | None) -> Goal | None:
    """Either implies the other."""
    kind = encounter or next(kind for kind, sides in ENCOUNTERS.items() if side is None or side in sides)
    sides = ENCOUNTERS[kind]
    if side is not None and side not in sides:
        raise UserError(f"--encounter {kind} has no {side}: its sides are {' and '.join(sides)}")
    return sides[side or next(iter(sides))]


@frozen
class RaidPlan:
    area: Area = Area.OUTSKIRTS
    phase: int = 1
    light: Light = Light.DAY
    weather: Weather = Weather.CLEAR
    horde: int | None = None
    goal: Goal | None = None
    vehicle: str | None = None  # a type, or ON_FOOT; None is the usual one
    points: int | None = None  # to buy the squad with, instead of dealing it
    force: tuple[Character, ...] = ()  # a squad that the player has bought, before attributes
    gang_points: int | None = None
