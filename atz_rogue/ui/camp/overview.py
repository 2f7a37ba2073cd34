"""Drawing the camp: the date, the group, the stockpile and what can be done."""

from collections.abc import Sequence

from atz_rogue.campaign.records import Member
from atz_rogue.campaign.state import Campaign
from atz_rogue.core.geometry import Rect
from atz_rogue.ui import palette
from atz_rogue.ui.camp.duties import larder
from atz_rogue.ui.camp.news import tell
from atz_rogue.ui.camp.selector import Selector
from atz_rogue.ui.camp.sheets import condition, kit_names
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.war import tide
from atz_rogue.ui.camp.words import attribute_name, date_text, listed, rules_name, say
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.text import Run, width_of
from atz_rogue.ui.widgets import Row

_WIDEST = 112
_FIXED_ROWS = 7  # the frame, two lines of figures and three rules
_SECTIONS = 4  # each has a blank row above it if there is room
_CHORES_WIDTH = 27
_NAME_WIDTH = 11
_REP_WIDTH = 7
_CONDITION_WIDTH = 9


def draw_camp(
    campaign: Campaign, selector: Selector, rows: Sequence[Row], raids: int, canvas: Canvas
) -> None:
    """The first `raids` of `rows` are the missions on offer, which the region's page shows."""
    group = sorted(campaign.everyone, key=lambda member: not member.sheet.star)
    height = _FIXED_ROWS + len(group) + len(rows) - raids
    hidden = max(0, height + 1 - canvas.height)  # chores, which then scroll
    height -= hidden
    gap = int(height + _SECTIONS + 1 < canvas.height)
    width, height = min(canvas.width, _WIDEST), height + gap * (_SECTIONS + 1)
    frame = Rect((canvas.width - width) // 2, max(0, canvas.height - 1 - height) // 3, width, height)
    if gap:
        skyline(canvas)
    canvas.box(frame, say("camp.title", date=date_text(campaign.date)))
    x, y, width = frame.x + 2, frame.y + 1 + gap, width - 4

    def section(heading: str, top: int) -> int:
        canvas.rule(x, top + gap, width)
        if heading:
            canvas.text(x, top + gap, f"{say(f'camp.{heading}')} ", palette.ACCENT)
        return top + gap + 1

    rules = f" {rules_name(campaign.ruleset)} "
    canvas.text(x + width - width_of(rules), frame.y, rules, palette.INFO)
    canvas.runs(x, y, standing(campaign), width=width)
    y = section("group", y + 1)
    for offset, member in enumerate(group):
        _draw_member(canvas, Rect(x, y + offset, width, 1), member)
    y = section("stockpile", y + len(group))
    if cellar := listed(epitaph.member.sheet.name for epitaph in campaign.home.sick):
        notice = f" {tell('duty.cellar', names=cellar)} "
        canvas.text(x + width - width_of(notice), y - 1, notice, palette.DANGER)
    canvas.runs(x, y, _stockpile(campaign), width=width)
    y, chores = section("", y + 1), len(rows) - raids - hidden
    canvas.vertical_rule(x + _CHORES_WIDTH + 1, y, chores)
    selector.draw_rows(canvas, Rect(x, y, _CHORES_WIDTH, chores), first=raids, scrolls=True)
    beside = _CHORES_WIDTH + 3
    canvas.wrapped(Rect(x + beside, y, width - beside, chores), rows[selector.selected].detail)
    selector.draw_hints(canvas, x, canvas.height - 1, say("hint.missions"))


def _figures(**figures: object) -> list[Run]:
    runs: list[Run] = []
    for name, value in figures.items():
        runs.append((f"{say(f'figure.{name}')} ", palette.DIM))
        runs.append((f"{value}  ", palette.BRIGHT if value else palette.DIM))
    return runs


def standing(campaign: Campaign) -> list[Run]:
    date, dates = campaign.date, campaign.dates
    raid = f"{date.slot + 1 - dates.start}/{len(dates)}"
    score = say("camp.score", score=campaign.score, difficulty=say(f"difficulty.{campaign.difficulty}.name"))
    return _figures(phase=date.phase, raid=raid, score=score) + larder(campaign) + tide(campaign)


def _stockpile(campaign: Campaign) -> list[Run]:
    supplies = campaign.supplies
    return _figures(
        medicine=supplies.medical,
        clips=supplies.ammo + supplies.armoury_ammo,
        weapons=len(campaign.spare_weapons),
        armour=supplies.armour,
        vehicles=supplies.vehicles,
        cure=supplies.cure,
    ) + (_figures(prisoners=len(campaign.prisoners)) if campaign.prisoners else [])


def _as_many_as_fit(names: Sequence[str], width: int) -> str:
    """Whole names only, then a count of the rest."""
    shown = len(names)
    text = listed(names)
    while width_of(text) > width and shown > 1:
        shown -= 1
        text = say("camp.and_more", items=listed(names[:shown]), count=len(names) - shown)
    return text


def _draw_member(canvas: Canvas, area: Rect, member: Member) -> None:
    sheet, x, y = member.sheet, area.x, area.y
    glyph = ("@ ", palette.BRIGHT) if sheet.star else (f"{sheet.name[:1]} ", palette.INFO)
    canvas.runs(x, y, [glyph, (sheet.name, palette.BRIGHT)], width=_NAME_WIDTH)
    x += _NAME_WIDTH
    canvas.text(x, y, say("sheet.rep", rep=sheet.rep))
    x += _REP_WIDTH
    canvas.runs(x, y, [condition(member)])
    x += _CONDITION_WIDTH
    room = area.x + area.width - x
    kit_width = room * 3 // 5
    canvas.text(x, y, _as_many_as_fit(kit_names(sheet) or [say("kit.nothing")], kit_width - 1))
    attributes = _as_many_as_fit([attribute_name(each) for each in sheet.attributes], room - kit_width)
    canvas.text(x + kit_width, y, attributes, palette.DIM)
