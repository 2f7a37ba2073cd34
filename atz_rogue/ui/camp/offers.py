"""Describing the missions on offer: where, when, the danger, the reward and the price of going elsewhere."""

from collections.abc import Sequence

from atz_rogue.campaign import prospects
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.setting import Area
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.procedures.missions.raids import goal_size
from atz_rogue.ui import palette
from atz_rogue.ui.camp.bands import opposition
from atz_rogue.ui.camp.words import counted, listed, say, say_or
from atz_rogue.ui.columns import clipped
from atz_rogue.ui.text import Line, Run, width_of
from atz_rogue.ui.widgets import Row

_GAP = 2
_LONGEST_NAME = 12  # a gang's hold may be outside the region, at a place with a longer one
_URGENT = (Goal.DEFEND, Goal.SIEGE, Goal.GUARD, Goal.RESCUE, Goal.ESCAPE, Goal.BATTLE)
_CAPTIVITY = (Goal.RESCUE, Goal.ESCAPE, Goal.RECLAIM)


def offer_rows(campaign: Campaign, offers: Sequence[Briefing]) -> list[Row]:
    """Lined up by hand, because the chores share their table and have no columns."""
    table = [_cells(offer) for offer in offers]
    widths = [max(width_of([cell]) for cell in column) + _GAP for column in zip(*table, strict=True)]
    return [
        Row(
            [(text.ljust(width), colour) for (text, colour), width in zip(cells, widths, strict=True)]
            + _gauge(prospects.danger(offer)),
            detail=_detail(campaign, offer),
        )
        for offer, cells in zip(offers, table, strict=True)
    ]


def _gauge(level: int) -> list[Run]:
    colour = (palette.GOOD, palette.WARN, palette.DANGER)[min(2, level // 3)]
    rest = "·" * (prospects.MOST_DANGER - level)
    return [(f"{say('offer.danger')} ", palette.DIM), ("■" * level, colour), (rest, palette.DIM)]


def _cells(offer: Briefing) -> list[Run]:
    return [
        (say(f"mission.{offer.goal}"), palette.ACCENT if offer.goal in _URGENT else palette.BRIGHT),
        (clipped(offer.name, _LONGEST_NAME), palette.TEXT),
        (say(f"land.{offer.area}"), palette.DIM),
        (f"{say(f'light.{offer.light}')} {say(f'weather.{offer.weather}')}", palette.TEXT),
    ]


def _task(campaign: Campaign, offer: Briefing) -> str:
    hold, region = campaign.hold, campaign.region
    if hold and offer.goal in _CAPTIVITY:
        names = listed([member.sheet.name for member in hold.captives] or [gun.kind.name for gun in hold.kit])
        time = say("offer.time", raids=counted("raid", hold.until + 1 - campaign.date.slot))
        stakes = say(f"offer.{offer.goal}", names=names, place=hold.place)
        return stakes if campaign.star_is_held else f"{stakes} {time}"
    if offer.goal is campaign.trouble and offer.name == region.home.name:
        return say(f"offer.{offer.goal}")
    key = f"task.battle_{offer.winner}" if offer.goal is Goal.BATTLE else f"task.{offer.goal}"
    return say(key, count=goal_size(offer), people=counted("person", goal_size(offer)))


def _hazards(campaign: Campaign, offer: Briefing) -> list[str]:
    gang = [
        say("twist.prowlers") * offer.prowlers,
        say("twist.veterans") * bool(offer.has_gang and offer.veterans),
    ]
    band = opposition(campaign, offer)
    return [
        say("twist.migration", count=offer.migration) * bool(offer.migration),
        *([band] if band else gang),
    ]


def _reward(campaign: Campaign, offer: Briefing) -> str:
    at_home = offer.name == campaign.region.home.name
    points = 0 if at_home else prospects.war_points(offer)
    kept = offer.goal in (Goal.SIEGE, Goal.DEFEND)
    gains = [
        say_or(f"reward.{offer.goal}", "reward.none"),
        say("reward.farm") * (offer.goal is Goal.SECURE and offer.area is Area.RURAL),
        counted("point_kept" if kept else "war_point", points) * bool(points),
        say("reward.allies", count=offer.allies) * bool(offer.allies),
        say("reward.bounty", count=prospects.bounty(offer)),
    ]
    return say("reward.line", gains=", ".join(filter(None, gains)))


def _detail(campaign: Campaign, offer: Briefing) -> list[Line]:
    hazards = " ".join(filter(None, _hazards(campaign, offer)))
    return [
        [(_task(campaign, offer).strip(), palette.TEXT), (f" {hazards}", palette.WARN)],
        [(_reward(campaign, offer), palette.GOOD)],
    ]
