"""Showing the hall of fame."""

from pathlib import Path

from atz_rogue.campaign.state import Campaign
from atz_rogue.core.errors import UserError
from atz_rogue.storage.fame import Plaque, hall_of_fame, induct, plaque
from atz_rogue.ui import palette
from atz_rogue.ui.camp.news import home_words, tell
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.words import counted, say
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.text import Line
from atz_rogue.ui.widgets import page

_SHOWN = 20


def _lines(place: int, entry: Plaque, latest: bool) -> list[Line]:
    outcome = f"fame.{entry.outcome}" if f"fame.{entry.outcome}" in home_words() else "fame.wiped_out"
    outcome = "fame.city" if entry.city else outcome
    hero = tell("fame.hero", name=entry.hero, kills=counted("kill", entry.hero_kills))
    terms = tell(
        "fame.terms",
        difficulty=say(f"difficulty.{entry.difficulty}.name"),
        rules=entry.ruleset,
        pace=entry.pace,
        seed=entry.seed,
    )
    return [
        [
            (f"{place:>3}. {entry.score:>6}  ", palette.ACCENT),
            (entry.name, palette.GOOD if latest else palette.BRIGHT),
            (f" {tell(outcome, year=entry.year)}", palette.TEXT),
        ],
        [(f"{'':13}{hero} {terms}", palette.DIM)],
    ]


def fame_text(folder: Path, latest: Plaque | None = None) -> list[Line]:
    """The best, and `latest` wherever it comes."""
    ranked = enumerate(hall_of_fame(folder), 1)
    shown = ((place, entry) for place, entry in ranked if place <= _SHOWN or entry == latest)
    return [line for place, entry in shown for line in _lines(place, entry, entry == latest)]


def show_fame(display: Display, folder: Path) -> None:
    page(
        display,
        tell("fame.title"),
        fame_text(folder) or tell("fame.empty"),
        backdrop=skyline,
        about=explain("fame"),
    )


def enter_fame(folder: Path, name: str, campaign: Campaign) -> list[Line]:
    """Add a finished campaign, and give the hall as it then stands."""
    try:
        induct(folder, entry := plaque(name, campaign))
    except UserError as error:
        return [[(tell("fame.unwritten", reason=error), palette.WARN)]]
    return fame_text(folder, entry)
