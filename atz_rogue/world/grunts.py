"""Dealing Grunts from the card tables."""

from collections.abc import Collection

from atz_rogue.content.people import RANKS, SUITS, Attribute, GruntCard, given_names, grunt_tables
from atz_rogue.core.dice import Dice
from atz_rogue.world.character import Character, Weapon

_JOKERS = 2
_SUITED = len(SUITS) * RANKS


class Dealer:
    """One deck of 54 cards, numbered suit by suit with the Jokers last."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._deck: list[int] = []

    def _draw(self, odd: bool) -> GruntCard | None:
        """The next card's row, or None for a Joker."""
        if not self._deck:
            self._deck = list(range(_SUITED + _JOKERS))
        card = self._deck.pop(self._dice.die(len(self._deck)) - 1)
        table = grunt_tables().odd if odd else grunt_tables().even
        return table[SUITS[card // RANKS]][card % RANKS] if card < _SUITED else None

    def _attribute_from(self, odd: bool) -> Attribute:
        while (card := self._draw(odd)) is None:
            pass
        return card[2]

    def attribute(self) -> Attribute:
        return self._attribute_from(self._dice.die() % 2 == 1)

    def grunt(self, name: str) -> Character:
        odd = self._dice.die() % 2 == 1
        if card := self._draw(odd):
            rep, weapon, attribute, protected = card
            grunt = Character(name, rep, [], [Weapon.fresh(weapon, held=True)], protected)
        else:
            attribute = self._attribute_from(odd)
            grunt = Character(name, grunt_tables().joker_rep)
        teach(grunt, attribute)
        return grunt


def teach(character: Character, attribute: Attribute) -> None:
    """Add an attribute; a repeat gives nothing. A Knifeman comes with a knife (house rule)."""
    if attribute not in character.attributes:
        character.attributes.append(attribute)
        if attribute is Attribute.KNIFEMAN:
            character.receive(Weapon.fresh("knife"))


def unused_name(dice: Dice, taken: Collection[str], elsewhere: Collection[str] = ()) -> str:
    """A name not in use, with an initial of its own among `taken` where possible: the map shows initials."""
    initials = {name[:1].upper() for name in taken}
    free = [name for name in given_names() if name not in taken] or given_names()
    free = [name for name in free if name not in elsewhere] or free
    return dice.pick([name for name in free if name[0] not in initials] or free)
