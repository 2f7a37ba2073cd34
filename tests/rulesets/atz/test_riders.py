"""Reactions to and from a vehicle, and its windows."""

import pytest

from atz_rogue.procedures.driving.manoeuvres import coasting
from atz_rogue.rulesets.atz.firefight import Obey
from atz_rogue.rulesets.atz.state import figure_of
from atz_rogue.rulesets.atz.tables import Outcome
from atz_rogue.world.components import Posture
from tests.procedures.test_driving import START, Road
from tests.support.scene import keys, only, survivor

WALL = {(x, 12): "|" for x in range(14)}  # hides whatever is north of it until the car is past


def ambush(**people):
    s = Road(speed=12, marks=WALL | {(13, 11): "G"}, gang="G", **people)
    s.body(s.G).facing = 3
    return s


def test_a_gunman_fires_at_a_vehicle_that_drives_into_view():
    s = ambush(G=survivor(4, "rifle"))
    events = s.make(coasting(s.car, 12), [2, 6, 6, 5, 2, 3, 6])
    assert keys(events) == ["in_sight.fire", "shot.miss", "received_fire.duck_back", "did.duck_in_seat"]
    assert (s.car.cell[0], s.world.ride_of(s.A)) == (START[0] + 12, s.car)


def test_a_driver_who_is_shot_loses_control_at_once():
    s = ambush(G=survivor(4, "rifle"))
    s.world.people[s.A].rep = 7  # so that the shot and the crash only stun
    events = s.make(coasting(s.car, 12), [2, 6, 6, 6, 6, 1, 1])
    assert "drove.corkscrews" in keys(events) and s.car.cell[0] < START[0] + 12


@pytest.mark.parametrize(("dice", "result"), [([2, 6, 6], "hold"), ([2, 3, 6, 2], "fire")])
def test_a_rider_tests_as_someone_moving(dice, result):
    s = Road(speed=12, marks={(x, 12): "|" for x in range(16)} | {(17, 6): "<"}, A=survivor(4, "rifle"))
    assert only(s.make(coasting(s.car, 12), dice), "in_sight").result == result


def test_a_rider_who_ducks_stays_aboard():
    s = Road(marks={(20, 15): "G"}, gang="G", G=survivor(4, "rifle"))
    assert keys(s.run(Obey(s.A, "received_fire", Outcome.DUCK_BACK, [s.G]))) == ["did.duck_in_seat"]
    assert (s.world.ride_of(s.A), s.body(s.A).posture) == (s.car, Posture.STANDING)


def test_a_window_ends_the_move_but_not_the_shot():
    s = Road(marks={(20, 15): "<"}, A=survivor(4, "rifle"))
    assert keys(s.order("window")) == ["did.window"]
    assert (s.world.ride_of(s.A), s.game.rules.allowance(s.game, s.A).left) == (None, 0)
    assert not s.plan("fire", s.zombie).refusal


def test_a_window_gets_someone_out_of_a_melee_that_blocks_the_door():
    s = Road("bus")
    zombie = s.add_zombie(next(filter(s.world.vacant, s.world.level.neighbours(s.cell(s.A)))))
    figure_of(s.game, s.A).foes = [zombie]
    assert s.plan("alight").refusal == "in_melee"
    assert keys(s.order("window")) == ["did.window", "did.break_off"]


def test_no_window_at_speed_or_on_a_motorcycle():
    bike = Road("motorcycle")
    assert (Road(speed=8).plan("window").refusal, bike.game.orders(bike.A, "window")) == (
        "too_fast_to_alight",
        [],
    )
