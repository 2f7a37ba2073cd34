"""Writing the chronicle, and reading it back by date."""

from collections import defaultdict
from collections.abc import Sequence

from attrs import Factory, define, evolve

from atz_rogue.campaign import war
from atz_rogue.campaign.records import Epitaph, Finding, Member, RaidRecord, Verdict
from atz_rogue.campaign.safehouse.records import Band, Note
from atz_rogue.campaign.state import Campaign

_ROUTINE = (
    Verdict.RECOVERED, Verdict.CLEAN, Verdict.DRESSED, Verdict.RESTED, Verdict.STILL_WOUNDED, Verdict.POINT,
    Verdict.POINTS_LOST, Verdict.ALREADY_KNEW, Verdict.NOBODY_CAME, Verdict.STILL_HELD, Verdict.KIT_HELD,
    Verdict.OUTRAN, Verdict.OVERTAKEN, Verdict.RAN_DOWN, Verdict.LOST_TRAIL, Verdict.RAIDERS_COMING,
    Verdict.BREAKOUT, Verdict.HORDE_COMING, Verdict.GANG_COMING, Verdict.TAKINGS,
)  # fmt: skip


def note(campaign: Campaign, key: str, who: str = "", band: Band | None = None, number: int = 0) -> None:
    """Of the encounter being settled, or else of the lull that has led to today's date."""
    slot = campaign.date.slot - (campaign.encounter is None)
    name, chief = (band.name, band.chief.name) if band else ("", "")
    campaign.home.notes.append(Note(slot, key, who, "", name, chief, number))


def close(campaign: Campaign, slot: int, findings: Sequence[Finding]) -> None:
    """Set down how a date ended."""
    home = campaign.home
    home.deeds += [(slot, evolve(each, dice=())) for each in findings if each.verdict not in _ROUTINE]
    rep = sum(member.sheet.rep for member in campaign.roster)
    home.fortunes.append((slot, rep, campaign.supplies.food, war.modifier(campaign)))


@define
class Entry:
    """One date. With no raid, the group lay low."""

    raid: RaidRecord | None = None
    deeds: list[Finding] = Factory(list)
    notes: list[Note] = Factory(list)


def entries(campaign: Campaign) -> list[tuple[int, Entry]]:
    by_slot = defaultdict[int, Entry](Entry)
    for raid in campaign.history:
        by_slot[raid.date.slot].raid = raid
    for slot, deed in campaign.home.deeds:
        by_slot[slot].deeds.append(deed)
    for each in campaign.home.notes:
        by_slot[each.slot].notes.append(each)
    return sorted(by_slot.items())


def the_lost(campaign: Campaign) -> list[Epitaph]:
    """Once it is over, nobody is coming with the Cure."""
    return campaign.memorial + (campaign.home.sick if campaign.ending else [])


def heroes(campaign: Campaign) -> list[Member]:
    """Everyone who has been in the group, the best first."""
    members = [*campaign.everyone, *(e.member for e in (*campaign.memorial, *campaign.home.sick))]
    return sorted(members, key=lambda member: (-member.kills, -member.raids))
