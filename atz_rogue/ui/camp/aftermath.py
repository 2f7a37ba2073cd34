"""The screens that follow a raid, and the last of a campaign."""

from collections.abc import Sequence

from atz_rogue.campaign import flow
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.people import Attribute
from atz_rogue.ui import palette
from atz_rogue.ui.camp.chart import chart_text
from atz_rogue.ui.camp.chronicle import raid_text, section, survivors_text, verdict_text
from atz_rogue.ui.camp.news import camp_news
from atz_rogue.ui.camp.pickers import attribute_rows, pick
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.timeline import memorial_text
from atz_rogue.ui.camp.words import counted, say
from atz_rogue.ui.display import Display
from atz_rogue.ui.text import Line
from atz_rogue.ui.widgets import page


def aftermath(display: Display, campaign: Campaign) -> Attribute | None:
    """Show how the raid came out. Returns the Star's new attribute, if one is due."""
    assert campaign.aftermath
    display.drop_keys()  # keys meant for the fight must not close this unread
    news = camp_news(campaign, campaign.aftermath.record.date.slot)
    text, choices = raid_text(campaign.aftermath, news), flow.attribute_choices(campaign)
    while True:
        page(display, say("aftermath.title"), text, backdrop=skyline, about=say("aftermath.about"))
        if not choices:
            return None
        intro = say("aftermath.learn", name=campaign.roster[0].sheet.name)
        rows = attribute_rows(choices, campaign.ruleset)
        if attribute := pick(display, say("setup.attribute"), rows, intro=intro):
            return attribute


def ending(display: Display, campaign: Campaign, report_path: str, fame: Sequence[Line] = ()) -> None:
    """The end of a campaign or a lone raid. `report_path` is empty if the report could not be written."""
    summary = _lone_raid_text(campaign) if campaign.one_off else verdict_text(campaign)
    written: list[Line] = [[(say("ending.unwritten"), palette.WARN)]]
    if report_path:
        written = [[(say("ending.written"), palette.DIM)], [(report_path, palette.INFO)]]
    sections = {
        "survivors": survivors_text(campaign),
        "chart": chart_text(campaign),
        "fame": list(fame),
        "memorial": memorial_text(campaign),
    }
    roll_call = (line for heading, lines in sections.items() for line in section(heading, lines))
    page(display, say("ending.title"), [*summary, "", *written, *roll_call], backdrop=skyline)


def _lone_raid_text(campaign: Campaign) -> list[Line]:
    raid = campaign.history[-1]
    outcome, kills = say(f"outcome.{raid.outcome}"), counted("kill", raid.kills)
    return [
        [
            (
                say("ending.raid", outcome=outcome, place=raid.place, score=raid.score, kills=kills),
                palette.BRIGHT,
            )
        ]
    ]
