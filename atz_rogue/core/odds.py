"""Exact odds, found by running a check down every branch of its dice."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import Any

from atz_rogue.core.dice import Dice


@cache
def _pools(count: int, sides: int) -> list[tuple[tuple[int, ...], float]]:
    """Every sorted pool with its probability."""
    one_order = math.factorial(count) / sides**count
    factorial = [*map(math.factorial, range(count + 1))].__getitem__
    return [
        (pool, one_order / math.prod(map(factorial, map(pool.count, set(pool)))))
        for pool in combinations_with_replacement(range(1, sides + 1), count)
    ]


class _Walker(Dice):
    """Follows one path through the tree of dice on each run, and counts like an odometer."""

    def __init__(self) -> None:
        self.path: list[list[int]] = []  # [branch taken, branches there] at each fork
        self.depth = 0
        self.probability = 1.0

    def _fork[Value](self, branches: Sequence[tuple[Value, float]]) -> Value:
        if self.depth == len(self.path):
            self.path.append([0, len(branches)])
        value, probability = branches[self.path[self.depth][0]]
        self.depth += 1
        self.probability *= probability
        return value

    def die(self, sides: int = 6) -> int:
        return self.roll(1, sides)[0]

    def roll(self, count: int, sides: int = 6) -> tuple[int, ...]:
        return self._fork(_pools(count, sides))

    def check[Facts: Hashable, Result: Hashable](
        self, check: Callable[[Dice, Facts], Result], facts: Facts
    ) -> Result:
        return self._fork(outcomes(check, facts))

    def next_path(self) -> bool:
        while self.path and self.path[-1][0] + 1 == self.path[-1][1]:
            self.path.pop()
        if self.path:
            self.path[-1][0] += 1
        self.depth, self.probability = 0, 1.0
        return bool(self.path)


@lru_cache(maxsize=1024)
def _walk(check: Callable[[Dice, Any], Hashable], facts: Hashable) -> list[tuple[Any, float]]:
    found: dict[Hashable, list[float]] = {}
    walker = _Walker()
    while True:
        found.setdefault(check(walker, facts), [0.0])[0] += walker.probability  # hashes the result once
        if not walker.next_path():
            return [(result, probability) for result, [probability] in found.items()]


def outcomes[Facts: Hashable, Result: Hashable](
    check: Callable[[Dice, Facts], Result], facts: Facts
) -> Sequence[tuple[Result, float]]:
    """Each distinct result with its probability. Fields marked `eq=False` do not split results."""
    return _walk(check, facts)


def spread[Facts: Hashable, Result: Hashable, Value](
    check: Callable[[Dice, Facts], Result], facts: Facts, sort: Callable[[Result], Value]
) -> defaultdict[Value, float]:
    """The probability of each value that `sort` gives to a result."""
    shares = defaultdict[Value, list[float]](list)
    for result, probability in outcomes(check, facts):
        shares[sort(result)].append(probability)
    return defaultdict(float, {value: _total(each) for value, each in shares.items()})


def chance[Facts: Hashable, Result: Hashable](
    check: Callable[[Dice, Facts], Result], facts: Facts, wanted: Callable[[Result], object]
) -> float:
    return _total([probability for result, probability in outcomes(check, facts) if wanted(result)])


def _total(probabilities: Sequence[float]) -> float:
    """Rounded so that a certainty is exactly 1, and equal odds compare equal on every system."""
    return round(math.fsum(probabilities), 12)
