"""Taking a loaded campaign further, from whatever stage it is at."""

from itertools import islice

from atz_rogue.bots import BOTS
from atz_rogue.bots.bot import play
from atz_rogue.bots.pursuing import pursuit_choice
from atz_rogue.campaign import flow, kit
from atz_rogue.campaign.state import Stage
from atz_rogue.engine.seat import Seat
from atz_rogue.ui.camp.report import raid_report, report


def play_on(campaign, bot="careful", steps=None):
    """To the end of one more aftermath, or for this many steps of a table. Gives the reports."""
    player, reports = BOTS[bot](campaign.seed), []
    while campaign.stage is not Stage.ENDED and not reports:
        if campaign.stage is Stage.CAMP:
            kit.share_out(campaign)
            flow.begin(campaign, player.choose_raid(flow.offers(campaign), len(campaign.roster)))
        elif campaign.stage is Stage.ENCOUNTER:
            game = flow.resume(campaign)
            for _ in islice(play(Seat(game), BOTS[bot](campaign.seed)), steps):
                pass
            if not game.over:
                return reports
            flow.leave_table(campaign)
        elif campaign.stage is Stage.PURSUIT:
            flow.pursue(campaign, pursuit_choice(player, campaign.chase))
        else:
            reports.append(raid_report(campaign, "name"))
            flow.return_to_camp(campaign)
    return reports + ([report(campaign, "name")] if campaign.ending else [])
