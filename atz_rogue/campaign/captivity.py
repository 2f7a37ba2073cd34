"""Friends and kit in a gang's hands."""

from collections import Counter
from collections.abc import Iterable

from attrs import evolve

from atz_rogue.campaign.records import ARMOUR, Epitaph, Finding, Hold, Member, Verdict
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import tables
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.world.character import Character, Weapon


def offers(campaign: Campaign) -> list[Briefing]:
    """Ways to get back what is held, on the map where it was lost. A captive Star can only break out."""
    if (hold := campaign.hold) is None:
        return []
    goals = [Goal.RESCUE, Goal.ESCAPE] if hold.captives else [Goal.RECLAIM]
    seed, phase = f"{campaign.seed}/{campaign.date.slot}/hold", campaign.date.phase
    briefing = Briefing(seed, hold.area, phase, site=hold.site, name=hold.place)
    return [evolve(briefing, goal=goal) for goal in ([Goal.ESCAPE] if campaign.star_is_held else goals)]


def hold_at(campaign: Campaign, briefing: Briefing, place: str) -> Hold:
    """There is one at most, so a second gang's takings join the first's (house rule)."""
    until = campaign.date.slot + tables().trouble.held_for
    hold = campaign.hold = campaign.hold or Hold(place, briefing.area, briefing.site or briefing.seed, until)
    return hold


def still_missing(weapons: Iterable[Weapon], lost: Counter[str]) -> list[Weapon]:
    """Those of `weapons` that the party did not win back on the field. They are struck off `lost`."""
    missing = []
    for weapon in weapons:
        if lost[weapon.id] > 0:
            lost[weapon.id] -= 1
            missing.append(Weapon.fresh(weapon.id, held=weapon.held))
    return missing


def imprison(hold: Hold, member: Member, set_out: Character | None, lost: Counter[str]) -> None:
    """A captive's kit is kept close by, and is theirs again when they get loose (house rule)."""
    sheet = member.sheet
    sheet.weapons = still_missing(set_out.weapons if set_out else (), lost)
    sheet.protected = bool(set_out and set_out.protected and lost[ARMOUR] > 0)
    lost[ARMOUR] -= sheet.protected
    if not sheet.in_hand:
        sheet.hold(*sheet.guns[:1])
    hold.captives.append(member)


def give_up(campaign: Campaign) -> list[Finding]:
    hold, campaign.hold = campaign.hold, None
    if hold is None:
        return []
    campaign.memorial += [
        Epitaph(member, campaign.date, hold.place, Verdict.CAPTURED) for member in hold.captives
    ]
    return [Finding(Verdict.NEVER_FOUND, member.sheet.name) for member in hold.captives]


def let_time_pass(campaign: Campaign) -> list[Finding]:
    """The trail goes cold in the end, but a Star never stops trying."""
    hold = campaign.hold
    cold = hold and campaign.date.slot > hold.until and not campaign.star_is_held
    return give_up(campaign) if cold else []
