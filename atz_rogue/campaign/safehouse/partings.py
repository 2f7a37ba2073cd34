"""Losing someone at home."""

from atz_rogue.campaign import kit
from atz_rogue.campaign.records import Epitaph, Member, Verdict
from atz_rogue.campaign.state import Campaign

AT_HOME = ""
"""The place, on an epitaph."""


def lose(campaign: Campaign, member: Member, verdict: Verdict, cause: str) -> None:
    """Never the Star, so a campaign cannot end between encounters. Their kit stays."""
    assert not member.sheet.star
    kit.strip(campaign, member.sheet)
    campaign.roster.remove(member)
    campaign.memorial.append(Epitaph(member, campaign.date, AT_HOME, verdict, cause))
