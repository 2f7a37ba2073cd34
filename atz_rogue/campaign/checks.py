"""What one survivor faces after an encounter: Recovery, infection and advancement."""

from atz_rogue.campaign.records import Finding, Member, Verdict
from atz_rogue.campaign.tables import tables
from atz_rogue.content.people import HIGHEST_REP, LOWEST_REP
from atz_rogue.core.dice import Dice
from atz_rogue.engine.state import Conduct
from atz_rogue.procedures.pools import Pool, roll_pool
from atz_rogue.world.character import Character, Supplies
from atz_rogue.world.grunts import Dealer, teach


def recovery(dice: Dice, sheet: Character, was_out: bool, supplies: Supplies) -> Finding:
    """For anyone who ran or was out of the fight. The extra die uses up its medicine (house rule)."""
    rep, medicine = sheet.rep, was_out and supplies.medical > 0
    supplies.medical -= medicine
    passed = roll_pool(dice, Pool(tables().aftermath.recovery_dice + medicine, rep))
    if passed.count == 1:
        sheet.rep = max(LOWEST_REP, rep - 1)
    if not passed.count:
        verdict = Verdict.DIED_OF_WOUNDS if was_out else Verdict.DESERTED
    else:
        verdict = Verdict.WEAKENED if sheet.rep < rep else Verdict.RECOVERED
    return Finding(verdict, sheet.name, passed.rolled, rep, sheet.rep, medicine)


def infection(dice: Dice, sheet: Character, supplies: Supplies, certain: bool = False) -> Finding:
    """One roll, however often a zombie brought them down. `certain`: the rules in play have rolled."""
    rolled = () if certain else dice.roll(1)
    if rolled and rolled[0] + sheet.rep >= tables().aftermath.infection_safe:
        verdict = Verdict.CLEAN
    elif supplies.cure:
        supplies.cure -= 1
        verdict = Verdict.CURED
    else:
        verdict = Verdict.TURNED
    return Finding(verdict, sheet.name, rolled, sheet.rep)


def points_to_rise(rep: int) -> int | None:
    return tables().aftermath.advancement[rep - LOWEST_REP] if rep < HIGHEST_REP else None


def advancement(dealer: Dealer, member: Member, conduct: Conduct) -> list[Finding]:
    sheet, needed = member.sheet, points_to_rise(member.sheet.rep)
    if conduct.ran or conduct.larger_than_life:
        lost, member.points = member.points, 0
        return [Finding(Verdict.POINTS_LOST, sheet.name, number=lost)] if lost else []
    if conduct.was_out or not conduct.fought or needed is None:
        return []
    member.points += 1
    if member.points < needed:
        return [Finding(Verdict.POINT, sheet.name, against=needed, number=member.points)]
    return _promote(dealer, member)


def _promote(dealer: Dealer, member: Member) -> list[Finding]:
    sheet = member.sheet
    sheet.rep, member.points = sheet.rep + 1, 0
    findings = [Finding(Verdict.PROMOTED, sheet.name, number=sheet.rep)]
    if sheet.rep <= member.best_rep:  # or losing and regaining Rep would collect attributes
        return findings
    member.best_rep = sheet.rep
    if sheet.star:
        member.may_choose = True
        return findings
    attribute = dealer.attribute()
    verdict = Verdict.ALREADY_KNEW if attribute in sheet.attributes else Verdict.LEARNED
    teach(sheet, attribute)
    return [*findings, Finding(verdict, sheet.name, attribute=attribute)]
