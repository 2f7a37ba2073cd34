"""Every test here runs for each registered rule set.

Its other parameters are sampled, so that each value meets each rule set at least once, or for a long list of
values at least one rule set. `--thorough` runs every combination.
"""

from itertools import groupby
from pathlib import Path

import pytest

from atz_rogue.rulesets import RULESETS
from tests.conformance.games import gang_fight, raid, road_trip


@pytest.fixture(params=RULESETS)
def rules(request):
    return request.param


@pytest.fixture(params=[raid, gang_fight, road_trip])
def encounter(request):
    return request.param


def _sample(cases):
    """Greedily, the case that covers most of what is not yet covered."""
    values = {name: {repr(case.callspec.params[name]) for case in cases} for name in cases[0].callspec.params}

    def covers(case):
        params = case.callspec.params
        return {
            (name, repr(value), params.get("rules") if len(values[name]) <= len(RULESETS) else None)
            for name, value in params.items()
        }

    wanted, turn = {case: covers(case) for case in cases}, 0
    while any(wanted.values()):
        turn += len(cases) // len(RULESETS) + 1  # so that ties are spread over the rule sets
        start = turn % len(cases)
        best = max(cases[start:] + cases[:start], key=lambda case: len(wanted[case]))
        yield best
        covered = wanted[best]
        wanted = {case: rest - covered for case, rest in wanted.items()}


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--thorough"):
        ours = [
            item for item in items if item.path.parent == Path(__file__).parent and hasattr(item, "callspec")
        ]
        kept = {
            case for _, cases in groupby(ours, lambda item: item.function) for case in _sample(list(cases))
        }
        dropped = set(ours) - kept
        items[:] = [item for item in items if item not in dropped]
