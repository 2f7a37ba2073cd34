"""Files of every format that was ever released must open, and play on."""

import shutil

import pytest

from atz_rogue.campaign.state import Stage
from atz_rogue.cli.main import main
from atz_rogue.rulesets import RULESETS
from atz_rogue.runs.file import RUN, read_run
from atz_rogue.storage.document import SAVE, read_save
from atz_rogue.ui.app import App, Wishes
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.replay.player import watch
from tests.samples.write import SAMPLES
from tests.support.playing_on import play_on
from tests.support.screen import Screen


def every(pattern):
    paths = sorted(SAMPLES.glob(pattern))
    return pytest.mark.parametrize("path", paths, ids=[f"{path.parent.name}/{path.stem}" for path in paths])


def test_todays_formats_have_their_samples():
    names = {path.stem for path in SAMPLES.glob(f"save-{SAVE.version}/*.save")}
    assert "camp" in names and any(f"interrupt-{rules}" in names for rules in RULESETS)
    assert any(SAMPLES.glob(f"run-{RUN.version}/*.run"))


@every("save-*/*.save")
def test_a_sample_save_opens_on_screen_and_plays_to_its_next_aftermath(path, tmp_path):
    if path.stem.removeprefix("interrupt-") not in ("camp", *RULESETS):
        pytest.skip("this game has no such rule set")
    shutil.copy(path, tmp_path / "sample.save")
    screen = Screen()
    with pytest.raises(Interrupted):
        App(screen.display, tmp_path).campaign("sample", Wishes())
    campaign = read_save(path).campaign
    assert campaign.stage is (Stage.CAMP if path.stem == "camp" else Stage.ENCOUNTER)
    assert ("Turn " if campaign.encounter else "help") in screen.text
    played = len(campaign.history)
    assert play_on(campaign) and len(campaign.history) == played + 1


@every("run-*/*.run")
def test_a_sample_run_is_watched_and_exported_whatever_the_rules_are_now(path, tmp_path):
    run = read_run(path)
    assert f"/{run.result.turns} " in Screen("space", "end").run_out(watch, run)
    for out in (tmp_path / "out.cast", tmp_path / "out.lss"):
        assert main(["replay", str(path), "--export", str(out)]) == 0
        assert run.splits[0].name in out.read_text()
