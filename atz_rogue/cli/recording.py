"""Bots' games that `simulate` plays from a scenario, or keeps as run files."""

import re
from pathlib import Path

from attrs import evolve

from atz_rogue.bots import BOTS
from atz_rogue.bots.racing import PacedRecorder, race
from atz_rogue.bots.simulation import Result, simulate
from atz_rogue.campaign.plans import RaidPlan
from atz_rogue.campaign.state import Campaign
from atz_rogue.runs import course
from atz_rogue.runs.file import SUFFIX, write_run
from atz_rogue.runs.records import stem_for
from atz_rogue.runs.subject import subject_of
from atz_rogue.storage.tape import Mode, Tape
lazy from atz_rogue.ui.replay.filming import sealed

_SEED_IN_A_NAME = 60  # its last letters, which hold the game's number


def _keep(tape: Tape, played: course.Result, folder: Path) -> None:
    name = re.sub(r"[^A-Za-z0-9]", "-", f"{tape.player} {tape.seed[-_SEED_IN_A_NAME:]}")
    write_run(folder / f"{stem_for(tape)}-{name}{SUFFIX}", sealed(tape, played))


def play_scenario(blank: Tape, bot: str, folder: Path | None, seed: str) -> Result:
    tape = evolve(blank, seed=seed, player=f"{bot} bot", answers=[])
    scenario = subject_of(tape).scenario
    assert scenario
    result = race(played := course.ScenarioCourse(scenario, seed), BOTS[bot], tape)
    if folder:
        _keep(tape, played.result(), folder)
    return result


def record_campaign(campaign: Campaign, plan: RaidPlan | None, bot: str, folder: Path) -> Result:
    """With a plan, it is a lone raid."""
    mode = Mode.RAID if plan else Mode.CAMPAIGN
    tape = Tape(mode, campaign.seed, True, campaign.ruleset, plan=plan, player=f"{bot} bot")
    result = simulate(campaign, BOTS[bot], PacedRecorder(tape))
    _keep(tape, course.campaign_result(campaign), folder)
    return result
