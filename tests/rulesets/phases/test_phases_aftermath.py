"""Checks, healing, options, and what goes into and comes out of an encounter."""

import re
from contextlib import suppress

import pytest

from atz_rogue.engine.seat import Seat
from atz_rogue.engine.state import Fate
from atz_rogue.rulesets.phases.options import in_play
from atz_rogue.rulesets.phases.state import track
from atz_rogue.rulesets.phases.tables import Option, tables
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.encounter.screen import play
from atz_rogue.ui.encounter.words import Words
from atz_rogue.ui.keymap import load_keymap
from tests.rulesets.phases.phases_scene import PhasesScene, plain
from tests.support.screen import Screen

CLEAN = 5


@pytest.mark.parametrize(("die", "grades"), [(2, (0, 1, 2)), (3, (1, 2, 2)), (4, (2, 2, 2)), (1, (0, 0, 0))])
def test_a_check_passes_on_four_and_half_passes_on_three(die, grades):
    s = PhasesScene("A")
    s.state.streams.script.faces = [die]
    assert s.game.rules.test(s.game, s.A, "listen", (0, 1, 2)) == grades


def patient(injuries, *kit, supplies=1):
    s = PhasesScene("AB", A=plain(*kit))
    s.injure(s.B, injuries)
    s.world.people[s.B].wounded, s.state.haul.medical = True, supplies
    return s


@pytest.mark.parametrize(("dice", "left"), [([3, 3], 2), ([3, 4], 1), ([4, 6], 0)])
def test_healing_takes_one_supply_and_a_check_for_each_injury(dice, left):
    s = patient(2)
    assert s.plan("aid").chance("heal") == 0.75
    s.order("aid", dice=dice)
    assert (s.condition(s.B).injuries, s.world.people[s.B].wounded, s.state.haul.medical) == (
        left,
        left > 0,
        0,
    )


def test_a_medic_heals_on_two():
    assert patient(1, "medic").plan("aid").chance("heal") == pytest.approx(5 / 6)


def test_healing_needs_a_supply_and_an_ally_and_does_not_raise_the_downed():
    assert patient(1, supplies=0).plan("aid").refusal == "no_supplies"
    assert patient(3).plan("aid").refusal == "downed_for_good"
    s = patient(1)
    s.order("end")
    assert s.plan("aid").refusal == "nobody_injured"


def test_a_wound_carried_in_is_one_injury_and_is_still_there_afterwards():
    sheet = plain()
    sheet.wounded = True
    s = PhasesScene("A", A=sheet)
    assert (s.condition(s.A).injuries, s.game.rules.badge(s.game, s.A).rating) == (1, "●●○")
    s.order("leave")
    assert s.game.over and sheet.wounded


@pytest.mark.parametrize(("zombie_at", "fate"), [(14, Fate.PRESENT), (15, Fate.LEFT)])
def test_the_downed_walk_home_only_if_the_field_is_held(zombie_at, fate):
    s = PhasesScene("A.B<", size=(20, 2))
    s.injure(s.B, 2)
    s.zombies_act(5, 4, CLEAN)
    s.world.move(s.zombie, (zombie_at, 0))
    s.order("leave")
    assert (s.game.over, s.state.conduct[s.B].was_out, s.state.conduct[s.B].fate) == (True, True, fate)


def test_three_options_start_on_and_three_off():
    s = PhasesScene("A")
    assert [option for option in Option if in_play(s.game, option)] == [
        "infection",
        "opportunity",
        "pressing",
    ]
    assert s.plan("options", option="infection.sideways").refusal == "not_offered"


def shown(s, *keys):
    screen = Screen(*keys)
    with suppress(Interrupted):
        play(screen.display, Seat(s.game), "spring of year 2", [], lambda: None)
    return screen.text


@pytest.mark.parametrize("row", range(len(Option)))
def test_each_option_is_switched_from_the_keyboard_and_kept_in_the_state(row):
    s, option = PhasesScene("A", size=(30, 12)), list(Option)[row]
    shown(s, "c", "end", "enter", *["down"] * row, "enter")
    assert s.state.options == {f"phases.{option}": "off" if tables().options[option] else "on"}


def test_the_screen_shows_the_phase_shots_injuries_crowds_and_staggers():
    s = PhasesScene("A...<< ..<", size=(30, 12), A=plain("pistol"))
    s.world.move(s.zombies[1], s.cell(s.zombie))
    s.survivor(s.A).fired["pistol"], track(s.game, s.zombies[2]).staggered = 2, True
    s.injure(s.A, 1)
    text = shown(s)
    assert all(part in text for part in ("Survivor phase", "Shots ■■■■·· 4", "●●○", "staggered"))
    assert re.search(r"A...2", text)


def test_every_modifier_has_its_words():
    words = Words(Seat(PhasesScene("A").game), load_keymap())
    assert [name for name in tables().modifiers if f"modifier.{name}" not in words] == []
