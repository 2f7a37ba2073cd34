"""The group's fortunes over the years, as bar charts in text. They fit the smallest screen."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from atz_rogue.campaign.calendar import Date
from atz_rogue.campaign.chronicle.annals import the_lost
from atz_rogue.campaign.state import Campaign
from atz_rogue.ui import palette
from atz_rogue.ui.camp.news import tell
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.text import Line

_WIDTH, _GUTTER, _WIDEST_BAR = 66, 6, 4
_BARS = " ▄█"


def _spans(dates: int) -> list[range]:
    """The slots under each column: several columns to a date at first, and later several dates to one."""
    columns = min(_WIDTH, dates * min(_WIDEST_BAR, max(1, _WIDTH // dates)))
    starts = [column * dates // columns for column in range(columns + 1)]
    return [range(start, max(start + 1, end)) for start, end in pairwise(starts)]


def _bars(
    name: str, values: Sequence[int], spans: Sequence[range], height: int, colour: Colour
) -> list[Line]:
    low = min(values) - 1 if min(values) < 0 else 0
    high = max(low + 1, *values)
    means = (sum(values[span.start : span.stop]) / len(span) for span in spans)
    halves = [ceil(2 * height * (mean - low) / (high - low)) for mean in means]
    lines: list[Line] = [
        [(tell(f"chart.{name}"), palette.BRIGHT), (tell("chart.now", value=values[-1]), palette.DIM)]
    ]
    for row in reversed(range(height)):
        scale = high if row == height - 1 else "" if row else low
        bars = "".join(_BARS[max(0, min(half - 2 * row, 2))] for half in halves)
        lines.append([(f"{scale:>{_GUTTER - 2}} │", palette.DIM), (bars, colour)])
    return lines


def _losses(campaign: Campaign, spans: Sequence[range]) -> Line:
    counts = [0] * len(spans)
    for epitaph in the_lost(campaign):
        counts[
            next((n for n, span in enumerate(spans) if epitaph.date.slot - campaign.dates.start in span), -1)
        ] += 1
    marks = "".join(str(min(count, 9)) if count else " " for count in counts)
    return [(tell("chart.lost").ljust(_GUTTER), palette.DIM), (marks, palette.DANGER)]


def _years(campaign: Campaign, spans: Sequence[range]) -> Line:
    axis, last = "", None
    for column, span in enumerate(spans):
        year = Date(campaign.date.pace, campaign.dates.start + span.start).year
        if year != last and len(axis) <= column:
            axis = f"{axis.ljust(column)}{year} "
        last = year
    return [(tell("chart.year").ljust(_GUTTER) + axis.rstrip(), palette.DIM)]


def chart_text(campaign: Campaign) -> list[Line]:
    fortunes = campaign.home.fortunes
    if not fortunes:
        return []
    slots, reps, food, tide = zip(*fortunes, strict=True)
    scores, spans = {raid.date.slot: raid.score for raid in campaign.history}, _spans(len(slots))
    return [
        *_bars("rep", reps, spans, 3, palette.GOOD),
        _losses(campaign, spans),
        *_bars("food", food, spans, 3, palette.ACCENT),
        *_bars("score", [scores.get(slot, 0) for slot in slots], spans, 3, palette.INFO),
        *_bars("war", tide, spans, 3, palette.BRIGHT),
        _years(campaign, spans),
    ]
