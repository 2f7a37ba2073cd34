"""Who is in base contact, and who has hold of whom."""

from collections.abc import Iterable

from atz_rogue.engine.game import Game
from atz_rogue.rulesets.akula.state import survivor_of, zed_of
from atz_rogue.world.components import Id


def grapplers(game: Game, figures: Iterable[Id]) -> list[Id]:
    """Those that are zeds, and can grab and fight: not a Horde, and not knocked back."""
    world = game.world
    return [f for f in figures if f in world.zombies and not (world.bodies[f].down or zed_of(game, f).horde)]


def zeds_on(game: Game, person: Id) -> list[Id]:
    return grapplers(game, game.world.enemies_beside(person))


def is_held(game: Game, person: Id) -> bool:
    holders = survivor_of(game, person).held_by
    return bool(holders) and any(zed in holders for zed in zeds_on(game, person))


def take_hold(game: Game, zed: Id, person: Id) -> None:
    survivor = survivor_of(game, person)
    if zed not in survivor.held_by:
        survivor.held_by.append(zed)
    game.state.errands.pop(person, None)


def lose_hold(game: Game, zed: Id) -> None:
    for person in game.world.living():
        if zed in (holders := survivor_of(game, person).held_by):
            holders.remove(zed)
