"""Each kind of previewed roll, sampled many times, happens as often as the preview said."""

import math
from collections import Counter
from itertools import dropwhile, takewhile

import pytest

from atz_rogue.content.setting import Area
from atz_rogue.core.streams import Streams
from atz_rogue.engine.events import Found, Harmed, Shot
from atz_rogue.procedures.casualties import fall
from atz_rogue.procedures.meeting import Parley
from atz_rogue.world.components import Posture
from tests.conformance.games import RuledScene
from tests.support.scene import survivor

SAMPLES = 400
TOLERANCE = 4  # standard errors; the seeds are fixed, so a test cannot pass one day and fail the next
HOUSE = """
    #####
    #AB.#
    #...+
    #####
"""


def rolled(scene, plan, sample):
    """The events of this one order, under real dice."""
    game = scene.game
    game.state.streams = Streams(f"sample {sample}")
    depth = len(game.state.agenda)
    events = game.submit(plan.order)
    while len(game.state.agenda) > depth:
        events += game.submit(game.decision.default) if game.decision else game.advance()
    return events


def assert_frequencies(set_up, observe, labels):
    """`set_up` gives a fresh scene and a plan; `observe` names what then happened."""
    seen = Counter()
    for sample in range(SAMPLES):
        scene, plan = set_up()
        seen.update(set(observe(scene, rolled(scene, plan, sample))))
    odds = labels(plan) if callable(labels) else {label: plan.chance(label) for label in labels}
    assert_near(seen, odds)


def assert_near(seen, odds):
    assert any(0 < chance < 1 for chance in odds.values())
    for label, chance in odds.items():
        error = math.sqrt(chance * (1 - chance) / SAMPLES)
        assert seen[label] / SAMPLES == pytest.approx(chance, abs=TOLERANCE * error), label


def all_odds(plan):
    return dict(plan.odds)


@pytest.mark.parametrize(
    ("drawing", "kit"), [("A...<", "heavy_pistol"), ("A........<", "smg"), ("A....>", "pump_shotgun")]
)
def test_fire(rules, drawing, kit):
    def set_up():
        scene = RuledScene(drawing, rules=rules, size=(0, 3), A=survivor(3, kit))
        return scene, scene.plan("fire", scene.zombie)

    def observe(scene, events):
        yield from ("hit" for event in events if isinstance(event, Shot) and event.hits)
        yield from ["kill"] * (scene.zombie not in scene.world.bodies)

    assert_frequencies(set_up, observe, ("hit", "kill"))


def test_attack(rules):
    def set_up():
        scene = RuledScene("A.<", rules=rules, size=(0, 3), A=survivor(3, "bludgeon"))
        return scene, scene.plan("attack", scene.zombie)

    def observe(scene, events):
        yield from ("win" if e.target == scene.zombie else "lose" for e in events if isinstance(e, Harmed))
        yield from ["kill"] * (scene.zombie not in scene.world.bodies)

    def once_in_contact(plan):
        contact = dict(plan.odds).get("contact", 1)
        return {label: contact * plan.chance(label) for label in ("win", "lose", "kill")}

    assert_frequencies(set_up, observe, once_in_contact)


def test_sprint(rules):
    def set_up():
        scene = RuledScene("A....", rules=rules, size=(0, 3), A=survivor(3))
        return scene, scene.plan("sprint")

    if not set_up()[1].odds:
        pytest.skip("sprinting takes no roll under these rules")
    assert_frequencies(
        set_up, lambda _, events: (f"sprint_{e.passed}" for e in events if e.topic == "tested"), all_odds
    )


def test_aid(rules):
    def set_up():
        scene = RuledScene("AB", rules=rules, size=(0, 3), B=survivor(3))
        fall(scene.game, scene.B, Posture.OUT)
        scene.state.haul.medical = 1
        return scene, scene.plan("aid")

    def observe(scene, events):
        yield from (event.result for event in events if event.topic == "tested")
        yield from ["heal"] * (
            scene.B in scene.world.bodies and scene.body(scene.B).posture is not Posture.OUT
        )

    assert_frequencies(set_up, observe, all_odds)


def test_search(rules):
    def set_up():
        scene = RuledScene(HOUSE, rules=rules, area=Area.URBAN)
        scene.world.sites[0].entered = True
        return scene, scene.plan("search")

    assert_frequencies(
        set_up, lambda _, events: (f"find_{e.result}" for e in events if isinstance(e, Found)), all_odds
    )


@pytest.mark.parametrize(
    ("drawing", "kit"), [("A....B", "agile"), ("A...-B", "agile"), ("A....B", "hard_as_nails")]
)
def test_fire_at_the_living(rules, drawing, kit):
    def set_up():
        scene = RuledScene(drawing, rules=rules, gang="B", A=survivor(5, "heavy_pistol"), B=survivor(3, kit))
        return scene, scene.plan("fire", scene.B)

    def observe(scene, events):
        """Only the first volley, and not any parting shot. It may take a roll to get it off at all."""
        if not (events := list(dropwhile(lambda event: event.key.startswith("spot."), events))):
            return
        volley = [events[0], *takewhile(lambda event: isinstance(event, Harmed), events[1:])]
        yield from ["hit"] * bool(volley[0].hits)
        yield from ({"foe_dead": "kill", "foe_out": "out"}.get(event.result) for event in volley[1:])

    assert_frequencies(set_up, observe, ("hit", "kill", "out"))


def test_talk(rules):
    seen = Counter()
    for sample in range(SAMPLES):
        scene = RuledScene(HOUSE, rules=rules, gang="B", A=survivor(3))
        scene.state.vacancies = 1
        scene.run(Parley(scene.A, scene.B, 0, False, False))
        scene.state.streams, odds = Streams(f"sample {sample}"), dict(scene.game.decision.odds[0])
        seen.update(
            event.key.removesuffix(".won").removesuffix(".lost") for event in scene.game.submit("talk")
        )
    told = {
        "join": "did.joins_as_recruit",
        "pact": "did.joins_as_ally",
        "part": "did.part",
        "fight": "walk_the_walk",
    }
    assert_near({label: seen[key] for label, key in told.items()}, odds)
