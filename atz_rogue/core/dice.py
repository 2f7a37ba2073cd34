"""Where a rule gets its dice: real ones in play, scripted in tests, every branch in a preview."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence


class Dice(ABC):
    __slots__ = ()

    @abstractmethod
    def die(self, sides: int = 6) -> int: ...

    def roll(self, count: int, sides: int = 6) -> tuple[int, ...]:
        """A pool of dice. A check must not depend on their order: previews try sorted pools."""
        return tuple(self.die(sides) for _ in range(count))

    def check[Facts: Hashable, Result: Hashable](
        self, check: Callable[[Dice, Facts], Result], facts: Facts
    ) -> Result:
        """Run one check inside another. A preview branches on its cached outcomes instead."""
        return check(self, facts)

    def half_d6(self) -> int:
        return (self.die() + 1) // 2

    def between(self, low: int, high: int) -> int:
        return low + self.die(high - low + 1) - 1

    def pick[Item](self, items: Sequence[Item]) -> Item:
        return items[self.die(len(items)) - 1] if len(items) > 1 else items[0]

    def shuffled[Item](self, items: Sequence[Item]) -> list[Item]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.die(last + 1) - 1
            deck[last], deck[other] = deck[other], deck[last]
        return deck


def passes(rolled: Sequence[int], target: int) -> int:
    """How many of the best two dice are at or under `target`."""
    return min(2, sum(die <= target for die in rolled))


def modifiers(**counts: int) -> tuple[str, ...]:
    """The names of those that apply to a roll, each as often as it does."""
    return tuple([name for name, count in counts.items() if count for _ in range(count)])
