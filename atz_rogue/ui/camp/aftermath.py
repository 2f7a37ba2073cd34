"""The screens that follow a raid, and the last of a campaign."""

from collections.abc import Sequence

from atz_rogue.campaign import flow
from atz_rogue.campaign.records import Aftermath, Outcome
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
from atz_rogue.ui.camp.words import say
from atz_rogue.ui.display import Display
from atz_rogue.ui.encounter.narration import TOLD
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.learning.inquest import inquest_words
from atz_rogue.ui.learning.obituary import deaths, obituaries, own_score
from atz_rogue.ui.text import Line
from atz_rogue.ui.widgets import page


def _death_screen(display: Display, raid: Aftermath, rules: str, dead: list[Line]) -> bool:
    """For the Star, or for everyone. Whether it was shown."""
    lost, stars = deaths(raid), [raider.name for raider in raid.party if raider.star]
    if not lost or not (lost[0].name in stars or raid.record.outcome is Outcome.WIPED_OUT):
        return False
    words = inquest_words(rules)
    title, about = words("inquest.title", name=lost[0].name), words("inquest.about")
    page(display, title, [finding_text(lost[0]), *dead], backdrop=skyline, about=about)
    return True


def _tell_of_deaths(display: Display, raid: Aftermath, rules: str, journal: Sequence[Entry]) -> list[Line]:
    """A Star who died on the table has had a screen already. Returns what is still to be told."""
    display.drop_keys()  # keys meant for the fight must not close this unread
    dead, told = obituaries(raid, journal, rules), any(entry.key == TOLD for entry in journal)
    return [] if not told and _death_screen(display, raid, rules, dead) else dead


def aftermath(display: Display, campaign: Campaign, journal: Sequence[Entry] = ()) -> Attribute | None:
    """Show how the raid came out. Returns the Star's new attribute, if one is due."""
    raid, rules = campaign.aftermath, campaign.ruleset
    assert raid
    if campaign.one_off:
        return None  # its ending tells all this
    text = raid_text(raid, camp_news(campaign, raid.record.date.slot), own_score(journal, rules))
    text += _tell_of_deaths(display, raid, rules, journal)
    choices = flow.attribute_choices(campaign)
    while True:
        page(display, say("aftermath.title"), text, backdrop=skyline, about=say("aftermath.about"))
        if not choices:
            return None
        intro = say("aftermath.learn", name=campaign.roster[0].sheet.name)
        rows = attribute_rows(choices, rules)
        if attribute := pick(display, say("setup.attribute"), rows, intro=intro, about=explain("attribute")):
            return attribute


def ending(
    display: Display,
    campaign: Campaign,
    report_path: str,
    fame: Sequence[Line] = (),
    journal: Sequence[Entry] = (),
    run_file: str = "",
) -> None:
    """The end of a campaign or a lone raid. `report_path` is empty if the report could not be written."""
    assert campaign.ending
    written: list[Line] = [[(say("ending.unwritten"), palette.WARN)]]
    if report_path:
        written = [[(say("ending.written"), palette.DIM)], [(report_path, palette.INFO)]]
    written += [[(run_file, palette.INFO)]] if run_file else []
    if campaign.one_off:
        raid, rules = campaign.ending.last_raid, campaign.ruleset
        dead = _tell_of_deaths(display, raid, rules, journal)
        text = raid_text(raid, (), own_score(journal, rules))
        gap = text.index("")  # the path goes after the summary, where it is seen without scrolling
        text = [*text[:gap], *written, *text[gap:], *dead]
        page(display, say("aftermath.title"), text, backdrop=skyline, about=say("aftermath.about"))
        return
    display.drop_keys()  # or one meant for the screen before would close this unread
    sections = {
        "survivors": survivors_text(campaign),
        "chart": chart_text(campaign),
        "fame": list(fame),
        "memorial": memorial_text(campaign),
    }
    roll_call = (line for heading, lines in sections.items() for line in section(heading, lines))
    text = [*verdict_text(campaign), "", *written, *roll_call]
    page(display, say("ending.title"), text, backdrop=skyline, about=explain("ending"))
