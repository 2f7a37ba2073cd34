"""The trials of saves, on the real program in a pseudo-terminal."""

import json
import shlex
import signal
import subprocess

import pytest
from attrs import evolve

from atz_rogue.campaign import flow, kit
from atz_rogue.campaign.founding import default_star, new_campaign, planned_raid
from atz_rogue.campaign.plans import RaidPlan
from atz_rogue.content.setting import Area
from atz_rogue.engine.decisions import OrderDecision
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.document import Save, encode, read_save
from atz_rogue.storage.fame import hall_of_fame
from atz_rogue.storage.files import stem_of
from atz_rogue.storage.snapshot import checksum
from atz_rogue.storage.tape import Mode, Recorder, Tape
from tests.support.terminal import ROOT, Terminal, game, python

STOPS = {
    "ctrl-c": lambda terminal: terminal.send("ctrl+c"),
    "sigterm": lambda terminal: terminal.signal(signal.SIGTERM),
    "sighup": lambda terminal: terminal.signal(signal.SIGHUP),
    "closed": lambda terminal: terminal.close(),
}


def flags(saves):
    return ["--saves", str(saves), "--animation", "off", "--no-hints"]


def launch(saves, *arguments, **options):
    return Terminal(game(*arguments, *flags(saves)), **options)


def kill(terminal):
    terminal.signal(signal.SIGKILL)
    terminal.wait_for_exit()


def on_the_map():
    campaign = new_campaign("trials", RULESETS[0])
    table = flow.begin(campaign, flow.offers(campaign)[0])
    table.run()
    return campaign, table


@pytest.fixture
def saved(tmp_path):
    (path := tmp_path / "mine.save").write_bytes(encode(Save(on_the_map()[0])))
    return path


@pytest.mark.parametrize(
    ("prompt", "stop"), [("", "closed"), ("x", "sighup"), ("a", "sigterm"), ("?", "ctrl-c"), ("m", "closed")]
)
def test_trial_7_an_ending_at_any_prompt_resumes_at_the_same_decision_with_the_same_dice(saved, prompt, stop):
    twin, table = on_the_map()
    table.submit(table.decision.default)
    table.run()
    with launch(saved.parent, "campaign", "mine") as terminal:
        terminal.wait_for("Turn")
        terminal.press(".", *prompt)
        STOPS[stop](terminal)
        assert terminal.wait_for_exit() == 0 and (stop == "closed" or terminal.restored)
    resumed = flow.resume(campaign := read_save(saved).campaign)
    assert (resumed.run(), resumed.decision) == ([], table.decision)
    assert checksum(campaign) == checksum(twin)


def test_trial_7_an_ending_in_a_menu_of_the_camp_keeps_the_last_change(tmp_path):
    (path := tmp_path / "mine.save").write_bytes(encode(Save(new_campaign("trials", RULESETS[0]))))
    with launch(tmp_path, "campaign", "mine") as terminal:
        terminal.wait_for("help")
        terminal.press("r", "down", "enter", "i")
        terminal.signal(signal.SIGHUP)
        assert terminal.wait_for_exit() == 0 and terminal.restored
    assert read_save(path).campaign.ruleset == RULESETS[1]


def test_trial_7_ctrl_z_then_fg_redraws_the_prompt_that_was_open(saved):
    with Terminal(["bash", "--norc", "--noediting", "-i"], env={"PS1": "ready>", "HISTFILE": ""}) as shell:
        shell.wait_for("ready>")
        shell.send(shlex.join(game("campaign", "mine", *flags(saved.parent))), "enter")
        shell.wait_for("Turn")
        shell.press("a")
        before = shell.text
        shell.send("ctrl+z")
        shell.wait_for("Stopped")
        assert shell.restored
        shell.send("fg", "enter")
        shell.wait_until(lambda: shell.text == before)
        shell.send("ctrl+c")
        shell.wait_for("ready>")


@pytest.mark.parametrize("from_the_menu", [False, True])
def test_trial_8_a_load_that_fails_leaves_the_bytes_alone(saved, from_the_menu):
    saved.write_bytes(newer := saved.read_bytes().replace(b'"format":', b'"format":9', 1))
    with launch(saved.parent, *[] if from_the_menu else ["campaign", "mine"], size=(200, 24)) as terminal:
        if from_the_menu:
            terminal.wait_for("Continue")
            terminal.press("enter")
            terminal.wait_for("That did not work")
            terminal.wait_for("newer")
            terminal.send("ctrl+c")
        assert terminal.wait_for_exit() == 2 * (not from_the_menu) and terminal.restored
        assert from_the_menu or b"newer" in terminal.output
    assert saved.read_bytes() == newer and [*saved.parent.glob("mine*")] == [saved]


@pytest.mark.parametrize("command", [("campaign", "mine"), ("challenge", "dash", "--seed", "twice")])
def test_trial_9_a_game_opens_once_until_the_first_is_killed(saved, command):
    with launch(saved.parent, *command) as first:
        first.wait_for("Turn")
        with launch(saved.parent, *command) as second:
            assert second.wait_for_exit() == 2 and "already open" in second.text
        kill(first)
    with launch(saved.parent, *command) as third:
        third.wait_for("Turn 1")
        third.send("ctrl+c")
        third.wait_for_exit()
    assert [path.name for path in (saved.parent / ".locks").iterdir()] == [".guard"]


def doomed(lone):
    """A save from which ending the activation, and taking each default, kills everyone."""
    plan = RaidPlan(Area.URBAN, horde=150, points=40, vehicle="none")
    for seed in "abcdefgh":
        campaign = planned_raid(seed, RULESETS[0], plan) if lone else new_campaign(seed, RULESETS[0])
        campaign.roster = campaign.roster if lone else campaign.roster[:1]
        save = Save(campaign, tape=Tape(Mode.RAID, seed, True, RULESETS[0], plan=plan) if lone else None)
        kit.share_out(campaign)
        seat = Recorder(save.tape).seat(flow.begin(campaign, evolve(flow.offers(campaign)[0], horde=150)))
        while seat.run() is not None and not seat.over:
            last = encode(save) if isinstance(seat.decision, OrderDecision) else None
            seat.submit(seat.decision.default)
        flow.leave_table(campaign)
        if last and campaign.ending and campaign.star_deaths:
            return last, campaign
    raise AssertionError("nobody died")


@pytest.mark.parametrize("lone", [False, True], ids=["campaign", "lone raid"])
def test_trial_10_a_kill_on_each_death_screen_leaves_the_death_and_one_record_of_it(tmp_path, lone):
    last, ended = doomed(lone)
    (path := tmp_path / "mine.save").write_bytes(last)
    with launch(tmp_path, "campaign", "mine") as terminal:
        terminal.wait_for("Turn")
        terminal.press(".")
        terminal.wait_until(lambda: not read_save(path).campaign.encounter.agenda)
        kill(terminal)
    with launch(tmp_path, "campaign", "mine") as terminal:
        terminal.wait_for(" died")
        terminal.wait_until(lambda: not lone or any(tmp_path.glob("runs/*.run")))
        kill(terminal)
    for _ in range(2):
        with launch(tmp_path, "campaign", "mine", size=(200, 50)) as terminal:
            terminal.wait_for("Esc")
            while "A report to keep" not in terminal.text:
                terminal.press("enter")
                terminal.wait_for("Esc")
            kill(terminal)
    campaign = read_save(path).campaign
    assert (len(campaign.memorial), campaign.history) == (len(ended.memorial), ended.history)
    assert (len(hall_of_fame(tmp_path)), len([*tmp_path.glob("runs/*.run")])) == (not lone, lone)


def test_trial_10_a_kill_neither_loses_a_challenge_nor_undoes_its_death(tmp_path):
    command = "challenge", "last-stand", "--seed", "trials"
    with launch(tmp_path, *command) as terminal:
        terminal.wait_for("Turn 1")
        terminal.press(".", ".", "x")
        kill(terminal)
    with launch(tmp_path, *command) as terminal:
        terminal.wait_for("Turn")
        assert "Turn 1 " not in terminal.text
        while any(tmp_path.glob("*.suspended")):
            terminal.press("." if "f fire" in terminal.text or "? help" in terminal.lines[-1] else "enter")
            terminal.press("ctrl+l")  # answered only once the save has been made
        kill(terminal)
    (record,) = tmp_path.glob("records/*/*.json")
    assert json.loads(record.read_text())["attempts"] == 1


def test_trial_11_a_full_disk_is_said_on_screen_and_the_old_save_loads(saved):
    before = saved.read_bytes()
    full = "import resource, sys; resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)); "
    full += "sys.dont_write_bytecode = True; from atz_rogue.cli.main import main; sys.exit(main())"
    with Terminal(python("-c", full, "campaign", "mine", *flags(saved.parent)), size=(200, 24)) as terminal:
        terminal.wait_for("Turn")
        terminal.press(".")
        terminal.wait_for("could not write mine.save")
        terminal.send("ctrl+c")
        assert terminal.wait_for_exit() == 2 and terminal.restored and "could not write" in terminal.text
    assert saved.read_bytes() == before and [*saved.parent.glob("mine*")] == [saved]


def test_trial_11_a_save_cut_short_offers_its_backup_and_is_untouched_if_declined(saved):
    saved.with_suffix(".save.bak").write_bytes(whole := saved.read_bytes())
    saved.write_bytes(short := whole[:5000])
    with launch(saved.parent, "campaign", "mine") as terminal:
        terminal.wait_for("backup")
        terminal.send("n")
        assert terminal.wait_for_exit() == 2 and terminal.restored
    assert saved.read_bytes() == short
    with launch(saved.parent, "campaign", "mine") as terminal:
        terminal.wait_for("backup")
        terminal.send("y")
        terminal.wait_for("Turn 1")
    assert saved.with_suffix(".save.damaged").read_bytes() == short


def test_trial_11_kills_at_random_moments_undo_no_roll():
    done = subprocess.run(python("-m", "benchmarks.kills", "--kills", 4), cwd=ROOT, capture_output=True)
    assert done.returncode == 0 and b"kills: 4" in done.stdout, done.stdout


def test_trial_12_odd_names_stay_text_in_the_folder_and_in_their_columns(tmp_path):
    name, seed, star = "../生存 Zoe\u0308/..\x1b[2J", "種\x1b]0;owned\x07", "山田 Zoë\x1b[31m"
    (folder := tmp_path / "saves").mkdir()
    rows = {}
    for called, hero in ((name, star), ("plain", "Ann")):
        campaign = new_campaign(seed, RULESETS[0], star=evolve(default_star(seed), name=hero))
        (path := folder / f"{stem_of(called)}.save").write_bytes(encode(Save(campaign)))
        with launch(folder, "campaign", called, "--quick") as terminal:
            terminal.wait_for("Turn 1")
            y = next(y for y, line in enumerate(terminal.lines) if hero[:2] in line)
            rows[hero] = [terminal.cell(x, y).data for x in range(80)]
            terminal.send("S")
            assert terminal.wait_for_exit() == 0 and b"owned\x07" not in terminal.output
        loaded = read_save(path).campaign
        assert (loaded.seed, loaded.roster[0].sheet.name) == (seed, hero)
        shown = subprocess.run(game("show", path), cwd=ROOT, capture_output=True).stdout
        assert b"\x1b" not in shown and hero[:2].encode() in shown
    assert rows[star][:58] == rows["Ann"][:58] and rows[star][-8:] == rows["Ann"][-8:]
    assert [*tmp_path.iterdir()] == [folder]
