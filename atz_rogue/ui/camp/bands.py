"""Describing the rival bands."""

from atz_rogue.campaign import homelife
from atz_rogue.campaign.calendar import Date
from atz_rogue.campaign.rivals.bands import led_in_person
from atz_rogue.campaign.safehouse.records import MOST_REGARD, Band
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.sites import activity
from atz_rogue.engine.briefing import Briefing
from atz_rogue.procedures.parley import PAST
from atz_rogue.ui import palette
from atz_rogue.ui.camp.news import home_words, note_text, opening, tell
from atz_rogue.ui.camp.sheets import kit_names
from atz_rogue.ui.camp.words import attribute_name, listed
from atz_rogue.ui.text import Line

_MEMORIES = 3


def brief(band: Band) -> str:
    regard = home_words().variant("band.regard", band.regard + MOST_REGARD)
    return opening(tell("band.brief", band=band.name, regard=regard, strength=band.strength))


def opposition(campaign: Campaign, briefing: Briefing) -> str:
    """For an offer that has a gang in it."""
    if (band := homelife.opponents(campaign, briefing)) is None:
        return ""
    key = "band.behind" if led_in_person(briefing) else "band.patrol"
    return home_words().variant(key, bool(briefing.veterans), band=band.name, chief=band.chief.name)


def _dossier(campaign: Campaign, band: Band) -> list[Line]:
    chief, home = band.chief, campaign.home
    kit = listed([*kit_names(chief), *map(attribute_name, chief.attributes)])
    change = f"{activity().strangers.talk.get(PAST[band.dealings], 0):+}"
    colour = palette.GOOD if band.regard > 0 else palette.DANGER if band.regard < -1 else palette.ACCENT
    lines: list[Line] = [
        [(brief(band), colour)],
        f"  {tell('band.led', chief=chief.name, rep=chief.rep, kit=kit)}",
        f"  {home_words().variant('band.dealings', band.dealings + 1, change=change)}",
    ]
    if home.holder == band.name and campaign.captives:
        names = listed(member.sheet.name for member in campaign.captives)
        lines.append([(f"  {tell('band.holds', names=names)}", palette.DANGER)])
    for note in [note for note in home.notes if note.band == band.name][-_MEMORIES:]:
        year = tell("chronicle.year", year=Date(campaign.date.pace, max(0, note.slot)).year)
        lines.append([(f"  {year}: {note_text(note)[0]}", palette.DIM)])
    return [*lines, ""]


def bands_text(campaign: Campaign) -> list[Line]:
    lines = [line for band in campaign.home.bands for line in _dossier(campaign, band)]
    if gone := [note.band for note in campaign.home.notes if note.key == "band_broken"]:
        return [*lines, [(tell("band.gone", bands=listed(gone)), palette.DIM)]]
    return lines[:-1] or [tell("band.none")]
