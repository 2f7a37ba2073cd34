"""Wording what has happened at home."""

from functools import cache

from attrs import asdict

from atz_rogue.campaign.events.deck import deck
from atz_rogue.campaign.safehouse.records import Note
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.text import Wording
from atz_rogue.ui import palette
from atz_rogue.ui.text import Line, Run

_COLOURS = {
    **dict.fromkeys(("starved_out", "cellar_loose", "keeper_turned", "band_sacks"), palette.DANGER),
    **dict.fromkeys(("hungry", "band_raids", "band_holds"), palette.WARN),
    **dict.fromkeys(("recruit", "cellar_cured", "band_helped"), palette.GOOD),
    "lay_low": palette.TEXT,
}


@cache
def home_words() -> Wording:
    return Wording("text/safehouse.toml")


def tell(key: str, /, **values: object) -> str:
    return home_words()(key, **values)


def opening(text: str) -> str:
    """A band's name starts with a small letter, and may start a sentence."""
    return text[:1].upper() + text[1:]


def filled(text: str, note: Note) -> str:
    return opening(text.format_map(asdict(note)))


@cache
def _upshot_texts() -> dict[str, str]:
    return {
        f"event.{key}.{number}.{side}": upshot.text
        for key, event in deck().items()
        for number, option in enumerate(event.options)
        for side, upshot in (("good", option.good), ("bad", option.bad))
        if upshot
    }


def note_text(note: Note) -> Run:
    """A save outlives edits to the events, so one that has gone is not an error."""
    if note.key.startswith("event."):
        return filled(_upshot_texts().get(note.key) or tell("event.forgotten"), note), palette.TEXT
    return opening(tell(f"note.{note.key}", **asdict(note))), _COLOURS.get(note.key, palette.INFO)


def camp_news(campaign: Campaign, slot: int | None = None) -> list[Line]:
    """Of one date, by default the one that has just gone by."""
    slot = campaign.date.slot - 1 if slot is None else slot
    return [[note_text(note)] for note in campaign.home.notes if note.slot == slot]
