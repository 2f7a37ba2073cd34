"""Trouble that comes to the camp: raiders, and the group's own prisoners (house rules)."""

from atz_rogue.campaign import captivity
from atz_rogue.campaign.founding import enrol
from atz_rogue.campaign.records import Finding, Result, Verdict
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import tables
from atz_rogue.core.dice import Dice
from atz_rogue.engine.briefing import Goal
from atz_rogue.engine.state import Fate, Role, State

_STORES = ("medical", "ammo", "armoury_ammo", "armour")


def _sack(campaign: Campaign, result: Result) -> Finding:
    """Half of everything goes, rounding up. The weapons can be got back."""
    supplies, spares = campaign.supplies, sorted(campaign.spare_weapons, key=lambda w: -w.kind.worth)
    taken = len(spares[::2])
    for item in _STORES:
        count = getattr(supplies, item)
        setattr(supplies, item, count // 2)
        taken += count - count // 2
    campaign.spare_weapons = spares[1::2]
    if spares:
        captivity.hold_at(campaign, result.briefing, result.place).kit += spares[::2]
    return Finding(Verdict.SACKED, number=taken)


def settle(campaign: Campaign, state: State, result: Result, came_home: bool) -> list[Finding]:
    """Trouble that was not met, or not beaten, takes its course. New prisoners are locked up."""
    trouble, campaign.trouble, findings = campaign.trouble, None, []
    elsewhere = campaign.region.threat and campaign.region.threat.place == result.briefing.name
    beaten = trouble is result.briefing.goal and result.succeeded and not elsewhere
    if trouble is Goal.DEFEND and not beaten:
        findings.append(_sack(campaign, result))
    elif trouble is Goal.GUARD:
        campaign.prisoners = []
        findings += [Finding(Verdict.PRISONERS_GONE)] * (not beaten)
    for figure, conduct in state.conduct.items() if came_home and not campaign.one_off else ():
        taken = conduct.role is Role.STRANGER and conduct.fate is Fate.CAPTURED
        if taken and len(campaign.prisoners) < tables().trouble.most_prisoners:
            campaign.prisoners.append(prisoner := state.world.people[figure])
            findings.append(Finding(Verdict.LOCKED_UP, prisoner.name))
    return findings


def _prisoners_stir(campaign: Campaign, dice: Dice) -> list[Finding]:
    table, die = tables().trouble, dice.die()
    if die <= table.breakout_on:
        campaign.trouble = Goal.GUARD
        return [Finding(Verdict.BREAKOUT, dice=(die,), against=table.breakout_on)]
    if die < table.comes_over_on or len(campaign.everyone) >= tables().group.most:
        return []
    enrol(campaign, convert := campaign.prisoners.pop(0))
    return [Finding(Verdict.CAME_OVER, convert.name, (die,), table.comes_over_on, convert.rep)]


def brew(campaign: Campaign, dice: Dice) -> list[Finding]:
    """What is coming at the new date. Raiders come only for a stockpile worth the trouble."""
    table = tables().trouble
    findings = _prisoners_stir(campaign, dice) if campaign.prisoners else []
    stores = len(campaign.spare_weapons) + sum(getattr(campaign.supplies, item) for item in _STORES)
    if (
        not campaign.trouble
        and stores >= table.worth_raiding
        and sum(rolled := dice.roll(2)) <= table.raiders_on
    ):
        campaign.trouble = Goal.DEFEND
        findings.append(Finding(Verdict.RAIDERS_COMING, dice=rolled, against=table.raiders_on))
    return findings
