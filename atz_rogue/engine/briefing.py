"""What an encounter is for, and where and when it happens."""

from enum import StrEnum, auto

from attrs import field, frozen, validators

from atz_rogue.content.setting import PHASES, Area, Light, Weather


class Goal(StrEnum):
    SCAVENGE = auto()  # search any few buildings
    MEDICINE = auto()  # search the marked ones
    CULL = auto()  # destroy some zombies
    RESCUE = auto()  # free friends from a gang
    RECLAIM = auto()  # take kit back from one
    DEFEND = auto()
    ESCAPE = auto()
    GUARD = auto()  # an Escape, as the captors
    FLEE = auto()  # a Pursuit, as the runners
    CHASE = auto()


RAIDS = (Goal.SCAVENGE, Goal.MEDICINE, Goal.CULL)
"""The goals that need no history behind them."""


@frozen
class Briefing:
    """All that decides an encounter before the party is chosen."""

    seed: str
    area: Area
    phase: int = field(default=1, validator=validators.in_(PHASES))
    light: Light = Light.DAY
    weather: Weather = Weather.CLEAR
    goal: Goal = Goal.SCAVENGE
    horde: int | None = None  # this many zombies all over the map, instead of the opening roll
    site: str = ""  # the seed of an earlier encounter, whose map this one returns to


@frozen
class Objective:
    needed: int
    buildings: tuple[int, ...] = ()
