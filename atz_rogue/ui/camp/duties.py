"""Who goes and who stays home, and lying low."""

from collections.abc import Callable

from atz_rogue.campaign import flow, homelife
from atz_rogue.campaign.records import Member
from atz_rogue.campaign.safehouse.larder import balance, forages
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.food import food_table
from atz_rogue.engine.briefing import Goal
from atz_rogue.ui import palette
from atz_rogue.ui.camp.chronicle import finding_text
from atz_rogue.ui.camp.news import camp_news, opening, tell
from atz_rogue.ui.camp.pickers import pick
from atz_rogue.ui.camp.sheets import sheet_text
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.words import date_text, say
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.text import Line, Run
from atz_rogue.ui.widgets import Row, confirm, page

_LOW = 2  # dates of food left


def larder(campaign: Campaign) -> list[Run]:
    """The food in store, and how it will change by the next date if none is found."""
    food, change = campaign.supplies.food, balance(campaign)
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
    while member := pick(
        display,
        title,
        {m: _row(campaign, m) for m in campaign.roster},
        member,
        intro,
        about=explain("duties"),
    ):
        member.resting = not member.resting
        changed()


def _prices(campaign: Campaign) -> list[Line]:
    """What going nowhere is certain to cost in the region."""
    places = [offer.name for offer in flow.offers(campaign) if offer.goal is Goal.SAVE]
    prices = [tell("quiet.forsaken", place=place) for place in places]
    if threat := campaign.region.threat:
        prices.append(tell("quiet.site", place=threat.place))
    if campaign.hold and campaign.date.slot >= campaign.hold.until:
        prices.append(tell("quiet.trail"))
    return [[(price, palette.DANGER)] for price in prices]


def lie_low(display: Display, campaign: Campaign, changed: Callable[[], None]) -> bool:
    """Whether a date went by."""
    title, date = say("chore.skip.name"), date_text(campaign.date)
    figures = {"cost": homelife.quiet_cost(campaign), "food": campaign.supplies.food, "date": date}
    if not (flow.may_skip(campaign) and homelife.may_lie_low(campaign)):
        page(
            display,
            title,
            tell("quiet.hungry" if flow.may_skip(campaign) else "quiet.busy", **figures),
            backdrop=skyline,
            about=explain("lie_low"),
        )
        return False
    question = [tell("quiet.ask", **figures), *_prices(campaign)]
    if not confirm(display, question, title=title, default=True, backdrop=skyline, about=explain("lie_low")):
        return False
    findings = flow.skip(campaign)
    changed()
    page(
        display,
        opening(date),
        [*camp_news(campaign), *map(finding_text, findings)],
        backdrop=skyline,
        about=explain("lie_low"),
    )
    return True
