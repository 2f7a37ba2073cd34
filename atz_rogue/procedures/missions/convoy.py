"""A convoy: drive the length of the map, past whatever is on the road."""

from collections.abc import Sequence

from attrs import define

from atz_rogue.content.vehicles import vehicles
from atz_rogue.core.geometry import Cell, distance
from atz_rogue.engine.briefing import Objective
from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.events import Announced
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim, Cast, Guidance, Mission
from atz_rogue.engine.state import State
from atz_rogue.procedures.driving.placing import park, roads
from atz_rogue.procedures.missions import forces, pressure, staging
from atz_rogue.procedures.missions.transport import drive_in
from atz_rogue.world.character import Character
from atz_rogue.world.components import Side

_NEAR_ENOUGH = 8
_FROM_THE_EDGE = 12  # so that a truck can stop there without leaving the map


@define
class Convoy(Mission):
    """If the road cannot be forced, some of the load can still be carried."""

    tag = "mission.convoy"
    depot: Cell = (0, 0)
    delivered: bool = False

    def objective(self, state: State) -> Objective:
        return Objective(1)

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        world, level, table = game.world, game.world.level, forces.tables()
        staging.bring_on(game, party, Side.PARTY, [level.entry], level.bounds.centre)
        needed = -(-len(party) // vehicles().types[table.truck].seats)
        drive_in(game, [car for _ in range(needed) if (car := park(world, table.truck, level.entry))])
        ground, inland = staging.open_ground(game, level.entry), level.bounds.grown(-_FROM_THE_EDGE)
        road = [cell for cell in ground if cell in inland and roads()[level.tiles[cell]]] or ground
        self.depot = road[-1]
        on_the_way = min(
            road, key=lambda c: 2 * distance(c, level.entry) ** 2 + 3 * distance(c, self.depot) ** 2
        )
        briefing = game.state.briefing
        pressure.crowd(game, on_the_way, table.roadblock[briefing.area] + briefing.extra, on_the_way)
        paved = roads()[level.tiles]
        world.known.tiles[paved] = level.tiles[paved]  # the drivers have a road map

    def turn_ends(self, game: Game) -> None:
        world = game.world
        there = [
            f
            for f in world.standing(Side.PARTY)
            if distance(world.bodies[f].cell, self.depot) <= _NEAR_ENOUGH
        ]
        if there and not self.delivered:
            self.delivered, driven = True, any(map(world.ride_of, there))
            game.state.errands.clear()
            food = forces.tables().load_driven if driven else forces.tables().load_carried
            game.state.haul.food += food
            game.emit(Announced("delivered" if driven else "carried_in", count=food))

    def progress(self, state: State) -> int:
        return self.delivered

    def guidance(self, state: State) -> Guidance:
        return (
            Guidance(Aim.LEAVE)
            if self.delivered
            else Guidance(Aim.REACH, self.depot, Phrase("mission.depot"))
        )
