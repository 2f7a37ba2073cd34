"""Loot and destroy raids."""

from collections.abc import Sequence
from functools import cache

from attrs import define

from atz_rogue.content.files import load, require_all
from atz_rogue.content.setting import Area
from atz_rogue.content.sites import Loot, building_row, loot
from atz_rogue.engine.briefing import RAIDS, Briefing, Goal, Objective
from atz_rogue.engine.events import Announced, Found
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim, Cast, Guidance, Mission
from atz_rogue.engine.state import State
from atz_rogue.procedures.missions.staging import arrive, bring_on, open_ground
from atz_rogue.world.character import Character
from atz_rogue.world.components import Id, Side

_STEP = "step"
_SIZED = (*RAIDS, Goal.SECURE, Goal.SIEGE, Goal.SAVE, Goal.CURE, Goal.BATTLE)


@cache
def goal_sizes() -> dict[Goal, dict[str, int]]:
    file = "common/objectives.toml"
    sizes = load(file, dict[Goal, dict[str, int]])
    require_all(file, _SIZED, sizes, "goal")
    for goal, by_area in sizes.items():
        require_all(file, Area, (*(area for area in by_area if by_area[area] > 0),), f"a {goal} size for")
    return sizes


def goal_size(briefing: Briefing) -> int:
    """How many the objective asks for, or 0 for one that is settled on the table."""
    sizes = goal_sizes().get(briefing.goal)
    return sizes[briefing.area] + sizes.get(_STEP, 0) * briefing.extra if sizes else 0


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
        return Objective(goal_size(state.briefing))

    def progress(self, state: State) -> int:
        return state.kills

    def guidance(self, state: State) -> Guidance:
        return Guidance(Aim.CULL)


@define
class Scavenge(_Raid):
    tag = "mission.scavenge"
    picked_clean: int = 0  # on earlier visits

    def objective(self, state: State) -> Objective:
        sites = state.world.sites
        self.picked_clean = sum(site.searched for site in sites)
        return Objective(min(goal_size(state.briefing), len(sites) - self.picked_clean))

    def progress(self, state: State) -> int:
        sites = state.world.sites
        return (
            sum(sites[index].searched for index in state.objective.buildings or range(len(sites)))
            - self.picked_clean
        )

    def guidance(self, state: State) -> Guidance:
        return Guidance(Aim.SEARCH)


@define
class Medicine(Scavenge):
    tag = "mission.medicine"

    def objective(self, state: State) -> Objective:
        level = state.world.level
        needed = min(goal_size(state.briefing), len(level.buildings))

        def promise(index: int) -> tuple[bool, int]:
            row = building_row(loot().buildings, level.buildings[index].type, level.area)
            return not state.world.sites[index].searched, row.get(Loot.MEDICAL, -9)

        shuffled = state.streams.fixed("objective").shuffled(range(len(level.buildings)))
        return Objective(needed, tuple(sorted(shuffled, key=promise)[::-1][:needed]))

    def searched(self, game: Game, actor: Id, building: int) -> None:
        game.state.haul.medical += 1
        game.emit(Found(actor, "cache"))
