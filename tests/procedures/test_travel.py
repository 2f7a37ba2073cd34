"""Going, running, exploring and leaving."""

import pytest

from atz_rogue.engine.briefing import Goal, Objective
from atz_rogue.engine.state import Fate
from atz_rogue.procedures import entering
from atz_rogue.procedures.activation import finish
from atz_rogue.procedures.casualties import fall
from atz_rogue.procedures.occupants import Occupants
from atz_rogue.world.components import Posture
from tests.procedures.squad_scene import SquadScene

TWO_HOUSES = """
    ..#######..#######
    A.#.....#..#.....#
    ..###+###..###+###
"""
ONLY_DOORWAY = """
    #####...
    #B.A'...
    #####...
"""


def test_travel_rolls_on_from_turn_to_turn():
    s = SquadScene("BA", size=(60, 5))
    s.roll_on("go", cell=(50, 2))
    assert s.cell(s.A) == (50, 2)
    assert s.state.turn > 5
    assert s.world.apart(s.A, s.B) <= 2


def test_travel_stops_on_the_step_that_shows_a_zombie():
    s = SquadScene("""
        A.........
        |||||.||||
        |||||.||||
        |||||.||||
        |||||v||||
    """)
    events = s.order("go", cell=(8, 0))
    assert [event.topic for event in events[-2:]] == ["moved", "spotted"]
    assert (s.actor, s.cell(s.A), s.state.errands) == (s.A, (4, 0), {})


def test_travel_finds_another_way_when_the_dark_hides_an_obstacle():
    s = SquadScene("""
        A.|...|...
        ..|.|.|...
        ....|.....
        ||||||||||
    """)
    s.roll_on("go", cell=(9, 0))
    assert s.cell(s.A) == (9, 0)


def test_travel_slows_for_a_straggler():
    s = SquadScene("B.....A", size=(60, 5))
    finish(s.game, s.B)
    s.order("go", cell=(50, 0))
    assert s.cell(s.A) == (8, 0)


def test_a_route_takes_the_door_rather_than_a_nearer_window():
    s = SquadScene("""
        ########.
        #.....A=.
        #......#.
        #......#.
        #####'##.
    """)
    s.world.sites[0].entered = True
    assert (5, 4) in s.plan("go", cell=(8, 1)).path


def test_a_run_stops_beside_a_door():
    s = SquadScene("""
        A........
        ..###+###
        ..#.....#
        ..#######
    """)
    s.order("run", cell=(1, 0))
    assert s.cell(s.A) == (5, 0)


def test_explore_pauses_on_the_doorstep_and_then_searches(monkeypatch):
    s = SquadScene(TWO_HOUSES, phase=3)
    monkeypatch.setattr(entering, "occupants", lambda game, index, floor: Occupants(0, 0, ()))
    s.roll_on("explore")
    assert (s.cell(s.A), s.world.sites[0].entered) == ((5, 3), False)
    s.roll_on("explore")
    assert s.world.sites[0].searched


def test_explore_passes_by_a_door_that_the_objective_does_not_name():
    s = SquadScene(TWO_HOUSES, goal=Goal.MEDICINE)
    s.state.objective = Objective(1, (1,))
    s.world.move(s.A, (5, 3))
    s.roll_on("explore")
    assert (s.cell(s.A), s.world.sites[0].entered) == ((14, 3), False)


def test_explore_says_when_there_is_nothing_left():
    assert SquadScene("A").plan("explore").refusal == "nothing_to_explore"


def test_leaving_takes_one_order_even_with_a_straggler():
    s = SquadScene("AB", size=(40, 40))
    s.world.move(s.B, (20, 20))
    s.roll_on("leave")
    assert s.game.over
    assert [conduct.fate for conduct in s.state.conduct.values()] == [Fate.LEFT, Fate.LEFT]


def test_leaving_warns_of_a_friend_on_the_ground():
    s = SquadScene("AB")
    fall(s.game, s.B, Posture.OUT)
    assert s.plan("leave").warning == "friend_down"


@pytest.mark.parametrize("posture", list(Posture))
def test_there_is_a_way_past_a_friend_in_the_only_doorway(posture):
    s = SquadScene(ONLY_DOORWAY, "hold")
    s.world.sites[0].entered = True
    s.world.move(s.B, (4, 1))
    if posture in (Posture.STUNNED, Posture.OUT):
        fall(s.game, s.B, posture)
    s.body(s.B).posture = posture
    s.order("go", cell=(6, 1))
    assert (s.cell(s.A), s.cell(s.B)) == ((6, 1), (3, 1))


@pytest.mark.parametrize(("between", "leaves"), [(".", True), ("|", False), ("%", False)])
def test_only_a_friend_who_could_walk_over_leaves_with_the_star(between, leaves):
    s = SquadScene(f"A.{between}.B ..{between}..", "hold", size=(5, 2))
    s.order("leave")
    assert (s.B not in s.world.bodies) == leaves


def test_the_way_goes_round_a_friend_in_melee():
    s = SquadScene("A.B..... ..^.....", "hold")
    assert s.cell(s.B) not in s.plan("go", cell=(4, 0)).path


def test_a_plan_says_how_much_of_its_path_the_move_covers():
    assert SquadScene("A").plan("go", cell=(20, 0)).covered == 8
