"""An Escape, played as the captives."""

from collections.abc import Sequence

from attrs import Factory, define

from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim, Cast, Guidance, Mission
from atz_rogue.engine.state import State
from atz_rogue.procedures.missions import forces
from atz_rogue.procedures.missions.staging import bring_on, central_building, indoors, occupy
from atz_rogue.procedures.missions.transport import provide_getaway
from atz_rogue.world.character import Character
from atz_rogue.world.components import Person, Side


@define
class Escape(Mission):
    tag = "mission.escape"
    prison: int = 0
    captives: list[Person] = Factory(list)
    asleep: list[Character] = Factory(list)  # the captors, until they are alerted
    captors: list[Person] = Factory(list)
    turns_out: int = 0

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        level = game.world.level
        self.prison = central_building(level)
        spots, door = occupy(game, self.prison), level.buildings[self.prison].doors[0]
        forces.arm(cast.captives)
        self.captives = bring_on(game, cast.captives, Side.PARTY, spots, door)
        forces.call_up(game, party, forces.count_rescuers(game, cast.captives, "our"), spots, door)
        heads = len(game.world.party())
        self.asleep = list(cast.gang) or forces.muster(
            game, cast, forces.count_captors(game, heads, "their"), party
        )
        provide_getaway(game, cast, door, sum(game.dice("getaway").roll(forces.tables().getaway_dice)))

    def turn_ends(self, game: Game) -> None:
        if self.asleep and (self.turns_out or self._broken_out(game.state)):
            self.turns_out += 1
            if forces.alerted(game, self.turns_out, "their"):
                self._turn_out(game)
        forces.track(game, self.captors)

    def _broken_out(self, state: State) -> bool:
        """Noise counts too, or the cell would be a safe place to shoot from (house rule)."""
        world = state.world
        outside = (world.level.building_at(world.bodies[f].cell) != self.prison for f in world.party())
        return bool(state.noises) or any(outside)

    def _turn_out(self, game: Game) -> None:
        door = game.world.level.buildings[self.prison].doors[0]
        back_rooms = indoors(game, self.prison)[::-1]  # or they would cut off anyone still at the door
        self.captors = bring_on(game, self.asleep, Side.RAIDERS, back_rooms, door)
        self.asleep = []
        game.state.errands.clear()
        for captor in self.captors:
            game.rules.admit(game, captor)

    def succeeded(self, state: State) -> bool:
        return forces.got_away(state, self.captives)

    def after_pursuit(self, state: State, succeeded: bool) -> bool:
        return self.succeeded(state)

    def guidance(self, state: State) -> Guidance:
        quiet = Phrase("mission.alert", {"die": forces.alert_target(self.turns_out + 1)})
        return Guidance(Aim.LEAVE, status=quiet if self.asleep else Phrase("mission.alerted"))
