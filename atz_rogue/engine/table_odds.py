"""Questions about odds that are asked away from any encounter."""

from collections.abc import Callable
from typing import NamedTuple

from atz_rogue.content.people import Attribute


class ShotQuestion(NamedTuple):
    """One full-rate, unaimed volley at one stationary target."""

    rep: int
    weapon: str
    range: int
    attributes: tuple[Attribute, ...] = ()
    human: bool = False
    target_rep: int = 4
    cover: bool = False
    protected: bool = False
    prone: bool = False
    fast: bool = False  # the shooter
    facing_away: bool = False


class MeleeQuestion(NamedTuple):
    """The first round against some zombies."""

    rep: int
    weapon: str | None
    zombies: int
    attributes: tuple[Attribute, ...] = ()


MeleeOdds = Callable[[MeleeQuestion], dict[str, float]]
