"""What must hold of any table at any decision, beyond what loading a save checks."""

import numpy as np

from atz_rogue.engine.decisions import OrderDecision
from tests.conformance.test_play import assert_sound


def weapons_on(world):
    sheets = (sheet for figure, sheet in world.people.items())
    return [weapon for holder in (*sheets, *world.piles.values()) for weapon in holder.weapons]


class Inspector:
    """Watches one table."""

    def __init__(self, game):
        self._game = game
        self._weapons = weapons_on(game.world)
        self._before = self._counters()

    def _counters(self):
        state = self._game.state
        return state.turn, state.kills, state.world.next_id

    def check(self):
        game, world = self._game, self._game.world
        if isinstance(game.decision, OrderDecision):
            assert_sound(game)
            assert not game.plan(game.decision.actor, game.decision.default).refusal, "no legal default"
        now = self._counters()
        assert all(a <= b for a, b in zip(self._before, now, strict=True)), "a counter went backwards"
        assert not world.bodies.keys() & world.piles.keys(), "an id has two owners"
        self._before = now
        self._check_kit()

    def _check_kit(self):
        """No weapon is in two places, and only one that is used up can vanish."""
        weapons = weapons_on(self._game.world)
        here = set(map(id, weapons))
        assert len(here) == len(weapons), "a weapon is in two places"
        assert all(weapon.clips >= 0 and weapon.ready >= 0 for weapon in weapons), "less than no ammunition"
        gone = [weapon.id for weapon in self._weapons if id(weapon) not in here and not weapon.kind.charges]
        assert not gone, f"{gone} vanished"
        self._weapons = weapons


def assert_nothing_was_only_cached(game, reloaded):
    """What is derived from the state, and so is never saved, must come out the same from a save."""
    ours, theirs = game.world, reloaded.world
    for name in ("links", "speeding"):
        assert getattr(ours.level, name) == getattr(theirs.level, name), f"stale level.{name}"
    assert ours.barred == theirs.barred, "stale barred doors"
    assert np.array_equal(ours.sight.lit, theirs.sight.lit), "stale light"
    for person in ours.living():
        eye = ours.bodies[person].cell
        assert np.array_equal(ours.sight.view_from(eye), theirs.sight.view_from(eye)), "stale view"
    assert np.array_equal(ours.known.visible, theirs.known.visible), "stale known.visible"
