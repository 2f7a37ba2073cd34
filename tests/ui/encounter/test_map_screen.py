"""The map screen, played by keys on drawn scenes."""

import re
from contextlib import suppress

import pytest
from attrs import evolve

from atz_rogue.content.terrain import terrain
from atz_rogue.core.errors import UserError
from atz_rogue.core.streams import Streams
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.state import Fate, Fire, Role, Stance
from atz_rogue.procedures.meeting import Parley
from atz_rogue.rulesets import RULESETS
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.encounter.screen import play
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.keymap import load_keymap
from atz_rogue.ui.swatches import bare
from atz_rogue.world.components import Posture
from tests.support.dice import Script, ScriptedStreams
from tests.support.scene import Scene, survivor
from tests.support.screen import Screen

FIELD = (30, 12)
HOUSE = """
    ..........
    ...#####..
    ...#...#..
    .A.+...#..
    ...#...#..
    ...#####..
"""


def scene(drawing, size=FIELD, **given):
    return Scene(drawing, size=size, **{"A": survivor(5, "pistol", star=True)} | given)


def played(s, *keys, dice=None, save=lambda: None, **options):
    """The screen after these keys. Dice are real unless they are given."""
    if dice is None:
        s.state.streams = Streams("screen")
    else:
        s.state.streams = ScriptedStreams("screen", script=Script(*dice))
    screen, s.journal = Screen(*keys, **options), []
    with suppress(Interrupted):
        play(screen.display, Seat(s.game), "spring of year 2", s.journal, save)
    return screen


def under_cursor(screen):
    x, y = screen.cursor
    return screen.lines[y][x]


@pytest.mark.parametrize("rules", RULESETS)
def test_it_opens_on_the_turn_the_star_and_the_task(rules):
    screen = played(scene("A", rules=rules))
    assert "Turn 1" in screen.text and "then leave by any edge" in screen.text.replace("\n", " ")
    assert under_cursor(screen) == "@"


@pytest.mark.parametrize(
    ("keys", "cell"),
    [
        ("up 8 k", (1, 0)), ("pageup 9 u", (2, 0)), ("right 6 l", (2, 1)), ("pagedown 3 n", (2, 2)),
        ("down 2 j", (1, 2)), ("end 1 b", (0, 2)), ("left 4 h", (0, 1)), ("home 7 y", (0, 0)),
    ],
)  # fmt: skip
def test_each_movement_key_takes_one_step(keys, cell):
    for key in keys.split():
        s = scene("... .A.")
        played(s, key)
        assert s.cell(s.A) == cell


@pytest.mark.parametrize("rules", RULESETS)
def test_with_no_threat_turns_roll_on_under_the_steps(rules):
    s = scene("A", size=(60, 3), rules=rules)
    played(s, *["right"] * 50)
    assert s.cell(s.A) == (50, 0) and s.state.turn > 3


def test_a_run_stops_at_a_door():
    s = scene(HOUSE)
    played(s, "L")
    assert s.cell(s.A) == (2, 3) and not s.world.sites[0].entered


def test_aiming_shows_exact_odds_and_noise_and_fires_on_the_second_key():
    s = scene("A........<")
    aiming = played(s, "f")
    assert "hit 89%" in aiming.text and "kill 80%" in aiming.text and "Noise 2: 31%" in aiming.text
    assert under_cursor(aiming) == "z" and s.zombie in s.world.bodies
    fired = played(s, "f", "f", dice=[6, 2, 3])
    assert s.zombie not in s.world.bodies
    assert re.search(r"A's pistol hits\. .* \[to hit 6 2, to kill 3\]", fired.text)


def test_aiming_keys_change_the_rounds_the_target_and_the_spread():
    s = scene("A........<<", A=survivor(5, "assault_rifle", star=True))
    assert "1 round, at" in played(s, "f", "-", "-").text
    assert "cannot fire more" in played(s, "f", "+", "+", "+").text
    assert 'zombie 10" east' in played(s, "f", "tab").text
    assert "shared among 2" in played(s, "f", "s").text


def test_backing_out_of_anything_costs_nothing():
    s = scene("A<")
    played(
        s,
        *[
            key
            for opener in ("f", "right", "z", "a", "g", "c", "i", "x", "m", "p", "?")
            for key in (opener, "escape")
        ],
    )
    assert (s.cell(s.A), s.state.checks, s.actor, s.state.turn) == ((0, 0), {}, s.A, 1)


def test_walking_into_a_zombie_offers_the_charge_first():
    s = scene("A<")
    assert re.search(r"win \d+% +kill \d+% +lose \d+%", played(s, "right").text)
    played(s, "right", "right")
    assert s.state.checks["wanting_to_charge"] == 1


def test_a_refusal_says_why():
    assert "Not inside a building" in played(scene("A"), "s").text
    assert "Nothing in sight" in played(scene("A"), "f").text


def test_the_action_list_has_odds_for_the_legal_and_reasons_for_the_rest():
    screen = played(scene("A........<"), "a", size=(120, 50))
    assert re.search(r'Fire at zombie 9" .*the shot +hit 89% kill 80%', screen.text)
    assert re.search(r"Search the building +Not inside a building", screen.text)


def test_explore_goes_to_the_door_then_in_to_search():
    s = scene(HOUSE, size=(10, 6))
    assert "go in" in played(s, "o").text
    played(s, "o")
    assert s.world.sites[0].entered


def test_a_listed_place_or_the_cursor_can_be_travelled_to():
    s = scene(HOUSE)
    played(s, "g", "g", "down", "down", "enter")
    assert s.cell(s.A) == (1, 5)
    assert "The Building" in played(s, "g").text


def test_an_interrupted_journey_is_carried_on_with_two_keys():
    def sent_east(*keys):
        s = scene("A " + ". " * 12 + ".......v")
        return s, played(s, "g", "g", "L", "L", "enter", *keys)

    s, screen = sent_east("g")
    assert s.cell(s.A)[0] < 10 and "Carry on" in screen.text
    s, screen = sent_east(".", "g", ".", "g")
    assert s.cell(s.A) == (10, 0) and "Carry on" not in screen.text


def test_standing_orders_go_to_one_grunt_or_all():
    s = scene("ABC")
    played(s, "c", "enter", "down", "enter", "c", "down", "enter", "end", "enter")
    assert [(o.stance, o.fire) for o in (s.state.orders[s.B], s.state.orders[s.C])] == [
        (Stance.HOLD, Fire.IF_FORCED),
        (Stance.HOLD, Fire.UP_CLOSE),
    ]


def test_tab_steers_the_next_figure():
    s = scene("A.B")
    assert under_cursor(played(s, "tab", "down")) == "B"
    assert (s.cell(s.A), s.cell(s.B)) == ((0, 0), (2, 1))


def test_look_names_what_is_there():
    assert "Zombie, facing you" in played(scene("A...<"), "x").text
    assert "Scrub" in played(scene('A"'), "x", "right").text


def test_a_threat_off_the_screen_has_a_marker_on_the_edge():
    screen = played(scene("A " + ". " * 30 + "^", size=(30, 40)))
    assert "↓" in screen.lines[18][:56]


def test_keys_typed_ahead_are_dropped_when_a_zombie_appears():
    s = scene("A......... |||||||||. ..........  .........^".replace("  ", " "))
    played(s, ["right"] * 28)
    assert s.world.known.last_seen and s.cell(s.A)[0] < 12


def test_leaving_a_friend_behind_is_confirmed():
    s = scene("A.B")
    s.body(s.B).posture = Posture.OUT
    s.state.active.remove(s.B)
    assert "Nobody is carrying B." in played(s, "E").text
    played(s, "E", "enter")
    assert not s.game.over
    played(s, "E", "y", "enter")
    assert s.game.over and s.state.conduct[s.A].fate is Fate.LEFT


def test_the_full_log_has_the_table_and_each_modifier():
    s = scene("A<")
    screen = played(s, "right", "right", "p", size=(120, 60))
    assert "Wanting to Charge:" in screen.text and "Leader: three dice." in screen.text


def test_free_will_can_be_set_to_ask():
    s = scene("A....<")
    keys = "c", "end", "up", "enter", "end", "enter", "."
    screen = played(s, *keys, dice=[6, 1, 2, 3, 4])
    assert "Free Will" in screen.text and "Duck back" in screen.text


def test_a_roll_is_saved_at_once_and_a_failed_save_is_shown():
    s, saves = scene("A........<"), []
    played(s, ["f", "f", "?"], dice=[6, 2, 3], save=lambda: saves.append(s.state.kills))
    assert saves[-1] == 1

    def full_disk():
        raise UserError("the disk is full")

    screen = Screen("right", "S")
    with pytest.raises(UserError):  # S does not quit unsaved; Ctrl-C does, and says so
        play(screen.display, Seat(scene("A").game), "", [], full_disk)
    assert "Not saved: the disk is full" in screen.text


def test_help_and_hints_show_the_players_own_keys(tmp_path):
    (tmp_path / "keys.toml").write_text('[map]\nexplore = "f5"\n[move]\ne = "ö"\n')
    keymap, s = load_keymap(tmp_path / "keys.toml"), scene("A")
    assert "F5 explore" in played(s, "ö", keymap=keymap).text and s.cell(s.A) == (1, 0)
    assert "F5 explores" in played(s, "?", keymap=keymap).text


def test_animation_shows_more_and_changes_nothing():
    quick, slow = scene("A........<"), scene("A........<")
    keys = "f", "f", ".", "."
    assert len(played(slow, *keys, animation="slow").frames) > len(played(quick, *keys).frames)
    assert slow.journal == quick.journal


def test_rage_shows_the_deck_the_actions_and_data_cards():
    s = scene("A........<", rules="rage")
    assert "Actions ●●" in (text := played(s).text) and "MOV 6  DIS 7  DV 10" in text
    assert "DV 9" in (text := played(s, "x").text) and "Tough/2" in text
    assert "Each die hits DV 9 on 4+" in played(s, "F", "f").text
    assert re.search(r"Your card +left \d v \d", played(s, "escape", "escape", ".").text)


def test_stepping_off_the_edge_is_offered_unless_a_zombie_has_hold():
    free, held = scene("A"), scene("A<")
    assert "do it" in played(free, "left").text and not free.game.over
    assert "within reach of you" in played(held, "left", "left").text and not held.game.over


@pytest.mark.parametrize("rules", RULESETS)
def test_a_meeting_shows_who_they_are_and_the_odds_of_talking(rules):
    s = scene("####### #A..B.+ #######", rules=rules, gang="B", B=survivor(3, "smg", "brawler"))
    s.run(Parley(s.A, s.B, 0, False, False))
    assert re.search(r"B, Rep 3: SMG, Brawler\..*Talk.*pact \d+%", played(s).text, re.DOTALL)


@pytest.mark.parametrize("rules", RULESETS)
def test_an_enemy_reads_without_colour_and_is_tied_up_by_walking_into_them(rules):
    s = scene("AB..C", rules=rules, gang="BC", C=survivor(3, "smg"))
    s.body(s.B).posture = Posture.OUT
    text = played(s, plain=True).text
    assert re.search(r"@x..h", text) and "C 3 SMG" in text and "B 4 OUT" in text
    played(s, "right")
    assert s.state.conduct[s.B].fate is Fate.CAPTURED


@pytest.mark.parametrize("rules", RULESETS)
def test_a_full_group_with_allies_leaves_room_for_the_task_and_a_threat(rules):
    s = scene("ABCDEFGHI....<", rules=rules)
    s.state.conduct[s.I].role = Role.ALLY
    text = played(s).text
    assert "ally" in text and "Search buildings" in text and '13" →' in text


def test_the_objective_is_marked_without_colour():
    s = scene(HOUSE)
    assert "◆" not in played(s, plain=True).text
    s.state.objective = evolve(s.state.objective, buildings=(0,))
    assert "◆" in played(s, plain=True).text


def test_the_key_that_aims_also_fires_when_it_is_rebound():
    s, keymap = scene("A....<"), load_keymap()
    keymap.rebind({("map", "fire"): ("Q",)})
    assert "Q fire" in played(s, "Q", keymap=keymap).text
    played(s, "Q", "Q", keymap=keymap)
    assert s.state.checks["shot"] == 1


def test_a_long_preview_takes_rows_from_the_map_and_is_not_cut_short():
    s = scene("A")
    stage = Stage((screen := Screen()).display, Seat(s.game), "", [])
    screen.display.show(stage.picture(prompt=[f"row {number}" for number in range(7)]))
    assert "row 0" in screen.text and "row 6" in screen.text and "…" not in screen.text


def test_the_key_line_offers_to_reload_an_empty_gun():
    s = scene("A........<")
    s.world.people[s.A].weapons[0].run_dry()
    assert played(s).lines[-1].startswith("r reload")


def test_flames_show_through_every_overlay():
    assert not any(bare()[code] for code, kind in enumerate(terrain().kinds) if kind.ablaze)
