"""Someone is waiting in a marked building, and will not be there for ever."""

from collections.abc import Sequence

from attrs import Factory, define

from atz_rogue.core.geometry import Cell, bearing, projected
from atz_rogue.engine.briefing import Objective
from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.events import Announced, Did, Stirred
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim, Cast, Guidance, Mission
from atz_rogue.engine.state import Role, State
from atz_rogue.procedures.missions import forces, pressure, staging
from atz_rogue.procedures.missions.raids import goal_size
from atz_rogue.world.character import Character
from atz_rogue.world.components import Id, Person, Side

_RACE_RANGE = 40


@define
class _Plea(Mission):
    refuge: int = 0
    found: list[Person] = Factory(list)
    too_late: bool = False

    def objective(self, state: State) -> Objective:
        self.refuge = staging.building_about(state, state.world.level.entry, forces.tables().errand_range)
        return Objective(1, (self.refuge,))

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        staging.arrive(game, party, cast)
        game.world.sites[self.refuge].entered = True  # they have kept it clear

    def door(self, state: State) -> Cell:
        return state.world.level.buildings[self.refuge].doors[0]

    def waiting(self) -> bool:
        return not (self.found or self.too_late)

    def lead_out(self, game: Game, actor: Id, people: Sequence[Character]) -> None:
        here = game.world.bodies[actor].cell
        self.found = forces.lend(game, people, [here], here)
        for figure in self.found:
            game.rules.admit(game, figure)

    def lose(self, game: Game, news: str) -> None:
        self.too_late, game.state.objective = True, Objective(0)
        game.state.errands.clear()
        game.emit(Announced(news))

    def progress(self, state: State) -> int:
        return bool(self.found)

    def saved(self, state: State) -> int:
        return sum(not forces.stopped(state, figure) for figure in self.found)

    def succeeded(self, state: State) -> bool:
        return self.saved(state) >= max(1, forces.half(self.found))

    def after_pursuit(self, state: State, succeeded: bool) -> bool:
        return self.succeeded(state)

    def status(self, state: State) -> Phrase:
        raise NotImplementedError

    def guidance(self, state: State) -> Guidance:
        if self.waiting():
            return Guidance(Aim.SEARCH, self.door(state), self.status(state))
        return Guidance(Aim.LEAVE, status=Phrase("mission.too_late") if self.too_late else None)


@define
class Save(_Plea):
    """The dead are at the door of some unarmed people. Gunfire draws them off it."""

    tag = "mission.save"
    besiegers: list[Id] = Factory(list)

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        super().lay_out(game, party, cast)
        briefing, door = game.state.briefing, self.door(game.state)
        count = forces.tables().besiegers[briefing.area] + briefing.extra
        self.besiegers = pressure.crowd(game, door, count, door)
        game.emit(Announced("besiegers", count=len(self.besiegers)))

    def turn_ends(self, game: Game) -> None:
        if not self.waiting():
            return
        if game.state.turn >= forces.tables().door_holds:
            self.lose(game, "broke_in")
        for zombie in filter(None, map(game.world.zombies.get, self.besiegers)):
            zombie.heard = zombie.heard or (self.door(game.state),)

    def searched(self, game: Game, actor: Id, building: int) -> None:
        people = forces.deal(game, goal_size(game.state.briefing))
        self.lead_out(
            game, actor, [Character(person.name, forces.tables().civilian_rep) for person in people]
        )
        game.emit(Announced("found_them", count=len(people)))

    def status(self, state: State) -> Phrase:
        return Phrase("mission.trapped", {"turns": forces.tables().door_holds + 1 - state.turn})


@define
class Recruit(_Plea):
    """A gang is after the same veteran, and has only to get indoors while none of the party is."""

    tag = "mission.recruit"
    rivals: list[Person] = Factory(list)

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        super().lay_out(game, party, cast)
        door, entry = self.door(game.state), game.world.level.entry
        gang = forces.muster(game, cast, forces.gang_size(game, len(party), forces.tables().guards_a_head))
        beyond = staging.open_ground(game, projected(door, bearing(entry, door), _RACE_RANGE))
        self.rivals = staging.bring_on(game, gang, Side.RAIDERS, beyond, door)
        game.emit(Stirred("race", (), forces.tables().race_from, len(gang), bearing(door, beyond[0])))

    def turn_ends(self, game: Game) -> None:
        state = game.state
        if self.too_late or state.turn < forces.tables().race_from:
            return
        sides = set(map(game.world.side_of, staging.inside(game, self.refuge)))
        if self.found:
            forces.track(game, self.rivals)
        elif Side.RAIDERS in sides and Side.PARTY not in sides:
            self.lose(game, "beaten_to_it")
        else:
            state.leads[Side.RAIDERS] = staging.indoors(game, self.refuge)[-1]

    def searched(self, game: Game, actor: Id, building: int) -> None:
        state, (veteran,) = game.state, forces.deal(game, 1)
        veteran.rep = max(veteran.rep, forces.tables().recruit_rep)
        self.lead_out(game, actor, [veteran])
        if stays := state.vacancies > 0:
            state.vacancies -= 1
            state.conduct[self.found[0]].role = Role.RECRUIT
        game.emit(Did(self.found[0], "joins_as_recruit" if stays else "will_settle"))

    def status(self, state: State) -> Phrase:
        return Phrase("mission.veteran")
