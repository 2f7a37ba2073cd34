"""What goes with the survivors from one table of a pursuit to the next."""

from attrs import evolve

from atz_rogue.engine.briefing import Goal, Objective
from atz_rogue.engine.decisions import END
from atz_rogue.engine.mission import Cast
from atz_rogue.procedures.casualties import depart
from atz_rogue.procedures.setup import start_encounter
from atz_rogue.rulesets.outbreak.state import fighter_of
from atz_rogue.rulesets.outbreak.tables import Nerve
from atz_rogue.rulesets.outbreak.victory import victory_points
from tests.rulesets.outbreak.outbreak_scene import MISS, OutbreakScene
from tests.support.scene import only, survivor


def caught(game, party, gang):
    people = game.world.people
    for person in game.world.party():
        depart(game, person)
    game.state.agenda.clear()
    briefing = evolve(game.state.briefing, goal=Goal.FLEE)
    cast = Cast(gang=[people[f] for f in gang], approach=0)
    return start_encounter(game.rules, briefing, [people[f] for f in party], None, cast, game.state)


def test_damage_carries_on_for_both_sides_but_fear_does_not():
    s = OutbreakScene("A<.......B", gang="B")
    s.zombies_act(1, MISS, 11, 9)
    s.fighter(s.A).nerve, s.fighter(s.B).damage, s.fighter(s.B).healed = Nerve.BROKEN, 4, True
    game = caught(s.game, [s.A], [s.B])
    ours, theirs = fighter_of(game, s.A), fighter_of(game, s.B)
    assert (ours.damage, ours.nerve, ours.fright) == (9, Nerve.STEADY, None)
    assert (theirs.damage, theirs.healed) == (4, True)


def test_an_infection_counts_on_from_where_it_was():
    s = OutbreakScene("A<.......B", gang="B")
    s.zombies_act(1, MISS, 3)
    s.fighter(s.A).countdown, s.fighter(s.A).delays = 1, 3
    game = caught(s.game, [s.A], [s.B])
    game.run()
    assert (fighter_of(game, s.A).countdown, fighter_of(game, s.A).delays) == (1, 3)
    assert game.state.conduct[s.A].infected
    game.submit(END)
    game.run()
    assert game.state.conduct[s.A].cause == "turned"


def test_a_band_that_misses_a_table_has_its_wounds_on_the_one_after():
    s = OutbreakScene("CA<.......BD", gang="BD")
    s.fighter(s.A).damage = 8
    s.zombies_act(1, MISS, 3)
    between = caught(s.game, [s.C], [s.B])
    between.run()
    fighter = fighter_of(caught(between, [s.A], [s.D]), s.A)
    assert (fighter.damage, fighter.countdown) == (8, 2)


def test_victory_points_carry_on():
    s = OutbreakScene("A......<....B", kinds=["rager"], gang="B", A=survivor(4, "pistol"))
    s.order("fire", s.zombie, dice=[1, 20])
    s.state.objective = Objective(5)
    game = caught(s.game, [s.A], [s.B])
    assert victory_points(game.state) == 50
    depart(game, s.A)
    assert only(game.run(), "news.victory_points").count == 150


def test_a_lone_pursuit_comes_to_its_table_with_no_points():
    s = OutbreakScene("A")
    game = start_encounter(s.game.rules, evolve(s.state.briefing, goal=Goal.FLEE), [survivor()])
    ours, *theirs = game.state.mission.runners + game.state.mission.chasers
    assert victory_points(caught(game, [ours], theirs).state) == 0


def test_a_wound_from_another_day_is_one_damage():
    s = OutbreakScene("AB", A=evolve(survivor(), wounded=True))
    assert (s.fighter(s.A).damage, s.fighter(s.B).damage) == (1, 0)
