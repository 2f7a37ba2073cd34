"""Laying out the sleeping dead, bringing casualties back at spawn points, and sealing those."""

import math
from collections.abc import Iterator

from attrs import define

from atz_rogue.content.land import land
from atz_rogue.content.terrain import UNKNOWN
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import Cell, around, clearance, distance
from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Announced, Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Effort, Marker
from atz_rogue.engine.state import Step
from atz_rogue.procedures.errands import journey, set_out, way_to
from atz_rogue.procedures.noise import make_noise, raise_zombie
from atz_rogue.rulesets.akula.budget import cost, spend_action
from atz_rogue.rulesets.akula.hordes import fits
from atz_rogue.rulesets.akula.skills import test, test_odds
from atz_rogue.rulesets.akula.state import akula, survivor_of, zed_of
from atz_rogue.rulesets.akula.tables import tables
from atz_rogue.world.components import Body, Id, Side, Zombie

_TRIES = 200  # a crowded map gets fewer than the table asks for
_HUDDLE = 4  # inches from a spawn point within which its zeds stand


def _open_air(game: Game, cell: Cell) -> bool:
    return game.world.vacant(cell) and game.world.level.building_at(cell) is None


def _sites(game: Game, dice: Dice, count: int, size: int = 1) -> Iterator[Cell]:
    """Random places out of doors, well away from the living."""
    world, bounds = game.world, game.world.level.bounds
    people = [world.bodies[person].cell for person in world.living()]
    for _ in range(_TRIES if count else 0):
        cell = dice.die(bounds.width) - 1, dice.die(bounds.height) - 1
        if (
            _open_air(game, cell)
            and fits(game, cell, size)
            and clearance(cell, people) > tables().quiet_start
        ):
            yield cell
            if not (count := count - 1):
                return


def _room_at(game: Game, point: Cell) -> Cell | None:
    return next((cell for cell in around(point, _HUDDLE)[1:] if _open_air(game, cell)), None)


@define
class Populate(Step):
    """Spawn points with a cluster each, Hordes and lone sleepers, all over the map (house rule)."""

    tag = "akula.populate"

    def run(self, game: Game) -> None:
        briefing, world, dice = game.state.briefing, game.world, game.state.streams.fixed("populate")
        if briefing.horde is not None:
            return
        area, phase, size = tables().areas[briefing.area], briefing.phase - 1, tables().zeds["horde"].size
        usual, bounds = math.prod(land().towns[briefing.area].size), world.level.bounds

        def sites(count: int, size: int = 1) -> Iterator[Cell]:
            """An undersized map gets its share."""
            return _sites(game, dice, min(count, round(count * bounds.width * bounds.height / usual)), size)

        akula(game).spawn_points = points = list(dict.fromkeys(sites(area.spawn_points)))
        for cell in sites(area.hordes[phase], size):
            world.spawn(Body(cell, Side.DEAD, 0, size=size), Zombie("horde"))
        for point in points * tables().cluster:
            if spot := _room_at(game, point):
                raise_zombie(game, spot, point)
        for cell in sites(area.sleepers[phase]):
            raise_zombie(game, cell, world.level.entry)


def recycle(game: Game) -> None:
    """Casualties wait until there is a spawn point, or a Horde, that is clear of the living."""
    world, state, zeds = game.world, akula(game), tables().zeds
    fallen = [remains.kind for remains in world.remains.values()][state.gathered :]
    state.gathered += len(fallen)
    state.waiting += [kind for kind in fallen if kind in zeds and not zeds[kind].horde]
    if not state.waiting:
        return
    people = [world.bodies[person].cell for person in world.living()]
    points = [*state.spawn_points, *(world.bodies[z].cell for z in world.zombies if zed_of(game, z).horde)]
    if not (points := [point for point in points if clearance(point, people) > tables().spawn_clearance]):
        return
    waiting, state.waiting = state.waiting, []
    for kind in waiting:
        if cell := _room_at(game, game.dice("spawning").pick(points)):
            world.spawn(Body(cell, Side.DEAD, 0), Zombie(kind))
        else:
            state.waiting.append(kind)
    if back := len(waiting) - len(state.waiting):
        game.emit(Announced("recycled", count=back))


def markers(game: Game) -> Iterator[Marker]:
    yield from (Marker(cell, "spawn_point") for cell in akula(game).spawn_points)
    yield from (Marker(cell, "sealed") for cell in akula(game).sealed)


def _point_beside(game: Game, actor: Id) -> Cell | None:
    here, level = game.world.bodies[actor].cell, game.world.level
    return next((p for p in akula(game).spawn_points if p == here or level.touching(here, p)), None)


def _plan_seal(game: Game, actor: Id, order: Order) -> Plan:
    """From farther off, it is a journey to the nearest that has been seen."""
    world = game.world
    if _point_beside(game, actor) is None:
        if not (
            known := [point for point in akula(game).spawn_points if world.known.tiles[point] != UNKNOWN]
        ):
            raise Refused("no_spawn_point")
        nearest = min(known, key=lambda point: distance(point, world.bodies[actor].cell))
        sides = [cell for cell in around(nearest, 1) if cell in world.level]
        return journey(game, actor, Order("seal", option="go"), way_to(game, actor, sides) or None)
    if not survivor_of(game, actor).go.actions and order.option:
        return Plan(order, cost="next_activation", deferred=True)
    odds = ("seal", test_odds(game, actor, 2)), ("racket", round(1 - test_odds(game, actor, 1), 12))
    return Plan(Order("seal"), cost=cost(game, actor, Effort.SEARCH), odds=odds)


def _seal(game: Game, actor: Id, plan: Plan) -> None:
    if (point := _point_beside(game, actor)) is None:
        set_out(game, actor, plan, plan.order)
        return
    spend_action(game, actor)
    (grade,) = test(game, actor, "seal")
    if grade == 2:
        akula(game).spawn_points.remove(point)
        akula(game).sealed.append(point)
        game.emit(Did(actor, "seal" if akula(game).spawn_points else "seal_last"))
    elif grade:
        game.emit(Did(actor, "seal_slips"))
    else:
        make_noise(game, actor, 1)


SEAL = Action("seal", _plan_seal, _seal)
