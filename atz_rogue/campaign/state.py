"""Everything that a campaign is, at any moment."""

from enum import Enum, auto

from attrs import Factory, define, field, validators

from atz_rogue.campaign.calendar import Date, slots, war_slots
from atz_rogue.campaign.records import Aftermath, Ending, Epitaph, Hold, Member, RaidRecord, Result, War
from atz_rogue.campaign.region import Region, survey
from atz_rogue.campaign.safehouse.records import Home
from atz_rogue.campaign.tables import Difficulty, Length, tables
from atz_rogue.content.setting import VEHICLE_TYPES
from atz_rogue.core.dice import Dice
from atz_rogue.core.streams import Stream
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.engine.mission import Mission
from atz_rogue.engine.state import State
from atz_rogue.procedures.missions.pursuit import Pursuit
from atz_rogue.rulesets import RULESETS
from atz_rogue.world.character import Character, Supplies, Weapon
from atz_rogue.world.grunts import unused_name

_REMEMBERED_DEAD = 40  # there are only so many names


class Stage(Enum):
    CAMP = auto()
    ENCOUNTER = auto()
    PURSUIT = auto()
    AFTERMATH = auto()
    ENDED = auto()


def _known_ruleset(_campaign: object, _field: object, value: str) -> None:
    if value not in RULESETS:
        raise ValueError(f"unknown rule set {value!r}")


@define(eq=False)
class Chase:
    """The pursuit that follows this date's encounter."""

    pursuit: Pursuit
    fleeing: bool  # the party are the runners
    result: Result  # of that encounter
    mission: Mission  # likewise
    begun: bool
    warned: bool = False  # the run has paused once, for the player to think of splitting up
    fought: list[int] = Factory(list)  # the bands that have been met on a table
    fighting: bool = False


@define(eq=False)
class Campaign:
    seed: str
    ruleset: str = field(validator=_known_ruleset)  # of the next encounter; one under way keeps its own
    date: Date
    roster: list[Member]  # the Star first
    one_off: Briefing | None = None  # a lone raid is a campaign of this one encounter
    supplies: Supplies = Factory(Supplies)
    spare_weapons: list[Weapon] = Factory(list)
    options: dict[str, str] = Factory(dict)  # as in an encounter's state
    at_home: list[Member] = Factory(list)  # those left in camp, and off the roster, during an encounter
    vehicle: str = field(
        factory=lambda: tables().group.vehicle, validator=validators.in_(("", *VEHICLE_TYPES))
    )
    takes_spare: bool = False  # a looted vehicle goes on the next encounter
    hold: Hold | None = None
    prisoners: list[Character] = Factory(list)  # the group's own
    trouble: Goal | None = None  # coming to the camp at this date
    gang: list[Character] = Factory(list)  # bought for a lone raid
    home: Home = Factory(Home)
    history: list[RaidRecord] = Factory(list)
    memorial: list[Epitaph] = Factory(list)
    encounter: State | None = None
    chase: Chase | None = None
    aftermath: Aftermath | None = None  # already applied, and kept until the player has read it
    ending: Ending | None = None
    length: Length = Length.FULL
    difficulty: Difficulty = Difficulty.NORMAL
    region: Region = Factory(lambda self: Region() if self.one_off else survey(self.seed), takes_self=True)
    passed_over: list[Briefing] = Factory(list)  # the other offers, during an encounter
    war: War | None = None

    @property
    def dates(self) -> range:
        return slots(self.date.pace, self.length)

    @property
    def war_dates(self) -> range:
        """Who Wins is rolled after the last of these."""
        return war_slots(self.date.pace, self.length)

    @property
    def stage(self) -> Stage:
        if self.encounter:
            return Stage.PURSUIT if self.chase and not self.chase.fighting else Stage.ENCOUNTER
        if self.aftermath:
            return Stage.AFTERMATH
        return Stage.ENDED if self.ending else Stage.CAMP

    @property
    def captives(self) -> list[Member]:
        return self.hold.captives if self.hold else []

    @property
    def everyone(self) -> list[Member]:
        return [*self.roster, *self.at_home, *self.captives]

    @property
    def names(self) -> list[str]:
        """Of the group, its sick and its recent dead, and of prisoners and rival chiefs."""
        apart = (*self.home.sick, *self.memorial[-_REMEMBERED_DEAD:])
        members = (*self.everyone, *(epitaph.member for epitaph in apart))
        people = (*(m.sheet for m in members), *self.prisoners, *(band.chief for band in self.home.bands))
        return [person.name for person in people]

    def fresh_name(self, dice: Dice) -> str:
        return unused_name(dice, [member.sheet.name for member in self.everyone], self.names)

    @property
    def star_is_held(self) -> bool:
        return any(member.sheet.star for member in self.captives)

    @property
    def score(self) -> int:
        return sum(raid.score for raid in self.history)

    @property
    def kills(self) -> int:
        return sum(raid.kills for raid in self.history)

    @property
    def star_deaths(self) -> int:
        return sum(epitaph.member.sheet.star for epitaph in self.memorial)

    def dice(self, purpose: str) -> Stream:
        """The dice waiting at this date, so that reloading never rolls anything afresh."""
        return Stream.seeded(self.seed, purpose, self.date.slot)
