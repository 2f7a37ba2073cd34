"""A seed gives one town, and all of that town can be reached. The long versions are in benchmarks/."""

import sys

import pytest

from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import new_raid
from atz_rogue.campaign.plans import ON_FOOT
from atz_rogue.content.setting import Area
from atz_rogue.procedures.occupants import occupants
from atz_rogue.rulesets import RULESETS
from benchmarks import maps, portability


def test_trial_14_a_seed_is_the_same_under_other_hash_seeds_and_file_orders():
    first = portability.what_seeds_give(sys.executable, 1, "listed", "brief")
    assert first and first == portability.what_seeds_give(sys.executable, 2, "reversed", "brief")


@pytest.mark.parametrize("rules", RULESETS)
def test_trial_14_another_squad_finds_the_same_town_and_the_same_dice_in_each_building(rules):
    def town(points):
        campaign = new_raid("squads", rules, Area.URBAN, vehicle=ON_FOOT, points=points)
        game = flow.begin(campaign, campaign.one_off)
        game.dice().roll(points)  # as if it had fought on the way
        level, streams = game.world.level, game.state.streams
        waiting = [
            (occupants(game, n), streams.fixed("loot", n).roll(8)) for n in range(len(level.buildings))
        ]
        return len(campaign.roster), (level.tiles.tobytes(), level.buildings, waiting)

    (few, small), (many, large) = town(60), town(500)
    assert few < many
    assert small == large


@pytest.mark.parametrize("number", range(len(RULESETS)))
def test_trial_15_every_room_floor_and_exit_of_a_finished_map_can_be_reached(number):
    assert maps.faults_in(number) == []
