"""Attributes, the card tables that Grunts are dealt from, and names."""

from enum import StrEnum, auto
from functools import cache

from attrs import frozen

from atz_rogue.content.files import load, require_known
from atz_rogue.content.records import Name
from atz_rogue.content.weapons import weapons

LOWEST_REP, STAR_REP, HIGHEST_REP = 1, 5, 7
SUITS = ("diamonds", "hearts", "clubs", "spades")
RANKS = 13


class Attribute(StrEnum):
    AGILE = auto()
    AMBIDEXTROUS = auto()
    BOSS = auto()
    BRAWLER = auto()
    CLUMSY = auto()
    CRACK_SHOT = auto()
    DRUNKARD = auto()
    DUMBASS = auto()
    HARD_AS_NAILS = auto()
    KNIFEMAN = auto()
    MEDIC = auto()
    NERVES_OF_STEEL = auto()
    POSER = auto()
    PSYCHO = auto()
    RUNT = auto()
    SIDEWALK_DEMON = auto()
    SLOW = auto()
    STONE_COLD = auto()
    TERRIFYING = auto()
    TRANSPORTER = auto()
    WUSS = auto()


GruntCard = tuple[int, Name, Attribute, bool]
"""Rep, weapon, attribute and body armour."""


@frozen
class GruntTables:
    joker_rep: int
    odd: dict[str, list[GruntCard]]
    even: dict[str, list[GruntCard]]

    def __attrs_post_init__(self) -> None:
        for table in (self.odd, self.even):
            for suit in SUITS:
                if len(table.get(suit, ())) != RANKS:
                    raise ValueError(f"each table needs {RANKS} cards of {suit}")
                if not all(LOWEST_REP <= card[0] <= HIGHEST_REP for card in table[suit]):
                    raise ValueError(f"a Rep in {suit} is outside {LOWEST_REP} to {HIGHEST_REP}")


@cache
def grunt_tables() -> GruntTables:
    file = "common/grunts.toml"
    tables = load(file, GruntTables)
    suits = (*tables.odd.values(), *tables.even.values())
    require_known(file, (card[1] for suit in suits for card in suit), weapons(), "weapon")
    return tables


@cache
def given_names() -> list[str]:
    return load("text/people.toml", dict[str, str])["names"].split()
