"""Settling a finished encounter: who came home, in what state, and with what."""

from collections import Counter

from attrs import asdict, evolve

from atz_rogue.campaign import captivity, checks, kit, madness, trouble, wounds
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
    Result,
    Verdict,
    result_of,
)
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import tables
from atz_rogue.core.dice import Dice
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.engine.state import Conduct, Fate, Role, State
from atz_rogue.world.character import Character, Supplies
from atz_rogue.world.components import Id
from atz_rogue.world.grunts import Dealer
lazy from atz_rogue.campaign import prospects, territory
lazy from atz_rogue.campaign.chase import findings

_KIT_IS_LOST = (Verdict.KILLED, Verdict.ABANDONED, Verdict.DESERTED)
_KIT_IS_KEPT = (Verdict.DIED_OF_WOUNDS, Verdict.TURNED, Verdict.LOST_MIND)  # they got back to camp
LOSSES = _KIT_IS_LOST + _KIT_IS_KEPT


def medicine_for(campaign: Campaign, briefing: Briefing) -> Supplies:
    """All of it goes along, except on an Escape."""
    stock = Supplies() if briefing.goal is Goal.ESCAPE else campaign.supplies
    return Supplies(medical=stock.medical, cure=stock.cure)


class _Homecoming:
    """Each step goes down the roster, so the Star has first call on medicine and the Cure."""

    def __init__(self, campaign: Campaign, state: State, result: Result, dice: Dice) -> None:
        self._result = result
        self._campaign = campaign
        self._state = state
        self._dice = dice
        self.findings: list[Finding] = []
        self.conduct: dict[Member, Conduct] = {}
        self.captured: list[Member] = []

    def welcome(self) -> int:
        """Enrol the recruits who got away alive. Returns the points for Innocents brought to safety."""
        state, points = self._state, 0
        for figure, conduct in state.conduct.items():
            sheet = state.world.people[figure]
            if conduct.role in (Role.MEMBER, Role.STRANGER) or conduct.fate is Fate.DEAD:
                continue
            if self._left_lying(figure):
                continue
            if conduct.innocent and conduct.fate is not Fate.CAPTURED:
                worth = tables().aftermath.points_per_innocent * state.briefing.zombie_level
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
            was_held, member.held = member.held, conduct.fate is Fate.CAPTURED
            member.raids += not (was_held and member.held)
            member.kills += conduct.kills
            if conduct.fate is Fate.DEAD:
                self._record(member, Finding(Verdict.KILLED, member.sheet.name, cause=conduct.cause))
            elif conduct.fate is Fate.CAPTURED:
                self._lose_to_gang(member, Verdict.STILL_HELD if was_held else Verdict.CAPTURED)
            elif self._left_lying(figure):
                verdict = Verdict.SPARED if conduct.spared else Verdict.ABANDONED
                self._record(member, Finding(verdict, member.sheet.name))
            else:
                kit.restock(member.sheet)
                self.findings += [Finding(Verdict.FREED, member.sheet.name)] * was_held

    def _lose_to_gang(self, member: Member, verdict: Verdict) -> None:
        """A captive makes no Recovery roll, but a bite takes its course, and far from the Cure."""
        conduct = self.conduct[member]
        self.findings.append(Finding(verdict, member.sheet.name))
        if conduct.bitten or conduct.infected:
            self._record(member, checks.infection(self._dice, member.sheet, Supplies(), conduct.infected))
        if member in self._campaign.roster:
            self._campaign.roster.remove(member)
            self.captured.append(member)

    def count_the_cost(self, set_out: dict[Member, Character], lost: Counter[str]) -> None:
        """Captives, and kit that was robbed, go to the gang's hold."""
        campaign, result = self._campaign, self._result
        if campaign.hold and result.briefing.goal in (Goal.RESCUE, Goal.RECLAIM) and result.progress:
            campaign.hold.kit = []
        hold = captivity.hold_at(campaign, result.briefing, result.place)
        hold.place = hold.place or result.place
        for member in self.captured:
            captivity.imprison(hold, member, set_out.get(member), lost)
        robbed = (m for m in set_out if self.conduct[m].spared or self.conduct[m].cause == "executed")
        taken = captivity.still_missing((w for m in robbed for w in set_out[m].weapons), lost.copy())
        hold.kit += taken
        self.findings += [Finding(Verdict.KIT_HELD)] * bool(taken and not campaign.one_off)
        if taken or any(finding.verdict is Verdict.CAPTURED for finding in self.findings):
            hold.until = campaign.date.slot + tables().trouble.held_for
        if not (hold.captives or hold.kit):
            campaign.hold = None

    def _left_lying(self, figure: Id) -> bool:
        world, fate = self._state.world, self._state.conduct[figure].fate
        return fate is Fate.ABANDONED or (
            fate is Fate.PRESENT and world.beaten(figure) and not world.carried(figure)
        )

    def unload(self) -> Supplies:
        """Store the haul, if anyone brought it home, and give the gain."""
        haul, supplies = self._state.haul if self._campaign.roster else Supplies(), self._campaign.supplies
        taken = medicine_for(self._campaign, self._result.briefing)
        supplies.medical, supplies.cure = supplies.medical - taken.medical, supplies.cure - taken.cure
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
        roster, captives = self._campaign.roster, self._campaign.captives
        if self._campaign.star_is_held:
            return
        if captives and not roster and not self._campaign.one_off:
            heir = max(captives, key=lambda member: member.sheet.rep)
            heir.sheet.star = True
            self.findings.append(Finding(Verdict.SUCCEEDED, heir.sheet.name))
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


def _result(campaign: Campaign, state: State) -> tuple[Result, list[Finding]]:
    """Of the encounter that the party set out on, allowing for whatever pursuit followed it."""
    if (chase := campaign.chase) is None:
        return result_of(state), []
    succeeded = chase.mission.after_pursuit(state, chase.result.succeeded)
    return evolve(chase.result, succeeded=succeeded), findings(chase)


def _report_to_region(campaign: Campaign, state: State, result: Result, findings: list[Finding]) -> int:
    """Returns the bounty."""
    mission = campaign.chase.mission if campaign.chase else state.mission
    innocents = sum(finding.verdict is Verdict.RESCUED for finding in findings)
    findings[:0] = territory.reward(campaign, result, mission.saved(state) + innocents)
    return prospects.bounty(result.briefing) if result.succeeded and result.briefing.name else 0


def settle(campaign: Campaign, state: State, dice: Dice) -> Aftermath:
    """Change the roster, stockpile, memorial and history, and say how."""
    set_out, owned = {member: member.sheet for member in campaign.roster}, _inventory(campaign)
    result, pursuit = _result(campaign, state)
    homecoming = _Homecoming(campaign, state, result, dice)
    homecoming.findings += pursuit
    rescues = homecoming.welcome()
    homecoming.count_heads()
    haul = homecoming.unload()
    homecoming.tend()
    kept = _inventory(campaign)
    lost = owned - kept
    homecoming.count_the_cost(set_out, lost)
    homecoming.findings += trouble.settle(campaign, state, result, bool(campaign.roster))
    homecoming.advance()
    homecoming.regroup()
    bounty = 0 if campaign.one_off else _report_to_region(campaign, state, result, homecoming.findings)

    party = [
        Raider(sheet.name, sheet.rep, sheet.star, homecoming.conduct[member].kills, member in campaign.roster)
        for member, sheet in set_out.items()
    ]
    score = (tables().aftermath.points_per_kill * state.scoring_kills + rescues + bounty) // sum(
        raider.rep for raider in party
    )
    outcome = Outcome.SUCCESS if result.succeeded else Outcome.FAILURE
    fights_on = any(raider.survived for raider in party) or (homecoming.captured and not campaign.one_off)
    record = RaidRecord(
        campaign.date,
        result.place,
        result.briefing.area,
        outcome if fights_on else Outcome.WIPED_OUT,
        state.turn,
        state.kills,
        score,
        result.briefing.goal,
    )
    campaign.history.append(record)
    return Aftermath(
        record,
        result.briefing,
        result.progress,
        result.needed,
        state.scoring_kills,
        party,
        haul,
        kit_found=sorted((kept - owned).elements()),
        kit_lost=sorted(lost.elements()),
        findings=homecoming.findings,
        bounty=bounty,
    )
