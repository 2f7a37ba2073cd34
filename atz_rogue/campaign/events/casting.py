"""What an event can ask of the campaign: a condition, someone to play a part, a kind of band."""

from collections.abc import Callable

from atz_rogue.campaign.checks import points_to_rise
from atz_rogue.campaign.madness import in_shock
from atz_rogue.campaign.records import Member, Outcome, Verdict, Winner
from atz_rogue.campaign.rivals.bands import table
from atz_rogue.campaign.safehouse.larder import SEASONS, mouths, season_of
from atz_rogue.campaign.safehouse.records import Band
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import tables
from atz_rogue.content.people import Attribute
from atz_rogue.world.character import Character

_VETERAN_YEARS, _KILLER_KILLS, _LEAN_DATES, _PLENTY_DATES, _LATE_YEAR = 6, 100, 1, 4, 17

Casting = Callable[[Campaign], list[Character]]


def _season(number: int) -> Callable[[Campaign], bool]:
    """A year's one date may fall in any season."""
    return lambda campaign: season_of(campaign.date) in (number, None)


def _just(campaign: Campaign, verdict: Verdict) -> list[str]:
    """Those of whom the last aftermath said this."""
    last = campaign.date.slot - 1
    return [deed.name for slot, deed in campaign.home.deeds[-30:] if slot == last and deed.verdict is verdict]


def _last_was(outcome: Outcome) -> Callable[[Campaign], bool]:
    return lambda c: any(r.outcome is outcome and r.date.slot == c.date.slot - 1 for r in c.history[-1:])


CONDITIONS: dict[str, Callable[[Campaign], bool]] = {
    **{name: _season(number) for number, name in enumerate(SEASONS)},
    "room": lambda c: len(c.everyone) + len(c.home.sick) < tables().group.most,
    "crowd": lambda c: len(c.roster) > tables().group.size,
    "company": lambda c: len(c.roster) >= tables().group.size,
    "few": lambda c: len(c.roster) < tables().group.size,
    "lean": lambda c: c.supplies.food < _LEAN_DATES * mouths(c),
    "plenty": lambda c: c.supplies.food >= _PLENTY_DATES * mouths(c),
    "armed": lambda c: c.supplies.ammo > 0,
    "medic": lambda c: any(Attribute.MEDIC in member.sheet.attributes for member in c.roster),
    "early": lambda c: c.date.phase == 1,
    "later": lambda c: c.date.phase > 1,
    "late": lambda c: c.date.year >= _LATE_YEAR,
    "won": _last_was(Outcome.SUCCESS),
    "beaten": _last_was(Outcome.FAILURE),
    "peace": lambda c: not (c.trouble or c.home.sworn),
    "undecided": lambda c: c.war is None,
    "farms": lambda c: c.region.farms > 0,
    "living_won": lambda c: bool(c.war and c.war.winner is Winner.LIVING),
    "dead_won": lambda c: bool(c.war and c.war.winner is Winner.DEAD),
}


def _members(suits: Callable[[Campaign, Member], object]) -> Casting:
    return lambda campaign: [member.sheet for member in campaign.roster if suits(campaign, member)]


def _grunts(suits: Callable[[Campaign, Member], object]) -> Casting:
    return _members(lambda campaign, member: not member.sheet.star and suits(campaign, member))


def _with(attribute: Attribute) -> Casting:
    return _members(lambda _, member: attribute in member.sheet.attributes)


def _the_dead(campaign: Campaign, lately: bool) -> list[Character]:
    dead = (e for e in campaign.memorial if e.verdict not in (Verdict.DESERTED, Verdict.CAPTURED))
    return [e.member.sheet for e in dead if (e.date.slot >= campaign.date.slot - 1) == lately]


PARTS: dict[str, Casting] = {
    **{attribute.value: _with(attribute) for attribute in Attribute},
    "anyone": _members(lambda *_: True),
    "grunt": _grunts(lambda *_: True),
    "learner": _members(lambda _, m: points_to_rise(m.sheet.rep) and m.sheet.rep < 6),
    "comrade": _members(lambda _, m: m.raids),
    "novice": _grunts(lambda _, m: m.sheet.rep <= 3 and not in_shock(m.sheet)),
    "newcomer": _grunts(lambda c, m: m.joined.slot > c.dates.start and c.date.slot - m.joined.slot <= 3),
    "veteran": _members(lambda c, m: c.date.year - m.joined.year >= _VETERAN_YEARS),
    "killer": _members(lambda _, m: m.kills >= _KILLER_KILLS),
    "rival": _grunts(lambda c, m: m.sheet.rep > c.roster[0].sheet.rep),
    "weakened": _members(lambda _, m: m.sheet.rep < m.best_rep and not in_shock(m.sheet)),
    "shocked": _members(lambda _, m: in_shock(m.sheet)),
    "turncoat": _grunts(lambda c, m: c.home.band(m.sheet.band)),
    "heir": _members(lambda c, m: m.sheet.star and m.sheet.name in _just(c, Verdict.SUCCEEDED)),
    "freed": _members(lambda c, m: m.sheet.name in _just(c, Verdict.FREED)),
    "captive": lambda c: [member.sheet for member in c.captives],
    "prisoner": lambda c: [] if c.trouble else c.prisoners,
    "patient": lambda c: [epitaph.member.sheet for epitaph in c.home.sick],
    "just_dead": lambda c: _the_dead(c, lately=True),
    "long_dead": lambda c: _the_dead(c, lately=False),
    "deserter": lambda c: [e.member.sheet for e in c.memorial if e.verdict is Verdict.DESERTED],
}

BANDS: dict[str, Callable[[Campaign, Band, Character | None], bool]] = {
    "any": lambda *_: True,
    "friendly": lambda _, band, __: band.regard >= table().friendly,
    "civil": lambda _, band, __: band.regard > table().hostile,
    "unfriendly": lambda _, band, __: band.regard < 0,
    "hostile": lambda _, band, __: band.regard <= table().hostile,
    "fought": lambda _, band, __: band.dealings < 0,
    "weak": lambda _, band, __: band.strength <= table().weak,
    "holder": lambda campaign, band, _: band.name == campaign.home.holder,
    "theirs": lambda _, band, who: bool(who and who.band == band.name),
}
