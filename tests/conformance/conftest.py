"""Every test here runs once for each registered rule set."""

import pytest

from atz_rogue.rulesets import RULESETS
from tests.conformance.games import gang_fight, raid, road_trip


@pytest.fixture(params=RULESETS)
def rules(request):
    return request.param


@pytest.fixture(params=[raid, gang_fight, road_trip])
def encounter(request):
    return request.param
