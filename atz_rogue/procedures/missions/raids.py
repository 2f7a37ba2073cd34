"""Loot and destroy raids."""

from collections.abc import Sequence
from functools import cache

from attrs import define

from atz_rogue.content.files import load, require_all
from atz_rogue.content.setting import Area
from atz_rogue.content.sites import Loot, building_row, loot
from atz_rogue.engine.briefing import RAIDS, Goal, Objective
from atz_rogue.engine.events import Announced, Found
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim, Cast, Guidance, Mission
from atz_rogue.engine.state import State
from atz_rogue.procedures.missions.staging import arrive, bring_on, open_ground
from atz_rogue.world.character import Character
from atz_rogue.world.components import Id, Side


@cache
def goal_sizes() -> dict[Goal, dict[Area, int]]:
    file = "common/objectives.toml"
    sizes = load(file, dict[Goal, dict[Area, int]])
    require_all(file, RAIDS, sizes, "goal")
    for goal, by_area in sizes.items():
        require_all(file, Area, (*(area for area in by_area if by_area[area] > 0),), f"a {goal} size for")
    return sizes


def _size(state: State) -> int:
    return goal_sizes()[state.briefing.goal][state.briefing.area]


class _Raid(Mission):
    __slots__ = ()

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        arrive(game, party, cast)
        if cast.gang:
            level = game.world.level
            bring_on(game, cast.gang, Side.RAIDERS, open_ground(game, level.bounds.centre), level.entry)
            game.emit(Announced("gang_about", count=len(cast.gang)))


@define
class Cull(_Raid):
    tag = "mission.cull"

    def objective(self, state: State) -> Objective:
        return Objective(_size(state))

    def progress(self, state: State) -> int:
        return state.kills

    def guidance(self, state: State) -> Guidance:
        return Guidance(Aim.CULL)


@define
class Scavenge(_Raid):
    tag = "mission.scavenge"

    def objective(self, state: State) -> Objective:
        return Objective(min(_size(state), len(state.world.level.buildings)))

    def progress(self, state: State) -> int:
        sites = state.world.sites
        return sum(sites[index].searched for index in state.objective.buildings or range(len(sites)))

    def guidance(self, state: State) -> Guidance:
        return Guidance(Aim.SEARCH)


@define
class Medicine(Scavenge):
    tag = "mission.medicine"

    def objective(self, state: State) -> Objective:
        level, needed = state.world.level, super().objective(state).needed

        def promise(index: int) -> int:
            row = building_row(loot().buildings, level.buildings[index].type, level.area)
            return row.get(Loot.MEDICAL, -9)

        shuffled = state.streams.fixed("objective").shuffled(range(len(level.buildings)))
        return Objective(needed, tuple(sorted(shuffled, key=promise)[::-1][:needed]))

    def searched(self, game: Game, actor: Id, building: int) -> None:
        game.state.haul.medical += 1
        game.emit(Found(actor, "cache"))
