"""What is cached, and so not saved, must never make a reloaded game differ."""

import json
from collections import Counter

import pytest

from atz_rogue.content.records import structure
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import STOREY
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.codec import converter
from atz_rogue.storage.snapshot import dump
from atz_rogue.world.components import Remains
from atz_rogue.world.scars import Scars
from atz_rogue.world.world import World
from benchmarks import soak
from tests.support.scene import Scene, survivor


def reloaded(world):
    return structure(converter, json.loads(json.dumps(dump(world))), World, "world")


def test_figures_in_one_cell_keep_their_order_whoever_came_first():
    world = Scene("A.<<", A=survivor()).world
    first, second = world.zombies
    world.move(first, world.bodies[second].cell)
    assert world.occupants == reloaded(world).occupants


def test_woods_that_are_gone_no_longer_limit_sight():
    world = Scene(f"A{'.' * 20}&", A=survivor()).world
    assert not world.sight.sees((0, 0), (21, 0))
    world.set_tile((21, 0), terrain().codes["open_seat"])
    assert world.sight.sees((0, 0), (21, 0)) and reloaded(world).sight.sees((0, 0), (21, 0))


def test_an_upper_window_that_is_gone_no_longer_overlooks_the_street():
    ground, upper = "A..... ..###. ..#.#. ..###. ......", "?????? ??#=#? ??#.#? ??###? ??????"
    world, window = Scene(ground, above=[upper], A=survivor()).world, (STOREY + 3, 1)
    assert world.sight.sees((0, 0), window)
    world.set_tile(window, terrain().codes["wall"])
    assert (world.sight.view_from((0, 0)) == reloaded(world).sight.view_from((0, 0))).all()


@pytest.mark.parametrize("number", range(len(RULESETS)))
def test_trial_13_a_game_with_dropped_previews_and_reloads_keeps_step_with_its_twin(number):
    soak.soak(number, True, tally := Counter())
    assert tally["raids"] == 1 and tally["reloads"]


def test_carcasses_are_left_as_a_kind_that_every_rule_set_knows():
    world = Scene("A..", A=survivor()).world
    world.remains[world.new_id()] = Remains((2, 0), "a kind of some other book")
    assert Scars.left_on(world).remains == [Remains((2, 0), "zombie")]
