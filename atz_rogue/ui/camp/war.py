"""The war for the region, in words."""

from atz_rogue.campaign import war
from atz_rogue.campaign.region_tables import region_tables
from atz_rogue.campaign.state import Campaign
from atz_rogue.ui import palette
from atz_rogue.ui.camp.words import say
from atz_rogue.ui.text import Run

_FAIR_CHANCE, _SOME_CHANCE = 0.5, 0.2


def tide(campaign: Campaign) -> list[Run]:
    """The shift to Who Wins and the odds that it gives, or how the roll fell."""
    if campaign.war:
        return [(say(f"region.{campaign.war.winner}"), palette.ACCENT)]
    shift = war.modifier(campaign)
    chance = war.chance(shift)
    colour = (
        palette.GOOD if chance >= _FAIR_CHANCE else palette.WARN if chance >= _SOME_CHANCE else palette.DANGER
    )
    return [(f"{say('figure.who_wins')} ", palette.DIM), (f"{shift:+} ({chance:.0%})", colour)]


def tally(campaign: Campaign) -> list[Run]:
    """What the shift is made of, and how far off the next step is."""
    region = campaign.region
    text = say("region.tally", secured=len(region.secured), saved=region.saved, forsaken=region.forsaken)
    if campaign.war:
        text += say(
            "region.to_battle", count=campaign.dates[-1] - campaign.date.slot, city=region.capital.name
        )
    elif (shift := war.modifier(campaign)) < region_tables().war.most:
        text += say("region.to_step", count=war.points_wanting(campaign), shift=shift + 1)
    return [(f"{text} ", palette.DIM)]
