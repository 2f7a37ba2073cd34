"""Each bot's character."""

import pytest

from atz_rogue.bots import BOTS, bot
from atz_rogue.bots.bot import EndlessGameError, play
from atz_rogue.content.setting import Area
from atz_rogue.core.geometry import clearance
from atz_rogue.core.streams import Streams
from atz_rogue.engine.decisions import OptionDecision, Order
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.state import Fate
from atz_rogue.procedures.casualties import fall
from atz_rogue.world.components import Pile, Posture
from tests.support.scene import EAST, Scene, keys, survivor

HOUSE = """
    .....#######
    AB...+.....#
    .....#######
"""


def scene(drawing, *, size=(40, 30), **given):
    """Past the first move, with real dice."""
    s = Scene(drawing, size=size, **{"A": survivor(5, "heavy_pistol", star=True)} | given)
    s.state.streams, s.state.turn = Streams("bots"), 2
    return s


def played(s, name):
    return [event for events in play(Seat(s.game), BOTS[name]("seed")) for event in events]


def answers(s, name, count):
    player = BOTS[name]("seed")
    return [player.answer(Seat(s.game)) for _ in range(count)]


def test_random_reaches_every_legal_verb_and_option():
    s = scene(
        """
        ..C.#####
        ..BA'...#
        ...<#####
        ..>......
        """,
        A=survivor(5, "pistol", "smg", "chainsaw", star=True),
    )
    fall(s.game, s.B, Posture.OUT)
    s.world.piles[s.world.new_id()] = Pile(s.cell(s.A), armour=True)
    given = answers(s, "random", 1200)
    legal = {(plan.order.verb, plan.order.option) for plan in Seat(s.game).offers() if not plan.refusal}
    aimed = {(verb, "") for verb in ("step", "run", "go", "lure", "face")}
    assert {(order.verb, order.option) for order in given} == legal | aimed
    assert {order.count for order in given if order.verb == "fire"} == {1, 2}


def test_random_takes_every_option_and_the_others_take_the_default():
    s = scene("A")
    s.game.decision = OptionDecision(s.A, "topic", ("one", "two", "three"))
    assert set(answers(s, "random", 30)) == {"one", "two", "three"}
    assert answers(s, "careful", 1) == answers(s, "reckless", 1) == ["one"]


def test_reckless_charges_what_is_near_and_shoots_what_is_not():
    near, far = scene("A...<"), scene("A.........<", area=Area.URBAN)
    assert answers(near, "reckless", 1) == [Order("attack", near.zombie)]
    assert answers(far, "reckless", 1) == [Order("fire", far.zombie, count=2)]


def test_careful_listens_searches_and_goes_home():
    s = scene(HOUSE)
    told = [key.split(".")[0] for key in keys(played(s, "careful"))]
    assert told.index("listen") < told.index("visited")
    assert s.state.objective_met
    assert {conduct.fate for conduct in s.state.conduct.values()} == {Fate.LEFT}


def test_careful_sprints_clear_of_a_crowd_without_firing():
    s = scene("A", size=(60, 60), area=Area.URBAN)
    s.world.move(s.A, (30, 30))
    crowd = [(x, y) for x in (26, 27) for y in (29, 30, 31)]
    for cell in crowd:
        s.add_zombie(cell, EAST)
    s.game.decision = None
    s.game.run()
    events = []
    for step in play(Seat(s.game), BOTS["careful"]("seed")):
        events += step
        if s.state.turn > 2:
            break
    assert keys(events) == ["fast_move.leads"]
    assert clearance(s.cell(s.A), crowd) > 12


def test_careful_carries_the_fallen_home():
    s = scene("A.....B", B=survivor(2))
    fall(s.game, s.B, Posture.OUT)
    assert "did.carry" in keys(played(s, "careful"))
    assert s.state.conduct[s.B].fate is Fate.LEFT


def test_careful_gives_up_before_the_horde_comes():
    s = scene(HOUSE)
    s.state.turn = s.game.rules.clock - 1
    played(s, "careful")
    assert not s.world.sites[0].entered


def test_a_game_past_the_step_limit_is_an_error_that_names_its_seed(monkeypatch):
    monkeypatch.setattr(bot, "STEPS_PER_ENCOUNTER", 3)
    with pytest.raises(EndlessGameError, match="'for ever'"):
        played(scene(HOUSE, seed="for ever"), "careful")
