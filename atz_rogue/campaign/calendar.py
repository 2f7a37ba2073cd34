"""The years after the outbreak, cut into slots of one encounter each."""

from enum import StrEnum, auto

from attrs import field, frozen, validators

from atz_rogue.campaign.tables import tables


class Pace(StrEnum):
    YEARS = auto()
    SEASONS = auto()
    MONTHS = auto()


SLOTS_A_YEAR = {Pace.YEARS: 1, Pace.SEASONS: 4, Pace.MONTHS: 12}


def slots(pace: Pace) -> int:
    """How many encounters a whole campaign has."""
    years = tables().calendar
    return (years.last_year - years.first_year + 1) * SLOTS_A_YEAR[pace]


@frozen
class Date:
    pace: Pace
    slot: int = field(default=0, validator=validators.ge(0))

    @classmethod
    def start_of_phase(cls, pace: Pace, phase: int) -> "Date":
        years = tables().calendar
        return cls(pace, (years.phase_starts[phase - 1] - years.first_year) * SLOTS_A_YEAR[pace])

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

    @property
    def last(self) -> bool:
        return self.slot + 1 >= slots(self.pace)

    def following(self) -> "Date":
        return Date(self.pace, self.slot + 1)
