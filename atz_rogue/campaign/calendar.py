"""The years after the outbreak, cut into slots of one encounter each."""

from enum import StrEnum, auto

from attrs import field, frozen, validators

from atz_rogue.campaign.tables import Length, tables


class Pace(StrEnum):
    YEARS = auto()
    SEASONS = auto()
    MONTHS = auto()


SLOTS_A_YEAR = {Pace.YEARS: 1, Pace.SEASONS: 4, Pace.MONTHS: 12}


def slots(pace: Pace, length: Length) -> range:
    """The dates of a whole campaign."""
    first, last = tables().calendar.lengths[length]
    return range(Date.start_of(pace, first).slot, Date.start_of(pace, last + 1).slot)


def war_slots(pace: Pace, length: Length) -> range:
    """Those that come before Who Wins."""
    whole = slots(pace, length)
    return range(whole.start, min(whole.stop, Date.start_of(pace, tables().calendar.last_year + 1).slot))


@frozen
class Date:
    pace: Pace
    slot: int = field(default=0, validator=validators.ge(0))

    @classmethod
    def start_of(cls, pace: Pace, year: int) -> Date:
        return cls(pace, (year - tables().calendar.first_year) * SLOTS_A_YEAR[pace])

    @classmethod
    def start_of_phase(cls, pace: Pace, phase: int) -> Date:
        return cls.start_of(pace, tables().calendar.phase_starts[phase - 1])

    @property
    def year(self) -> int:
        return tables().calendar.first_year + self.slot // SLOTS_A_YEAR[self.pace]

    @property
    def period(self) -> int:
        """Which season or month of the year, from 0."""
        return self.slot % SLOTS_A_YEAR[self.pace]

    @property
    def phase(self) -> int:
        return sum(self.year >= start for start in tables().calendar.phase_starts)

    def following(self) -> Date:
        return Date(self.pace, self.slot + 1)
