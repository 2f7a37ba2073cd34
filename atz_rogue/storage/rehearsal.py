"""Only a rule set knows what its steps and state may hold, so it tries them on a copy of a save."""

from atz_rogue.campaign import flow
from atz_rogue.campaign.state import Campaign, Stage
from atz_rogue.core.errors import UserError
from atz_rogue.engine.game import Game
from atz_rogue.engine.view import view_of

_MOST_STEPS = 300  # a turn without a horde takes far fewer, and a horde's would make loading slow


class UnplayableError(UserError):
    """Either the state is one that play never gives, or the game has a fault of its own."""


def _play_out_the_turn(game: Game) -> None:
    """Every step that was waiting is run, or else the encounter ends."""
    turn = game.state.turn
    view_of(game)
    for _ in range(_MOST_STEPS):
        if game.over or (game.decision and game.state.turn != turn):
            break
        if game.decision:
            game.submit(game.decision.default)
        else:
            game.advance()
    view_of(game)


def rehearse(copy: Campaign, source: object) -> None:
    try:
        if copy.stage is Stage.ENCOUNTER:
            _play_out_the_turn(game := flow.resume(copy))
            if game.over:
                flow.leave_table(copy)
        elif copy.chase:
            from atz_rogue.campaign.chase import options

            flow.pursue(copy, options(copy.chase)[0])
        elif copy.stage is Stage.CAMP:
            flow.offers(copy)
    except UserError:
        raise
    except Exception as error:
        raise UnplayableError(f"{source}: impossible state: the game cannot go on from it") from error
