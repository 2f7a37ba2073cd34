"""Who Wins, and the house rule by which the group's work shifts the roll."""

from atz_rogue.campaign.records import Finding, Verdict, War, Winner
from atz_rogue.campaign.region_tables import region_tables
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import tables
from atz_rogue.core import odds
from atz_rogue.core.dice import Dice


def points(campaign: Campaign) -> int:
    region, table = campaign.region, region_tables().war
    sites = sum(table.site[place.area] for place in region.secured)
    return sites + region.saved - region.forsaken + table.cure * region.cure_found


def step(campaign: Campaign) -> int:
    """The points that shift the roll by one. A longer campaign needs more."""
    table = region_tables().war
    return table.step_base + len(campaign.war_dates) // table.dates_a_point


def modifier(campaign: Campaign) -> int:
    if campaign.war:
        return campaign.war.modifier
    start = region_tables().difficulty[campaign.difficulty].shift
    return min(region_tables().war.most, start + max(0, points(campaign)) // step(campaign))


def points_wanting(campaign: Campaign) -> int:
    """For the next step."""
    have, size = points(campaign), step(campaign)
    return (max(0, have) // size + 1) * size - have


def who_wins(dice: Dice, shift: int = 0) -> War:
    table, rolled = tables().who_wins, dice.roll(2)
    living = sum(rolled) + shift > table.tie
    if sum(rolled) + shift == table.tie:
        rolled += dice.roll(1)
        living = rolled[-1] >= table.tie_break
    return War(Winner.LIVING if living else Winner.DEAD, rolled, shift)


def _living_win(dice: Dice, shift: int) -> bool:
    return who_wins(dice, shift).winner is Winner.LIVING


def chance(shift: int) -> float:
    """That the living win."""
    return odds.chance(_living_win, shift, bool)


def decide(campaign: Campaign, dice: Dice) -> Finding:
    war = campaign.war = who_wins(dice, modifier(campaign))
    verdict = Verdict.LIVING_WON if war.winner is Winner.LIVING else Verdict.DEAD_WON
    return Finding(verdict, dice=war.dice, against=war.modifier)
