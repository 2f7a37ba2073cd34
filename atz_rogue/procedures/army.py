"""The Army, which is back once the living have won."""

from collections.abc import Iterable

from atz_rogue.core.dice import Dice
from atz_rogue.engine.briefing import Winner
from atz_rogue.engine.events import Announced
from atz_rogue.engine.game import Game
from atz_rogue.world.character import Character, Weapon

_ARMY_ON = 3
_ISSUE = "assault_rifle"


def equip(people: Iterable[Character]) -> None:
    for person in people:
        person.weapons = [Weapon.fresh(_ISSUE, held=True), *person.hand_weapons]
        person.protected = True


def are_soldiers(game: Game, dice: Dice) -> bool:
    """One roll for each group that is met."""
    if game.state.briefing.winner is not Winner.LIVING:
        return False
    game.tally("army")
    if (die := dice.die()) <= _ARMY_ON:
        game.emit(Announced("army", (die,), _ARMY_ON))
    return die <= _ARMY_ON
