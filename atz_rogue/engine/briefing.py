"""What an encounter is for, and where and when it happens."""

from enum import StrEnum, auto

from attrs import field, frozen, validators

from atz_rogue.content.setting import PHASES, Area, Light, Weather
from atz_rogue.content.sites import activity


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
    SECURE = auto()  # take a building, and hold it while it is fortified
    SIEGE = auto()  # keep one from the dead
    SAVE = auto()  # lead trapped people out
    RECRUIT = auto()  # reach someone before a gang does
    CONVOY = auto()
    CURE = auto()  # follow a trail from building to building
    BATTLE = auto()  # for the city, at the very end


RAIDS = (Goal.SCAVENGE, Goal.MEDICINE, Goal.CULL)
"""The goals that need no history behind them."""

FEUDS = (Goal.RESCUE, Goal.RECLAIM, Goal.DEFEND, Goal.ESCAPE, Goal.FLEE, Goal.CHASE, Goal.RECRUIT)
"""The goals that bring a gang of their own."""


class Winner(StrEnum):
    LIVING = auto()
    DEAD = auto()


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
    name: str = ""  # of the place in a campaign's region, instead of the map's own
    winner: Winner | None = None  # once Who Wins has been rolled
    migration: int = 0  # a horde of this many will cross the map
    prowlers: bool = False  # a hostile gang is about, whatever the goal
    veterans: int = 0  # Rep added to gangs that the mission deals
    extra: int = 0  # how much more than usual the objective asks
    allies: int = 0  # who come along for this encounter

    @property
    def has_gang(self) -> bool:
        return self.prowlers or self.goal in FEUDS

    @property
    def zombie_level(self) -> int:
        return 1 if self.winner is Winner.LIVING else activity().areas[self.area].zombies[self.phase - 1]

    @property
    def survivor_level(self) -> int:
        return 1 if self.winner is Winner.DEAD else activity().areas[self.area].survivors[self.phase - 1]


@frozen
class Objective:
    needed: int
    buildings: tuple[int, ...] = ()
