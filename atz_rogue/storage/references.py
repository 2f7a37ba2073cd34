"""The ids, cells, buildings and counts in any record, found by its types, so that no rule set is named."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import Any, get_args, get_origin

import attrs

from atz_rogue.core.geometry import Cell
from atz_rogue.engine.tagged import Tagged
from atz_rogue.world.components import Id, Person

_BUILDING_FIELDS = ("building", "home", "prison", "refuge", "trail")  # of steps and missions


class Sort(Enum):
    ID = auto()
    PERSON = auto()
    CELL = auto()
    BUILDING = auto()
    COUNT = auto()


@cache
def _fields(kind: type) -> list[tuple[str, Any, Sort]]:
    buildings = _BUILDING_FIELDS if issubclass(kind, Tagged) else ()
    return [
        (field.name, field.type, Sort.BUILDING if field.name in buildings else Sort.COUNT)
        for field in attrs.fields(kind)
        if field.init and field.type not in (bool, str)
    ]


def references(value: Any, kind: Any = None, numbers: Sort = Sort.COUNT) -> Iterator[tuple[Sort, Any]]:
    """`kind` is the declared type, which a record or a list of them does not need."""
    if value is None or isinstance(value, str):
        return
    parts = get_args(kind)
    if type(None) in parts:
        yield from references(value, parts[0], numbers)
    elif isinstance(value, int):
        yield Sort.ID if kind is Id else Sort.PERSON if kind is Person else numbers, value
    elif isinstance(value, tuple) and kind == Cell:
        yield Sort.CELL, value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from references(key, parts[0])
            yield from references(item, parts[1])
    elif isinstance(value, list | tuple):
        fixed = get_origin(kind) is tuple and parts[-1] is not ...
        for at, item in enumerate(value):
            yield from references(item, parts[at * fixed] if parts else None, numbers)
    elif attrs.has(type(value)):
        for name, declared, sort in _fields(value.__class__):
            yield from references(getattr(value, name), declared, sort)
