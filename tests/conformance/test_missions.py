"""Every kind of encounter, with any pursuit that follows it, can be played, told and saved throughout."""

import re

import pytest

from atz_rogue.bots import BOTS
from atz_rogue.bots.pursuing import pursuit_choice
from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import new_raid
from atz_rogue.content.setting import Area
from atz_rogue.engine.briefing import RAIDS, Goal
from atz_rogue.engine.decisions import OrderDecision
from atz_rogue.engine.seat import Seat
from atz_rogue.storage.snapshot import checksum
from atz_rogue.ui.camp.report import report
from atz_rogue.ui.encounter.narration import Narrator
from atz_rogue.ui.encounter.words import Words
from atz_rogue.ui.keymap import load_keymap
from tests.campaign.raids import reloaded
from tests.conformance.test_play import assert_sound

KEYMAP = load_keymap()


def fight(campaign, game, bot, reloading, journal):
    narrator = Narrator(seat := Seat(game), Words(seat, KEYMAP), journal)
    while not game.over:
        if game.decision and reloading:
            game = flow.resume(campaign := reloaded(campaign))
            assert game.run() == []
            narrator = Narrator(seat := Seat(game), Words(seat, KEYMAP), journal)
        elif isinstance(game.decision, OrderDecision):
            assert_sound(game)
        events = game.submit(bot.answer(seat)) if game.decision else game.advance()
        narrator.tell(events, game.state.turn)
        bot.notice(events)
    flow.leave_table(campaign)
    return campaign


def played(campaign, bot, reloading):
    journal, game = [], flow.begin(campaign, campaign.one_off)
    while campaign.encounter:
        if game:
            campaign, game = fight(campaign, game, bot, reloading, journal), None
        else:
            campaign = reloaded(campaign) if reloading else campaign
            game = flow.pursue(campaign, pursuit_choice(bot, campaign.chase))
    assert all(re.fullmatch(r'["A-Z0-9][^{}|]*[.!"]', entry.text) for entry in journal)
    return checksum(reloaded(campaign)), journal, report(campaign, "")


@pytest.mark.parametrize("bot", ["random", "careful"])
@pytest.mark.parametrize("goal", [goal for goal in Goal if goal not in RAIDS])
def test_a_mission_reloaded_at_every_decision_ends_like_its_twin(rules, goal, bot):
    first, twin = (
        played(new_raid(f"{bot}/{goal}", rules, Area.RURAL, goal=goal), BOTS[bot](goal), reloading)
        for reloading in (False, True)
    )
    assert first == twin
