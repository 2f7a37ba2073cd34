"""A far zombie's whole move at once agrees with the rule set's cell by cell."""

import gc
import weakref
from functools import partial

import pytest
from attrs import evolve

from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import new_raid
from atz_rogue.core.geometry import INCH
from atz_rogue.procedures.noise import raise_zombie
from atz_rogue.procedures.shambling import first_open, marching, toward_noise
from atz_rogue.world.marching import March
from tests.conformance.games import raid
from tests.support.scene import Scene


def heard_from_the_east(drawing):
    s = Scene(drawing, size=(60, 3))
    s.world.move(s.A, (59, 0))
    for zombie in s.zombies:
        s.world.zombies[zombie].heard = ((59, 0),)
    return s, partial(March(s.world, s.game.rules.prices, 13, 2, ()), s.world)


def test_it_spends_its_move_and_pays_for_the_ground():
    s, march = heard_from_the_east(">::.. A::.. .::..")
    assert march(s.zombie, 6 * INCH) and s.cell(s.zombie) == (4, 0)


@pytest.mark.parametrize("drawing", [">.+.. A.#.. ..#..", ">.~.. A.~.. ..~..", "A" + "." * 43 + ">"])
def test_a_door_a_ford_or_the_sight_of_the_living_is_left_to_the_rule_set(drawing):
    s, march = heard_from_the_east(drawing)
    start = s.cell(s.zombie)
    assert not march(s.zombie, 6 * INCH) and s.cell(s.zombie) == start


@pytest.mark.parametrize(("crowds", "cell"), [((1,), (0, 0)), ((1, 2), (1, 0))])
def test_it_packs_no_tighter_than_it_is_allowed(crowds, cell):
    s, march = heard_from_the_east(">>. A|. ...")
    assert march(s.zombie, INCH, crowds) and s.cell(s.zombie) == cell


def test_on_a_real_map_it_ends_as_near_the_noise_as_single_steps_would():
    game = raid("atz", 1)
    world, marched = game.world, 0
    zombie = raise_zombie(game, (0, 0), (1, 1))
    for start in [cell for cell in world.level.bounds.cells() if world.vacant(cell)][::37]:
        world.move(zombie, start)
        world.zombies[zombie].heard = (world.level.entry,)
        way, cell, left = toward_noise(game, zombie), start, 6 * INCH
        while way and (step := first_open(game, cell, way.downhill(cell), left, cell == start)):
            cell, left = step[0], left - step[1]
        if way and March(world, game.rules.prices, 13, 2, ())(world, zombie, 6 * INCH):
            marched += 1
            assert abs(way[world.bodies[zombie].cell] - way[cell]) <= INCH
    assert marched > 100


def test_a_table_with_a_horde_is_freed_without_waiting_for_the_collector():
    campaign = new_raid("freed", "atz")
    game = flow.begin(campaign, evolve(campaign.one_off, horde=100))
    marching(game, 12)
    assert game.world.march
    tiles = weakref.ref(game.world.level.tiles)
    gc.disable()
    try:
        del game, campaign
        assert tiles() is None
    finally:
        gc.enable()
