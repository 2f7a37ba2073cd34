"""What an event's upshot does to the campaign."""

from collections.abc import Mapping

from attrs import evolve

from atz_rogue.campaign.checks import points_to_rise
from atz_rogue.campaign.chronicle.annals import note
from atz_rogue.campaign.events.deck import SPARE_WEAPONS, Upshot
from atz_rogue.campaign.founding import enrol
from atz_rogue.campaign.madness import in_shock
from atz_rogue.campaign.records import Member, Verdict
from atz_rogue.campaign.rivals import bands
from atz_rogue.campaign.safehouse import sickbay
from atz_rogue.campaign.safehouse.partings import lose
from atz_rogue.campaign.safehouse.records import Band, Note
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.people import HIGHEST_REP, LOWEST_REP
from atz_rogue.core.dice import Dice
from atz_rogue.world.character import Mind, Weapon
from atz_rogue.world.grunts import Dealer, teach

_SEQUEL_AFTER = (2, 5)  # dates


def in_store(campaign: Campaign, item: str) -> int:
    return len(campaign.spare_weapons) if item == SPARE_WEAPONS else int(getattr(campaign.supplies, item))


def stock(campaign: Campaign, changes: Mapping[str, int]) -> None:
    for item, change in changes.items():
        if item == SPARE_WEAPONS:
            campaign.spare_weapons.sort(key=lambda weapon: weapon.kind.worth)
            del campaign.spare_weapons[: max(0, -change)]
        else:
            setattr(campaign.supplies, item, max(0, in_store(campaign, item) + change))


def member_named(campaign: Campaign, name: str) -> Member | None:
    return next((member for member in campaign.roster if member.sheet.name == name), None)


def _practise(member: Member, points: int) -> None:
    """The last point toward a Rep has to be earned in a fight."""
    member.points = max(0, min(member.points + points, (points_to_rise(member.sheet.rep) or 1) - 1))


def _change(member: Member, upshot: Upshot) -> None:
    sheet = member.sheet
    if upshot.rep and not in_shock(sheet):
        sheet.rep = max(LOWEST_REP, min(sheet.rep + upshot.rep, HIGHEST_REP))
        member.best_rep = max(member.best_rep, sheet.rep)
    _practise(member, upshot.points)
    if upshot.sheds in sheet.attributes:
        sheet.attributes.remove(upshot.sheds)
    if upshot.learns:
        teach(sheet, upshot.learns)


def _seal_fate(campaign: Campaign, cue: Note, fate: str) -> None:
    member, patient, hold = member_named(campaign, cue.who), sickbay.patient(campaign, cue.who), campaign.hold
    prisoner = next((sheet for sheet in campaign.prisoners if sheet.name == cue.who), None)
    if fate == "recovers" and patient:
        sickbay.discharge(campaign, patient)
    elif fate == "dies" and patient:
        sickbay.bury(campaign, patient, "")
    elif fate in ("dies", "leaves") and member and not member.sheet.star:
        lose(campaign, member, Verdict.KILLED if fate == "dies" else Verdict.DESERTED, f"home_{fate}")
    elif fate == "mends" and member and in_shock(member.sheet):
        member.sheet.rep, member.sheet.mind = member.sound_rep or member.sheet.rep, Mind.UNTRIED
    elif fate == "freed" and hold:
        for captive in [each for each in hold.captives if each.sheet.name == cue.who]:
            hold.captives.remove(captive)
            captive.held = False
            campaign.roster.append(captive)
        campaign.hold = hold if hold.captives or hold.kit else None
    elif fate in ("released", "enlists") and prisoner:
        campaign.prisoners.remove(prisoner)
        if fate == "enlists":
            enrol(campaign, prisoner)


def _recruit(campaign: Campaign, rep: int, dice: Dice) -> None:
    sheet = Dealer(dice).grunt(campaign.fresh_name(dice))
    sheet.rep = rep
    enrol(campaign, sheet)
    note(campaign, "recruit", sheet.name, number=rep)


def _treat_with(campaign: Campaign, band: Band, upshot: Upshot) -> None:
    home = campaign.home
    bands.sway(band, upshot.regard)
    band.dealings = upshot.dealings or band.dealings
    if upshot.truce:
        band.dealings, band.regard = 0, max(0, band.regard)
        home.sworn = "" if home.sworn == band.name else home.sworn
    if upshot.raid:
        home.sworn = band.name
    bands.weaken(campaign, band, -upshot.strength)


def apply(campaign: Campaign, cue: Note, upshot: Upshot, dice: Dice) -> None:
    stock(campaign, upshot.stores)
    campaign.region.saved += upshot.saved
    if upshot.weapon:
        campaign.spare_weapons.append(Weapon.fresh(upshot.weapon))
    _seal_fate(campaign, cue, upshot.fate)
    if member := member_named(campaign, cue.who):
        _change(member, upshot)
    for member in campaign.roster if upshot.all_points else ():
        _practise(member, upshot.all_points)
    if upshot.recruit:
        _recruit(campaign, upshot.recruit, dice)
    if band := campaign.home.band(cue.band):
        _treat_with(campaign, band, upshot)
    if upshot.sequel:
        due = campaign.date.slot + dice.between(*_SEQUEL_AFTER)
        campaign.home.sequels.append(evolve(cue, slot=due, key=upshot.sequel))
