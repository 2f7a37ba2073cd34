"""Who goes and who stays home, and how long the food will last."""

from collections.abc import Callable

from atz_rogue.campaign.records import Member
from atz_rogue.campaign.safehouse.larder import balance, forages
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.food import food_table
from atz_rogue.ui import palette
from atz_rogue.ui.camp.news import tell
from atz_rogue.ui.camp.pickers import pick
from atz_rogue.ui.camp.sheets import sheet_text
from atz_rogue.ui.camp.words import say
from atz_rogue.ui.display import Display
from atz_rogue.ui.text import Run
from atz_rogue.ui.widgets import Row

_LOW = 2  # dates of food left


def larder(campaign: Campaign, farms: int = 0) -> list[Run]:
    """The food in store, and how it will change by the next date if none is found."""
    food, change = campaign.supplies.food, balance(campaign, farms)
    colour = palette.DANGER if food + change < 0 else palette.WARN if food + _LOW * change < 0 else None
    return [
        (f"{tell('duty.food')} ", palette.DIM),
        (f"{food} ", colour or palette.BRIGHT),
        (f"({change:+})  ", colour or palette.DIM),
    ]


def _row(campaign: Campaign, member: Member) -> Row:
    duty = "forages" if forages(member) else "heals" if member.resting else "goes"
    health: Run = (say("sheet.wounded"), palette.DANGER) if member.sheet.wounded else ("", palette.DIM)
    state = tell(f"duty.{duty}").ljust(len(tell("duty.forages")))
    return Row(
        member.sheet.name,
        [[(state, palette.INFO if member.resting else palette.TEXT)], [health]],
        disabled=tell("duty.star") if member.sheet.star else "",
        detail=sheet_text(member, campaign.ruleset)[:3],
    )


def choose_who_goes(display: Display, campaign: Campaign, changed: Callable[[], None], title: str) -> None:
    grunts = [each for each in campaign.roster if not each.sheet.star]
    member = max(grunts, key=lambda each: each.sheet.wounded, default=None)
    intro = tell("duty.intro", food=food_table().forager)
    while member := pick(display, title, {m: _row(campaign, m) for m in campaign.roster}, member, intro):
        member.resting = not member.resting
        changed()
