"""Records to JSON-able data and back, as the player's files hold them."""

from collections.abc import Callable
from functools import cache
from typing import Any, get_args, get_origin

import numpy as np

from atz_rogue.content.records import Converter, Hook, exactly
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.briefing import Goal
from atz_rogue.engine.state import State
from atz_rogue.engine.tagged import Tagged
from atz_rogue.procedures.missions import TAG_PREFIX, new_mission
from atz_rogue.rulesets import RULESETS, ruleset
from atz_rogue.storage import arrays, bounds
from atz_rogue.world.level import Heights, Mask, Tiles

_table = exactly(dict)


def _is_tagged(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Tagged)


def _needs_pairs(kind: Any) -> bool:
    """JSON keys are text, so a table by id is stored as a list of pairs."""
    return get_origin(kind) is dict and get_args(kind)[0] is int


class _Codec(Converter):
    def __init__(self, readers: dict[Any, Hook]) -> None:
        super().__init__()
        self._fields_reader: Callable[[Any], Hook] = cache(self.record_reader)
        self._fields_writer: Callable[[Any], Hook] = cache(self.record_writer)
        self.readers |= readers | {
            State: self._read_state,
            Tiles: arrays.unpack_tiles,
            Heights: lambda raw: arrays.unpack(raw, np.int8),
            Mask: lambda raw: arrays.unpack(raw, np.bool_),
        }
        self.writers |= {Tiles: arrays.pack_tiles, Heights: arrays.pack, Mask: arrays.pack}
        self.writers[Cell] = lambda cell: [int(cell[0]), int(cell[1])]  # the commonest of all

    def make_reader(self, kind: Any) -> Hook:
        if _needs_pairs(kind):
            pairs = self.reader(list[tuple[*get_args(kind)]])  # type: ignore[misc]
            return lambda raw: dict(pairs(raw))
        return (lambda raw: self._read_tagged(raw, kind)) if _is_tagged(kind) else super().make_reader(kind)

    def make_writer(self, kind: Any) -> Hook:
        if _needs_pairs(kind):
            write = self.writer(get_args(kind)[1])
            return lambda table: [(key, write(value)) for key, value in table.items()]
        return self._write_tagged if _is_tagged(kind) else super().make_writer(kind)

    def _write_tagged(self, record: Any) -> dict[str, Any]:
        return {"tag": record.tag, **self._fields_writer(record.__class__)(record)}

    def _read_tagged(self, raw: Any, expected: type) -> Any:
        fields = dict(_table(raw))
        tag = str(fields.pop("tag", ""))
        if (goal := tag.removeprefix(TAG_PREFIX)) in tuple(Goal):
            new_mission(Goal(goal))  # importing it registers its tag
        kind = Tagged.by_tag.get(tag)
        if kind is None or not issubclass(kind, expected):
            raise ValueError(f"unknown tag {tag!r:.40}")
        return self._fields_reader(kind)(fields)

    def _read_state(self, raw: Any) -> Any:
        if (rules := _table(raw).get("ruleset")) not in RULESETS:
            raise ValueError(f"unknown rule set {rules!r:.40}")
        ruleset(rules)  # importing it registers its tags
        return self._fields_reader(State)(raw)


GAME: Converter = _Codec(bounds.OF_A_GAME)
"""For a game's state, whose numbers are all small."""

FILES: Converter = _Codec(bounds.OF_A_FILE)
"""For tapes, records and the rest, which also hold times."""
