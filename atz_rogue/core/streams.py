"""Random streams that give the same numbers on every system and Python version."""

import os
from hashlib import blake2b

from attrs import Factory, define

from atz_rogue.core.dice import Dice

_MASK = (1 << 64) - 1


@define
class Stream(Dice):
    """SplitMix64: `random` and numpy do not promise stable sequences."""

    state: int

    @classmethod
    def seeded(cls, *parts: str | int) -> Stream:
        text = "\x1f".join(map(str, parts)).encode(errors="backslashreplace")
        return cls(int.from_bytes(blake2b(text, digest_size=8).digest()))

    def bits(self) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return mixed ^ mixed >> 31

    def die(self, sides: int = 6) -> int:
        return (self.bits() * sides >> 64) + 1

    def chance(self, probability: float) -> bool:
        return self.bits() < probability * (1 << 64)


@define
class Streams:
    """Named streams under one seed, so that drawing from one never shifts another."""

    seed: str
    running: dict[str, Stream] = Factory(dict)

    def named(self, name: str) -> Dice:
        """A stream that carries on from where it last stopped."""
        if name not in self.running:
            self.running[name] = Stream.seeded(self.seed, name)
        return self.running[name]

    def fixed(self, name: str, *index: str | int) -> Dice:
        """The dice waiting at one turn or building: the same whenever they are asked for."""
        return Stream.seeded(self.seed, name, *index)


def random_seed() -> str:
    """Short enough to read out to a friend."""
    return os.urandom(4).hex()
