"""Drawing the region, with the missions on offer."""

from collections.abc import Sequence

from atz_rogue.campaign.region import Place
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.setting import Area
from atz_rogue.core.geometry import Rect
from atz_rogue.engine.briefing import Briefing
from atz_rogue.ui import palette
from atz_rogue.ui.camp.landscape import landscape
from atz_rogue.ui.camp.overview import standing
from atz_rogue.ui.camp.selector import Selector
from atz_rogue.ui.camp.sheets import condition
from atz_rogue.ui.camp.war import tally
from atz_rogue.ui.camp.words import date_text, say
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.text import Run, width_of
from atz_rogue.ui.transcript import Transcript
from atz_rogue.ui.widgets import Row

_WIDEST, _TALLEST = 136, 44
_DETAIL_ROWS = 3
_FIXED_ROWS = 4  # the frame, the standing and the rule under the map
_OURS: palette.Colour = (20, 58, 28)
_HORDE = "zZz"


def draw_region(
    campaign: Campaign, selector: Selector, rows: Sequence[Row], offers: Sequence[Briefing], canvas: Canvas
) -> None:
    """The first of `rows` are the `offers`, and one of them is selected."""
    width, height = min(canvas.width, _WIDEST), min(canvas.height - 1, _TALLEST)
    frame = Rect((canvas.width - width) // 2, (canvas.height - 1 - height) // 2, width, height)
    canvas.box(frame, say("region.title", date=date_text(campaign.date)))
    x, inner = frame.x + 2, width - 4
    canvas.runs(x, frame.y + 1, standing(campaign), width=inner)
    land = Rect(frame.x + 1, frame.y + 2, width - 2, height - _FIXED_ROWS - len(offers) - _DETAIL_ROWS)
    keys = [selector.key_of(index) for index in range(len(offers))]
    _draw_land(canvas, land, campaign, list(zip(offers, keys, strict=True)), offers[selector.selected])
    y = land.y + land.height
    canvas.rule(x, y, inner)
    canvas.runs(x, y, tally(campaign), width=inner)
    selector.draw_rows(canvas, Rect(x, y + 1, inner, len(offers)))
    canvas.wrapped(Rect(x, y + 1 + len(offers), inner, _DETAIL_ROWS), rows[selector.selected].detail)
    canvas.runs(x, frame.y + height - 1, _group(campaign), width=inner)
    selector.draw_hints(canvas, x, canvas.height - 1, say("hint.safehouse"))


def _group(campaign: Campaign) -> list[Run]:
    """Each name takes the colour of its condition, unless that is fit."""
    runs: list[Run] = []
    for member in sorted(campaign.everyone, key=lambda member: not member.sheet.star):
        colour = condition(member)[1]
        runs.append((f" {member.sheet.name} ", palette.TEXT if colour == palette.GOOD else colour))
        runs.append((f"{member.sheet.rep} ", palette.BRIGHT))
    return runs


def _marker(campaign: Campaign, place: Place) -> Run:
    region = campaign.region
    if place is region.home:
        return "@", palette.BRIGHT
    if region.threat and region.threat.place == place.name:
        return "!", palette.DANGER
    if place.secured:
        return "★", palette.GOOD
    return ("●", palette.TEXT) if place.visits else ("○", palette.TEXT)


def _draw_land(
    canvas: Canvas, area: Rect, campaign: Campaign, keyed: Sequence[tuple[Briefing, str]], chosen: Briefing
) -> None:
    if isinstance(canvas, Transcript):  # the missions name their places
        return
    region = campaign.region
    land = landscape(campaign.seed, region, area.size, canvas.plain)
    canvas.rgb[area.y : area.y + area.height, area.x : area.x + area.width] = land.picture
    for place, way in zip(region.places, land.ways_home, strict=True):
        for x, y in way if place.name == chosen.name else ():
            canvas.text(area.x + x, area.y + y, "•", palette.ACCENT)
    for place, (x, y) in zip(region.places, land.spots, strict=True):
        x, y, (glyph, colour) = area.x + x, area.y + y, _marker(campaign, place)
        keys = "".join(key for offer, key in keyed if offer.name == place.name)
        ours = place.secured or place is region.home
        ground = palette.SELECTION if place.name == chosen.name else _OURS if ours else palette.BACKGROUND
        canvas.text(x, y, glyph, colour, ground)
        canvas.text(x + 1, y, keys, palette.ACCENT, ground)
        if place.name == region.horde:
            canvas.text(x - len(_HORDE), y, _HORDE, palette.DANGER, palette.BACKGROUND)
        name = place.name.upper() if place.area is Area.URBAN else place.name
        left = max(area.x, min(x - width_of(name) // 2, area.x + area.width - width_of(name)))
        lettering = palette.BRIGHT if keys else palette.GOOD if ours else palette.DIM
        canvas.text(
            left, min(y + 1, area.y + area.height - 1), name, lettering, ground if keys or ours else None
        )
