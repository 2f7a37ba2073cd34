"""Play raids of every kind with invariants checked at each decision, and report any fault with its seed.

python -m benchmarks.soak [--games 1000] [--first 0] [--jobs 1] [--twins 4]

A raid's number decides its rule set, bot, area, goal, vehicle and the rest, so a run can be taken up again
with --first. One raid in --twins also has a twin that sees no preview and is reloaded at random decisions.
"""

import argparse
import json
import sys
import time
import traceback
from collections import Counter
from functools import partial
from multiprocessing import Pool

from atz_rogue.bots import BOTS
from atz_rogue.bots.bot import play
from atz_rogue.bots.pursuing import pursuit_choice
from atz_rogue.campaign import flow, kit
from atz_rogue.campaign.calendar import Pace
from atz_rogue.campaign.founding import new_campaign, planned_raid
from atz_rogue.campaign.plans import ON_FOOT, RaidPlan
from atz_rogue.campaign.state import Stage
from atz_rogue.campaign.tables import Difficulty
from atz_rogue.content.setting import PHASES, VEHICLE_TYPES, Area, Light, Weather
from atz_rogue.core.streams import Stream
from atz_rogue.engine.briefing import RAIDS, Goal
from atz_rogue.engine.seat import Seat
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.document import Encoder, Save, save_from
from atz_rogue.storage.snapshot import checksum
from atz_rogue.world.character import Weapon
from tests.conformance.games import copy_of
from tests.support.invariants import Inspector, assert_nothing_was_only_cached

RELOADS = 0.1  # of a twin's decisions
CAMPAIGNS = 199  # one game in this many is a whole campaign, with twins and another rule set at each date
PROGRESS = 100  # games between lines


def game_numbered(number):
    """Its campaign, its bot, and what to call it."""
    seed = f"soak/{number}"
    dice = Stream.seeded(seed, "setting")
    rules, bot = RULESETS[number % len(RULESETS)], list(BOTS)[number // len(RULESETS) % len(BOTS)]
    if number % CAMPAIGNS == CAMPAIGNS - 1:
        return new_campaign(seed, rules, Pace.YEARS, difficulty=Difficulty.EASY), BOTS["careful"], "campaign"
    plan = RaidPlan(
        *map(dice.pick, (list(Area), PHASES, list(Light), list(Weather))),
        goal=dice.pick([*Goal, *RAIDS]),
        vehicle=dice.pick([None, ON_FOOT, dice.pick(VEHICLE_TYPES)]),
    )
    campaign = planned_raid(seed, rules, plan)
    if dice.chance(0.25):  # bots seldom find one, and fire changes the map
        campaign.roster[0].sheet.receive(Weapon.fresh("molotov"))
    return campaign, BOTS[bot], f"{rules}, {bot} bot, {plan.area}, {plan.goal}"


class TwinnedSeat(Seat):
    """Gives each answer to a second game too, which must keep step with the first."""

    def __init__(self, game, tally):
        super().__init__(game)
        self._twin, self._turn, self._tally = None, 0, tally
        self._dice = Stream.seeded(game.state.briefing.seed, "reloads")

    def submit(self, answer):
        game = self._game
        if self._twin and self._turn != self.turn:
            self._turn = self.turn
            self.compare()
        if not self._twin or self._dice.chance(RELOADS):
            self._twin = copy_of(self._twin or game)
            self._tally["reloads"] += 1
            assert_nothing_was_only_cached(game, self._twin)
        assert self._twin.decision == game.decision, "the twin is asked something else"
        self._twin.submit(answer)
        self._twin.run()
        return super().submit(answer)

    def compare(self):
        assert not self._twin or checksum(self._twin.state) == checksum(self._game.state), "the twin differs"


def play_table(game, bot, twinned, tally):
    seat, inspector = TwinnedSeat(game, tally) if twinned else Seat(game), Inspector(game)
    for events in play(seat, bot):  # a dead end is a refused answer, and an endless turn an EndlessGameError
        inspector.notice(events)
        if game.decision:
            tally["decisions"] += 1
            inspector.check()
    if twinned:
        seat.compare()


def play_date(campaign, kind, twinned, tally):
    def check_the_save():
        loaded = save_from(json.loads(encode(Save(campaign))), "save").campaign
        assert checksum(loaded) == checksum(campaign), "the save differs"

    kit.share_out(campaign)
    bot, encode = kind(f"{campaign.seed}/{campaign.date.slot}"), Encoder()
    game = flow.begin(campaign, bot.choose_raid(flow.offers(campaign), len(campaign.roster)))
    while campaign.encounter:
        if game:
            play_table(game, bot, twinned, tally)
            if twinned:
                check_the_save()
            flow.leave_table(campaign)
            game = None
        elif game := flow.pursue(campaign, pursuit_choice(bot, campaign.chase)):
            bot = kind(game.state.briefing.seed)
        if twinned:
            check_the_save()
    flow.return_to_camp(campaign)
    if twinned:
        check_the_save()
    tally.update(raids=1, twins=twinned)


def soak(number, twinned, tally):
    campaign, kind, _ = game_numbered(number)
    while campaign.stage is Stage.CAMP:
        play_date(campaign, kind, twinned or not campaign.one_off, tally)
        campaign.ruleset = campaign.dice("soak").pick(RULESETS)
    tally.update({"campaigns": not campaign.one_off, "dead leaders": campaign.star_deaths})


def trial(twins, number):
    """What went wrong in this raid, if anything, and what happened in it."""
    tally = Counter()
    try:
        soak(number, bool(twins) and number % twins == 0, tally)
    except Exception:
        again = f"--first {number} --games 1 --twins {twins}"
        return f"{game_numbered(number)[2]}; repeat with {again}\n{traceback.format_exc(-4)}", tally
    return "", tally


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first raid")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--twins", type=int, default=4, help="1 for every raid, 0 for none")
    args = parser.parse_args()
    numbers, total, began = range(args.first, args.first + args.games), Counter(faults=0), time.monotonic()
    with Pool(args.jobs) as pool:
        for number, (fault, tally) in enumerate(pool.imap(partial(trial, args.twins), numbers), args.first):
            total.update(tally, faults=bool(fault))
            if fault:
                print(fault, flush=True)
            if (number + 1) % PROGRESS == 0 or number == numbers[-1]:
                counts = ", ".join(f"{count} {what}" for what, count in total.items())
                print(f"{args.first} to {number}: {counts}, {time.monotonic() - began:.0f} s", flush=True)
    return 1 if total["faults"] else 0


if __name__ == "__main__":
    sys.exit(main())
