"""The arithmetic of Talk the Talk, as one check that play and the preview both run."""

from enum import StrEnum, auto
from typing import NamedTuple

from atz_rogue.content.sites import activity
from atz_rogue.core.dice import Dice
from atz_rogue.core.odds import chance
from atz_rogue.procedures.pools import Passed, Pool, roll_pool

PAST = {1: "cooperated", 0: "", -1: "fought"}
"""The modifier for each state of the dealings between two sides."""


class Accord(StrEnum):
    JOIN = auto()
    PACT = auto()
    PART = auto()
    FIGHT = auto()


class Speaker(NamedTuple):
    rep: int
    heads: int  # on the speaker's side
    has_the_drop: bool = False
    past: str = ""  # "cooperated" or "fought", if the two sides have met


class Terms(NamedTuple):
    ours: Speaker
    theirs: Speaker
    room: bool = True  # for a recruit; with none, the willing only help out


class Talks(NamedTuple):
    accord: Accord
    ours: Passed
    theirs: Passed
    temper: int = 0  # the die that their leader rolled to decide on a fight, if any
    cooperation: int = 0  # likewise


def outnumbers(heads: int, others: int) -> bool:
    return heads >= activity().strangers.heavy_odds * others


def advantages(speaker: Speaker, other: Speaker) -> tuple[str, ...]:
    facts = {"numbers": outnumbers(speaker.heads, other.heads), "the_drop": speaker.has_the_drop}
    return (*(name for name, applies in facts.items() if applies), *filter(None, [speaker.past]))


def clout(speaker: Speaker, other: Speaker) -> int:
    return speaker.rep + sum(activity().strangers.talk[name] for name in advantages(speaker, other))


def roll_talks(dice: Dice, terms: Terms) -> Talks:
    """A winning party always tries to cooperate, and so does a winner outnumbered 2:1 (house rules)."""
    us, them, room = terms
    ours = dice.check(roll_pool, Pool(2, clout(us, them)))
    theirs = dice.check(roll_pool, Pool(2, clout(them, us)))
    lead, temper = theirs.count - ours.count, 0
    if not lead:
        return Talks(Accord.PART, ours, theirs)
    if lead > 0 and not outnumbers(us.heads, them.heads):
        menace = lead + outnumbers(them.heads, us.heads)
        temper = dice.die() if menace == 2 else 0
        if menace > 2 or 0 < temper <= them.rep:
            return Talks(Accord.FIGHT, ours, theirs, temper)
    die, needed = dice.die(), clout(them, us) if lead > 0 else clout(us, them)
    accord = Accord.PART if die > needed else Accord.JOIN if lead < 0 and room else Accord.PACT
    return Talks(accord, ours, theirs, temper, die)


def talk_odds(terms: Terms) -> tuple[tuple[str, float], ...]:
    def likelihood(accord: Accord) -> float:
        return chance(roll_talks, terms, lambda talks: talks.accord is accord)

    return tuple((accord.value, likelihood(accord)) for accord in Accord)
