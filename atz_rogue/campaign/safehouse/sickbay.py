"""The infected who get home have a few days in which something can be tried (house rules)."""

from attrs import evolve

from atz_rogue.campaign import checks
from atz_rogue.campaign.chronicle.annals import note
from atz_rogue.campaign.records import Epitaph, Finding, Verdict
from atz_rogue.campaign.safehouse.partings import AT_HOME, lose
from atz_rogue.campaign.safehouse.records import Note
from atz_rogue.campaign.state import Campaign
from atz_rogue.core.dice import Dice

FEVER = "fever"
"""The event that asks what to do, and the cause on the finding that leads to it."""

LOOSE_ON = 1
"""Each date, a die of this or less lets someone out of the cellar."""


def patient(campaign: Campaign, name: str) -> Epitaph | None:
    return next((each for each in campaign.home.sick if each.member.sheet.name == name), None)


def admit(campaign: Campaign, findings: list[Finding]) -> None:
    """Whoever has just failed the roll for infection is taken back off the memorial, for now."""
    for index, finding in enumerate(findings if campaign.roster and not campaign.star_is_held else ()):
        if finding.verdict is not Verdict.TURNED:
            continue
        epitaph = next(e for e in reversed(campaign.memorial) if e.member.sheet.name == finding.name)
        if not epitaph.member.held:
            campaign.memorial.remove(epitaph)
            campaign.home.sick.append(epitaph)
            campaign.home.pending.append(Note(campaign.date.slot, FEVER, finding.name))
            findings[index] = evolve(finding, cause=FEVER)


def discharge(campaign: Campaign, epitaph: Epitaph) -> None:
    """A Star who was given up for dead has an heir by now."""
    campaign.home.sick.remove(epitaph)
    epitaph.member.sheet.star = False
    campaign.roster.append(epitaph.member)


def bury(campaign: Campaign, epitaph: Epitaph, cause: str) -> None:
    campaign.home.sick.remove(epitaph)
    campaign.memorial.append(evolve(epitaph, date=campaign.date, place=AT_HOME, cause=cause))


def keep_watch(campaign: Campaign, dice: Dice) -> None:
    """Those in the cellar are cured as soon as there is a dose. Until then, the door may not hold."""
    for epitaph in list(campaign.home.sick):
        name = epitaph.member.sheet.name
        if campaign.supplies.cure:
            campaign.supplies.cure -= 1
            discharge(campaign, epitaph)
            note(campaign, "cellar_cured", name)
        elif dice.die() <= LOOSE_ON:
            bury(campaign, epitaph, "cellar")
            note(campaign, "cellar_loose", name)
            _bite_a_keeper(campaign, dice)


def _bite_a_keeper(campaign: Campaign, dice: Dice) -> None:
    if grunts := [member for member in campaign.roster if not member.sheet.star]:
        keeper = dice.pick(grunts)
        turned = checks.infection(dice, keeper.sheet, campaign.supplies).verdict is Verdict.TURNED
        note(campaign, "keeper_turned" if turned else "keeper_clean", keeper.sheet.name)
        if turned:
            lose(campaign, keeper, Verdict.TURNED, "keeper")
