"""An Escape, played as the captors. The prisoners start near one edge and must leave by the far one."""

from collections.abc import Sequence

from attrs import define

from atz_rogue.core.geometry import COMPASS, Cell, distance
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Cast
from atz_rogue.engine.state import Stance, State
from atz_rogue.procedures.missions import forces
from atz_rogue.procedures.missions.contest import Contest
from atz_rogue.procedures.missions.staging import bring_on, buildings_by_range, indoors, occupy
from atz_rogue.procedures.missions.transport import provide_vehicles
from atz_rogue.world.character import Character
from atz_rogue.world.components import Id, Side
from atz_rogue.world.routes import edge_cells, route


@define
class Guard(Contest):
    tag = "mission.guard"
    heading: int = 0  # the compass direction of the far edge

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        level = game.world.level
        prison = buildings_by_range(level, level.bounds.centre)[-1]
        spots, door = occupy(game, prison), level.buildings[prison].doors[0]
        self.heading = max(
            range(0, 8, 2), key=lambda way: min(distance(door, c) for c in _edge(game.state, way))
        )
        forces.arm(cast.captives)
        self.take_on(game, bring_on(game, cast.captives, Side.RAIDERS, spots, door), len(cast.captives))
        rescuers = cast.gang or forces.deal(game, forces.count_rescuers(game, cast.captives, "their"), party)
        runaways = self.quarry + bring_on(game, rescuers, Side.RAIDERS, spots, door)
        for figure in runaways:
            game.state.orders[figure].stance = Stance.FALL_BACK
        captors = forces.count_captors(game, len(runaways), "our")
        self._steal_away(game, runaways)
        forces.call_up(game, party, captors, indoors(game, prison), door)
        provide_vehicles(game, cast, door)

    def _steal_away(self, game: Game, runaways: Sequence[Id]) -> None:
        """The turns before the alert, in which the player has nobody to move."""
        world, turns = game.world, 1
        while not forces.alerted(game, turns, "our"):
            turns += 1
        for figure in runaways:
            path = route(world, game.rules.prices, figure, self.exits(game.state)) or []
            walked = path[:-1][: turns * forces.tables().head_start]
            if stop := next(filter(world.vacant, reversed(walked)), None):
                for cell in walked:
                    world.open_door(cell)
                world.move(figure, stop)
                world.bodies[figure].facing = self.heading

    def exits(self, state: State) -> Sequence[Cell]:
        return _edge(state, self.heading)


def _edge(state: State, direction: int) -> list[Cell]:
    (dx, dy), bounds = COMPASS[direction], state.world.level.bounds
    return [(x, y) for x, y in edge_cells(state.world) if (x + dx, y + dy) not in bounds]
