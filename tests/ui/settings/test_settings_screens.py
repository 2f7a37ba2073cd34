"""Changing settings and keys by the keyboard, and what then changes in the game."""

import re
from contextlib import suppress

import pytest

from atz_rogue.campaign.founding import new_raid
from atz_rogue.core.streams import Streams
from atz_rogue.engine.decisions import Order
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.state import Fire
from atz_rogue.rulesets import RULESETS
from atz_rogue.ui.app import App, Wishes
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.camp.camp import camp
from atz_rogue.ui.encounter.screen import play
from atz_rogue.ui.keymap import load_keymap
from atz_rogue.ui.learning.learned import learn, learned
from atz_rogue.ui.settings.answers import SHARED, questions
from atz_rogue.ui.settings.file import load_settings
from atz_rogue.ui.transcript import plainly
from atz_rogue.world.components import Posture
from tests.campaign.homes import household
from tests.support.scene import Scene, survivor
from tests.support.screen import Screen, row
from tests.support.terminal import ROOT

KEYS = ("O", row("Keys"))


def on_the_map(*keys, drawing="AB", rules=RULESETS[0], **settings):
    scene = Scene(drawing, size=(30, 12), rules=rules, A=survivor(6, "pistol", star=True), B=survivor(3))
    scene.state.streams = Streams("settings")
    screen, scene.journal = Screen(*keys, **settings), []
    with suppress(Interrupted):
        play(screen.display, Seat(scene.game), "", scene.journal, lambda: None)
    return screen, scene


def test_a_setting_changed_on_the_title_is_kept(tmp_path):
    screen = Screen("O", row("Animation"), row("slow"), row("First-time"), "escape", "q", folder=tmp_path)
    App(screen.display, tmp_path).menu()
    kept = load_settings(tmp_path)
    assert (kept.animation, kept.hints) == ("slow", False)


def test_hints_can_be_shown_again(tmp_path):
    learn(tmp_path, "noise")
    on_the_map("O", row("Show all hints"), folder=tmp_path)
    assert not learned(tmp_path)


def test_a_camp_key_changed_in_camp_works_at_once(tmp_path):
    rebind = (*KEYS, row("Camp"), row("save and quit"), row("Use another"), "Q", *["escape"] * 3)
    screen = Screen("enter", *rebind, "Q", folder=tmp_path)
    assert not App(screen.display, tmp_path).campaign("mine", Wishes("seed"))
    assert load_keymap(tmp_path / "keys.toml").keys("camp", "quit") == ("Q",)


def test_no_row_has_a_key_that_cannot_be_rebound():
    sources = [path.read_text() for path in (ROOT / "atz_rogue/ui").rglob("*.py")]
    assert [found for source in sources for found in re.findall(r'\bkey="."', source)] == []
    named = {found for source in sources for found in re.findall(r'Row\(.*\bkey="(\w+\.\w+)"', source)}
    assert named and all(map(load_keymap().row_key, named))


def test_a_key_in_use_is_taken_only_if_the_player_agrees():
    ask = (*KEYS, row("The map"), row("actions"), row("Add"), "r")
    screen, _ = on_the_map(*ask)
    assert "r is the key for “reload” (The map)" in screen.text
    assert on_the_map(*ask, "n")[0].display.keymap.command("r", "map") == "reload"
    screen, _ = on_the_map(*ask, "y", *["escape"] * 3)
    assert screen.display.keymap.keys("map", "reload") == () and "r actions" in screen.lines[-1]


def test_the_last_way_out_of_a_menu_cannot_be_lost():
    back = (*KEYS, row("Menus"), row("back"))
    assert "must keep a key" in on_the_map(*back)[0].text
    screen, _ = on_the_map(*back, row("Use another"), "f9", row("down"), row("Add"), "f9")
    assert "must keep a key" in screen.text and screen.display.keymap.keys("menu", "back") == ("f9",)


def test_every_key_can_be_put_back(tmp_path):
    change = (*KEYS, row("Moving"), row("north"), row("Add"), "f", "y", "escape")
    on_the_map(*change, row("Standard keys"), "y", folder=tmp_path)
    assert load_keymap(tmp_path / "keys.toml").bindings == load_keymap().bindings


def test_a_change_that_cannot_be_written_is_said_and_still_holds(tmp_path):
    (tmp_path / "settings.toml").mkdir()
    screen, _ = on_the_map("O", row("ASCII"), folder=tmp_path)
    assert "Not saved" in screen.text and screen.display.settings.ascii


def test_animation_changes_in_mid_raid():
    def frames(choice):
        return len(on_the_map("O", row("Animation"), row(choice), "escape", "L")[0].frames)

    assert frames("slow") > frames("off")


@pytest.mark.parametrize("rules", RULESETS)
def test_every_standing_answer_is_an_order_that_its_rules_take(rules):
    for book in (SHARED, rules):
        for name, question in questions(book).items():
            heard = 0
            for choice in question.choices:
                _, scene = on_the_map(rules=rules, answers={book: {name: choice}})
                heard = max(heard, len(scene.journal) - len(on_the_map(rules=rules)[1].journal))
                again = Seat(scene.game).plan(Order(question.verb, option=question.prefix + choice))
                assert book == SHARED or again.refusal in ("already_set", "not_offered")
            assert heard == 1, name


def test_a_standing_answer_changed_in_mid_raid_is_given_at_once():
    _, scene = on_the_map("O", row("Standing"), row("Grunts' fire"), row("Fire at will"), "escape", "escape")
    assert scene.state.orders[scene.B].fire is Fire.AT_WILL


@pytest.mark.parametrize("posture", [Posture.STANDING, Posture.PRONE, Posture.STUNNED, Posture.OUT])
@pytest.mark.parametrize("rules", RULESETS)
def test_trial_16_there_is_a_way_past_a_friend_in_the_only_doorway(rules, posture):
    house = "#####  #...#  #..A'  #...#  #####"
    scene = Scene(house.replace("A'", "AB"), under=house.replace("A", "."), size=(12, 6), rules=rules,
                  A=survivor(6, star=True), B=survivor(3))  # fmt: skip
    scene.state.streams = Streams("doorway")
    scene.world.bodies[scene.B].posture = posture
    with suppress(Interrupted):
        play(Screen("l", "l").display, Seat(scene.game), "", [], lambda: None)
    assert scene.world.bodies[scene.A].cell == (5, 2)


def test_a_screen_reader_hears_each_thing_once_and_every_step():
    screen, _ = on_the_map("j", "j", "D", "escape", drawing="AB...........<", screen_reader=True)
    first, step, next_step, threats, back = screen.frames
    assert "Turn 1" in first and "Zombie, 13 inches east, facing you." in first
    assert "Underfoot: grass." in step and "Underfoot: grass." in next_step and "Turn 1" not in step
    assert "1 enemy in sight." in threats and "Turn 1" not in back and "help" in back


def test_a_screen_reader_hears_camp_with_its_gauges_and_each_row_as_it_is_selected():
    screen = Screen("down", "tab", screen_reader=True)
    screen.run_out(camp, household(), list)
    missions, moved, safehouse = screen.frames
    assert re.search(r"^a: .*, danger \d of \d$", missions, re.MULTILINE) and "Food 20" in missions
    assert ". 2 of 3." in moved and "Food 20" not in moved and ". 1 of 9." in safehouse
    assert "Walt, Rep 4, fit, pistol" in safehouse and "S: Save and quit" in safehouse


def test_a_screen_reader_is_told_what_lies_each_way():
    screen, _ = on_the_map("m", drawing="|..... .A..-. B.....", screen_reader=True)
    assert "North-west: rock" in screen.text and "East: open for 2 inches, then stone wall." in screen.text


@pytest.mark.parametrize("rules", RULESETS)
def test_a_whole_raid_is_played_from_what_a_screen_reader_hears(tmp_path, rules):
    def player(screen):
        heard = "\n".join(screen.frames[-3:])
        if "y: " in screen.text:
            return "y"
        if re.search("Enter (choose|close|go on|continue)|Esc back", screen.text):
            return "enter"
        return "E" if len(screen.frames) % 3 or "No enemy" in heard else "."

    screen = Screen(*[player] * 300, screen_reader=True)
    assert App(screen.display, tmp_path).raid(new_raid("heard", rules))
    heard = "\n".join(screen.frames)
    assert "Score" in heard and not re.search("[\u2190-\u25ff]", heard)


def test_a_screen_reader_is_told_the_objectives_mark_in_words():
    assert plainly("It is marked ◆; go there.") == "It is marked as the objective; go there."
