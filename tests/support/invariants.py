"""What must hold of any table at any decision, beyond what loading a save checks."""

import attrs
import numpy as np

from atz_rogue.engine.decisions import OrderDecision
from atz_rogue.engine.events import Did
from tests.conformance.test_play import assert_sound


def weapons_on(world):
    holders = (*world.people.values(), *world.piles.values())
    return [weapon for holder in holders for weapon in holder.weapons]


def shared_parts(value, seen, path="state"):
    """A list or a record that is in two places would become two in a save, and change separately."""
    if attrs.has(kind := type(value)):
        parts = {field.name: getattr(value, field.name) for field in attrs.fields(kind) if field.init}
        mutable = kind.__attrs_props__.is_frozen is False
    elif isinstance(value, list | dict | tuple):
        parts, mutable = value if kind is dict else dict(enumerate(value)), not isinstance(value, tuple)
    else:
        return
    if mutable and seen.setdefault(id(value), path) != path:
        yield f"{path} is {seen[id(value)]}"
    for name, part in parts.items():
        if not isinstance(part, int | str):
            yield from shared_parts(part, seen, f"{path}.{name}")


class Inspector:
    """Watches one table."""

    def __init__(self, game):
        self._game = game
        self._weapons = weapons_on(game.world)
        self._before = self._counters()
        self._mishaps, self._ours = set(), set()

    def notice(self, events):
        self._mishaps.update(
            event.weapon for event in events if "mishap" in event.key and isinstance(event, Did)
        )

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

    def _out_of_sight(self, weapon):
        """A stranger may break a hand weapon with nobody there to see it."""
        return weapon.kind.melee and id(weapon) not in self._ours

    def _check_kit(self):
        """No weapon is in two places, and only one that can be used up or broken ever vanishes."""
        weapons = weapons_on(self._game.world)
        here = set(map(id, weapons))
        assert len(here) == len(weapons), "a weapon is in two places"
        assert all(weapon.clips >= 0 and weapon.ready >= 0 for weapon in weapons), "less than no ammunition"
        for gone in (weapon for weapon in self._weapons if id(weapon) not in here):
            assert gone.kind.charges or gone.id in self._mishaps or self._out_of_sight(gone), (
                f"{gone.id} vanished"
            )
        self._weapons, world = weapons, self._game.world
        self._ours = {id(weapon) for figure in world.party() for weapon in world.people[figure].weapons}


def assert_nothing_was_only_cached(game, reloaded):
    """What is derived from the state, and so is never saved, must come out the same from a save."""
    ours, theirs = game.world, reloaded.world
    for name in ("links", "speeding"):
        assert getattr(ours.level, name) == getattr(theirs.level, name), f"stale level.{name}"
    assert not (shared := [*shared_parts(game.state, {})]), shared
    assert ours.occupants == theirs.occupants, "the figures in a cell are in another order"
    assert ours.barred == theirs.barred, "stale barred doors"
    assert np.array_equal(ours.sight.lit, theirs.sight.lit), "stale light"
    for person in ours.living():
        eye = ours.bodies[person].cell
        assert np.array_equal(ours.sight.view_from(eye), theirs.sight.view_from(eye)), "stale view"
    assert np.array_equal(ours.known.visible, theirs.known.visible), "stale known.visible"
