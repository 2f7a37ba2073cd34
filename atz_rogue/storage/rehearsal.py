"""Only a rule set knows what its steps and state may hold, so it tries them on a copy of a save."""

from typing import Any

from atz_rogue.campaign import flow
from atz_rogue.campaign.state import Campaign, Stage
from atz_rogue.core.errors import UserError
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import State
from atz_rogue.engine.view import view_of
from atz_rogue.rulesets import ruleset
from atz_rogue.storage.codec import converter
lazy from atz_rogue.campaign.chase import options

_MOST_STEPS = 300  # a turn without a horde takes far fewer, and a horde's would make loading slow


class UnplayableError(UserError):
    """Either the state is one that play never gives, or the game has a fault of its own."""


def _play_out_the_turn(game: Game) -> None:
    """Every step that was waiting is run, or else the encounter ends."""
    turn, mission = game.state.turn, game.state.mission
    view_of(game)
    for reckoning in (mission.succeeded, mission.holds_field, mission.saved):  # otherwise left to the end
        reckoning(game.state)
    for _ in range(_MOST_STEPS):
        if game.over or (game.decision and game.state.turn != turn):
            break
        if game.decision:
            game.submit(game.decision.default)
        else:
            game.advance()
    view_of(game)


def _go_on_between_tables(copy: Campaign) -> None:
    if copy.stage is Stage.ENCOUNTER:
        flow.leave_table(copy)
    elif copy.chase:
        flow.pursue(copy, options(copy.chase)[0])


def rehearse(campaign: Campaign, raw: Any, source: object) -> None:
    """`raw` is what `campaign` was read from. Only what will be changed is read from it again."""
    try:
        if campaign.stage is Stage.CAMP:
            flow.offers(campaign)
        elif campaign.stage is Stage.ENCOUNTER and campaign.encounter and campaign.encounter.agenda:
            state = converter().structure(raw["encounter"], State)
            _play_out_the_turn(Game(state, ruleset(state.ruleset)))
        elif campaign.encounter:
            _go_on_between_tables(converter().structure(raw, Campaign))
    except UserError:
        raise
    except Exception as error:
        raise UnplayableError(f"{source}: impossible state: the game cannot go on from it") from error
