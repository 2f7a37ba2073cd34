"""What a rule set charges for crossing each kind of ground."""

from functools import cache

from attrs import field, frozen, validators

from atz_rogue.content.files import load
from atz_rogue.content.terrain import Going

NORMAL_RATE = 4


@frozen
class Price:
    rate: int = field(default=NORMAL_RATE, validator=validators.ge(1))  # quarters of the normal cost
    toll: int = field(default=0, validator=validators.ge(0))  # inches added on entering
    climb: int = field(default=0, validator=validators.ge(0))  # inches for each level gained
    halts: bool = False  # entering from other ground ends the move
    wades: bool = False  # leaving for other ground must begin a move


@frozen(eq=False)
class Prices:
    """Ground that is not listed cannot be entered."""

    living: dict[Going, Price]
    dead: dict[Going, Price]


@cache
def prices(ruleset: str) -> Prices:
    return load(f"rulesets/{ruleset}/movement.toml", Prices)
