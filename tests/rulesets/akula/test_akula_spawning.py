"""Spawn points: recycling, and sealing them."""

import pytest

from atz_rogue.core.geometry import distance
from atz_rogue.procedures.casualties import die
from tests.rulesets.akula.akula_scene import AkulaScene
from tests.support.scene import keys


def after_a_kill(*points, kind="shambler"):
    s = AkulaScene("A<", size=(40, 9), kinds=[kind])
    s.akula.spawn_points = list(points)
    die(s.game, s.zombie, s.A)
    return s


def risen(s):
    return [(zombie.kind, s.cell(figure)) for figure, zombie in s.world.zombies.items()]


def test_the_joker_brings_each_casualty_back_once_at_a_random_spawn_point():
    s = after_a_kill((10, 4), (30, 4), kind="tank")
    s.joker(2)
    s.joker()
    ((kind, cell),) = risen(s)
    assert (kind, distance(cell, (30, 4))) == ("tank", 1)


def test_casualties_wait_while_every_spawn_point_is_within_six_inches_of_the_living():
    s = after_a_kill((6, 0))
    s.joker()
    assert risen(s) == []
    s.akula.spawn_points = [(7, 0)]
    s.joker()
    assert len(risen(s)) == 1


def test_a_horde_is_a_spawn_point_but_does_not_come_back():
    s = after_a_kill()
    horde = s.add_horde((30, 4))
    s.joker()
    die(s.game, horde, s.A)
    s.akula.spawn_points = [(10, 4)]
    s.joker()
    assert risen(s) == [("shambler", (29, 4))]


@pytest.mark.parametrize(("die", "sealed", "loud"), [(1, False, True), (3, False, False), (4, True, False)])
def test_sealing_is_an_action_and_a_test_whose_failure_is_loud(die, sealed, loud):
    s = AkulaScene(f"A{'.' * 15}<")
    s.akula.spawn_points = [(1, 0)]
    assert s.plan("seal").odds == (("seal", 0.5), ("racket", pytest.approx(1 / 6)))
    s.order("seal", dice=[die])
    assert [marker.key for marker in s.game.rules.markers(s.game)] == ["sealed" if sealed else "spawn_point"]
    assert (s.actions(), bool(s.world.zombies[s.zombie].heard)) == (1, loud)


def test_from_afar_the_same_order_walks_there_first():
    s = AkulaScene("A", size=(20, 3))
    assert s.plan("seal").refusal == "no_spawn_point"
    s.akula.spawn_points = [(9, 0)]
    s.order("seal")
    assert "did.seal_last" in keys(s.deal("♥", dice=[6]))
