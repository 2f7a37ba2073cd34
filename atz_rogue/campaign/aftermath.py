"""Settling a finished encounter: who came home, in what state, and with what."""

from collections import Counter

from attrs import asdict, evolve

from atz_rogue.campaign import checks, kit, madness, wounds
from atz_rogue.campaign.founding import enrol
from atz_rogue.campaign.records import (
    ARMOUR,
    Aftermath,
    Epitaph,
    Finding,
    Member,
    Outcome,
    Raider,
    RaidRecord,
    Verdict,
)
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import tables
from atz_rogue.content.sites import activity
from atz_rogue.core.dice import Dice
from atz_rogue.engine.state import Conduct, Fate, Role, State
from atz_rogue.world.character import Supplies
from atz_rogue.world.components import Id, Posture
from atz_rogue.world.grunts import Dealer

_KIT_IS_LOST = (Verdict.KILLED, Verdict.ABANDONED, Verdict.CAPTURED, Verdict.DESERTED)
_KIT_IS_KEPT = (Verdict.DIED_OF_WOUNDS, Verdict.TURNED, Verdict.LOST_MIND)  # they got back to camp
LOSSES = _KIT_IS_LOST + _KIT_IS_KEPT


class _Homecoming:
    """Each step goes down the roster, so the Star has first call on medicine and the Cure."""

    def __init__(self, campaign: Campaign, state: State, dice: Dice) -> None:
        self._campaign = campaign
        self._state = state
        self._dice = dice
        self.findings: list[Finding] = []
        self.conduct: dict[Member, Conduct] = {}

    def welcome(self) -> int:
        """Enrol the recruits who got away alive. Returns the points for Innocents brought to safety."""
        state, points = self._state, 0
        level = activity().areas[state.briefing.area].zombies[state.briefing.phase - 1]
        for figure, conduct in state.conduct.items():
            sheet = state.world.people[figure]
            if conduct.role in (Role.MEMBER, Role.STRANGER) or conduct.fate in (Fate.DEAD, Fate.CAPTURED):
                continue
            if conduct.fate is Fate.PRESENT and self._left_lying(figure):
                continue
            if conduct.innocent:
                worth = tables().aftermath.points_per_innocent * level
                points += worth
                self.findings.append(Finding(Verdict.RESCUED, sheet.name, number=worth))
            if conduct.role is Role.RECRUIT:
                enrol(self._campaign, sheet)
                self._campaign.roster[-1].figure = figure
                self.findings.append(
                    Finding(Verdict.RECRUITED, sheet.name, number=sheet.rep, attribute=sheet.attributes[0])
                )
        return points

    def count_heads(self) -> None:
        world = self._state.world
        for member in list(self._campaign.roster):
            figure, member.figure = member.figure, None
            assert figure is not None
            conduct = self.conduct[member] = self._state.conduct[figure]
            member.sheet = world.people[figure]
            member.raids += 1
            member.kills += conduct.kills
            if conduct.fate is Fate.DEAD:
                self._record(member, Finding(Verdict.KILLED, member.sheet.name, cause=conduct.cause))
            elif conduct.fate is Fate.CAPTURED:
                self._record(member, Finding(Verdict.CAPTURED, member.sheet.name))
            elif conduct.fate is Fate.PRESENT and self._left_lying(figure):
                verdict = Verdict.SPARED if conduct.spared else Verdict.ABANDONED
                self._record(member, Finding(verdict, member.sheet.name))
            else:
                kit.restock(member.sheet)

    def _left_lying(self, figure: Id) -> bool:
        world = self._state.world
        return world.bodies[figure].posture is Posture.OUT and not world.carried(figure)

    def unload(self) -> Supplies:
        """Store the haul, if anyone brought it home, and give the gain. All the medicine went along."""
        haul, supplies = self._state.haul if self._campaign.roster else Supplies(), self._campaign.supplies
        taken, supplies.medical, supplies.cure = evolve(supplies), 0, 0
        for item, count in asdict(haul).items():
            setattr(supplies, item, getattr(supplies, item) + count)
        return evolve(haul, medical=max(0, haul.medical - taken.medical), cure=max(0, haul.cure - taken.cure))

    def tend(self) -> None:
        roster, supplies = self._campaign.roster, self._campaign.supplies
        for member in list(roster):
            conduct = self.conduct[member]
            if conduct.was_out or conduct.ran:
                self._record(member, checks.recovery(self._dice, member.sheet, conduct.was_out, supplies))
        for member in list(roster):
            conduct = self.conduct[member]
            if conduct.bitten or conduct.infected:
                self._record(member, checks.infection(self._dice, member.sheet, supplies, conduct.infected))
        for member in list(roster):
            if finding := madness.convalesce(self._dice, member):
                self._record(member, finding)

    def advance(self) -> None:
        dealer = Dealer(self._dice)
        for member in self._campaign.roster:
            if not madness.in_shock(member.sheet):
                self.findings += checks.advancement(dealer, member, self.conduct[member])

    def regroup(self) -> None:
        self.findings += wounds.end_rest(self._campaign)
        self._find_heir()
        self.findings += wounds.dress(self._campaign)

    def _find_heir(self) -> None:
        roster = self._campaign.roster
        if (
            roster
            and madness.in_shock(roster[0].sheet)
            and not all(madness.in_shock(m.sheet) for m in roster)
        ):
            roster[0].sheet.star = False
        if roster and not roster[0].sheet.star:
            heir = max(roster, key=lambda m: (not madness.in_shock(m.sheet), m.sheet.rep, m.raids))
            heir.sheet.star = True
            roster.sort(key=lambda member: member is not heir)
            self.findings.append(Finding(Verdict.SUCCEEDED, heir.sheet.name))

    def _record(self, member: Member, finding: Finding) -> None:
        campaign = self._campaign
        self.findings.append(finding)
        if finding.verdict in _KIT_IS_KEPT:
            kit.strip(campaign, member.sheet)
        if finding.verdict in LOSSES:
            campaign.roster.remove(member)
            place = self._state.world.level.name
            campaign.memorial.append(Epitaph(member, campaign.date, place, finding.verdict, finding.cause))


def _inventory(campaign: Campaign) -> Counter[str]:
    """Every weapon and suit of armour that the group owns."""
    sheets = [member.sheet for member in campaign.roster]
    owned = Counter(weapon.id for sheet in sheets for weapon in sheet.weapons)
    owned.update(weapon.id for weapon in campaign.spare_weapons)
    owned[ARMOUR] = campaign.supplies.armour + sum(sheet.protected for sheet in sheets)
    return owned


def settle(campaign: Campaign, state: State, dice: Dice) -> Aftermath:
    """Change the roster, stockpile, memorial and history, and say how."""
    set_out, owned = {member: member.sheet for member in campaign.roster}, _inventory(campaign)
    homecoming = _Homecoming(campaign, state, dice)
    rescues = homecoming.welcome()
    homecoming.count_heads()
    haul = homecoming.unload()
    homecoming.tend()
    kept = _inventory(campaign)
    homecoming.advance()
    homecoming.regroup()

    party = [
        Raider(sheet.name, sheet.rep, sheet.star, homecoming.conduct[member].kills, member in campaign.roster)
        for member, sheet in set_out.items()
    ]
    score = (tables().aftermath.points_per_kill * state.scoring_kills + rescues) // sum(
        raider.rep for raider in party
    )
    outcome = Outcome.SUCCESS if state.objective_met else Outcome.FAILURE
    record = RaidRecord(
        campaign.date,
        state.world.level.name,
        state.briefing.area,
        outcome if any(raider.survived for raider in party) else Outcome.WIPED_OUT,
        state.turn,
        state.kills,
        score,
    )
    campaign.history.append(record)
    return Aftermath(
        record,
        state.briefing,
        state.progress,
        state.objective.needed,
        state.scoring_kills,
        party,
        haul,
        kit_found=sorted((kept - owned).elements()),
        kit_lost=sorted((owned - kept).elements()),
        findings=homecoming.findings,
    )
