"""Groups and the Leader's reach."""

from atz_rogue.engine.game import Game
from atz_rogue.rulesets.atz.state import Nerve, figure_of
from atz_rogue.rulesets.atz.tables import tables
from atz_rogue.world.components import Id, Posture, Side


def takes_orders(game: Game, figure: Id) -> bool:
    fit = game.world.bodies[figure].posture is not Posture.OUT
    return fit and figure_of(game, figure).nerve is Nerve.STEADY


def _linked(game: Game, seeds: list[Id]) -> list[Id]:
    world, reach = game.world, tables().group_link
    able = [figure for figure in world.friends(seeds[0]) if takes_orders(game, figure)] if seeds else []
    for member in seeds:
        seeds += [
            f for f in able if f not in seeds and world.apart(member, f) <= reach and world.sees(member, f)
        ]
    return seeds


def group_of(game: Game, figure: Id) -> list[Id]:
    """Everyone joined to this figure by a chain of short, clear lines."""
    return _linked(game, [figure])


def with_leader(game: Game, figure: Id) -> bool:
    return game.leader(game.world.side_of(figure)) in group_of(game, figure)


def activated_by(game: Game, die: int, side: Side = Side.PARTY) -> list[Id]:
    """Those whose own Rep reaches the die, and the groups in reach of a Leader whose Rep does."""
    world, leader = game.world, game.leader(side)
    able = [figure for figure in world.band(side) if takes_orders(game, figure)]
    led = []
    if leader is not None and world.people[leader].rep >= die:
        reach = tables().command_range
        led = _linked(game, [f for f in able if world.apart(leader, f) <= reach and world.sees(leader, f)])
    return [figure for figure in able if figure in led or world.people[figure].rep >= die]
