"""What an encounter is for, and where and when it happens."""

from enum import StrEnum, auto

from attrs import field, frozen, validators

from atz_rogue.content.setting import PHASES, Area, Light, Weather


class Goal(StrEnum):
    SCAVENGE = auto()  # search any few buildings
    MEDICINE = auto()  # search the marked ones
    CULL = auto()  # destroy some zombies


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


@frozen
class Objective:
    needed: int
    buildings: tuple[int, ...] = ()
