"""How enemies spend their activations, under every rule set."""

import pytest

from atz_rogue.core.streams import Streams
from atz_rogue.engine.decisions import END
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.state import Fate
from atz_rogue.procedures.casualties import fall
from atz_rogue.procedures.noise import make_noise
from atz_rogue.rulesets import RULESETS
from atz_rogue.world.components import Posture, Side
from atz_rogue.world.sight import in_cover
from tests.support.scene import Scene, keys, survivor


@pytest.fixture(params=RULESETS)
def rules(request):
    return request.param


def acted(s):
    """One activation for the gang, with real dice."""
    s.state.streams = Streams("gang")
    s.game.decision = None
    s.game.rules.seize(s.game, Side.RAIDERS)
    return s.game.run()


def scene(drawing, rules, **given):
    return Scene(drawing, rules=rules, gang="G", **{"G": survivor(4, "pistol")} | given)


def first_shot(s):
    """Where a move rules out an attack, it comes in the second activation."""
    events = acted(s) + (acted(s) if s.game.rules.moves_or_attacks else [])
    return next(event for event in events if event.topic == "shot")


def test_it_takes_cover_before_it_shoots(rules):
    s = scene('A........G .........."', rules)
    assert first_shot(s).origin == (10, 1)


def test_it_works_round_the_targets_cover(rules):
    s = scene("...... ...... A-...G ...... ......", rules)
    assert not in_cover(s.world.level, (0, 2), first_shot(s).origin)


def test_it_reloads(rules):
    s = scene("A....G", rules)
    s.world.people[s.G].weapons[0].run_dry()
    assert "did.reload" in keys(acted(s))


def test_it_gets_out_when_outnumbered_two_to_one(rules):
    s = scene("A..... B...G. ...... ......", rules)
    assert {"did.pulls_out", "did.gets_away"} <= set(keys(acted(s)))


def test_it_gets_away_from_a_crowd_of_the_dead(rules):
    s = scene("A|>........ .|>....G... .|>........", rules)
    acted(s)
    assert s.state.conduct[s.G].fate is Fate.LEFT


def test_it_stays_put_until_it_hears_something_and_the_party_is_told_nothing(rules):
    s = scene("A|...........G .|............ .|............ .|............ ..............", rules)
    assert (acted(s), s.cell(s.G)) == ([], (13, 0))
    make_noise(s.game, s.A, 1)
    acted(s)
    assert s.cell(s.G)[0] < 13


def test_it_goes_to_someone_lying_helpless(rules):
    s = scene("A|B...G .|.....", rules)
    fall(s.game, s.B, Posture.OUT)
    acted(s)
    assert s.state.checks["mercy"] == 1


def test_zombies_hunt_it_and_its_kills_are_not_the_partys(rules):
    s = scene("A|.>G. .|....", rules, G=survivor(6, "pistol", "edged"))
    s.state.streams = Streams("hunted")
    for _ in range(6):
        s.game.submit(END)
        s.game.run()
    assert s.state.checks["melee"] and s.zombie not in s.world.bodies
    assert (s.state.kills, Seat(s.game).view().remains) == (0, ())
