"""Which enemies a figure can pick out."""

from collections.abc import Callable, Iterable, Iterator

from atz_rogue.core.geometry import Cell, line
from atz_rogue.engine.decisions import Order, Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import A_CROWD
from atz_rogue.world.components import Id
from atz_rogue.world.world import World

_MOST_LISTED = 24  # a horde is never listed whole


def enemies_in_view(world: World, figure: Id, within: int = 10_000) -> list[Id]:
    """The nearest enemies in this figure's own line of sight, nearest first."""
    here = world.bodies[figure].cell
    view, enemies = world.sight.view_from(here), world.known_enemies(figure)
    if len(enemies) > A_CROWD:
        enemies = [f for f in world.people if f in enemies] + world.census.near(
            here, within, view, 2 * _MOST_LISTED
        )
    seen: list[Id] = []
    for inches, enemy in world.by_range(figure, enemies):
        if inches > within or len(seen) == _MOST_LISTED:
            break
        if view.item(world.bodies[enemy].cell) and not world.beaten(enemy):
            seen.append(enemy)
    return seen


def clear_line(world: World, shooter: Id, spot: Cell, target: Cell) -> bool:
    """Whether, having moved to `spot`, it would see the target with nobody in between."""
    between = (c for c in line(*sorted((spot, target))) if c not in (world.bodies[shooter].cell, target))
    return world.sight.sees(target, spot) and not any(cell in world.occupants for cell in between)


def sighted_target(world: World, actor: Id, order: Order) -> Id:
    target = order.target
    if target is None or target not in world.bodies or world.side_of(target) is world.side_of(actor):
        raise Refused("no_target")
    if not world.sees(actor, target):
        raise Refused("no_target")
    return target


def at_each_enemy(verb: str) -> Callable[[Game, Id], Iterator[Order]]:
    """Lists a verb once for each enemy in view, or bare, so that a menu can say why it is refused."""

    def orders(game: Game, actor: Id) -> Iterator[Order]:
        enemies: list[Id | None] = [*enemies_in_view(game.world, actor)]
        return (Order(verb, enemy) for enemy in enemies or [None])

    return orders


def spread_over(world: World, first: Id, others: Iterable[Id], wanted: int, width: int) -> list[Id]:
    """`first` and its nearest neighbours, no two more than `width` apart. Raises Refused if too few."""
    chosen = [first]
    for other in sorted(others, key=lambda enemy: world.apart(first, enemy)):
        if (
            len(chosen) < wanted
            and other not in chosen
            and all(world.apart(other, c) <= width for c in chosen)
        ):
            chosen.append(other)
    if len(chosen) != wanted:
        raise Refused("nobody_in_spread")
    return chosen
