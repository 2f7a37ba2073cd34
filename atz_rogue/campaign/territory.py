"""How the region changes: by what the group does, by what it leaves undone, and with time (house rules)."""

from atz_rogue.campaign.records import Finding, Result, Verdict
from atz_rogue.campaign.region import Place, Region, Threat
from atz_rogue.campaign.region_tables import region_tables
from atz_rogue.campaign.state import Campaign
from atz_rogue.core.dice import Dice
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.engine.state import Fate, State
from atz_rogue.procedures.missions.forces import stopped
from atz_rogue.world.scars import Scars

_TAKINGS = 2  # medical supplies and clips that thieves have with them


def remember(campaign: Campaign, state: State) -> None:
    """Keep what an encounter has left on its map."""
    if state.briefing.site and (place := campaign.region.named(state.briefing.name)):
        forsaken = [
            f
            for f, c in state.conduct.items()
            if c.fate is Fate.PRESENT and not c.spared and stopped(state, f)
        ]
        place.scars = Scars.left_on(state.world, forsaken)
        place.visits += 1


def _break_horde(region: Region, place: Place) -> list[Finding]:
    if region.horde != place.name:
        return []
    region.horde, region.horde_size = "", -region_tables().threats.horde_rests
    return [Finding(Verdict.HORDE_BROKEN, place=place.name)]


def reward(campaign: Campaign, result: Result, saved: int) -> list[Finding]:
    region, goal = campaign.region, result.briefing.goal
    region.saved += saved
    findings = [Finding(Verdict.SAVED, number=saved)] * bool(saved)
    if not result.succeeded or not (place := region.named(result.briefing.name)):
        return findings
    if region.threat == Threat(place.name, goal):
        region.threat = None
        findings.append(Finding(Verdict.HELD_OUT, place=place.name))
    if goal is Goal.SECURE:
        place.secured = True
        findings.append(Finding(Verdict.SECURED, place=place.name))
    if goal in (Goal.CULL, Goal.SIEGE):
        findings += _break_horde(region, place)
    if goal is Goal.CURE:
        region.cure_found = True
        findings.append(Finding(Verdict.CURE_FOUND))
    if goal is Goal.CHASE:
        campaign.supplies.medical += _TAKINGS
        campaign.supplies.ammo += _TAKINGS
        findings.append(Finding(Verdict.TAKINGS, number=_TAKINGS))
    return findings


def neglect(campaign: Campaign, ignored: list[Briefing]) -> list[Finding]:
    """The price of the missions not taken, and of an attack that was not beaten off."""
    region, findings = campaign.region, []
    if region.threat and (place := region.named(region.threat.place)):
        place.secured, region.threat = False, None
        findings.append(Finding(Verdict.SITE_LOST, place=place.name))
    for offer in ignored:
        if offer.goal is Goal.SAVE:
            region.forsaken += 1
            findings.append(Finding(Verdict.FORSAKEN, place=offer.name))
    return findings


def _move_horde(region: Region, dice: Dice) -> None:
    table, here, elsewhere = region_tables().threats, region.named(region.horde), region.places[1:]
    region.horde_size = min(table.largest_horde, region.horde_size + (table.horde_grows if here else 1))
    if here:
        region.horde = dice.pick([place for place in elsewhere if place.steps_to(here) == 1] or [here]).name
    elif region.horde_size > 0:
        region.horde = dice.pick([place for place in elsewhere if not place.secured] or elsewhere).name


def stir(campaign: Campaign, dice: Dice) -> list[Finding]:
    """The horde moves on. One secured place at most is attacked, and never while the safehouse is."""
    region = campaign.region
    _move_horde(region, dice)
    if campaign.trouble or campaign.star_is_held:
        return []
    if (place := region.named(region.horde)) and place.secured:
        region.threat = Threat(place.name, Goal.SIEGE)
        return [Finding(Verdict.HORDE_COMING, place=place.name)]
    if dice.die(region_tables().threats.raid_sides) <= len(region.secured):
        region.threat = Threat(dice.pick(region.secured).name, Goal.DEFEND)
        return [Finding(Verdict.GANG_COMING, place=region.threat.place)]
    return []
