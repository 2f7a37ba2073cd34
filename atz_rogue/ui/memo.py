"""Remembering the last result, for work that most frames need not repeat."""

from collections.abc import Callable


class Memo[Value]:
    """Unlike a cache it hashes nothing, so a key may hold lists and mutable records."""

    _value: Value

    def __init__(self) -> None:
        self._key: object = self

    def get(self, key: object, make: Callable[[], Value]) -> Value:
        if key != self._key:
            self._value, self._key = make(), key
        return self._value
