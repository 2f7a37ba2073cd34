"""What a campaign remembers, with no prose. The screens and reports word these."""

from enum import StrEnum, auto

from attrs import Factory, define, frozen

from atz_rogue.campaign.calendar import Date
from atz_rogue.content.people import Attribute
from atz_rogue.content.setting import Area
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.engine.briefing import Winner as Winner
from atz_rogue.engine.state import State
from atz_rogue.world.character import Character, Supplies, Weapon
from atz_rogue.world.components import Id

ARMOUR = "armour"
"""Stands for body armour in a list of weapon ids."""


@define(eq=False)
class Member:
    """A survivor's sheet, and what only the campaign knows about them."""

    sheet: Character
    joined: Date
    best_rep: int
    points: int = 0  # toward the next Rep
    kills: int = 0
    raids: int = 0
    may_choose: bool = False  # an attribute, for reaching a new highest Rep as the Star
    resting: bool = False  # will sit out the next encounter, to heal a wound
    held: bool = False  # by a gang
    figure: Id | None = None  # who they are on the table, during an encounter
    sound_rep: int = 0  # the Rep to come back to, while in shock


@define
class Hold:
    """Where a gang keeps what it has taken from the group."""

    place: str
    area: Area
    site: str  # the seed of its map
    until: int  # the last slot of the calendar in which it can be found
    captives: list[Member] = Factory(list)
    kit: list[Weapon] = Factory(list)


@frozen
class Result:
    """How an encounter stood when the party left its table."""

    briefing: Briefing
    place: str
    progress: int
    needed: int
    succeeded: bool


def result_of(state: State) -> Result:
    place, needed = state.world.level.name, state.objective.needed
    return Result(state.briefing, place, state.progress, needed, state.mission.succeeded(state))


class Verdict(StrEnum):
    KILLED = auto()
    ABANDONED = auto()
    CAPTURED = auto()
    SPARED = auto()
    RECRUITED = auto()
    RESCUED = auto()
    RECOVERED = auto()
    WEAKENED = auto()
    DIED_OF_WOUNDS = auto()
    DESERTED = auto()
    CLEAN = auto()
    CURED = auto()
    TURNED = auto()
    SHOCK = auto()
    DEEP_SHOCK = auto()
    CAME_BACK = auto()
    LOST_MIND = auto()
    DRESSED = auto()
    RESTED = auto()
    STILL_WOUNDED = auto()
    POINT = auto()
    POINTS_LOST = auto()
    PROMOTED = auto()
    LEARNED = auto()
    ALREADY_KNEW = auto()
    SUCCEEDED = auto()
    JOINED = auto()
    NOBODY_CAME = auto()
    FREED = auto()
    STILL_HELD = auto()
    NEVER_FOUND = auto()
    KIT_HELD = auto()
    OUTRAN = auto()
    OVERTAKEN = auto()
    RAN_DOWN = auto()
    LOST_TRAIL = auto()
    RAIDERS_COMING = auto()
    SACKED = auto()
    LOCKED_UP = auto()
    BREAKOUT = auto()
    PRISONERS_GONE = auto()
    CAME_OVER = auto()
    SECURED = auto()
    HELD_OUT = auto()
    SITE_LOST = auto()
    SAVED = auto()
    FORSAKEN = auto()
    HORDE_BROKEN = auto()
    HORDE_COMING = auto()
    GANG_COMING = auto()
    CURE_FOUND = auto()
    TAKINGS = auto()
    TIDE = auto()
    LIVING_WON = auto()
    DEAD_WON = auto()


@frozen
class Finding:
    """One thing that the aftermath settled, with its roll if it took one."""

    verdict: Verdict
    name: str = ""
    dice: tuple[int, ...] = ()
    against: int = 0  # the Rep or target that the dice were read with
    number: int = 0  # the new Rep, or a count of points
    medicine: bool = False  # a unit of medical supplies bought one of the dice
    cause: str = ""
    attribute: Attribute | None = None
    place: str = ""


class Outcome(StrEnum):
    SUCCESS = auto()
    FAILURE = auto()
    WIPED_OUT = auto()


@frozen
class RaidRecord:
    date: Date
    place: str
    area: Area
    outcome: Outcome
    turns: int
    kills: int
    score: int
    goal: Goal = Goal.SCAVENGE


@frozen
class Raider:
    """A survivor as they set out, and how they did."""

    name: str
    rep: int
    star: bool
    kills: int
    survived: bool


@define
class Aftermath:
    record: RaidRecord
    briefing: Briefing
    progress: int
    needed: int
    scoring_kills: int
    party: list[Raider]
    haul: Supplies  # over and above what was taken along
    kit_found: list[str]
    kit_lost: list[str]
    findings: list[Finding] = Factory(list)
    bounty: int = 0  # for the objective, before it is shared


@frozen
class Epitaph:
    member: Member
    date: Date
    place: str
    verdict: Verdict
    cause: str = ""


@frozen
class War:
    """The Who Wins roll."""

    winner: Winner
    dice: tuple[int, ...]
    modifier: int


@frozen
class Ending:
    """With no winner, the group was lost before the end."""

    last_raid: Aftermath
    winner: Winner | None = None
    city: bool | None = None  # whether the last battle was won, if it was fought
