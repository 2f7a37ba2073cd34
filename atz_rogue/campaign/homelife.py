"""Where the safehouse, the rival bands, events and the chronicle join the campaign's flow.

Their modules are imported on use: a lone raid needs none, and a campaign's first encounter few.
"""

from copy import deepcopy

from atz_rogue.campaign.records import Aftermath, Finding
from atz_rogue.campaign.safehouse.records import Band
from atz_rogue.campaign.state import Campaign
from atz_rogue.engine.briefing import Briefing
from atz_rogue.engine.state import State
from atz_rogue.world.character import Character
lazy from atz_rogue.campaign.chronicle import annals
lazy from atz_rogue.campaign.events import choices, drawing
lazy from atz_rogue.campaign.rivals import bands, dealings
lazy from atz_rogue.campaign.safehouse import larder, sickbay
lazy from atz_rogue.content.food import food_table


def move_in(campaign: Campaign) -> None:
    campaign.supplies.food, campaign.home.settled = food_table().to_start, True


def break_camp(campaign: Campaign) -> None:
    """Unanswered events take their default. A ransom lapses: the party may be off to the rescue."""
    if campaign.home.pending:
        while campaign.home.pending:
            if choices.waiting(campaign)[1].who == "captive":
                campaign.home.pending.pop(0)
            else:
                choices.answer(campaign, choices.default(campaign))


def opponents(campaign: Campaign, briefing: Briefing) -> Band | None:
    """The band behind an encounter, if it has a gang in it."""
    if not (campaign.home.bands and briefing.has_gang):
        return None
    return bands.behind(campaign, briefing)


def leader(band: Band | None, briefing: Briefing) -> Character | None:
    """A copy of the band's leader, if they come to this encounter."""
    if band is None:
        return None
    return deepcopy(band.chief) if bands.led_in_person(briefing) else None


def set_out(campaign: Campaign, state: State, band: Band | None) -> None:
    home = campaign.home
    state.foraging, state.vacancies = home.settled, max(0, state.vacancies - len(home.sick))
    if home.settled and campaign.at_home:
        larder.send_foragers(campaign)
    if home.bands:
        dealings.send_out(campaign, state, band)


def come_home(campaign: Campaign, state: State, aftermath: Aftermath) -> None:
    if not campaign.home.settled:
        return
    dealings.reckon(campaign, state, aftermath)


def close_the_book(campaign: Campaign, findings: list[Finding]) -> None:
    """No time passes after the last encounter."""
    if campaign.home.settled:
        annals.close(campaign, campaign.date.slot, findings)


def quiet_cost(campaign: Campaign) -> int:
    """The food that it takes to let a date go by."""
    return larder.quiet_cost(campaign)


def may_lie_low(campaign: Campaign) -> bool:
    fed = campaign.home.settled and campaign.supplies.food >= quiet_cost(campaign)
    return fed and not campaign.star_is_held


def pass_time(campaign: Campaign, findings: list[Finding], quiet: bool = False) -> None:
    """The lull before the date that the calendar has just turned to. `findings` are of the one before."""
    if not campaign.home.settled:
        return
    if quiet:
        annals.note(campaign, "lay_low", number=larder.quiet_cost(campaign))
        for member in campaign.roster:
            member.resting = member.sheet.wounded = False
    larder.feed(campaign, quiet)
    sickbay.keep_watch(campaign, campaign.dice("cellar"))
    sickbay.admit(campaign, findings)
    if not campaign.home.fortunes:
        bands.introduce(campaign)
    annals.close(campaign, campaign.date.slot - 1, findings)
    if campaign.date.slot < campaign.dates[-1]:  # the last date has enough to do
        bands.stir(campaign, campaign.dice("rivals"))
        drawing.draw(campaign, campaign.dice("event"))


def share_duties(campaign: Campaign) -> None:
    """Once the wounded have been told to rest. Nobody is spared from a rescue, a defence or the last date."""
    urgent = campaign.trouble or campaign.captives or campaign.region.threat
    if campaign.home.settled and not urgent and campaign.date.slot < campaign.dates[-1]:
        larder.forage_by_default(campaign)
