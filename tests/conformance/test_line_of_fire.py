"""A friend in the line of fire changes nothing that the preview did not say."""

import pytest

from atz_rogue.core.geometry import COMPASS
from atz_rogue.core.streams import Streams
from atz_rogue.engine.decisions import Refused
from tests.conformance.games import RuledScene
from tests.support.scene import survivor


def in_line(direction, friend_at):
    (dx, dy), rows = COMPASS[direction], [["."] * 9 for _ in range(9)]
    for mark, cells_out in (("A", 0), ("B", friend_at), ("<", 4)):
        rows[4 + dy * cells_out][4 + dx * cells_out] = mark
    return " ".join(map("".join, rows))


@pytest.mark.parametrize("friend_at", [-1, 2])
@pytest.mark.parametrize("direction", range(len(COMPASS)))
def test_a_shot_along_a_line_of_figures_reaches_only_its_previewed_target(rules, direction, friend_at):
    scene = RuledScene(in_line(direction, friend_at), rules=rules, A=survivor(5, "heavy_pistol"))
    scene.state.streams = Streams(f"line {direction}")
    plan = scene.plan("fire", scene.zombie)
    if plan.refusal:
        assert friend_at > 0, "only a friend in between may block the shot"
        with pytest.raises(Refused):
            scene.game.submit(plan.order)
        return
    events = scene.game.submit(plan.order)
    assert [event.targets for event in events if event.topic == "shot"] == [plan.targets] == [(scene.zombie,)]
    assert {event.target for event in events if event.topic == "harmed"} <= {scene.zombie}
