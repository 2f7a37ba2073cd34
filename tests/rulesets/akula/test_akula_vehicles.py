"""Driving, shooting on the move, and being dragged out."""

import pytest

from atz_rogue.engine.decisions import END
from atz_rogue.procedures.clock import EndTurn
from atz_rogue.procedures.driving.manoeuvres import Manoeuvre, Pilot, straight_line
from atz_rogue.rulesets.akula.contact import is_held
from atz_rogue.world.cars import Course
from tests.procedures.test_driving import START, WIDTH, Road
from tests.rulesets.akula.akula_scene import AkulaScene
from tests.support.scene import EAST, keys, only, survivor

FAR_EAST = WIDTH - 3, START[1]


class Street(Road, AkulaScene):
    def make(self, move, dice=()):
        self.game.push(EndTurn())  # where play pauses
        return super().make(move, dice)

    def go(self, *dice):
        """End the go, which lets the vehicle move. Its engine rolls a die that is not used."""
        events = []
        while len(self.state.active) > 1:
            events += self.answer(END)
        return events + self.answer(END, dice=[1, *dice])

    def zed_at_the_door(self):
        x, y = max(self.car.cells, key=lambda cell: cell[1])
        zed = self.add_zombie((x, y + 3))
        self.now(lambda game: None)
        return zed


def test_speed_rises_by_five_with_each_action_and_carries_over():
    s = Street()
    s.car.course = Course(FAR_EAST)
    s.go()
    assert (s.car.speed, s.car.cell[0] - START[0]) == (10, 5 + 10)
    s.joker()
    s.car.course = Course(FAR_EAST, 15)
    s.deal("♥", dice=[1])
    assert (s.car.speed, s.car.cell[0] - START[0]) == (15, 5 + 10 + 15)


def test_a_move_may_make_two_right_angle_turns_with_no_test_or_loss_of_speed():
    s = Street(speed=10)
    move = Pilot(s.game, s.car, s.A, Course((1, START[1] + 3), 10)).best()
    assert keys(s.make(move)) == []
    assert (s.car.facing, s.car.speed) == (EAST + 4, 10)


def test_a_driver_who_fires_is_one_off_and_makes_only_one_move():
    s = Street(speed=5, marks={(8, 19): "<"}, A=survivor(3, "rifle"))
    s.car.course = Course(FAR_EAST)
    assert s.plan("focus").refusal == "driving"
    assert only(s.order("fire", s.zombie, dice=[4, 1]), "shot").needed == (5,)
    assert s.actor is None
    assert s.car.cell[0] - START[0] == 10


@pytest.mark.parametrize(("die", "speed"), [(1, 0), (2, 0), (3, 2)])
def test_slamming_the_brakes_loses_control_on_one_or_two(die, speed):
    s = Street(speed=15)
    move = Manoeuvre(straight_line(s.car, EAST, 2), 2, 2, slams=True)
    s.make(move, [die, *[6] * (not speed)])
    assert (s.car.speed, s.markers(s.A), s.state.conduct[s.A].infected) == (speed, not speed, False)


def test_slowing_by_five_is_safe_and_by_more_is_a_slam():
    s = Street(speed=15)
    assert [s.plan("drive", cell=FAR_EAST, count=n).odds[0][1] for n in (10, 9)] == [0, pytest.approx(1 / 3)]


def test_a_transporter_who_loses_control_hurts_nobody():
    s = Street(speed=15, A=survivor(3, "transporter"))
    s.make(Manoeuvre(straight_line(s.car, EAST, 2), 2, 2, slams=True), [1])
    assert (s.car.speed, s.car.cell, s.markers(s.A)) == (0, START, 0)


def test_an_engine_is_a_loud_noise():
    s = Street(marks={(27, 15): "<", (30, 15): "<"})
    s.go()
    assert [bool(s.world.zombies[zed].heard) for zed in s.zombies] == [True, False]


def test_a_zed_drags_a_random_passenger_out_on_a_six_and_does_not_fight_on_that_card():
    s = Street(aboard="AB")
    s.zed_at_the_door()
    assert keys(s.black("number", 5)) == ["drag.failed"]
    assert keys(s.black("number", 6, 2)) == ["drag.passed"]
    assert s.world.riders(s.car) == [s.A] and is_held(s.game, s.B)
    assert keys(s.black("number", 3, 3)) == ["melee.drawn"]


def test_nobody_is_dragged_from_a_vehicle_that_moved_in_the_last_go():
    s = Street(speed=2)
    s.car.course = Course((START[0] + 4, START[1]))
    s.go()
    s.car.speed = 0
    s.zed_at_the_door()
    assert s.car.cell != START and keys(s.black("number")) == []


def test_a_horde_must_drag_its_victims_out_first():
    s = Street()
    s.add_horde((START[0], START[1] + 4))
    assert keys(s.black("ace", 1, 1, 1, 1, 6)) == ["drag.passed"] and not s.gone(s.A)
