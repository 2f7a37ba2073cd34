"""Encounters that are won by stopping particular people."""

from attrs import Factory, define

from atz_rogue.core.geometry import distance
from atz_rogue.engine.briefing import Objective
from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.events import Announced
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim, Guidance, Mission
from atz_rogue.engine.state import State
from atz_rogue.procedures.missions.forces import stopped
from atz_rogue.world.components import Id, Person


@define
class Contest(Mission):
    """Stop enough of the quarry before they get off the table."""

    quarry: list[Person] = Factory(list)
    enough: int = 0
    decided: bool = False

    def take_on(self, game: Game, quarry: list[Id], enough: int) -> None:
        self.quarry, self.enough = quarry, enough
        game.state.objective = Objective(enough)
        for figure in quarry:
            game.state.conduct[figure].engaged = True

    def progress(self, state: State) -> int:
        return sum(stopped(state, figure) for figure in self.quarry)

    def succeeded(self, state: State) -> bool:
        return self.progress(state) >= self.enough

    def after_pursuit(self, state: State, succeeded: bool) -> bool:
        return succeeded or self.succeeded(state)

    def at_large(self, state: State) -> list[Id]:
        return [f for f in self.quarry if f in state.world.bodies and not stopped(state, f)]

    def turn_ends(self, game: Game) -> None:
        if self.decided:
            return
        if self.succeeded(game.state):
            self.decide(game, "stopped_them")
        elif not self.at_large(game.state):
            self.lose(game, "lost_them")

    def decide(self, game: Game, news: str) -> None:
        self.decided = True
        game.state.errands.clear()
        game.emit(Announced(news))

    def lose(self, game: Game, news: str) -> None:
        """Nothing more is asked of the party, so nothing should hold it back from leaving."""
        game.state.objective = Objective(0)
        self.decide(game, news)

    def guidance(self, state: State) -> Guidance:
        world, at_large = state.world, self.at_large(state)
        if state.objective_met or not at_large or not world.party():
            return Guidance(Aim.LEAVE, status=None if self.succeeded(state) else Phrase("mission.too_late"))
        eye = world.bodies[world.party()[0]].cell
        trail = min((world.bodies[figure].cell for figure in at_large), key=lambda cell: distance(eye, cell))
        return Guidance(Aim.HUNT, trail, Phrase("mission.trail"))
