"""The deck, what a red card allows, and what rouses the dead."""

from collections import Counter
from itertools import permutations

import pytest

from atz_rogue.content.setting import Area
from atz_rogue.content.terrain import terrain
from atz_rogue.core.streams import Streams
from atz_rogue.engine.briefing import Briefing
from atz_rogue.procedures.noise import make_noise
from atz_rogue.procedures.setup import start_encounter
from atz_rogue.rulesets import ruleset
from atz_rogue.rulesets.akula.panel import comes_first
from atz_rogue.rulesets.akula.state import akula
from atz_rogue.rulesets.akula.tables import Card, tables
from tests.rulesets.akula.akula_scene import SHUFFLE, AkulaScene, lane
from tests.support.scene import keys, only, survivor

HUT = "...#### A..+..# ...####"


def test_the_deck_has_its_printed_fifteen_cards():
    counts = Counter(tables().cards[face] for face in tables().faces)
    assert counts == {Card.ACE: 2, Card.ROYAL: 3, Card.NUMBER: 4, Card.RED: 5, Card.JOKER: 1}


def test_cards_are_drawn_until_a_red_one_which_is_the_next_turn():
    s = AkulaScene(lane(9))
    s.deal("3", "A", "5", "♥", "7")
    assert (s.state.turn, s.actor, s.actions(), s.cell(s.zombie)) == (2, s.A, 2, (3, 0))
    assert (s.akula.drawn, s.akula.deck) == (["3", "A", "5", "♥"], ["7"])


def test_the_joker_ends_the_round_at_once_with_every_card_back():
    s = AkulaScene("A")
    s.deal("Jk", "3", dice=SHUFFLE)
    assert sorted([*s.akula.deck, s.akula.drawn[-1]]) == sorted(tables().faces)


def test_the_panels_chance_of_moving_first_counts_every_order_of_the_cards():
    cards = [Card.RED, Card.RED, Card.NUMBER, Card.ACE, Card.JOKER]
    firsts = [next(card for card in order if card is not Card.ACE) for order in permutations(cards)]
    expected = (firsts.count(Card.NUMBER) + firsts.count(Card.JOKER) * 4 / 9) / len(firsts)
    assert comes_first(Counter(cards), Card.NUMBER) == pytest.approx(expected)


@pytest.mark.parametrize(("kit", "inches"), [((), 10), (("slow",), 8)])
def test_two_actions_are_two_moves(kit, inches):
    s = AkulaScene("A", size=(20, 3), A=survivor(4, *kit))
    assert s.inches_left() == inches
    s.walk(inches)
    assert s.actor is None


def test_walking_keeps_an_action_for_a_roused_zed_unless_told_to_run():
    s = AkulaScene(lane(10), A=survivor(4, "pistol"))
    assert s.inches_left() == 5
    s.order("sprint")
    assert s.inches_left() == 10


def test_a_sleeper_does_not_slow_the_walk():
    assert AkulaScene(lane(12), A=survivor(4, "rifle")).inches_left() == 10


def test_both_actions_may_be_shots_or_the_second_a_move():
    s = AkulaScene(lane(5), A=survivor(4, "pistol"))
    s.order("fire", s.zombie, dice=[1])
    assert s.inches_left() == 5
    s.order("fire", s.zombie, dice=[1])
    assert s.actor is None


def test_opening_a_door_is_an_action():
    s = AkulaScene(HUT)
    s.walk(3)
    assert (s.cell(s.A), s.actor) == ((3, 1), None)


@pytest.mark.parametrize(("die", "actor"), [(2, None), (3, 1)])
def test_a_dumbass_loses_one_go_in_three(die, actor):
    assert AkulaScene("A", A=survivor(4, "dumbass"), dice=[die]).actor == actor


@pytest.mark.parametrize("card", ["number", "royal", "ace"])
@pytest.mark.parametrize(
    ("kind", "own", "inches"),
    [("shambler", "number", 3), ("liche", "number", 3), ("fast", "royal", 6), ("tank", "royal", 6)],
)
def test_each_type_moves_its_distance_on_its_own_card(card, kind, own, inches):
    s = AkulaScene(lane(10), kinds=[kind])
    s.black(card, *[1] * (kind == "tank" and card == own))
    assert s.cell(s.zombie) == (10 - inches * (card == own), 0)


@pytest.mark.parametrize(("inches", "moved"), [(10, 3), (11, 0)])
def test_a_survivor_within_ten_inches_rouses_a_zed(inches, moved):
    s = AkulaScene(lane(inches))
    assert s.game.rules.enemy_status(s.game, s.zombie) == ("" if moved else "dormant")
    s.black("number")
    assert s.cell(s.zombie) == (inches - moved, 0)


def test_smell_passes_through_walls():
    s = AkulaScene("A|......< .|....... .........")
    s.black("number")
    assert s.cell(s.zombie) != (8, 0)


@pytest.mark.parametrize(("gun", "inches", "moved"), [("pistol", 20, 3), ("pistol", 21, 0), ("bow", 20, 0)])
def test_a_loud_noise_rouses_those_within_twenty_inches_and_brings_no_more(gun, inches, moved):
    s = AkulaScene(f"{lane(inches)} {'.' * 9}<", A=survivor(4, gun))
    assert s.plan("fire", s.zombies[1]).noise == bool(moved)
    s.order("fire", s.zombies[1], dice=[1])
    s.deal("3", "♥")
    assert (s.cell(s.zombie), len(s.world.zombies)) == ((inches - moved, 0), 2)


def test_noise_from_before_the_shuffle_does_not_count():
    s = AkulaScene(lane(20))
    make_noise(s.game, s.A, 1)
    s.joker()
    s.black("number")
    assert s.cell(s.zombie) == (20, 0)


def test_once_the_clock_runs_out_more_zeds_come():
    s = AkulaScene("A", size=(30, 30))
    s.state.turn = tables().clock
    assert only(s.deal("♥", dice=[6, 2, 1]), "stirred.horde").count == len(s.world.zombies) == 1


@pytest.mark.parametrize("kind", ["liche", "witch"])
def test_a_caller_is_always_active_and_calls_only_within_ten_inches(kind):
    s = AkulaScene(f"{lane(16)} {'.' * 40}<<", kinds=[kind], size=(45, 2))
    assert keys(s.black("number")) == [] and s.cell(s.zombie) == (13, 0)
    s.world.move(s.zombies[1], (40, 0))
    assert keys(s.black("number")) == [f"stirred.call_{kind}"]
    assert [s.cell(zed) for zed in s.zombies] == [(10, 0), (37, 0), (41, 1)]


def test_a_call_lasts_until_the_joker():
    s = AkulaScene(f"{lane(9)}{'.' * 25}<", kinds=["liche", "fast"])
    s.black("number")
    s.black("royal")
    s.joker()
    s.black("royal")
    assert s.cell(s.zombies[1]) == (29, 0)


@pytest.mark.parametrize(("die", "x"), [(5, 4), (6, 1)])
def test_a_zed_breaks_a_door_on_a_six(die, x):
    s = AkulaScene("...#### A..+<.# ...####")
    s.black("number", die, *[3, 3] * (die == 6))
    assert s.cell(s.zombie) == (x, 1)


@pytest.mark.parametrize("area", Area)
def test_the_table_starts_with_its_spawn_points_and_every_zed_out_of_smell(area):
    game = start_encounter(ruleset("akula"), Briefing("laid out", area), [survivor()])
    game.run()
    world, table = game.world, tables().areas[area]
    assert len(akula(game).spawn_points) == table.spawn_points
    assert sum(zombie.kind == "horde" for zombie in world.zombies.values()) == table.hordes[0]
    assert len(world.zombies) > table.sleepers[0]
    assert min(world.apart(zed, world.party()[0]) for zed in world.zombies) > tables().smell


def test_a_gang_acts_after_the_party_on_the_same_red_card():
    s = AkulaScene("A....G", gang="G", G=survivor(4, "pistol"))
    s.deal("♥")
    s.state.streams = Streams("gang")
    events = s.game.submit(s.game.decision.default) + s._run_on()
    assert s.state.turn == 2 and s.G in [event.actor for event in events if event.topic == "shot"]


def test_only_a_roused_zed_batters_a_barred_door_and_only_on_its_card():
    s = AkulaScene(f"A{'.' * 12}... {'.' * 13}### {'.' * 12}<+.# {'.' * 13}###")
    s.world.set_tile((13, 2), terrain().codes["barred_door"])
    s.black("number")
    make_noise(s.game, s.A, 1)
    s.black("royal")
    s.black("number", 6)
    assert not s.world.barred
