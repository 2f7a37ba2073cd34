"""The tutorial and a scenario's lessons, played by keys."""

from contextlib import suppress

import pytest
from attrs import evolve

from atz_rogue.core.errors import UserError
from atz_rogue.core.streams import Stream
from atz_rogue.engine.decisions import END, Order, Refused
from atz_rogue.scenarios.reading import read_scenario, scenario_from
from atz_rogue.scenarios.staging import start_scenario
from atz_rogue.ui.app import App
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.keymap import load_keymap
from atz_rogue.ui.learning import tutorial
from tests.learning.pupil import Pupil
from tests.support.screen import Screen

SYLLABUS = [
    "1. Moving", "2. Turns", "3. The dice", "4. Travel", "5. Shooting", "6. Noise", "A lost turn",
    "7. Standing orders", "Onward", "8. Listening", "9. Searching", "10. Running", "11. Leaving",
]  # fmt: skip


def taught(folder, player):
    with suppress(Interrupted):
        App(player.display, folder).tutorial()
    return player


def test_doing_as_it_says_teaches_every_lesson_and_points_to_a_first_raid(tmp_path):
    pupil = taught(tmp_path, Pupil())
    assert pupil.taught == SYLLABUS
    assert any("[activation 6 " in frame for frame in pupil.frames)
    assert any("The noise draws a zombie" in frame for frame in pupil.frames)
    assert "You made it" in pupil.text and "Start a campaign" in pupil.text
    assert not any("Hint:" in frame for frame in pupil.frames)


def test_the_first_raid_is_one_key_from_its_end(tmp_path):
    keys = taught(tmp_path / "first", Pupil()).typed
    screen = taught(tmp_path, Screen(*keys, "enter"))
    assert "Turn 1 of" in screen.text and "First Steps" not in screen.text


def test_it_names_the_keys_as_they_are_bound(tmp_path):
    (tmp_path / "keys.toml").write_text('[map]\nexplore = "f3"\nend = "f4"\n[move]\ne = "f5"\n')
    pupil = taught(tmp_path, Pupil(keymap=load_keymap(tmp_path / "keys.toml")))
    assert "You made it" in pupil.text
    assert {"f3", "f4", "f5"} <= set(pupil.typed) and not {"o", ".", "right"} & set(pupil.typed)


def test_a_lesson_waits_for_its_deed(tmp_path):
    assert "1. Moving" in taught(tmp_path, Screen(".", ".", "right", "right", "right")).text
    assert "2. Turns" in taught(tmp_path / "other", Screen(".", ".", *["right"] * 4)).text


def test_lessons_that_were_hurried_past_come_back(tmp_path):
    pupil = taught(tmp_path, Pupil("o"))
    assert pupil.taught[0] == "5. Shooting" and "You made it" in pupil.text
    assert {"1. Moving", "2. Turns", "3. The dice"} <= set(pupil.taught)


@pytest.mark.parametrize("number", range(3))
def test_other_dice_and_stray_keys_still_come_to_an_ending(tmp_path, monkeypatch, number):
    scenario, dice = read_scenario(tutorial.FILE), Stream.seeded("stray", number)
    monkeypatch.setattr(tutorial, "read_scenario", lambda _: evolve(scenario, seed=f"other {number}"))
    stray = [dice.pick(["o", "o", ".", "up", "left", "right", "r"]) for _ in range(12)]
    assert "The tutorial again" in taught(tmp_path, Pupil(*stray)).text


def test_leaving_early_offers_it_again(tmp_path):
    class Truant(Pupil):
        def _keys_for(self, title, named):
            return ["."] if self.frames[-1] in self.frames[-6:-1] else ["E"]

        def _type_next(self):
            self.script += ["y"] * ("Stay" in self.text and "Enter choose" in self.text)
            super()._type_next()

    screen = taught(tmp_path, Truant())
    assert "You left early" in screen.text and "› a  The tutorial again" in screen.text


def test_quitting_keeps_the_place_and_the_lesson(tmp_path):
    taught(tmp_path, Screen(*["right"] * 4, ".", "S"))
    screen = taught(tmp_path, Screen("enter"))
    assert "You left the tutorial in turn 2" in screen.frames[0] and "3. The dice" in screen.text
    assert "1. Moving" in taught(tmp_path, Screen("down", "enter")).text


def test_the_title_puts_it_first_only_for_a_newcomer(tmp_path):
    def first_row():
        screen = Screen()
        with suppress(Interrupted):
            App(screen.display, tmp_path).menu()
        assert "Tutorial" in screen.text
        return next(line for line in screen.lines if "›" in line)

    assert "Tutorial" in first_row()
    taught(tmp_path, Pupil())
    assert "New campaign" in first_row()


def own(*lessons, **more):
    goals = [{"kind": "reach", "count": 1}, {"kind": "leave", "ambush": 2}]
    drawing = "\n".join(["..........", ".@1......2", *["." * 10] * 3])
    raw = {"title": "Own", "squad": {"name": "A"}, "goals": goals, "map": {"drawing": drawing}}
    return scenario_from(raw | {"lessons": list(lessons)} | more, "own.toml")


def test_a_scenario_of_ones_own_has_lessons_and_ambushes():
    scenario = own(
        {"say": "look out", "when": "Threat", "until": "END"},
        {"say": "walk", "goals": 1, "until": "move", "count": 2},
        {"say": "go home"},
    )
    game = start_scenario(scenario, "own", "atz")
    game.run()
    with pytest.raises(Refused):
        game.submit(Order("step", cell=(9, 4)))
    assert game.lesson.say == "walk" and not game.world.zombies
    game.submit(Order("step", cell=(2, 1)))
    game.run()
    assert game.lesson.say == "look out" and len(game.world.zombies) == 1
    game.submit(END)
    game.run()
    assert game.lesson.say == "go home"


@pytest.mark.parametrize(
    ("lesson", "complaint"),
    [
        ({"say": "Press {fier}."}, r"lessons\[0\].say: unknown command 'fier'; did you mean fire"),
        ({"say": "x", "when": "thret"}, "did you mean threat"),
        ({"say": "x", "until": "relod"}, "did you mean reload"),
        ({"say": "x", "goals": 3}, "3 is not from 1 to 2"),
        ({"say": "x", "count": 0}, "0 is not from 1 to 99"),
        ({"say": "x" * 401}, "401 letters"),
        ({"say": ""}, "needs something to say"),
    ],
)
def test_a_mistake_in_a_lesson_is_named(lesson, complaint):
    with pytest.raises(UserError, match=complaint):
        own(lesson)


def test_an_ambush_needs_its_place():
    with pytest.raises(UserError, match=r"goals\[0\].ambush: the drawing has no place marked 5"):
        own(goals=[{"kind": "leave", "ambush": 5}])


def test_a_screen_reader_is_told_the_lesson(tmp_path):
    screen = taught(tmp_path, Screen(screen_reader=True))
    assert screen.text.count("1. Moving: You are the @") == 1
