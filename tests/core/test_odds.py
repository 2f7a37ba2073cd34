from collections import Counter
from itertools import product

import pytest

from atz_rogue.core.dice import passes
from atz_rogue.core.odds import chance, outcomes
from tests.support.dice import Script


def pool_of_three(dice, target):
    return passes(dice.roll(3), target)


def pool_then_maybe_a_die(dice, target):
    passed = dice.check(pool_of_three, target)
    return passed if passed else -dice.die()


@pytest.mark.parametrize(
    ("rolled", "passed"),
    [pytest.param([5], 1, id="equal_t1"), pytest.param([6], 0, id="over_t1"), ([1, 2, 3], 2), ([], 0)],
)
def test_t1_dice_pass_at_or_under_and_only_two_count(rolled, passed):
    assert passes(rolled, 5) == passed


def test_half_a_die_rounds_up():
    assert [Script(face).half_d6() for face in range(1, 7)] == [1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize("check", [pool_of_three, pool_then_maybe_a_die])
def test_odds_equal_a_count_of_every_roll(check):
    counted = Counter(check(Script(*faces), 2) for faces in product(range(1, 7), repeat=4))
    assert dict(outcomes(check, 2)) == pytest.approx({result: n / 6**4 for result, n in counted.items()})


def test_a_certainty_is_exactly_one():
    assert chance(pool_of_three, 6, lambda passed: passed == 2) == 1
