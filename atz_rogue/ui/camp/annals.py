"""Leafing through the chronicle."""

from atz_rogue.campaign.state import Campaign
from atz_rogue.ui.camp.bands import bands_text
from atz_rogue.ui.camp.chart import chart_text
from atz_rogue.ui.camp.news import tell
from atz_rogue.ui.camp.pickers import pick
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.timeline import heroes_text, memorial_text, timeline_text
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.widgets import Row, page

PAGES = {
    "timeline": timeline_text,
    "chart": chart_text,
    "memorial": memorial_text,
    "bands": bands_text,
    "heroes": heroes_text,
}


def browse(display: Display, campaign: Campaign) -> None:
    rows = {
        name: Row(
            tell(f"chronicle.{name}.name"), key=f"chronicle.{name}", detail=tell(f"chronicle.{name}.does")
        )
        for name in PAGES
    }
    name = None
    while name := pick(display, tell("chronicle.title"), rows, name, about=explain("chronicle")):
        text = PAGES[name](campaign) or tell(
            "chronicle.no_losses" if name == "memorial" else "chronicle.empty"
        )
        latest = name == "timeline" and not campaign.ending
        page(
            display,
            tell(f"chronicle.{name}.name"),
            text,
            at_end=latest,
            backdrop=skyline,
            about=rows[name].detail,
        )
