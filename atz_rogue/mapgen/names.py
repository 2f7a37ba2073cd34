"""Names for a town and the places in it."""

from collections.abc import Sequence

from atz_rogue.content.places import BLANK, place_words
from atz_rogue.core.dice import Dice

_TRIES = 8


class Namer:
    """Fills in name patterns, and avoids giving one name twice."""

    def __init__(self) -> None:
        self._given: set[str] = set()

    def name(self, dice: Dice, patterns: Sequence[str]) -> str:
        for _ in range(_TRIES):
            name = BLANK.sub(lambda blank: dice.pick(place_words()[blank[1]]), dice.pick(patterns))
            if name not in self._given:
                break
        self._given.add(name)
        return name
