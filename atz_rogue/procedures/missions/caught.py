"""A Pursuit that has ended on the table: the runners in the middle, and the chasers closing in."""

from collections.abc import Sequence

from attrs import Factory, define

from atz_rogue.core.geometry import projected
from atz_rogue.engine.events import Stirred
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim, Cast, Guidance, Mission
from atz_rogue.engine.state import Fate, State
from atz_rogue.procedures.missions import forces
from atz_rogue.procedures.missions.contest import Contest
from atz_rogue.procedures.missions.staging import bring_on, open_ground, register
from atz_rogue.procedures.missions.transport import count_vehicles, drive_in, provide_vehicles
from atz_rogue.world.character import Character
from atz_rogue.world.components import Id, Person, Side


def _deploy(game: Game, sides: dict[Side, Sequence[Character]], cast: Cast) -> tuple[list[Id], list[Id]]:
    """`sides` gives the runners and then the chasers. Until they meet, nobody is on the table."""
    (running, runners), (chasing, chasers) = sides.items()
    if cast.approach is None:
        away = {side: [register(game, person, side, Fate.LEFT) for person in sides[side]] for side in sides}
        rides = count_vehicles(game, cast, len(away[Side.PARTY])) > 0
        for figure in away[Side.PARTY]:
            game.state.conduct[figure].drove_off = rides
        return away[running], away[chasing]
    middle = open_ground(game, game.world.level.bounds.centre)
    behind = open_ground(game, projected(middle[0], cast.approach, forces.tables().chasers_range))
    placed = (
        bring_on(game, runners, running, middle, behind[0]),
        bring_on(game, chasers, chasing, behind, middle[0]),
    )
    if running is Side.PARTY:
        drive_in(game, provide_vehicles(game, cast, middle[0]))
    else:
        provide_vehicles(game, cast, behind[0])
    return placed


@define
class Flee(Mission):
    tag = "mission.flee"
    runners: list[Person] = Factory(list)
    chasers: list[Person] = Factory(list)

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        gang = forces.muster(game, cast, len(party) + game.dice("forces").half_d6(), party)
        self.runners, self.chasers = _deploy(game, {Side.PARTY: party, Side.RAIDERS: gang}, cast)
        self.turn_ends(game)
        if cast.approach is not None:
            game.emit(Stirred("chasers", (), 0, len(gang), cast.approach))

    def turn_ends(self, game: Game) -> None:
        forces.track(game, self.chasers)

    def succeeded(self, state: State) -> bool:
        return forces.got_away(state, self.runners)

    def after_pursuit(self, state: State, succeeded: bool) -> bool:
        return self.succeeded(state)

    def guidance(self, state: State) -> Guidance:
        return Guidance(Aim.LEAVE)


@define
class Chase(Contest):
    tag = "mission.chase"

    def lay_out(self, game: Game, party: Sequence[Character], cast: Cast) -> None:
        gang = forces.muster(game, cast, max(1, len(party) + 1 - game.dice("forces").half_d6()), party)
        runners, _ = _deploy(game, {Side.RAIDERS: gang, Side.PARTY: party}, cast)
        self.take_on(game, runners, forces.half(runners))
