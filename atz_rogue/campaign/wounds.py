"""Lasting wounds, which only medicine or rest will heal, whatever rules come next (house rules)."""

from atz_rogue.campaign.records import Finding, Member, Verdict
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import tables


def may_rest(member: Member) -> bool:
    """The Star leads every raid."""
    return member.sheet.wounded and not member.sheet.star


def rest_by_default(campaign: Campaign) -> None:
    to_spare = max(0, len(campaign.roster) - tables().group.fewest_going)
    for member in list(filter(may_rest, campaign.roster))[:to_spare]:
        member.resting = True


def leave_resting(campaign: Campaign) -> None:
    campaign.at_home = [member for member in campaign.roster if member.resting]
    campaign.roster = [member for member in campaign.roster if not member.resting]


def end_rest(campaign: Campaign) -> list[Finding]:
    rested = [member for member in campaign.at_home if member.resting]
    healed = [member for member in rested if member.sheet.wounded]
    for member in rested:
        member.resting = member.sheet.wounded = False
    campaign.roster = sorted(campaign.roster + campaign.at_home, key=lambda member: not member.sheet.star)
    campaign.at_home = []
    return [Finding(Verdict.RESTED, member.sheet.name) for member in healed]


def dress(campaign: Campaign) -> list[Finding]:
    """Spend a medical supply on each wound while they last, going down the roster."""
    findings = []
    for sheet in (member.sheet for member in campaign.roster if member.sheet.wounded):
        if campaign.supplies.medical:
            campaign.supplies.medical -= 1
            sheet.wounded = False
        findings.append(Finding(Verdict.STILL_WOUNDED if sheet.wounded else Verdict.DRESSED, sheet.name))
    return findings
