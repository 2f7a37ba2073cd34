import base64
import json
import zlib
from xml.etree import ElementTree

import pyte
import pytest

from atz_rogue.cli.recording import play_scenario
from atz_rogue.content.files import DATA
from atz_rogue.runs.file import read_run
from atz_rogue.storage.tape import Mode, Tape
from atz_rogue.ui.replay.player import watch
from tests.support.screen import Screen


@pytest.fixture(scope="module")
def won(tmp_path_factory):
    """The file of a challenge that the careful bot won."""
    folder = tmp_path_factory.mktemp("runs")
    for seed in "abcdefgh":
        if (
            play_scenario(Tape(Mode.CHALLENGE, seed, True, "silent-night"), "careful", folder, seed).outcome
            == "success"
        ):
            return max(folder.iterdir())
    raise AssertionError("never won")


@pytest.fixture
def edited(won, tmp_path):
    def edit(change):
        document = json.loads(won.read_text())
        change(document)
        (path := tmp_path / "edited.run").write_text(json.dumps(document))
        return path

    return edit


@pytest.mark.parametrize(
    "game",
    [
        ["challenge", "breakout"],
        ["raid", "--area", "rural", "--encounter", "pursuit", "--rules", "rage"],
        ["raid", "--scenario", DATA / "scenarios" / "pharmacy.toml"],
        ["campaign", "--pace", "years", "--bot", "reckless"],
    ],
    ids=["challenge", "pursuit", "scenario", "campaign"],
)
def test_a_recorded_game_verifies_and_shows_what_was_played(command, tmp_path, game):
    played = json.loads(command("simulate", *game, "--seed", "a", "--json", "--record", tmp_path / "r")[1])
    (path,) = (tmp_path / "r").iterdir()
    status, said = command("replay", path, "--verify")
    assert status == 0 and "cannot prove the wall-clock time" in said
    shown = json.loads(command("show", path, "--json")[1])
    assert shown["kind"] == "run"
    assert all(shown[key] == played[key] for key in ("checksum", "seed", "turns", "kills", "score"))


def reseed(run):
    run["seed"] = run["tape"]["seed"] = "other"


@pytest.mark.parametrize(
    ("change", "where", "cause"),
    [
        (reseed, "first", "checksum"),
        (lambda run: run.update(seed="other"), "first", "claims seed 'other'"),
        (lambda run: run.update(category="random_seed"), "first", "claims category"),
        (lambda run: run["tape"]["answers"][0][1].update(verb="end"), "first", "checksum"),
        (lambda run: run["tape"]["answers"][0][1].update(verb="give", items=[99]), "first", "not legal"),
        (lambda run: run["tape"]["answers"][0][1].update(cell=[0, 10**9]), "first", "not legal"),
        (lambda run: run["tape"]["answers"][0].__setitem__(1, [[]]), "first", "not legal"),
        (lambda run: run["tape"]["answers"][0].__setitem__(0, 1), "first", "checksum"),
        (lambda run: run["tape"]["answers"].append([10**6, "more"]), "last", "ends before the answers"),
        (lambda run: run["result"].update(score=99), "last", "claims score 99"),
        (lambda run: run["result"].update(turns=1), "last", "claims turns 1"),
        (lambda run: run.update(milliseconds=5), "last", "claims milliseconds 5"),
        (lambda run: run["splits"][-1].update(turn=2), "last", "claims a split's turn 2"),
        (lambda run: run["checksums"].pop(), "last", "checksum"),
    ],
)
def test_an_edit_fails_with_the_turn_named(command, won, edited, change, where, cause):
    turn = 1 if where == "first" else read_run(won).result.turns
    status, said = command("replay", edited(change), "--verify")
    assert status == 1 and f"FAILED at turn {turn}:" in said and cause in said


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda run: run.update(revision=0, tape={"of": "another age"}, novelty=1), "rules revision 0"),
        (lambda run: run.update(data="0123"), "other data"),
        (lambda run: run["tape"].update(name="retired"), "does not have"),
    ],
)
def test_a_run_under_other_rules_says_so_and_can_still_be_watched(command, edited, change, cause):
    status, said = command("replay", path := edited(change), "--verify")
    assert status == 1 and cause in said
    assert "Turn 1" in Screen("home").run_out(watch, read_run(path))


BOMB = base64.b64encode(zlib.compress(bytes(20 << 20))).decode()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda run: run.update(format=2), "newer version"),
        (lambda run: run.update(kind="campaign"), "not a run file"),
        (lambda run: run.pop("film"), "film"),
        (lambda run: run["film"].update(width=10**6), "film: damaged"),
        (lambda run: run["film"]["reels"][0].update(cells=BOMB), "frame 1 is damaged"),
        (lambda run: run["film"].update(glyphs=["x"]), "frame 1 is damaged"),
        (lambda run: run.update(finished_at=10**30), "impossible"),
        (lambda run: run.update(title="x" * (17 << 20)), "at most 16 MB"),
    ],
)
def test_a_damaged_file_is_refused(command, edited, tmp_path, change, cause):
    status, said = command("replay", edited(change), "--export", tmp_path / "out.cast")
    assert status == 2 and "edited.run" in said and cause in said
    assert not (tmp_path / "out.cast").exists()


def test_a_file_cannot_drive_the_terminal(command, edited, tmp_path):
    def poison(run):
        run["film"]["glyphs"] = ["\x1b]0;x\x07"] * len(run["film"]["glyphs"])
        run["title"] = run["seed"] = run["splits"][0]["name"] = "\x1b]0;x\x07"

    path = edited(poison)
    assert "\x1b" not in command("show", path)[1] + command("replay", path, "--verify")[1]
    command("replay", path, "--export", tmp_path / "out.cast")
    assert "\\u001b]" not in (tmp_path / "out.cast").read_text()
    command("replay", path, "--export", tmp_path / "out.lss")
    assert ElementTree.parse(tmp_path / "out.lss").findtext("Segments/Segment/Name") == "\\x1b]0;x\\x07"


def test_the_cast_plays_to_the_last_frame_with_a_marker_at_each_split(command, won, tmp_path):
    assert command("replay", won, "--export", tmp_path / "out.cast")[0] == 0
    header, *events = map(json.loads, (tmp_path / "out.cast").read_text().splitlines())
    run, screen = read_run(won), pyte.Screen(header["width"], header["height"])
    assert header["version"] == 2 and [e[0] for e in events] == sorted(e[0] for e in events)
    assert [e for e in events if e[1] == "m"] == [[s.milliseconds / 1000, "m", s.name] for s in run.splits]
    pyte.Stream(screen).feed("".join(data for _, code, data in events[:-1] if code == "o"))
    watched = Screen("end").run_out(watch, run).splitlines()
    assert [line.rstrip() for line in screen.display[:-1]] == watched[:-1]


def test_the_splits_file_has_a_segment_for_each_split(command, won, tmp_path):
    assert command("replay", won, "--export", tmp_path / "out.LSS")[0] == 0
    segments = ElementTree.parse(tmp_path / "out.LSS").findall("Segments/Segment")
    for segment, split in zip(segments, read_run(won).splits, strict=True):
        hours, minutes, seconds = map(float, segment.findtext("SplitTimes/SplitTime/RealTime").split(":"))
        assert segment.findtext("Name") == split.name
        assert 3600 * hours + 60 * minutes + seconds == pytest.approx(split.milliseconds / 1000)
    assert "must end in .cast or .lss" in command("replay", won, "--export", tmp_path / "out.gif")[1]


def test_the_player_steps_seeks_and_changes_speed(won):
    run = read_run(won)

    def status(*keys):
        return Screen(["home", *keys]).run_out(watch, run).splitlines()[-1]

    assert "turn 1/" in status() and "paused" in status()
    assert status("right", "left") == status() != status("right")
    assert "turn 2/" in status("down")
    assert any(f"turn {run.splits[0].turn + late}/" in status("tab") for late in (0, 1))
    assert "×4" in status("+", "+") and "×0.5" in status("-")
    assert status("9") != status("0") == status()
    assert " end " in status("space")


def test_a_bare_name_is_looked_for_among_the_saves(command, won, tmp_path):
    (tmp_path / "runs").mkdir()
    (tmp_path / "runs" / "mine.run").write_bytes(won.read_bytes())
    assert command("replay", "mine.run", "--verify", "--saves", tmp_path)[0] == 0
    assert command("show", "mine", "--saves", tmp_path)[0] == 0
