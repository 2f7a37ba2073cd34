"""A Pursuit across country: the lead, the rolls, and splitting up. It needs no table."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from attrs import Factory, define

from atz_rogue.core.dice import Dice
from atz_rogue.world.components import Id, Person

CLEAN_AWAY = 24  # hours of lead that the runners must exceed
MOST_ROUNDS = 100  # house rule: then the chasers give up
_FACES = range(1, 7)


class End(StrEnum):
    OPEN = auto()
    ESCAPED = auto()
    CAUGHT = auto()


class Leg(NamedTuple):
    """One side's roll, and the lead after it."""

    die: int
    hours: int
    lead: int


@define
class Band:
    """Some runners, and whoever is after them."""

    runners: list[Person]
    chasers: list[Person]
    lead: int
    legs: list[Leg] = Factory(list)  # the runners' first, then turn about
    end: End = End.OPEN


class Pace(NamedTuple):
    rep: int
    halved: bool = False

    def hours(self, die: int) -> int:
        return (die + self.rep + 1) // 2 if self.halved else die + self.rep


def _end(lead: int) -> End:
    return End.ESCAPED if lead > CLEAN_AWAY else End.CAUGHT if lead <= 0 else End.OPEN


@lru_cache(maxsize=64)
def _escape_chance(lead: int, paces: tuple[Pace, Pace], rounds: int) -> float:
    chances, caught = {lead: 1.0}, 0.0
    for pace, sign in [(paces[0], 1), (paces[1], -1)] * rounds:
        after: dict[int, float] = {}
        for hours in (sign * pace.hours(die) for die in _FACES):
            for before, chance in chances.items():
                after[before + hours] = after.get(before + hours, 0) + chance / len(_FACES)
        caught += sum(chance for lead, chance in after.items() if _end(lead) is End.CAUGHT)
        chances = {lead: chance for lead, chance in after.items() if _end(lead) is End.OPEN}
    return max(0.0, 1 - caught)


@define
class Pursuit:
    reps: dict[Person, int]  # of everyone on their feet: the carried slow nobody
    runners_ride: bool
    chasers_ride: bool
    lead_dice: tuple[int, ...]
    bands: list[Band]

    @classmethod
    def start(
        cls, dice: Dice, reps: dict[Id, int], runners: list[Id], chasers: list[Id], ride: tuple[bool, bool]
    ) -> Pursuit:
        rolled = dice.roll(2)
        end = End.ESCAPED if ride[0] and not ride[1] else End.OPEN
        return cls(reps, *ride, rolled, [Band(runners, chasers, sum(rolled), end=end)])

    def slowest(self, figures: Sequence[Id]) -> int:
        return min(self.reps[figure] for figure in figures if figure in self.reps)

    def paces(self, band: Band) -> tuple[Pace, Pace]:
        outdriven = self.chasers_ride and not self.runners_ride
        return Pace(self.slowest(band.runners), outdriven), Pace(self.slowest(band.chasers))

    def escape_chance(self, band: Band) -> float:
        if band.end is not End.OPEN:
            return float(band.end is End.ESCAPED)
        return _escape_chance(band.lead, self.paces(band), MOST_ROUNDS - len(band.legs) // 2)

    def roll_round(self, dice: Dice, band: Band) -> None:
        """The lead is read after each side's roll."""
        for pace, sign in zip(self.paces(band), (1, -1), strict=True):
            hours = sign * pace.hours(die := dice.die())
            band.lead += hours
            band.legs.append(Leg(die, hours, band.lead))
            band.end = End.ESCAPED if len(band.legs) >= 2 * MOST_ROUNDS and band.lead > 0 else _end(band.lead)
            if band.end is not End.OPEN:
                return

    def fastest_first(self, figures: Sequence[Id]) -> list[Id]:
        return sorted(figures, key=lambda figure: -self.reps.get(figure, 0))

    def cuts(self, band: Band) -> list[int]:
        """The numbers of runners worth sending ahead: each leaves a lower Rep behind, or else half."""
        reps = [self.reps[figure] for figure in self.fastest_first(band.runners) if figure in self.reps]
        steps = [ahead for ahead in range(1, len(reps)) if reps[ahead] < reps[ahead - 1]]
        return steps or [len(reps) // 2] * (len(reps) > 1)

    def parted(self, band: Band, ahead: int, after_them: int) -> list[Band]:
        """The fastest runners go one way with the fastest chasers behind. A band with none is clear."""
        runners, chasers = self.fastest_first(band.runners), self.fastest_first(band.chasers)
        halves = (runners[:ahead], chasers[:after_them]), (runners[ahead:], chasers[after_them:])
        return [
            Band(running, chasing, band.lead, list(band.legs), End.OPEN if chasing else End.ESCAPED)
            for running, chasing in halves
        ]

    def gang_response(self, band: Band, ahead: int) -> int:
        """A gang divides if it can outnumber both bands, and else keeps after the slower (house rule)."""
        on_foot = sum(runner in self.reps for runner in band.runners)
        return ahead + 1 if len(band.chasers) >= on_foot + 2 else 0
