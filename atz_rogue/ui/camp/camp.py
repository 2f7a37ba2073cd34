"""The camp between raids."""

from collections.abc import Callable, Sequence
from functools import partial

from atz_rogue.campaign import flow, homelife, kit
from atz_rogue.campaign.state import Campaign
from atz_rogue.engine.briefing import Briefing
from atz_rogue.ui.camp.annals import browse
from atz_rogue.ui.camp.duties import choose_who_goes, lie_low
from atz_rogue.ui.camp.incidents import attend
from atz_rogue.ui.camp.offers import offer_rows
from atz_rogue.ui.camp.outfitting import Outfitter
from atz_rogue.ui.camp.overview import draw_camp
from atz_rogue.ui.camp.pickers import pick, pick_rules, pick_vehicle, vehicle_name
from atz_rogue.ui.camp.region_map import draw_region
from atz_rogue.ui.camp.selector import Selector
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.words import say
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.settings.screen import show_settings
from atz_rogue.ui.widgets import Row

_CHORES = ("decide", "share", "kit", "rest", "vehicle", "rules", "skip", "chronicle", "settings", "quit")


def camp(display: Display, campaign: Campaign, changed: Callable[[], None]) -> Briefing | None:
    """The raid that the player sets out on, or None to save and quit. `changed` follows each change."""
    display.ruleset = campaign.ruleset
    attend(display, campaign, changed)
    offers, index = flow.offers(campaign), 0
    about = f"{say('camp.about')}\n\n{say('region.about')}"
    while True:
        chores = [chore for chore in _CHORES if chore != "decide" or campaign.home.pending]
        rows = offer_rows(campaign, offers) + [_chore_row(campaign, chore) for chore in chores]
        selector = Selector(display, rows, index, len(offers))
        index = selector.run(partial(_draw, campaign, selector, rows, offers), about)
        if index < len(offers):
            return offers[index]
        chore = chores[index - len(offers)]
        if chore == "quit":
            return None
        if chore == "decide" or (chore == "skip" and lie_low(display, campaign, changed)):
            attend(display, campaign, changed)
            offers, index = flow.offers(campaign), 0
        else:
            _do_chore(display, campaign, changed, chore)


def _chore_row(campaign: Campaign, chore: str) -> Row:
    does = say(f"chore.{chore}.does", food=homelife.quiet_cost(campaign))
    return Row(say(f"chore.{chore}.name"), key=f"camp.{chore}", detail=does)


def _draw(
    campaign: Campaign, selector: Selector, rows: Sequence[Row], offers: Sequence[Briefing], canvas: Canvas
) -> None:
    """The region while a mission is selected, and the safehouse while a chore is."""
    if selector.selected < len(offers):
        draw_region(campaign, selector, rows, offers, canvas)
    else:
        draw_camp(campaign, selector, rows, len(offers), canvas)


def _do_chore(display: Display, campaign: Campaign, changed: Callable[[], None], chore: str) -> None:
    title = say(f"chore.{chore}.name")
    match chore:
        case "share":
            kit.share_out(campaign)
            changed()
        case "kit":
            Outfitter(display, campaign, changed).run(title)
        case "rest":
            choose_who_goes(display, campaign, changed, title)
        case "vehicle":
            _choose_transport(display, campaign, changed, title)
        case "rules":
            campaign.ruleset = display.ruleset = pick_rules(display, campaign.ruleset)
            changed()
        case "chronicle":
            browse(display, campaign)
        case "settings":
            show_settings(display, skyline)


def _choose_transport(display: Display, campaign: Campaign, changed: Callable[[], None], title: str) -> None:
    chosen = None
    while True:
        lacking = "no_spare" if not campaign.supplies.vehicles else "" if campaign.vehicle else "walking"
        taken = say("vehicle.yes" if campaign.takes_spare else "vehicle.no")
        rows = {
            "drive": Row(say("vehicle.drive"), [vehicle_name(campaign.vehicle)], detail=say("vehicle.intro")),
            "spare": Row(
                say("vehicle.spare"),
                [taken],
                "",
                lacking and say(f"vehicle.{lacking}"),
                say("vehicle.spare_does"),
            ),
        }
        if not (chosen := pick(display, title, rows, chosen, about=explain("transport"))):
            return
        if chosen == "drive":
            campaign.vehicle = pick_vehicle(display, campaign.vehicle)
        else:
            campaign.takes_spare = not campaign.takes_spare
        changed()
