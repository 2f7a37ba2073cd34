"""What a mission is likely to cost and to bring, as far as can be told from camp (house rules)."""

from collections.abc import Sequence

from atz_rogue.campaign.region_tables import region_tables
from atz_rogue.content.setting import Area, Light
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.procedures.missions.raids import goal_size

MOST_DANGER = 8
_AREA_DANGER = {Area.RURAL: 1, Area.OUTSKIRTS: 2, Area.URBAN: 3}  # gunfire draws more of them in a city
_ZOMBIES_A_POINT = 8
_HUNGER = 4  # what food is worth to a group that has run out, in points for Who Wins
_REP_A_DANGER = 4  # the group's total Rep that is a match for each point
_OUT_OF_DEPTH = 3  # how much more each further point weighs
_STRONG = 6  # heads, at which a recruit is not worth the trouble


def danger(briefing: Briefing) -> int:
    gang = briefing.has_gang * (1 + briefing.veterans)
    dead = -(-briefing.migration // _ZOMBIES_A_POINT) + briefing.extra // 2
    own = region_tables().missions[briefing.goal].danger + (briefing.light is Light.NIGHT)
    return min(MOST_DANGER, _AREA_DANGER[briefing.area] + own + gang + dead)


def bounty(briefing: Briefing) -> int:
    """Scored for success, and shared out as kills are. Keeping to the farms pays least."""
    return region_tables().missions[briefing.goal].bounty * danger(briefing) * _AREA_DANGER[briefing.area]


def war_points(briefing: Briefing) -> int:
    """What success would add toward Who Wins, or keep from being lost."""
    table = region_tables().war
    match briefing.goal:
        case _ if briefing.winner:
            return 0
        case Goal.SECURE | Goal.SIEGE | Goal.DEFEND:
            return table.site[briefing.area]
        case Goal.SAVE:
            return goal_size(briefing)
        case Goal.RECRUIT:
            return 1
        case Goal.CURE:
            return table.cure
    return 0


def appeal(briefing: Briefing, reps: Sequence[int], hungry: bool) -> int:
    """How a sensible group with these Reps would rank it. The best is offered first."""
    food = _HUNGER if hungry else 1
    needs = {
        Goal.SCAVENGE: food,
        Goal.CONVOY: food,
        Goal.SAVE: 1,
        Goal.CULL: 1,
        Goal.RECRUIT: _STRONG - len(reps),
    }
    risk = danger(briefing) + _OUT_OF_DEPTH * max(0, danger(briefing) - sum(reps) // _REP_A_DANGER)
    return war_points(briefing) + needs.get(briefing.goal, 0) - risk
