"""Searching a building, on the resource and threat tables."""

from atz_rogue.core.geometry import distance
from atz_rogue.engine.decisions import Order, Phrase, Plan
from atz_rogue.engine.events import Tested, Visited
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort
from atz_rogue.procedures.noise import raise_zombie
from atz_rogue.procedures.occupants import rooms_from
from atz_rogue.procedures.searching import find_odds, roll_loot, search_targets, searchable, strike_off
from atz_rogue.rulesets.outbreak.tables import D10, RAGER, ZED, Threat, tables
from atz_rogue.world.components import Id

_LURKING_RANGE = 5  # what the search turns up starts about this far off (house rule)


def _loot_dice(resources: int) -> int:
    return resources // tables().searching.per_roll


def _plan_search(game: Game, actor: Id, order: Order) -> Plan:
    targets, table = search_targets(game, searchable(game, actor)), tables().searching
    by_roll = [dict(find_odds(targets, _loot_dice(resources))) for resources in table.resources]
    odds = tuple((label, round(sum(each[label] for each in by_roll) / D10, 12)) for label in by_roll[0])
    risk = 100 * sum(threat != Threat() for threat in table.threats) // D10
    return Plan(order, odds=odds, facts=(Phrase("fact.threat", {"percent": risk}),), targets=(actor,))


def _roll_threat(game: Game, actor: Id, index: int) -> None:
    world, dice, here = game.world, game.state.streams.fixed("threat", index), game.world.bodies[actor].cell
    rolled = [dice.die(D10)]
    threat = tables().searching.threats[rolled[0] - 1]
    rolled += [dice.die(threat.zed_die)] if threat.zed_die > 1 else []
    kinds = [RAGER] * threat.ragers + [ZED] * (rolled[-1] if threat.zed_die > 1 else threat.zed_die)
    rooms = rooms_from(world, index, here)
    lairs = sorted(rooms, key=lambda cell: -min(_LURKING_RANGE, distance(cell, here)))[: len(kinds)]
    for kind, cell in zip(kinds, lairs, strict=False):
        world.zombies[raise_zombie(game, cell, here, (here,))].kind = kind
    result = "empty" if not lairs else "rager" if threat.ragers else "zed" if len(lairs) == 1 else "zeds"
    game.tally("threat")
    game.emit(Tested(actor, "threat", tuple(rolled), 0, 0, result, amount=len(lairs)))


def _search(game: Game, actor: Id, plan: Plan) -> None:
    index = searchable(game, actor)
    face = game.state.streams.fixed("resources", index).die(D10)
    resources = tables().searching.resources[face - 1]
    game.tally("search")
    game.emit(Tested(actor, "resources", (face,), _loot_dice(resources), 0, "found", amount=resources))
    finds = roll_loot(game, index, [actor] * _loot_dice(resources))
    if not (finds or index in game.state.objective.buildings):
        game.emit(Visited(actor, index, "bare"))
    for find in finds:
        game.emit(find)
    strike_off(game, actor, index)
    _roll_threat(game, actor, index)


SEARCH = Action("search", _plan_search, _search, Effort.SEARCH)
