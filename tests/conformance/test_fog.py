"""Changing what the player cannot see changes neither the view nor any plan."""

from itertools import islice

import numpy as np
import pytest
from attrs import asdict

from atz_rogue.content.terrain import UNKNOWN, terrain
from atz_rogue.core.streams import Streams
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.view import FieldOfFire
from atz_rogue.procedures.noise import raise_zombie
from tests.conformance.games import copy_of, decisions, every_order


def unseen_enemies(game):
    return [f for f in game.world.bodies if f not in (*game.world.party(), *game.world.known.in_sight)]


def move_unseen_enemies(game):
    """Into the far corner of the dark."""
    world = game.world
    dark = (tuple(cell) for cell in np.argwhere(~world.known.visible).tolist())
    for enemy, cell in zip(unseen_enemies(game), filter(world.vacant, dark), strict=False):
        world.move(enemy, cell)


def crowd_the_shadows(game):
    """A zombie in each of the nearest cells that are out of sight."""
    world, here = game.world, game.world.bodies[game.decision.actor].cell
    dark = np.argwhere(~world.known.visible)
    nearest = dark[np.argsort(((dark - here) ** 2).sum(axis=1), kind="stable")[:150]]
    for cell in filter(world.vacant, map(tuple, nearest.tolist())):
        raise_zombie(game, cell, here)


def pave_the_unknown(game):
    """Sight is left as it was: only what can be walked on changes."""
    world, table = game.world, terrain()
    tiles = world.level.tiles
    tiles[(world.known.tiles == UNKNOWN) & table.transparent[tiles] & ~table.wooded[tiles]] = table.codes[
        "rough"
    ]


def change_the_dice(game):
    game.state.streams = Streams("other dice")


def comparable(part):
    if isinstance(part, FieldOfFire):
        return tuple(map(comparable, part))
    return part.tobytes() if isinstance(part, np.ndarray) else part


def everything_shown(game, orders):
    seat = Seat(game)
    view = asdict(seat.view(), recurse=False)
    view = {name: comparable(part) for name, part in view.items()}
    return view | {order: seat.plan(order) for order in orders}


@pytest.mark.parametrize(
    "tamper", [move_unseen_enemies, crowd_the_shadows, pave_the_unknown, change_the_dice]
)
@pytest.mark.parametrize("number", range(3))
def test_hidden_changes_do_not_show(rules, encounter, number, tamper):
    for game in islice(decisions(encounter(rules, number), "careful"), 0, 48, 4):
        twin, orders = copy_of(game), every_order(game)
        tamper(twin)
        assert everything_shown(twin, orders) == everything_shown(game, orders)
