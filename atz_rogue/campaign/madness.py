"""What becomes of the insane. The table is rolled once after each raid (house rule)."""

from atz_rogue.campaign.records import Finding, Member, Verdict
from atz_rogue.campaign.tables import tables
from atz_rogue.content.people import LOWEST_REP
from atz_rogue.core.dice import Dice
from atz_rogue.procedures.pools import Pool, roll_pool
from atz_rogue.world.character import Character, Mind


def in_shock(sheet: Character) -> bool:
    return sheet.mind in (Mind.SHOCK, Mind.DEEP_SHOCK)


def convalesce(dice: Dice, member: Member) -> Finding | None:
    """The next stage for someone who is out of their mind: shock, deep shock, and then no way back."""
    sheet, rep, table = member.sheet, member.sheet.rep, tables().madness
    if sheet.mind is not Mind.INSANE and not in_shock(sheet):
        return None
    passed = roll_pool(dice, Pool(2, rep))
    if sheet.mind is Mind.INSANE:
        member.sound_rep = rep
        verdict = (Verdict.LOST_MIND, Verdict.DEEP_SHOCK, Verdict.SHOCK)[passed.count]
    elif passed.count == 2:
        verdict = Verdict.CAME_BACK
    else:
        verdict = Verdict.DEEP_SHOCK if sheet.mind is Mind.SHOCK else Verdict.LOST_MIND
    match verdict:
        case Verdict.SHOCK:
            sheet.mind, sheet.rep = Mind.SHOCK, min(rep, table.shock_rep)
        case Verdict.DEEP_SHOCK:
            sheet.mind, sheet.rep = Mind.DEEP_SHOCK, table.deep_shock_rep
        case Verdict.CAME_BACK:
            scarred = sheet.mind is Mind.DEEP_SHOCK
            sheet.mind, sheet.rep = Mind.UNTRIED, max(LOWEST_REP, member.sound_rep - scarred)
    return Finding(verdict, sheet.name, passed.rolled, rep, sheet.rep)
