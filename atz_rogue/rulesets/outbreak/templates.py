"""Who a shot catches: one figure, or a line of cells across its path."""

from collections.abc import Iterator

from atz_rogue.core.geometry import COMPASS, bearing
from atz_rogue.engine.game import Game
from atz_rogue.procedures.ordnance import known_victims
from atz_rogue.rulesets.outbreak.rolls import Injury
from atz_rogue.rulesets.outbreak.skills import armour_save
from atz_rogue.rulesets.outbreak.tables import Profile, Throw
from atz_rogue.world.components import Id


def at_range(profile: Profile, inches: int) -> tuple[Throw, int]:
    """The damage, and the width of the template."""
    return (profile.far, 1) if profile.far and inches > profile.close else (profile.damage, profile.template)


def _placings(game: Game, shooter: Id, target: Id, width: int) -> Iterator[tuple[list[Id], list[Id]]]:
    world = game.world
    here, (x, y) = world.bodies[shooter].cell, world.bodies[target].cell
    dx, dy = COMPASS[(bearing(here, (x, y)) + 2) % len(COMPASS)]
    for first in range(1 - width, 1):
        cells = [(x + dx * place, y + dy * place) for place in range(first, first + width)]
        yield known_victims(
            game, shooter, [c for c in cells if c in world.level and world.sight.sees(here, c)]
        )


def caught(game: Game, shooter: Id, target: Id, width: int) -> list[Id]:
    """The target first. The template is laid to spare friends, and then to cover the most enemies."""
    if width == 1:
        return [target]
    enemies, friends = min(
        _placings(game, shooter, target, width), key=lambda each: (len(each[1]), -len(each[0]))
    )
    return list(dict.fromkeys((target, *enemies, *friends)))[:width]


def injuries(game: Game, profile: Profile, throw: Throw, victims: list[Id]) -> tuple[Injury, ...]:
    """The dice are dealt evenly, the target taking any odd one. A sawn-off divides their total instead."""
    (count, sides, plus), heads = throw, len(victims)
    saves = [armour_save(game, victim, profile.pierces) for victim in victims]
    if profile.split:
        return tuple(Injury(throw, save, heads) for save in saves)
    dealt = (count // heads + (place < count % heads) for place in range(heads))
    return tuple(Injury((dice, sides, plus), save) for dice, save in zip(dealt, saves, strict=True))
