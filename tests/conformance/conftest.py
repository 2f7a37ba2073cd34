"""Every test here runs once for each registered rule set."""

import pytest

from atz_rogue.rulesets import RULESETS


@pytest.fixture(params=RULESETS)
def rules(request):
    return request.param
