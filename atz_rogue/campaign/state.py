"""Everything that a campaign is, at any moment."""

from enum import Enum, auto

from attrs import Factory, define, field

from atz_rogue.campaign.calendar import Date
from atz_rogue.campaign.records import Aftermath, Ending, Epitaph, Member, RaidRecord
from atz_rogue.core.streams import Stream
from atz_rogue.engine.briefing import Briefing
from atz_rogue.engine.state import State
from atz_rogue.rulesets import RULESETS
from atz_rogue.world.character import Supplies, Weapon


class Stage(Enum):
    CAMP = auto()
    ENCOUNTER = auto()
    AFTERMATH = auto()
    ENDED = auto()


def _known_ruleset(_campaign: object, _field: object, value: str) -> None:
    if value not in RULESETS:
        raise ValueError(f"unknown rule set {value!r}")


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
    at_home: list[Member] = Factory(list)  # those resting, who are off the roster during an encounter
    history: list[RaidRecord] = Factory(list)
    memorial: list[Epitaph] = Factory(list)
    encounter: State | None = None
    aftermath: Aftermath | None = None  # already applied, and kept until the player has read it
    ending: Ending | None = None

    @property
    def stage(self) -> Stage:
        if self.encounter:
            return Stage.ENCOUNTER
        if self.aftermath:
            return Stage.AFTERMATH
        return Stage.ENDED if self.ending else Stage.CAMP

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
