import re
from contextlib import suppress
from itertools import count

import pytest

from atz_rogue.campaign.founding import planned_raid
from atz_rogue.campaign.plans import RaidPlan
from atz_rogue.content.setting import Area
from atz_rogue.runs.file import read_run
from atz_rogue.runs.records import Ledger
from atz_rogue.runs.subject import subject_of
from atz_rogue.runs.verifying import verify
from atz_rogue.storage.tape import Mode, Tape
from atz_rogue.ui.app import App, Wishes
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.running import stopwatch
from atz_rogue.ui.running.words import clock_text, difference
from tests.support.screen import Screen
from tests.support.terminal import Terminal, game

LANE = {
    "title": "Lane",
    "squad": {"name": "Al", "rep": 6},
    "map": {"drawing": "......\n......\n.@.12.\n......\n......"},
    "goals": [{"kind": "reach", "count": 1, "name": "Gate"}, {"kind": "reach", "count": 2, "name": "Barn"}],
    "medals": {"turns": [1, 2, 3], "seconds": [0, 0, 9999]},
}
WALK = ("right", "right", "right")


def lane(seed="x", set_seed=True):
    return Tape(Mode.SCENARIO, seed, set_seed, scenario=LANE)


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Each key takes a second."""

    def play(*keys, start=lambda app: app.race(lane())):
        screen, seconds = Screen(*keys), count(1)
        now, read_key = [1.0], screen.read_key

        def slowly(timeout=None):
            if key := read_key(timeout):
                now[0] = 1.0 + next(seconds)
            return key

        screen.read_key = slowly
        monkeypatch.setattr(stopwatch, "monotonic", lambda: now[0])
        with suppress(Interrupted):
            start(App(screen.display, tmp_path))
        return screen

    return play


def standing(folder, tape):
    return Ledger(folder, tape, subject_of(tape)).standing()


def only_run(folder):
    (path,) = (folder / "runs").iterdir()
    verify(run := read_run(path))
    return run


def test_the_clock_starts_on_the_first_key_and_stops_on_the_last(play, tmp_path):
    assert "0:00" in play().lines[0]
    card = play(*WALK).text
    assert all(part in card for part in ("Finished   0:02.0", "3 keys", "GOLD", "BRONZE", "new best"))
    assert [(split.name, split.milliseconds) for split in only_run(tmp_path).splits] == [
        ("Gate", 1000),
        ("Barn", 2000),
    ]


def test_the_clock_shows_over_a_menu_and_restart_works_there(play, tmp_path):
    assert "0:02" in play("right", "x", "right").lines[0]
    screen = play("R", "right", "a", "R")
    assert "Any key starts the clock" in screen.text and "0:00" in screen.lines[0]
    assert standing(tmp_path, lane()).attempts == 2 and not list(tmp_path.glob("*.suspended"))


def test_a_second_attempt_has_the_ghost_and_the_splits_of_the_first(play, tmp_path):
    screen = play(*WALK, "R", "up", "down", "right", "right")
    assert "@○" in screen.text and "+2.0 0:03.0" in screen.text
    play("R", "up", "down", *WALK)
    kept = standing(tmp_path, lane())
    assert (kept.attempts, kept.wins, kept.fastest.milliseconds) == (3, 2, 2000)


def test_each_seed_and_the_random_ones_keep_their_own_records(play, tmp_path):
    play(*WALK, "R", *WALK, start=lambda app: app.race(lane(set_seed=False)))
    assert standing(tmp_path, lane("any", set_seed=False)).wins == 2 and not standing(tmp_path, lane()).wins
    runs = [read_run(path) for path in (tmp_path / "runs").iterdir()]
    assert len({run.seed for run in runs}) == 2 and {run.category for run in runs} == {"random_seed"}


def test_a_suspended_run_is_continued_marked_and_kept_out_of_real_time(play, tmp_path):
    play("right", "S")
    screen = play("enter", "right", "right", start=App.menu)
    assert "Continue Lane" in screen.frames[0] and "suspended" in screen.frames[1].splitlines()[0]
    kept = standing(tmp_path, lane())
    assert only_run(tmp_path).suspended and kept.fewest and not kept.fastest and kept.attempts == 1


def test_a_challenge_asks_nothing_and_refuses_to_be_lost_by_one_key(play):
    screen = play("E", start=lambda app: app.race(Tape(Mode.CHALLENGE, "x", True, "supply-run")))
    assert "Leaving now would lose the run. R starts again." in screen.text and "Turn 1 " in screen.text


def test_the_panel_names_the_goal_of_the_moment(play):
    assert re.search(r"Gate +0/1", play("right").text)
    assert re.search(r"Barn +0/1", play("R", "right", "right").text)


def test_the_menu_leads_to_a_challenge_with_a_typed_seed(play):
    screen = play("s", "c", "c", "x", "enter", start=App.menu)
    assert "Harlan" in screen.text and "Turn 1" in screen.text


def test_a_raid_saved_and_resumed_writes_a_run_that_verifies(play, tmp_path):
    plan = RaidPlan(Area.RURAL)
    tape = Tape(Mode.RAID, "x", True, "atz", plan=plan)
    play("z", "z", "S", start=lambda app: app.raid(planned_raid("x", "atz", plan), tape))
    play(*["E", "y", "enter"] * 6, start=lambda app: app.campaign("raid-1", Wishes()))
    assert only_run(tmp_path).suspended


def leave_at_once(folder, last_look=lambda screen: "enter"):
    """A recorded raid, up to and including the key that `last_look` gives at its ending."""

    def key(screen):
        if "Aftermath" in screen.text:
            return last_look(screen)
        screen.script.appendleft(key)
        return "y" if "Stay" in screen.text else "E"

    plan, screen = RaidPlan(Area.RURAL), Screen(key)
    with suppress(Interrupted):
        App(screen.display, folder).raid(
            planned_raid("x", "atz", plan), Tape(Mode.RAID, "x", True, "atz", plan=plan)
        )
    return screen


def test_the_run_file_is_written_while_the_ending_is_read(tmp_path):
    screen = leave_at_once(tmp_path, lambda _: "enter" if only_run(tmp_path) else "?")
    assert "raid-1.run" in re.sub(r"[\s│]", "", screen.text) and not screen.script
    assert not any("Writing" in frame for frame in screen.frames) and not list(tmp_path.glob("*.save"))


def test_quitting_at_once_still_writes_the_run_file(tmp_path, monkeypatch):
    read_key = stopwatch.Stopwatch.read_key

    def quit_at_the_ending(watch, timeout=None):
        if watch.chores:
            raise Interrupted
        return read_key(watch, timeout)

    monkeypatch.setattr(stopwatch.Stopwatch, "read_key", quit_at_the_ending)
    assert "Writing" in leave_at_once(tmp_path).text
    assert not only_run(tmp_path).suspended


def test_a_crash_before_the_run_file_is_written_loses_no_run(play, tmp_path):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(stopwatch.Stopwatch, "_do_a_chore", lambda _: 1 / 0)
        leave_at_once(tmp_path)
    assert not (tmp_path / "runs").exists()
    play("c", "enter", start=App.menu)
    run = only_run(tmp_path)
    assert run.seed == "x" and not run.suspended  # it was finished in one go


def test_a_run_file_that_could_not_be_written_is_owned_up_to(tmp_path):
    (tmp_path / "runs").touch()
    assert "Not recorded: cannot write" in leave_at_once(tmp_path).text


def test_a_timed_campaign_keeps_its_clock_and_splits_in_the_save(play):
    wishes = Wishes("x", quick=True, timed=True)
    play(*["E", "y"] * 3, "S", start=lambda app: app.campaign("t", wishes))
    footer = play(start=lambda app: app.campaign("t", wishes)).lines[-1]
    assert "suspended" in footer and "0:0" in footer


def test_a_challenge_opens_on_the_map_and_its_clock_ticks(tmp_path):
    with Terminal(game("challenge", "breakout", "--daily", "--saves", tmp_path)) as terminal:
        terminal.wait_for("Turn 1")
        terminal.press("x")
        terminal.wait_until(lambda: "0:00" not in terminal.lines[0])
        terminal.send("R")
        terminal.wait_for("Any key starts the clock")
        terminal.send("S")
        assert terminal.wait_for_exit() == 0 and terminal.restored


def test_times_and_differences_read_as_on_a_timer():
    assert [clock_text(time) for time in (0, 61_299, 3_723_400)] == ["0:00.0", "1:01.2", "1:02:03.4"]
    gaps = [difference(now, 70_000, by_turns=False)[0] for now in (69_600, 70_000, 82_000, 131_000)]
    assert gaps == ["-0.4", "=", "+12.0", "+1:01.0"]
