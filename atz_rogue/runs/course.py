"""The tables that a run is played over, one after another, and how far it has got."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from attrs import frozen

from atz_rogue.campaign import flow, kit
from atz_rogue.campaign.founding import planned_raid
from atz_rogue.campaign.plans import MOST_POINTS
from atz_rogue.campaign.records import Outcome, Winner
from atz_rogue.campaign.state import Campaign, Stage
from atz_rogue.content.text import Wording
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Fate, Role
from atz_rogue.procedures.noise import MOST_FIGURES
from atz_rogue.scenarios.mission import ScriptedGame
from atz_rogue.scenarios.records import Milestone, Scenario
from atz_rogue.scenarios.staging import start_scenario
from atz_rogue.storage.arrays import inflate
from atz_rogue.storage.snapshot import checksum, load_campaign
from atz_rogue.storage.tape import Mode, Split, Tape
lazy from atz_rogue.campaign.chase import options

_LARGEST_CAMP = 4 << 20
_LARGEST_FORCE = 50


@frozen
class Result:
    outcome: str
    turns: int
    kills: int
    score: int

    @property
    def won(self) -> bool:
        return self.outcome == Outcome.SUCCESS

    @property
    def in_words(self) -> str:
        return self.outcome.replace("_", " ")


class Course(ABC):
    def __init__(self) -> None:
        self.game: Game | None = None  # on the table now, or the last to be
        self.splits: list[Split] = []
        self.milliseconds = 0  # when the latest answer was given
        self._turns_before = 0

    @property
    def turn(self) -> int:
        """Counting those of earlier tables."""
        return self._turns_before + (self.game.state.turn if self.game else 0)

    def checksum(self) -> str:
        """Of the last state, as `simulate` gives it."""
        assert self.game
        return checksum(self.game.state)

    @abstractmethod
    def next_table(self, ask: Callable[[], Any]) -> Game | None:
        """None at the end of the run. `ask` gives the next choice that was made between tables."""

    @abstractmethod
    def result(self) -> Result: ...


def goal_name(goal: Milestone) -> str:
    return goal.name or Wording("text/runs.toml")(f"milestone.{goal.kind}", count=goal.count)


class ScenarioCourse(Course):
    game: ScriptedGame | None

    def __init__(self, scenario: Scenario, seed: str) -> None:
        super().__init__()
        self.scenario, self.seed = scenario, seed
        self.leg = 0  # counting from 1
        self._kills_before = self._goals_met = 0

    @property
    def split_names(self) -> list[str]:
        """Each goal, or with several legs each rule set."""
        if len(self.scenario.legs) > 1:
            return [rules.upper() for rules in self.scenario.legs]
        return [goal_name(goal) for goal in self.scenario.goals]

    @property
    def over(self) -> bool:
        game, last = self.game, self.leg == len(self.scenario.legs)
        return bool(game and game.over and (last or not game.mission.succeeded(game.state)))

    def next_table(self, ask: Callable[[], Any] = lambda: None) -> ScriptedGame | None:
        if self.over:
            return None
        if self.game:
            self._turns_before, self._kills_before = self.turn, self._kills_before + self.game.state.kills
        rules = self.scenario.legs[self.leg]
        self.game = start_scenario(self.scenario, f"{self.seed}/{rules}" if self.leg else self.seed, rules)
        self.game.on_goal = self._goal_met
        self.leg += 1
        return self.game

    def _goal_met(self, number: int) -> None:
        self._goals_met += 1
        if len(self.scenario.legs) == 1 or number == len(self.scenario.goals) - 1:
            self.splits.append(Split(self.split_names[len(self.splits)], self.turn, self.milliseconds))

    def result(self) -> Result:
        assert self.game
        state, won = self.game.state, self._goals_met == len(self.scenario.legs) * len(self.scenario.goals)
        squad = {figure: conduct for figure, conduct in state.conduct.items() if conduct.role is Role.MEMBER}
        left = any(
            conduct.fate is Fate.LEFT or (conduct.fate is Fate.PRESENT and not state.world.beaten(figure))
            for figure, conduct in squad.items()
        )
        outcome = Outcome.SUCCESS if won else Outcome.FAILURE if left else Outcome.WIPED_OUT
        return Result(outcome.value, self.turn, self._kills_before + state.kills, self._goals_met)


def campaign_result(campaign: Campaign) -> Result:
    outcome = campaign.history[-1].outcome if campaign.one_off else Outcome.WIPED_OUT
    if (ending := campaign.ending) and ending.winner:
        won = ending.winner is Winner.LIVING and ending.city is not False
        outcome = Outcome.SUCCESS if won else Outcome.FAILURE
    return Result(outcome.value, sum(raid.turns for raid in campaign.history), campaign.kills, campaign.score)


def split_of(campaign: Campaign, milliseconds: int) -> Split:
    """For the encounter that has just been settled."""
    record = campaign.history[-1]
    name = record.place if campaign.one_off else Wording("text/runs.toml")("year", year=record.date.year)
    return Split(name, sum(raid.turns for raid in campaign.history), milliseconds)


class CampaignCourse(Course):
    """A lone raid is made again from its plan. A campaign takes each camp from the tape."""

    def __init__(self, tape: Tape) -> None:
        super().__init__()
        self._tape, self.campaign = tape, None
        if tape.mode is Mode.RAID:
            if (plan := tape.plan) is None:
                raise ValueError("a raid needs a plan")
            spent = max(plan.points or 0, plan.gang_points or 0)
            if (plan.horde or 0) > MOST_FIGURES or spent > MOST_POINTS or len(plan.force) > _LARGEST_FORCE:
                raise ValueError("no raid has so many figures")
            self.campaign = planned_raid(tape.seed, tape.name, plan)

    def next_table(self, ask: Callable[[], Any]) -> Game | None:
        if (campaign := self.campaign) and self.game:
            flow.leave_table(campaign)
            while campaign.stage is Stage.PURSUIT and campaign.chase:
                if game := flow.pursue(campaign, dict(enumerate(options(campaign.chase)))[ask()]):
                    self.game = game
                    return game
            self.splits.append(split_of(campaign, self.milliseconds))
            if campaign.ending:
                flow.return_to_camp(campaign)
                return None
        if campaign and campaign.one_off:
            kit.share_out(campaign)
            briefing = flow.offers(campaign)[0]
        else:
            camp = json.loads(inflate(ask()["camp"], _LARGEST_CAMP))
            campaign = self._follow(load_campaign(camp["campaign"]))
            briefing = flow.offers(campaign)[camp["offer"]]
        self._turns_before = sum(raid.turns for raid in campaign.history)
        self.campaign, self.game = campaign, flow.begin(campaign, briefing)
        return self.game

    def _follow(self, camp: Campaign) -> Campaign:
        history = self.campaign.history if self.campaign else []
        wanted = self._tape.seed, self._tape.name, history, Stage.CAMP, None
        if (camp.seed, camp.ruleset, camp.history, camp.stage, camp.one_off) != wanted:
            raise ValueError("the camp does not follow from what went before")
        return camp

    def checksum(self) -> str:
        assert self.campaign
        return super().checksum() if self.campaign.one_off else checksum(self.campaign)

    def result(self) -> Result:
        assert self.campaign
        return campaign_result(self.campaign)
