"""Victory points."""

from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Role, State
from atz_rogue.rulesets.outbreak.state import OutbreakState, kind_of, outbreak
from atz_rogue.rulesets.outbreak.tables import tables
from atz_rogue.world.components import Id, Side


def victory_points(state: State) -> int:
    """A mission with nothing to count, such as getting away, scores only once it is over."""
    assert isinstance(state.rules, OutbreakState)
    counted = state.objective.needed > 0 and state.objective_met
    done = counted if state.agenda else state.mission.succeeded(state)
    return state.rules.score + done * tables().victory.mission


def score_survivor(game: Game, person: Id) -> None:
    if game.world.side_of(person) is not Side.PARTY:
        outbreak(game).score += tables().victory.survivor


def score_death(game: Game, figure: Id, killer: Id | None) -> None:
    """A zombie scores unless a stranger destroyed it, and a person only if one of the party killed them."""
    role = game.state.conduct[killer].role if killer in game.state.conduct else None
    if role is Role.STRANGER:
        return
    if figure in game.world.zombies:
        outbreak(game).score += kind_of(game, figure).victory
    elif role is not None:
        score_survivor(game, figure)
