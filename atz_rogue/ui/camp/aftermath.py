"""The screens that follow a raid, and the last of a campaign."""

from collections.abc import Sequence

from atz_rogue.campaign import flow
from atz_rogue.campaign.records import Outcome
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.people import Attribute
from atz_rogue.engine.journal import Entry
from atz_rogue.ui import palette
from atz_rogue.ui.camp.chart import chart_text
from atz_rogue.ui.camp.chronicle import finding_text, raid_text, section, survivors_text, verdict_text
from atz_rogue.ui.camp.news import camp_news
from atz_rogue.ui.camp.pickers import attribute_rows, pick
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.timeline import memorial_text
from atz_rogue.ui.camp.words import counted, say
from atz_rogue.ui.display import Display
from atz_rogue.ui.encounter.narration import TOLD
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.learning.inquest import inquest_words
from atz_rogue.ui.learning.obituary import deaths, obituaries, own_score
from atz_rogue.ui.text import Line
from atz_rogue.ui.widgets import page


def _death_screen(display: Display, campaign: Campaign, journal: Sequence[Entry], dead: list[Line]) -> bool:
    """For a Star who did not die before the player's eyes. Whether it was shown."""
    assert campaign.aftermath
    stars = [raider.name for raider in campaign.aftermath.party if raider.star]
    names = [finding.name for finding in deaths(campaign.aftermath)]
    wiped_out = campaign.aftermath.record.outcome is Outcome.WIPED_OUT
    if not names or not (names[0] in stars or wiped_out) or any(entry.key == TOLD for entry in journal):
        return False
    words = inquest_words(campaign.ruleset)
    title = words("inquest.title", name=names[0])
    page(
        display,
        title,
        [finding_text(deaths(campaign.aftermath)[0]), *dead],
        backdrop=skyline,
        about=words("inquest.about"),
    )
    return True


def aftermath(display: Display, campaign: Campaign, journal: Sequence[Entry] = ()) -> Attribute | None:
    """Show how the raid came out. Returns the Star's new attribute, if one is due."""
    assert campaign.aftermath
    display.drop_keys()  # keys meant for the fight must not close this unread
    news = camp_news(campaign, campaign.aftermath.record.date.slot)
    text = raid_text(campaign.aftermath, news, own_score(journal, campaign.ruleset))
    dead = obituaries(campaign.aftermath, journal, campaign.ruleset)
    if not _death_screen(display, campaign, journal, dead):
        text += dead
    choices = flow.attribute_choices(campaign)
    while True:
        page(display, say("aftermath.title"), text, backdrop=skyline, about=say("aftermath.about"))
        if not choices:
            return None
        intro = say("aftermath.learn", name=campaign.roster[0].sheet.name)
        rows = attribute_rows(choices, campaign.ruleset)
        if attribute := pick(display, say("setup.attribute"), rows, intro=intro, about=explain("attribute")):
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
    page(
        display,
        say("ending.title"),
        [*summary, "", *written, *roll_call],
        backdrop=skyline,
        about=explain("ending"),
    )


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
