"""Whole games played by a bot, and the figures that they give."""

from collections import Counter
from time import perf_counter

from attrs import Factory, define

from atz_rogue.bots.bot import Bot, play
from atz_rogue.bots.pursuing import pursuit_choice
from atz_rogue.campaign import flow, kit, war
from atz_rogue.campaign.records import Outcome, Verdict, Winner
from atz_rogue.campaign.state import Campaign, Stage
from atz_rogue.campaign.tables import Difficulty
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import State
from atz_rogue.storage.snapshot import checksum
from atz_rogue.storage.tape import Recorder

_AFTERMATH_CHECKS = {
    "recovery": (Verdict.RECOVERED, Verdict.WEAKENED, Verdict.DIED_OF_WOUNDS, Verdict.DESERTED),
    "infection": (Verdict.CLEAN, Verdict.CURED, Verdict.TURNED),
    "madness": (Verdict.SHOCK, Verdict.DEEP_SHOCK, Verdict.CAME_BACK, Verdict.LOST_MIND),
    "drifter": (Verdict.JOINED, Verdict.NOBODY_CAME),
}


@define
class Result:
    """One line of `simulate --json`. Scripts depend on these names."""

    seed: str
    outcome: Outcome = Outcome.FAILURE
    turns: int = 0
    kills: int = 0
    score: int = 0
    star_deaths: int = 0
    deaths: int = 0
    decisions: int = 0
    checksum: str = ""
    seconds: float = 0.0
    slowest_turn_ms: float = 0.0
    checks: Counter[str] = Factory(Counter)
    year: int | None = None  # a lone raid has none of these
    encounters: int | None = None
    difficulty: Difficulty | None = None
    shift: int | None = None  # to Who Wins
    winner: Winner | None = None  # if it was rolled
    city: bool | None = None  # if the last battle was reached


def _fight(game: Game, bot: Bot, result: Result, recorder: Recorder) -> None:
    turn, began = game.state.turn, perf_counter()
    for _ in play(recorder.seat(game), bot):
        result.decisions += game.decision is not None
        if game.state.turn != turn or game.over:
            now = perf_counter()
            result.slowest_turn_ms = max(result.slowest_turn_ms, round(1000 * (now - began), 2))
            turn, began = game.state.turn, now


def _play_tables(campaign: Campaign, kind: type[Bot], result: Result, recorder: Recorder) -> State:
    """An encounter and any pursuit. Gives the last table, which has the turns and checks of them all."""
    bot = kind(f"{campaign.seed}/{campaign.date.slot}")
    briefing = bot.choose_raid(flow.offers(campaign), len(campaign.roster))
    recorder.sets_out(campaign, briefing)
    game: Game | None = flow.begin(campaign, briefing)
    while campaign.encounter:
        state = campaign.encounter
        if game:
            _fight(game, bot, result, recorder)
            flow.leave_table(campaign)
            game = None
        elif campaign.chase:
            result.decisions += 1
            recorder.pursues(campaign, option := pursuit_choice(bot, campaign.chase))
            game = flow.pursue(campaign, option)
            bot = kind(game.state.briefing.seed) if game else bot
    return state


def play_date(campaign: Campaign, kind: type[Bot], result: Result, recorder: Recorder | None = None) -> State:
    """From camp to camp, adding to `result`."""
    kit.share_out(campaign)
    state = _play_tables(campaign, kind, result, recorder or Recorder())
    result.turns += state.turn
    result.checks.update(state.checks)
    assert campaign.aftermath
    rolled = [finding.verdict for finding in campaign.aftermath.findings if finding.dice]
    result.checks.update(name for name, ends in _AFTERMATH_CHECKS.items() for v in rolled if v in ends)
    flow.return_to_camp(campaign)
    return state


def simulate(campaign: Campaign, kind: type[Bot], recorder: Recorder | None = None) -> Result:
    """Play a campaign or a lone raid from camp to its end."""
    result, began = Result(campaign.seed), perf_counter()
    while campaign.stage is Stage.CAMP:
        state = play_date(campaign, kind, result, recorder)

    if campaign.one_off:
        result.outcome, result.checksum = campaign.history[-1].outcome, checksum(state)
    else:
        if campaign.war:
            result.checks["who_wins"] += 1
            result.winner = campaign.war.winner
        result.difficulty, result.shift = campaign.difficulty, war.modifier(campaign)
        if (ending := campaign.ending) and ending.winner:
            won = ending.winner is Winner.LIVING and ending.city is not False
            result.outcome, result.city = Outcome.SUCCESS if won else Outcome.FAILURE, ending.city
        else:
            result.outcome = Outcome.WIPED_OUT
        result.year, result.encounters = campaign.date.year, len(campaign.history)
        result.checksum = checksum(campaign)
    result.kills, result.score = campaign.kills, campaign.score
    result.star_deaths, result.deaths = campaign.star_deaths, len(campaign.memorial)
    result.seconds = round(perf_counter() - began, 4)
    return result
