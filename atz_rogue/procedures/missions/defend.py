"""Defending against a raid: the party holds a building, and raiders come for what is in it."""

from collections.abc import Sequence

from attrs import Factory, define

from atz_rogue.core.geometry import Cell, projected
from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.events import Stirred
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim, Cast, Guidance
from atz_rogue.engine.state import Fate, Stance, State
from atz_rogue.procedures.missions.contest import Contest
from atz_rogue.procedures.missions.forces import gang_size, half, muster, stopped, tables
from atz_rogue.procedures.missions.staging import bring_on, central_building, occupy, open_ground
from atz_rogue.procedures.missions.transport import provide_vehicles
from atz_rogue.world.character import Character
from atz_rogue.world.components import Person, Side


@define
class Defend(Contest):
    tag = "mission.defend"
    home: int = 0
    stores: Cell = (0, 0)
    broken: list[Person] = Factory(list)  # raiders who have given up, or lost their nerve
    sacked: bool = False

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        level = game.world.level
        self.home = central_building(level)
        spots, door = occupy(game, self.home), level.buildings[self.home].doors[0]
        self.stores = spots[0]
        bring_on(game, party, Side.PARTY, spots, door)
        provide_vehicles(game, cast, door)
        raiders = muster(game, cast, gang_size(game, len(party), tables().raiders_a_head))
        direction = game.dice("forces").die(8) - 1
        start = open_ground(game, projected(door, direction, tables().raiders_range))
        self.take_on(game, bring_on(game, raiders, Side.RAIDERS, start, door), len(raiders))
        game.state.leads[Side.RAIDERS] = self.stores
        game.emit(Stirred("raiders", (), 0, len(raiders), direction))

    def progress(self, state: State) -> int:
        gone = (f for f in self.quarry if state.conduct[f].fate is not Fate.PRESENT or stopped(state, f))
        return 0 if self.sacked else len({*gone, *self.broken})

    def holds_field(self, state: State) -> bool:
        return self.succeeded(state)

    def after_pursuit(self, state: State, succeeded: bool) -> bool:
        """Running down half of them wins the stores back."""
        return succeeded or sum(stopped(state, raider) for raider in self.quarry) >= half(self.quarry)

    def turn_ends(self, game: Game) -> None:
        state, world = game.state, game.world
        if self.decided:
            return
        raiders = self.at_large(state)
        self.broken = [
            f
            for f in raiders
            if state.orders[f].stance is Stance.FALL_BACK or not game.rules.takes_orders(game, f)
        ]
        inside = [f for f in world.living() if world.level.building_at(world.bodies[f].cell) == self.home]
        held = any(world.side_of(f) is Side.PARTY and game.rules.takes_orders(game, f) for f in inside)
        if self.succeeded(state):
            self.broken = raiders
            self.decide(game, "beaten_off")
        elif not held and any(f in raiders and f not in self.broken for f in inside):
            self.sacked = True
            self.lose(game, "sacked")
        else:
            state.leads[Side.RAIDERS] = self.stores
        if self.decided:
            for raider in raiders:
                state.orders[raider].stance = Stance.FALL_BACK

    def guidance(self, state: State) -> Guidance:
        if state.objective_met:
            return Guidance(Aim.LEAVE, status=Phrase("mission.too_late") if self.sacked else None)
        return Guidance(Aim.HOLD, self.stores, Phrase("mission.stores"))
