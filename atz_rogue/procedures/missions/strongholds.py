"""Missions that are won by standing in one building: securing it, a siege, and the last battle."""

from collections.abc import Sequence

from attrs import define

from atz_rogue.core.geometry import Cell, bearing
from atz_rogue.engine.briefing import Objective, Winner
from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.events import Announced, Stirred
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim, Cast, Guidance, Mission
from atz_rogue.engine.state import State
from atz_rogue.procedures import army
from atz_rogue.procedures.missions import forces, pressure, staging
from atz_rogue.procedures.missions.raids import goal_size
from atz_rogue.procedures.missions.transport import provide_vehicles
from atz_rogue.world.character import Character
from atz_rogue.world.components import Side

_SIEGE_RANGE = 20
_WELL_INSIDE = 20  # places from the door
_ASSAULT_EVERY = 4  # turns


def _wave_dice(state: State) -> int:
    return forces.tables().wave_dice[state.briefing.area] + state.briefing.extra


def _holders(game: Game, building: int) -> tuple[int, int]:
    """How many of the party are on its ground floor, and how many enemies. A roof holds nothing."""
    sides = [game.world.side_of(figure) for figure in staging.inside(game, building)]
    return sides.count(Side.PARTY), len(sides) - sides.count(Side.PARTY)


@define
class Secure(Mission):
    """The hammering draws the dead, and a turn counts only if the party outnumbers whatever is indoors."""

    tag = "mission.secure"
    post: Cell | None = None  # where the work began
    held: int = 0

    def objective(self, state: State) -> Objective:
        strongpoint = staging.building_about(state, state.world.level.entry, forces.tables().errand_range)
        return Objective(goal_size(state.briefing), (strongpoint,))

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        staging.arrive(game, party, cast)

    def wave_dice(self, state: State) -> int:
        return _wave_dice(state)

    def turn_ends(self, game: Game) -> None:
        state = game.state
        (strongpoint,) = state.objective.buildings
        ours, theirs = _holders(game, strongpoint)
        if self.post is None and ours > theirs:
            self.post = staging.indoors(game, strongpoint)[:_WELL_INSIDE][-1]
            game.emit(Announced("fortify", count=state.objective.needed))
        if self.post is None or state.objective_met:
            return
        self.held += ours > theirs
        if state.objective_met:
            game.emit(Announced("fortified"))
        elif ours:
            pressure.wave(game, self.post, self.wave_dice(state))

    def progress(self, state: State) -> int:
        return self.held

    def guidance(self, state: State) -> Guidance:
        if state.objective_met:
            return Guidance(Aim.LEAVE)
        if self.post:
            return Guidance(Aim.HOLD, self.post, Phrase("mission.hold"))
        strongpoint = state.world.level.buildings[state.objective.buildings[0]]
        return Guidance(Aim.SEARCH, strongpoint.doors[0], Phrase("mission.strongpoint"))


@define
class Battle(Secure):
    """Against a warlord's guard if the living won the war, and the legion of the dead if they lost it."""

    tag = "mission.battle"

    def objective(self, state: State) -> Objective:
        return Objective(goal_size(state.briefing), (staging.central_building(state.world.level),))

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        super().lay_out(game, party, cast)
        (citadel,), table = game.state.objective.buildings, forces.tables()
        door = game.world.level.buildings[citadel].doors[0]
        if game.state.briefing.winner is Winner.DEAD:
            legion = pressure.crowd(game, door, 2 * table.legion_dice, door)
            game.emit(Announced("legion", count=len(legion)))
            return
        guard = forces.muster(game, cast, forces.gang_size(game, len(party), table.garrison_a_head))
        army.equip(guard)
        game.world.sites[citadel].entered = True
        rooms = game.dice("cast").shuffled(staging.indoors(game, citadel))
        staging.bring_on(game, guard[::2], Side.RAIDERS, rooms, door)
        staging.bring_on(game, guard[1::2], Side.RAIDERS, staging.open_ground(game, door), door)
        game.emit(Announced("warlord", count=len(guard)))

    def holds_field(self, state: State) -> bool:
        return self.succeeded(state)

    def wave_dice(self, state: State) -> int:
        return forces.tables().legion_dice if state.briefing.winner is Winner.DEAD else _wave_dice(state)


@define
class Siege(Mission):
    """Crowd after crowd comes from one side, until enough have been destroyed."""

    tag = "mission.siege"
    home: int = 0
    post: Cell = (0, 0)
    overrun: bool = False
    broken: bool = False

    def objective(self, state: State) -> Objective:
        return Objective(goal_size(state.briefing))

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        level = game.world.level
        self.home = staging.central_building(level)
        spots, door = staging.occupy(game, self.home), level.buildings[self.home].doors[0]
        self.post = spots[0]
        staging.bring_on(game, party, Side.PARTY, spots, door)
        provide_vehicles(game, cast, door)
        self._assault(game)

    def _assault(self, game: Game) -> None:
        start = pressure.source(game, self.post, _SIEGE_RANGE)
        horde = pressure.crowd(game, start, 1 + _wave_dice(game.state), self.post)
        game.emit(Stirred("assault", (), 0, len(horde), bearing(self.post, start)))

    def turn_ends(self, game: Game) -> None:
        state = game.state
        if self.overrun or self.broken:
            return
        ours, theirs = _holders(game, self.home)
        if state.objective_met:
            self.broken = True
        elif theirs and not ours:
            self.overrun, state.objective = True, Objective(0)
            game.emit(Announced("overrun"))
        else:
            for zombie in game.world.zombies.values():
                zombie.heard = (self.post,)
            if not state.turn % _ASSAULT_EVERY:
                self._assault(game)

    def progress(self, state: State) -> int:
        """One that is down for good need not be finished off first."""
        if self.broken:
            return state.objective.needed
        return state.kills + sum(map(state.world.beaten, state.world.zombies))

    def holds_field(self, state: State) -> bool:
        return self.succeeded(state)

    def succeeded(self, state: State) -> bool:
        return state.objective_met and not self.overrun

    def guidance(self, state: State) -> Guidance:
        if state.objective_met:
            return Guidance(Aim.LEAVE, status=Phrase("mission.too_late") if self.overrun else None)
        return Guidance(Aim.HOLD, self.post, Phrase("mission.hold"))
