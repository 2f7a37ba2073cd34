"""The chronicle's pages of text: the timeline, the memorial and the roll of honour."""

from atz_rogue.campaign.calendar import Date, Pace
from atz_rogue.campaign.chronicle.annals import Entry, entries, heroes, the_lost
from atz_rogue.campaign.records import Epitaph
from atz_rogue.campaign.state import Campaign
from atz_rogue.ui import palette
from atz_rogue.ui.camp.chronicle import OUTCOME_COLOURS, fate_text, finding_text, named
from atz_rogue.ui.camp.news import home_words, note_text, tell
from atz_rogue.ui.camp.words import counted, date_text, say
from atz_rogue.ui.text import Line, runs_of

_MARGIN = 8
_HEROES = 10


def _entry(date: Date, entry: Entry) -> list[Line]:
    when = (
        home_words().variant(f"chronicle.{date.pace}", date.period, year=date.year).ljust(_MARGIN),
        palette.DIM,
    )
    head: Line = [when, (tell("chronicle.quiet"), palette.DIM)]
    if raid := entry.raid:
        head = [
            when,
            (tell("chronicle.outing", mission=say(f"mission.{raid.goal}"), place=raid.place), palette.BRIGHT),
            (say(f"outcome.{raid.outcome}").lower(), OUTCOME_COLOURS[raid.outcome]),
            (tell("chronicle.result", kills=counted("kill", raid.kills), score=raid.score), palette.DIM),
        ]
    margin = " " * _MARGIN, palette.TEXT
    deeds = ([margin, *runs_of(finding_text(deed))] for deed in entry.deeds)
    return [head, *deeds, *([margin, note_text(note)] for note in entry.notes)]


def timeline_text(campaign: Campaign) -> list[Line]:
    lines, year = list[Line](), None
    for slot, entry in entries(campaign):
        date = Date(campaign.date.pace, max(0, slot))
        if date.year != year and date.pace is not Pace.YEARS:
            year = date.year
            lines += ["", [(tell("chronicle.year", year=year), palette.ACCENT)]]
        lines += _entry(date, entry)
    return lines if campaign.date.pace is Pace.YEARS else lines[1:]


def _epitaph(epitaph: Epitaph) -> list[Line]:
    member, sheet = epitaph.member, epitaph.member.sheet
    joined, left = member.joined.year, epitaph.date.year
    served = tell(
        "chronicle.served" if left > joined else "chronicle.served_briefly",
        rank=say("sheet.star" if sheet.star else "sheet.grunt"),
        rep=sheet.rep,
        joined=joined,
        left=left,
        raids=counted("raid", member.raids),
        kills=counted("kill", member.kills),
    )
    where = say(
        "chronicle.where", place=epitaph.place or tell("chronicle.at_home"), date=date_text(epitaph.date)
    )
    return [
        "",
        named(sheet.name, served),
        named("", fate_text(epitaph.verdict, epitaph.cause, name=sheet.name), ink=palette.DANGER),
        named("", where, ink=palette.DIM),
    ]


def memorial_text(campaign: Campaign) -> list[Line]:
    return [line for epitaph in the_lost(campaign) for line in _epitaph(epitaph)][1:]


def heroes_text(campaign: Campaign) -> list[Line]:
    lost = {epitaph.member: epitaph.date.year for epitaph in the_lost(campaign)}
    lines: list[Line] = []
    for member in heroes(campaign)[:_HEROES]:
        raids, kills = counted("raid", member.raids), counted("kill", member.kills)
        deeds = tell("chronicle.hero", raids=raids, kills=kills, rep=member.best_rep).ljust(38)
        end = (tell("chronicle.lost", year=lost[member]), palette.DIM) if member in lost else None
        lines.append(
            [*runs_of(named(member.sheet.name, deeds)), end or (tell("chronicle.living"), palette.GOOD)]
        )
    return lines
