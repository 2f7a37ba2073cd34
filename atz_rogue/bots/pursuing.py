"""How bots decide a pursuit, from the odds that its screen shows."""

from atz_rogue.bots.bot import Bot
from atz_rogue.bots.careful import CarefulBot
from atz_rogue.bots.random import RandomBot
from atz_rogue.campaign.chase import Move, Option, options
from atz_rogue.campaign.state import Chase
from atz_rogue.engine.briefing import Goal

_WORTH_SPLITTING = 1.5  # survivors kept out of a fight, to make up for leaving the rest weaker


def pursuit_choice(bot: Bot, chase: Chase) -> Option:
    offered = options(chase)
    if isinstance(bot, RandomBot):
        return bot.dice.pick(offered)
    if not chase.begun:  # the careful give chase only to put a failure right
        at_stake = not chase.result.succeeded and chase.result.briefing.goal in (Goal.GUARD, Goal.DEFEND)
        keen = at_stake or not isinstance(bot, CarefulBot)
        return next(option for option in offered if (option.move is Move.RUN) == keen)

    def worth(option: Option) -> float:
        clear = sum(len(band.runners) * chase.pursuit.escape_chance(band) for band in option.bands)
        return clear - _WORTH_SPLITTING * (option.move is Move.SPLIT)

    return max(offered, key=worth) if chase.fleeing and isinstance(bot, CarefulBot) else offered[0]
