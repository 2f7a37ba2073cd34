"""The end of a turn, and the clock that stops an encounter going on for ever (house rule)."""

from attrs import define

from atz_rogue.engine.events import Announced
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Step
from atz_rogue.procedures.casualties import depart
from atz_rogue.procedures.flames import burn
from atz_rogue.procedures.noise import make_noise, reinforce
from atz_rogue.procedures.pacts import tempt_allies
lazy from atz_rogue.procedures.missions import pressure

_WARNING = 10  # turns before the horde
_TURNS_PER_EXTRA_DIE = 5


def _note_enemies(game: Game) -> None:
    """A meeting is settled at once, so any stranger still in sight is hostile."""
    for figure in game.world.known.in_sight:
        if figure in game.state.conduct:
            game.state.conduct[figure].engaged = True


@define
class EndTurn(Step):
    tag = "end_turn"

    def run(self, game: Game) -> None:
        state, clock = game.state, game.rules.clock
        state.mission.turn_ends(game)
        if state.briefing.prowlers or state.briefing.migration:
            pressure.turn_ends(game)
        _note_enemies(game)
        burn(game)
        reinforce(game)
        if state.turn >= clock and (leader := game.leader()) is not None:
            make_noise(game, leader, 1 + (state.turn - clock) // _TURNS_PER_EXTRA_DIE)
            reinforce(game, "horde")
        state.turn += 1
        if state.turn in (clock - _WARNING, clock):
            state.errands.clear()  # news that should stop a journey
        if state.turn == clock - _WARNING:
            game.emit(Announced("horde_soon", count=_WARNING))
        elif state.turn == clock:
            game.emit(Announced("horde"))
        elif state.turn >= 2 * clock:
            game.emit(Announced("time_up"))
            for figure in game.world.party():
                if figure in game.world.bodies and game.rules.takes_orders(game, figure):
                    depart(game, figure)
        tempt_allies(game)
