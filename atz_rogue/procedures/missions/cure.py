"""The hunt for the Cure: each building gives up the address of the next, and sets off an alarm."""

from collections.abc import Sequence

from attrs import Factory, define

from atz_rogue.engine.briefing import Objective
from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.events import Announced
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim, Cast, Guidance, Mission
from atz_rogue.engine.state import State
from atz_rogue.procedures.missions import forces, staging
from atz_rogue.procedures.missions.raids import goal_size
from atz_rogue.procedures.noise import make_noise
from atz_rogue.world.character import Character
from atz_rogue.world.components import Id

_LEG = 20  # inches from one building to the next


@define
class Cure(Mission):
    tag = "mission.cure"
    trail: list[int] = Factory(list)  # the buildings searched so far

    def objective(self, state: State) -> Objective:
        level = state.world.level
        needed = min(goal_size(state.briefing), len(staging.buildings_by_range(level, level.entry)))
        return Objective(needed, (staging.building_about(state, level.entry, _LEG),))

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        staging.arrive(game, party, cast)

    def searched(self, game: Game, actor: Id, building: int) -> None:
        state, world = game.state, game.world
        self.trail.append(building)
        if state.objective_met:
            state.haul.cure += (doses := game.dice("cure").half_d6())
            game.emit(Announced("the_cure", count=doses))
            return
        following = staging.building_about(state, world.bodies[actor].cell, _LEG, self.trail)
        state.objective = Objective(state.objective.needed, (following,))
        world.sites[following].searched = False
        world.known.outline(world.level, following)
        game.emit(Announced("next_clue"))
        make_noise(game, actor, forces.tables().alarm_dice + state.briefing.extra)

    def progress(self, state: State) -> int:
        return len(self.trail)

    def guidance(self, state: State) -> Guidance:
        if state.objective_met:
            return Guidance(Aim.LEAVE)
        door = state.world.level.buildings[state.objective.buildings[0]].doors[0]
        return Guidance(Aim.SEARCH, door, Phrase("mission.clue"))
