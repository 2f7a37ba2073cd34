"""The missions on offer at each date (house rules)."""

from collections.abc import Sequence

from attrs import evolve

from atz_rogue.campaign import captivity, prospects
from atz_rogue.campaign.records import Outcome
from atz_rogue.campaign.region import Place
from atz_rogue.campaign.region_tables import region_tables
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import tables
from atz_rogue.content.setting import Area, Light
from atz_rogue.core.dice import Dice
from atz_rogue.engine.briefing import FEUDS, Briefing, Goal
from atz_rogue.procedures.missions.raids import goal_size

_AREAS = (Area.OUTSKIRTS, Area.RURAL, Area.URBAN)
_MOST_OFFERS, _FEWEST_CHOICES = 4, 2
_EVEN_IF_OURS = (Goal.SCAVENGE, Goal.MEDICINE, Goal.CONVOY, Goal.CURE)


def heat(campaign: Campaign) -> int:
    """Missions get harder with the years, and as the group gets better."""
    table, reps = region_tables(), [member.sheet.rep for member in campaign.everyone] or [0]
    years = (campaign.date.year - tables().calendar.first_year) // table.heat.years_a_point
    fame = max(0, (sum(reps) // len(reps) + max(reps)) // 2 - table.heat.calm_rep)
    return max(0, years + fame + table.difficulty[campaign.difficulty].heat)


def _by_heat(row: Sequence[int], heat: int) -> int:
    return row[min(heat, len(row) - 1)]


def _plain(campaign: Campaign, place: Place, goal: Goal) -> Briefing:
    table, level, date = region_tables().heat, heat(campaign), campaign.date
    return Briefing(
        f"{campaign.seed}/{date.slot}/{place.name}",
        place.area,
        date.phase,
        goal=goal,
        site=f"{campaign.seed}/{place.name}",
        name=place.name,
        winner=campaign.war.winner if campaign.war else None,
        veterans=_by_heat(table.veterans, level),
        extra=_by_heat(table.extra, level),
    )


def _eventful(campaign: Campaign, place: Place, goal: Goal, dice: Dice) -> Briefing:
    """With its light and weather, and perhaps a horde or a gang. The great horde is a certainty."""
    table, level, region = region_tables().heat, heat(campaign), campaign.region
    hour, twisted = dice.die() + level, dice.die() >= _by_heat(table.twist_on, level)
    light = Light.NIGHT if hour >= table.night_on else Light.DUSK if hour >= table.dusk_on else Light.DAY
    briefing = evolve(_plain(campaign, place, goal), light=light, weather=dice.pick(table.weather))
    migration = _by_heat(table.migration, level)
    if goal in (*FEUDS, Goal.SIEGE):
        return briefing
    if place.name == region.horde:
        return evolve(briefing, migration=migration + region.horde_size)
    if twisted and dice.die(table.prowlers_in) == 1:
        return evolve(briefing, prowlers=True)
    return evolve(briefing, migration=migration * twisted)


def _suits(campaign: Campaign, place: Place, goal: Goal) -> bool:
    region, scars = campaign.region, place.scars
    if place is region.home or (region.threat and region.threat.place == place.name):
        return False
    if goal is Goal.CULL:
        return place.name == region.horde
    if any(raid.place == place.name and raid.outcome is Outcome.SUCCESS for raid in campaign.history[-1:]):
        return False
    if goal is Goal.RECRUIT and len(campaign.everyone) >= tables().group.most:
        return False
    if goal is Goal.SCAVENGE and place.visits:
        return scars.buildings - len(scars.searched) >= goal_size(_plain(campaign, place, goal))
    return not place.secured or goal in _EVEN_IF_OURS


def _draw(campaign: Campaign, area: Area, taken: Sequence[Goal], dice: Dice) -> Briefing | None:
    level, region = heat(campaign), campaign.region
    places = [place for place in region.places if place.area is area]
    suited = {
        goal: [place for place in places if _suits(campaign, place, goal)]
        for goal, kind in region_tables().missions.items()
        if kind.weight and area in kind.areas and level >= kind.from_heat and goal not in taken
        if not (goal is Goal.CURE and region.cure_found)
    }
    deck = [goal for goal in suited if suited[goal] for _ in range(region_tables().missions[goal].weight)]
    if not deck:
        return None
    goal = dice.pick(deck)
    return _eventful(campaign, dice.pick(suited[goal]), goal, dice)


def _first_choices(campaign: Campaign) -> list[Briefing]:
    """In clear daylight, with nothing unexpected."""
    places = campaign.region.places[1:]
    return [
        _plain(campaign, next(place for place in places if place.area is area), goal)
        for area, goal in zip(_AREAS, (Goal.SCAVENGE, Goal.SECURE, Goal.MEDICINE), strict=True)
    ]


def _choices(campaign: Campaign) -> list[Briefing]:
    """One in each area, no two of a kind, and none of the kind just played."""
    if campaign.date.slot == campaign.dates.start:
        return _first_choices(campaign)
    dice, drawn = campaign.dice("offers"), list[Briefing]()
    stale = [raid.goal for raid in campaign.history[-1:]]
    for area in dice.shuffled(_AREAS):
        drawn += filter(None, [_draw(campaign, area, stale + [offer.goal for offer in drawn], dice)])
    reps = [member.sheet.rep for member in campaign.roster]
    hungry = campaign.supplies.food < len(reps)
    return sorted(drawn, key=lambda offer: (-prospects.appeal(offer, reps, hungry), prospects.danger(offer)))


def _alarms(campaign: Campaign) -> list[Briefing]:
    region, alarms = campaign.region, []
    if campaign.trouble:
        alarms.append(_plain(campaign, region.home, campaign.trouble))
    if region.threat and (place := region.named(region.threat.place)):
        alarms.append(_eventful(campaign, place, region.threat.goal, campaign.dice("threat")))
    return alarms


def battle_is_due(campaign: Campaign) -> bool:
    return campaign.war is not None and campaign.date.slot == campaign.dates[-1]


def offers(campaign: Campaign) -> list[Briefing]:
    """Whatever is urgent comes first."""
    winner, region, table = (
        campaign.war.winner if campaign.war else None,
        campaign.region,
        region_tables().war,
    )
    held = [evolve(offer, winner=winner) for offer in captivity.offers(campaign)]
    if campaign.star_is_held:
        return held
    if battle_is_due(campaign):
        allies = min(table.most_allies, len(region.secured) // table.sites_an_ally)
        return [evolve(_plain(campaign, region.capital, Goal.BATTLE), allies=allies)]
    alarms = _alarms(campaign)
    choices = _choices(campaign)[: max(_FEWEST_CHOICES, _MOST_OFFERS - len(alarms) - len(held))]
    return alarms + (held + choices if campaign.captives else choices + held)
