"""Recover raids: a gang holds friends or kit in a marked building, and searching it gets them back."""

from collections.abc import Sequence

from attrs import Factory, define

from atz_rogue.engine.briefing import Objective
from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.events import Announced, Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim, Cast, Guidance, Mission
from atz_rogue.engine.state import Fate, State
from atz_rogue.procedures.missions.forces import gang_size, got_away, muster, tables
from atz_rogue.procedures.missions.staging import arrive, bring_on, central_building, indoors, register
from atz_rogue.world.character import Character, Weapon
from atz_rogue.world.components import Id, Person, Side


@define
class Rescue(Mission):
    tag = "mission.rescue"
    captives: list[Person] = Factory(list)
    kit: list[Weapon] = Factory(list)

    def objective(self, state: State) -> Objective:
        return Objective(1, (central_building(state.world.level),))

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        arrive(game, party, cast)
        self.captives = [register(game, captive, Side.PARTY, Fate.CAPTURED) for captive in cast.captives]
        self.kit = list(cast.kit)
        (hideout,) = game.state.objective.buildings
        game.world.sites[hideout].entered = True  # the gang has cleared it
        guards = muster(game, cast, gang_size(game, len(party), tables().guards_a_head))
        spots, door = indoors(game, hideout), game.world.level.buildings[hideout].doors[0]
        bring_on(game, guards, Side.RAIDERS, game.dice("cast").shuffled(spots), door)
        game.emit(Announced("guards", count=len(guards)))

    def searched(self, game: Game, actor: Id, building: int) -> None:
        world, here = game.world, game.world.bodies[actor].cell
        freed = [world.people[captive] for captive in self.captives]
        for figure in bring_on(game, freed, Side.PARTY, [here], here):
            game.rules.admit(game, figure)
            game.emit(Did(actor, "frees", figure))
        for weapon in self.kit:
            world.people[actor].receive(weapon)
            game.emit(Did(actor, "reclaims", weapon=weapon.id))
        self.kit = []

    def progress(self, state: State) -> int:
        return state.world.sites[state.objective.buildings[0]].searched

    def succeeded(self, state: State) -> bool:
        return self.after_pursuit(state, state.objective_met)

    def after_pursuit(self, state: State, succeeded: bool) -> bool:
        return succeeded and got_away(state, self.captives)

    def guidance(self, state: State) -> Guidance:
        if state.objective_met:
            return Guidance(Aim.LEAVE)
        hideout = state.world.level.buildings[state.objective.buildings[0]]
        return Guidance(Aim.SEARCH, hideout.doors[0], Phrase("mission.hideout"))


@define
class Reclaim(Rescue):
    tag = "mission.reclaim"
