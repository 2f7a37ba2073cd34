"""What the campaign makes of recruits, Innocents and captives."""

import pytest

from atz_rogue.campaign.records import Verdict
from atz_rogue.content.people import Attribute
from atz_rogue.engine.state import Conduct, Fate, Role
from atz_rogue.world.character import Mind
from atz_rogue.world.components import Posture
from tests.campaign.raids import Raid, group, survivor, verdicts


def with_stranger(**conduct):
    raid = Raid(group())
    figure = raid.figures["Zed"] = raid.state.world.new_id()
    raid.state.world.people[figure] = survivor("Zed", 3, attributes=[Attribute.MEDIC])
    raid.state.conduct[figure] = Conduct(**{"fate": Fate.LEFT} | conduct)
    return raid


@pytest.mark.parametrize(
    ("conduct", "size"),
    [({"role": Role.RECRUIT}, 5), ({"role": Role.ALLY}, 4), ({"role": Role.RECRUIT, "fate": Fate.DEAD}, 4)],
)
def test_only_a_living_recruit_comes_home(conduct, size):
    raid = with_stranger(**conduct)
    raid.end()
    assert len(raid.campaign.roster) == size


def test_an_innocent_scores_a_hundred_times_the_zombie_level():
    assert with_stranger(role=Role.ALLY, innocent=True).end().record.score == 100 // 16


def test_someone_spared_crawls_home():
    raid = Raid(group()).tell("Walt", spared=True, was_out=True)
    raid.state.world.bodies[raid.figures["Walt"]].posture = Posture.OUT
    assert verdicts(raid.end(2, 2)) == [("Walt", Verdict.SPARED), ("Walt", Verdict.RECOVERED)]


def test_a_star_in_shock_hands_over():
    raid = Raid(group())
    raid.sheet("Pris").mind = Mind.INSANE
    assert verdicts(raid.end(2, 2)) == [("Pris", Verdict.SHOCK), ("Trixie", Verdict.SUCCEEDED)]


def test_there_is_room_for_recruits_up_to_six():
    assert Raid(group()).state.vacancies == 2
