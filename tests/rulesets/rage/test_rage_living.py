"""Shooting and fighting the living."""

import pytest

from atz_rogue.world.components import Posture
from tests.support.scene import Scene, keys, survivor


def duel(drawing, **given):
    return Scene(drawing, rules="rage", gang="B", **{"A": survivor(4, "pistol")} | given)


@pytest.mark.parametrize(
    ("drawing", "needed"), [("A....B", 7), ('A..."B', 8), ("A...-B", 9), ("...#### A..=B.+ ...####", 9)]
)
def test_light_and_heavy_cover(drawing, needed):
    s = duel(drawing)
    assert s.plan("fire", s.B).facts[0].values["die"] == needed


def test_destroyed_by_the_living_is_out_of_the_fight():
    s = duel("A....B")
    assert s.plan("fire", s.B).chance("out") == pytest.approx(0.16)
    assert keys(s.order("fire", s.B, dice=[7, 7])) == ["shot.hit", "harmed.foe_out"]
    assert s.body(s.B).posture is Posture.OUT


def test_a_terrifying_enemy_is_harder_to_hit_and_strikes_back():
    s = duel("AB", B=survivor(4, "terrifying"))
    assert keys(s.order("attack", s.B, dice=[6, 7])) == [
        "swing.miss",
        "swing.back_hit",
        "harmed.friend_damaged",
    ]
    assert not s.state.conduct[s.A].bitten
