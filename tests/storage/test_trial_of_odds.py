"""The previews that tests/conformance/test_odds.py does not sample. The long version is benchmarks.odds."""

from itertools import islice

import pytest

from atz_rogue.rulesets import RULESETS
from benchmarks.odds import survey


@pytest.mark.parametrize("first", range(len(RULESETS)), ids=RULESETS)
def test_trial_20_a_previewed_roll_met_in_play_happens_as_often_as_it_says(first):
    found = [*islice(survey(range(first, 60, len(RULESETS)), samples=60), 1)]
    assert found and all(share is not None and agrees for _, _, share, agrees in found)
