from atz_rogue.content.setting import Area
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.procedures.setup import start_encounter
from atz_rogue.rulesets import ruleset
from tests.support.scene import survivor


def started(**details):
    game = start_encounter(ruleset("atz"), Briefing("setup", Area.RURAL, **details), [survivor(), survivor()])
    game.run()
    return game


def test_the_party_starts_together_before_any_zombie():
    game = started()
    first, second = game.world.party()
    assert (game.world.apart(first, second), game.world.zombies, game.decision.actor) == (1, {}, first)


def test_the_buildings_that_hold_medicine_are_on_the_map_from_the_start():
    game = started(goal=Goal.MEDICINE)
    assert len(set(game.state.objective.buildings) & set(game.world.known.outlined)) == 2


def test_a_scattered_horde_keeps_its_distance():
    world = started(horde=200).world
    assert len(world.zombies) == 200
    assert min(world.apart(world.party()[0], zombie) for zombie in world.zombies) > 12
