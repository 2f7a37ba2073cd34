"""Games end, the table stays sound, and orders do as their plans say."""

from itertools import islice

import pytest

from atz_rogue.engine.decisions import Refused
from atz_rogue.engine.seat import Seat
from atz_rogue.storage.snapshot import checksum
from atz_rogue.storage.soundness import encounter_claims
from tests.conformance.games import copy_of, decisions, every_order, raid


def assert_sound(game):
    world = game.world
    assert [fault for holds, fault in encounter_claims(game.state) if not holds] == []
    on_foot = sorted((c, f) for f, body in world.bodies.items() if not world.carried(f) for c in body.cells)
    assert on_foot == sorted((cell, f) for cell, figures in world.occupants.items() for f in figures)
    for figures in world.occupants.values():
        upright = [figure for figure in figures if not world.bodies[figure].down]
        assert len(upright) <= 1 or (game.rules.zombies_crowd and all(f in world.zombies for f in upright))
    walkable = game.rules.prices.living.keys() | game.rules.prices.dead.keys()
    assert {world.level.terrain_at(cell).going for cell, f in on_foot if not world.ride_of(f)} <= walkable
    for carrier, casualty in world.carrying.items():
        assert world.bodies[carrier].cell == world.bodies[casualty].cell
    assert all(world.known.visible[world.bodies[enemy].cell] for enemy in world.known.in_sight)
    assert all(not world.bodies[figure].down for figure in game.state.active)


@pytest.mark.parametrize("bot", ["random", "reckless", "careful"])
@pytest.mark.parametrize("number", range(3))
def test_play_ends_and_the_table_is_sound_at_every_decision(rules, encounter, bot, number):
    game = encounter(rules, number)
    for _ in decisions(game, bot):
        assert_sound(game)
        assert not game.plan(game.decision.actor, game.decision.default).refusal
    assert game.over
    assert game.state.turn <= 2 * game.rules.clock


@pytest.mark.parametrize("number", range(3))
def test_every_order_that_is_not_refused_is_accepted(rules, number):
    tried = set()
    for game in decisions(raid(rules, number)):
        for order in every_order(game):
            kind = order.verb, order.option, bool(game.world.known.in_sight)
            if kind not in tried and not game.plan(game.decision.actor, order).refusal:
                tried.add(kind)
                twin = copy_of(game)
                twin.submit(order)
                twin.run()
                assert_sound(twin)
    assert {"end", "step", "go", "explore", "leave", "fire"} <= {verb for verb, _, _ in tried}


@pytest.mark.parametrize("number", range(3))
def test_previews_views_and_refused_answers_change_nothing(rules, encounter, number):
    for game in islice(decisions(encounter(rules, number)), 0, None, 3):
        seat, before, asked = Seat(game), checksum(game.state), game.decision
        for enemy in seat.view().enemies:
            seat.badge(enemy.id)
        refused = [order for order in every_order(game) if seat.plan(order).refusal]
        for answer in ["no such option", *refused]:
            with pytest.raises(Refused):
                seat.submit(answer)
        assert (checksum(game.state), game.decision) == (before, asked)
