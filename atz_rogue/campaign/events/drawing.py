"""Which event comes up between two encounters."""

from attrs import evolve

from atz_rogue.campaign.events.casting import BANDS, CONDITIONS, PARTS
from atz_rogue.campaign.events.choices import unmet
from atz_rogue.campaign.events.deck import Event, deck
from atz_rogue.campaign.safehouse.records import Note
from atz_rogue.campaign.state import Campaign
from atz_rogue.core.streams import Stream

_IN_A_CAMPAIGN = 34  # about; a short campaign has one at most dates
_MOST_OFTEN = 0.8
_PERSONAL = 3  # how much likelier an event is if it needs someone or something in particular
_ANYBODY = ("", "anyone", "grunt", "learner")


def _cast(campaign: Campaign, key: str, event: Event, dice: Stream) -> Note | None:
    if not all(CONDITIONS[name](campaign) for name in event.when):
        return None
    if not event.urgent and sum(not unmet(campaign, option) for option in event.options) < 2:
        return None  # it can wait until there is a choice
    who = next(iter(dice.shuffled(PARTS[event.who](campaign))), None) if event.who else None
    others = [sheet for sheet in PARTS[event.other](campaign) if sheet is not who] if event.other else []
    bands = [band for band in campaign.home.bands if event.band and BANDS[event.band](campaign, band, who)]
    if (event.who and not who) or (event.other and not others) or (event.band and not bands):
        return None
    band, other = dice.pick(bands) if bands else None, dice.pick(others).name if others else ""
    cue = Note(campaign.date.slot, key, who.name if who else "", other)
    return evolve(cue, band=band.name, chief=band.chief.name) if band else cue


def _is_due(campaign: Campaign, key: str, event: Event) -> bool:
    last = campaign.home.seen.get(key)
    return not event.called and (last is None or 0 < event.again <= campaign.date.slot - last)


def _sequel(campaign: Campaign) -> Note | None:
    """One whose people have gone in the meantime is dropped."""
    home = campaign.home
    for cue in [cue for cue in home.sequels if cue.slot <= campaign.date.slot]:
        home.sequels.remove(cue)
        if (event := deck().get(cue.key)) is None:
            continue
        band = home.band(cue.band)
        present = not event.who or cue.who in (sheet.name for sheet in PARTS[event.who](campaign))
        if present and (band or not event.band):
            return evolve(cue, slot=campaign.date.slot, chief=band.chief.name if band else "")
    return None


def _from_the_deck(campaign: Campaign, dice: Stream) -> Note | None:
    events, seen = deck(), campaign.home.seen
    its_turn = dice.chance(min(_MOST_OFTEN, _IN_A_CAMPAIGN / len(campaign.dates)))
    due = (key for key, each in events.items() if (its_turn or each.urgent) and _is_due(campaign, key, each))
    cues = [cue for key in due if (cue := _cast(campaign, key, events[key], dice))]
    cues = [c for c in cues if events[c.key].urgent] or [c for c in cues if c.key not in seen] or cues
    weighted = [cue for cue in cues for _ in range(1 if events[cue.key].who in _ANYBODY else _PERSONAL)]
    return dice.pick(weighted) if weighted else None


def draw(campaign: Campaign, dice: Stream) -> None:
    """One at most, and none while the Star is a captive or there is a fever to see to."""
    home = campaign.home
    if home.pending or campaign.star_is_held or not campaign.roster:
        return
    if cue := _sequel(campaign) or _from_the_deck(campaign, dice):
        home.pending.append(cue)
        home.seen[cue.key] = campaign.date.slot
