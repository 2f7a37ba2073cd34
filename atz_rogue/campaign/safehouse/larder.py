"""The group eats (house rules)."""

from atz_rogue.campaign.calendar import SLOTS_A_YEAR, Date, Pace
from atz_rogue.campaign.chronicle.annals import note
from atz_rogue.campaign.records import Member, Verdict
from atz_rogue.campaign.safehouse.partings import lose
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import tables
from atz_rogue.content.food import food_table

SEASONS = ("spring", "summer", "autumn", "winter")
_MARCH = 2


def mouths(campaign: Campaign) -> int:
    """Captives eat at their captors' expense."""
    return len(campaign.roster) + len(campaign.at_home) + len(campaign.prisoners) + len(campaign.home.sick)


def quiet_cost(campaign: Campaign) -> int:
    return mouths(campaign) * food_table().quiet_factor


def forages(member: Member) -> bool:
    return member.resting and not member.sheet.wounded


def send_foragers(campaign: Campaign) -> None:
    campaign.home.gathered = food_table().forager * sum(map(forages, campaign.at_home))


def season_of(date: Date) -> int | None:
    """From 0 for spring. A year's one date has none."""
    periods = SLOTS_A_YEAR[date.pace]
    spring = _MARCH if date.pace is Pace.MONTHS else 0
    return None if periods == 1 else (date.period - spring) % periods * len(SEASONS) // periods


def _harvest(campaign: Campaign, date: Date) -> int:
    """What is grown in time for this date."""
    table, farms = food_table(), 0 if season_of(date) == SEASONS.index("winter") else campaign.region.farms
    return table.garden + [0, *table.farms][min(farms, len(table.farms))]


def balance(campaign: Campaign) -> int:
    """What a date will add to the store, or take from it, if the party finds nothing."""
    table = food_table()
    foragers = sum(map(forages, campaign.roster))
    return _harvest(campaign, campaign.date.following()) + table.forager * foragers - mouths(campaign)


def feed(campaign: Campaign, quiet: bool) -> None:
    table, home, supplies = food_table(), campaign.home, campaign.supplies
    grown, home.gathered = _harvest(campaign, campaign.date) + home.gathered, 0
    left = supplies.food + grown - (quiet_cost(campaign) if quiet else mouths(campaign))
    supplies.food = max(0, min(left, table.most))
    home.hunger = home.hunger + 1 if left < 0 else 0
    if home.hunger:
        _go_hungry(campaign, -left)


def _go_hungry(campaign: Campaign, short: int) -> None:
    table = food_table()
    note(campaign, "hungry", number=short)
    for member in campaign.roster:
        member.points = max(0, member.points - 1)
    if campaign.home.hunger >= table.leave_from and len(campaign.roster) > table.stay_together:
        grunts = [member for member in campaign.roster if not member.sheet.star]
        weakest = min(grunts, key=lambda member: (member.sheet.rep, member.raids))
        lose(campaign, weakest, Verdict.DESERTED, "hunger")
        note(campaign, "starved_out", weakest.sheet.name)


def forage_by_default(campaign: Campaign) -> None:
    """With hunger one date away, the weakest stay home while a full party can still go."""
    fit = [member for member in campaign.roster if not member.resting]
    grunts = sorted((member for member in fit if not member.sheet.star), key=lambda member: member.sheet.rep)
    for member in grunts[: max(0, len(fit) - tables().group.size)]:
        member.resting = campaign.supplies.food + balance(campaign) < 0
