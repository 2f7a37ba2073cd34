"""The Drunkard's table, which every rule set rolls before an encounter."""

from collections.abc import Sequence
from enum import StrEnum, auto

from atz_rogue.content.people import Attribute
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.procedures.casualties import fall
from atz_rogue.world.components import Id, Posture


class Drunk(StrEnum):
    """In the order of the table's die."""

    WILD = auto()
    STAGGERING = auto()
    STUPID = auto()
    DEAD_DRUNK = auto()
    NAUSEOUS = auto()
    FEARLESS = auto()


_DRINK_ADDS = {
    Drunk.WILD: Attribute.PSYCHO,
    Drunk.STUPID: Attribute.DUMBASS,
    Drunk.FEARLESS: Attribute.NERVES_OF_STEEL,
}


def traits_today(game: Game, survivor: Id) -> tuple[list[Attribute], Drunk | None]:
    """The sheet's attributes with whatever drink and madness add, and how drunk the survivor is."""
    person, drunk = game.world.people[survivor], None
    traits = list(person.attributes)
    if Attribute.DRUNKARD in traits and (die := game.dice().die()) > person.rep:
        how = game.dice().die()
        drunk = list(Drunk)[how - 1]
        game.emit(Tested(survivor, "drunkard", (die, how), person.rep, 0, drunk))
        if drunk in _DRINK_ADDS:
            traits.append(_DRINK_ADDS[drunk])
    if Attribute.PSYCHO in traits:
        traits += [Attribute.HARD_AS_NAILS, Attribute.NERVES_OF_STEEL]
    return traits, drunk


def passes_out(game: Game, survivor: Id, drunk: Drunk | None) -> bool:
    """Rolled for each activation."""
    rep = game.world.people[survivor].rep
    if drunk is not Drunk.DEAD_DRUNK or (die := game.dice().die()) <= rep:
        return False
    game.emit(Tested(survivor, "drunkard", (die,), rep, 0, "passes_out"))
    return True


def sits_out(game: Game, survivor: Id, traits: Sequence[Attribute], drunk: Drunk | None, idles: int) -> bool:
    """Whether drink, or a Dumbass's die of `idles` or less, costs this activation."""
    if passes_out(game, survivor, drunk):
        fall(game, survivor, Posture.OUT)
        return True
    if Attribute.DUMBASS in traits and (die := game.dice().die()) <= idles:
        game.emit(Tested(survivor, "dumbass", (die,), idles, 0, "idles"))
        return True
    return False
