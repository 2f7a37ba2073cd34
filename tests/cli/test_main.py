import json
import subprocess
import sys

import pytest

from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import new_campaign
from atz_rogue.cli.main import main
from atz_rogue.storage.document import Save
from atz_rogue.storage.slot import Slot
from atz_rogue.storage.snapshot import checksum


@pytest.fixture
def run(capsys, tmp_path):
    def run(line, *more):
        status = main([*line.split(), *map(str, more), "--saves", str(tmp_path)])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("raid --area moon", "unknown area 'moon'"),
        ("raid --phase 4", "from 1 to 3"),
        ("raid --rules gurps", "choose from atz"),
        ("raid --encounter picnic", "unknown encounter 'picnic'"),
        ("raid --encounter escape --side chasers", "its sides are captives and captors"),
        ("simulate raid --points 10", "from 40 to 600"),
        ("raid --frobnicate", "--frobnicate"),
        ("raid", "needs a terminal"),
        ("", "needs a terminal"),
        ("dance", "dance"),
        ("map", "--area"),
        ("map --area rural --count 0", "from 1"),
        ("odds shoot --rep 4 --weapon pistl --range 3", "did you mean pistol"),
        ("odds shoot --rep 9 --weapon pistol --range 3", "from 1 to 7"),
        ("odds shoot --rep 4 --weapon chainsaw --range 3", "melee weapon"),
        ("odds shoot --rep 4 --weapon grenade --range 3", "an explosive"),
        ("odds melee --rep 4 --zombies 9", "from 1 to 8"),
        ("simulate raid --games -1", "--games"),
        ("simulate raid --zombies 99999999", "from 0 to 20000"),
        ("show nowhere.save", "No such file"),
    ],
)
def test_a_mistake_exits_2_with_one_line_and_changes_nothing(run, tmp_path, line, cause):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert not list(tmp_path.iterdir())


def test_an_error_cannot_drive_the_terminal(run):
    assert "\x1b" not in run("show", "\x1b[2J.save")[2]


def test_names_are_read_whatever_their_case_spaces_or_hyphens(run):
    tidy = run("odds shoot --rep 4 --weapon heavy_pistol --range 9 --attribute crack_shot --json")
    typed = run(
        "odds shoot --rep 4 --range 9 --json --rules ATZ --weapon",
        " Heavy-Pistol",
        "--attribute",
        "Crack Shot",
    )
    assert typed == tidy
    assert set(json.loads(tidy[1])) == {"hit", "kill", "empty"}


def test_shared_flags_may_come_before_the_command(run, capsys):
    assert main(["--ascii", "--color", "none", "map", "--area", "rural", "--seed", "1"]) == 0
    assert capsys.readouterr().out.isascii()


def test_show_gives_the_turn_only_during_an_encounter(run, tmp_path):
    campaign, slot = new_campaign("s", "atz"), Slot(tmp_path, "mine")
    slot.write(Save(campaign))
    in_camp = json.loads(run("show --json", slot.path)[1])
    flow.begin(campaign, flow.offers(campaign)[0]).run()
    slot.write(Save(campaign))
    raiding = json.loads(run("show --json", slot.path)[1])
    assert "turn" not in in_camp
    assert (in_camp["kind"], in_camp["format"], in_camp["year"], in_camp["score"]) == ("campaign", 1, 2, 0)
    assert (raiding["turn"], raiding["checksum"], len(raiding["roster"])) == (1, checksum(campaign), 4)
    assert "turn 1 of a raid" in run("show", slot.path)[1]


def test_simulate_takes_a_raids_flags(run):
    status, out, _ = run("simulate raid --area rural --light night --weather fog --seed a --games 2 --json")
    assert (status, [json.loads(line)["seed"] for line in out.splitlines()]) == (0, ["a", "a/1"])


def test_a_reader_that_stops_early_gets_no_traceback():
    start = "import sys; from atz_rogue.cli.main import main; sys.exit(main())"
    argv = [sys.executable, "-c", start, "map", "--area", "urban", "--count", "500"]
    with subprocess.Popen(argv, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as maps:
        maps.stdout.readline()
        maps.stdout.close()
        assert (maps.stderr.read(), maps.wait()) == (b"", 141)


@pytest.mark.parametrize(
    ("flags", "checks"),
    [
        ("--encounter escape", {"rescuers", "captors", "alert", "starting_vehicle"}),
        ("--side captors --points 100", {"rescuers", "captors", "alert"}),
        ("--encounter Pursuit --side chasers --gang-points 80", {"pursuit"}),
    ],
)
def test_simulate_plays_any_side_of_any_encounter_and_counts_its_rolls(run, flags, checks):
    status, out, _ = run(f"simulate raid --seed s --json {flags}")
    assert status == 0 and checks <= json.loads(out)["checks"].keys()
