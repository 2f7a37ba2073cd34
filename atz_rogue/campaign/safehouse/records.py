"""What the safehouse remembers, with no prose."""

from attrs import Factory, define, field, frozen, validators

from atz_rogue.campaign.records import Epitaph, Finding
from atz_rogue.world.character import Character

MOST_REGARD = 3


@define(eq=False)
class Band:
    name: str
    nature: str
    chief: Character
    strength: int
    regard: int = field(validator=[validators.ge(-MOST_REGARD), validators.le(MOST_REGARD)])
    dealings: int = field(default=0, validator=validators.in_((-1, 0, 1)))  # the latest: a fight, or help


@frozen
class Note:
    """Something that happened at a date, or in the lull after it."""

    slot: int
    key: str  # of its line of text; an event's is "event.ID.OPTION.good" or ".bad"
    who: str = ""
    other: str = ""
    band: str = ""
    chief: str = ""
    number: int = 0  # for an event, its die
    star: str = ""


@define(eq=False)
class Home:
    settled: bool = False  # a lone raid has no home life
    bands: list[Band] = Factory(list)
    facing: str = ""  # the band behind the encounter under way
    holder: str = ""  # the band that has the group's people or kit
    raider: str = ""  # the band coming for the stores at this date
    sworn: str = ""  # and at the next
    hunger: int = 0  # hungry dates in a row
    gathered: int = 0  # food, by those who stayed home
    sick: list[Epitaph] = Factory(list)  # the infected, each with the epitaph that is waiting for them
    pending: list[Note] = Factory(list)  # events to be answered, keyed by id
    sequels: list[Note] = Factory(list)  # events to come, from their slot on
    seen: dict[str, int] = Factory(dict)  # the slot at which each event last came up
    notes: list[Note] = Factory(list)
    deeds: list[tuple[int, Finding]] = Factory(list)  # the findings worth remembering, by slot
    fortunes: list[tuple[int, int, int, int]] = Factory(list)  # slot, total Rep, food, Who Wins shift

    def band(self, name: str) -> Band | None:
        return next((band for band in self.bands if band.name == name), None)
