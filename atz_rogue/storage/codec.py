"""Records to JSON-able data and back. cattrs writes each class's hook when it is first needed."""

from collections.abc import Callable
from functools import cache
from operator import index
from typing import Any, get_args, get_origin

import attrs
import cattrs
import numpy as np
from cattrs.strategies import configure_union_passthrough

from atz_rogue.content.records import record_reader, strict_converter
from atz_rogue.engine.briefing import Goal
from atz_rogue.engine.state import State
from atz_rogue.engine.tagged import Tagged
from atz_rogue.procedures.missions import TAG_PREFIX, new_mission
from atz_rogue.rulesets import RULESETS, ruleset
from atz_rogue.storage import arrays, bounds
from atz_rogue.world.components import Id, Person
from atz_rogue.world.level import Heights, Mask, Tiles


def _is_tagged(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Tagged)


def _bounded_reader(hooks: cattrs.Converter, kind: Any) -> Callable[[Any, Any], Any]:
    read = record_reader(hooks, kind)
    return (lambda raw, _: read(bounds.checked(raw, kind), kind)) if kind in bounds.BOUNDED else read


def _register_records(hooks: cattrs.Converter) -> None:
    """A writer is compiled only for the records that a file turns out to hold."""

    @cache  # cattrs forgets its hooks whenever it registers another
    def writer(kind: Any) -> Callable[[Any], Any]:
        compiled = cache(lambda: hooks.gen_unstructure_attrs_fromdict(kind))
        return lambda record: compiled()(record)

    hooks.register_unstructure_hook_factory(attrs.has, lambda kind: writer(kind))
    hooks.register_structure_hook_factory(attrs.has, lambda kind: _bounded_reader(hooks, kind))


def _register_tagged(hooks: cattrs.Converter) -> None:
    field_writer: Callable[[Any], Any] = cache(hooks.gen_unstructure_attrs_fromdict)
    field_reader: Callable[[Any], Any] = cache(lambda kind: _bounded_reader(hooks, kind))

    def write(record: Tagged) -> dict[str, Any]:
        return {"tag": record.tag, **field_writer(type(record))(record)}

    def read(raw: Any, expected: type) -> Any:
        fields = dict(raw)
        if (goal := (tag := fields.pop("tag")).removeprefix(TAG_PREFIX)) in tuple(Goal):
            new_mission(Goal(goal))  # importing it registers its tag
        kind = Tagged.by_tag.get(tag)
        if kind is None or not issubclass(kind, expected):
            raise ValueError(f"unknown tag {tag!r:.40}")
        return field_reader(kind)(fields, kind)

    def read_state(raw: Any, _: type) -> Any:
        if raw["ruleset"] not in RULESETS:
            raise ValueError(f"unknown rule set {raw['ruleset']!r:.40}")
        ruleset(raw["ruleset"])  # importing it registers its tags
        return field_reader(State)(raw, State)

    hooks.register_unstructure_hook_func(_is_tagged, write)
    hooks.register_structure_hook_func(_is_tagged, read)
    hooks.register_structure_hook(State, read_state)


def _needs_pairs(kind: Any) -> bool:
    """JSON keys are text, so a table by id is stored as a list of pairs."""
    return get_origin(kind) is dict and get_args(kind)[0] in (int, Id, Person)


def _register_pairs(hooks: cattrs.Converter) -> None:
    def writer(kind: Any) -> Callable[[Any], Any]:
        write = hooks.get_unstructure_hook(get_args(kind)[1], cache_result=False)
        return lambda table: [(key, write(value)) for key, value in table.items()]

    def read(raw: Any, kind: Any) -> dict[int, Any]:
        read_id, read_value = map(hooks.get_structure_hook, (int, item := get_args(kind)[1]))
        return {read_id(key, int): read_value(value, item) for key, value in raw}

    hooks.register_unstructure_hook_factory(_needs_pairs, writer)
    hooks.register_structure_hook_func(_needs_pairs, read)


def _register_array(
    hooks: cattrs.Converter, array: object, write: Callable[[Any], Any], read: Callable[[Any], Any]
) -> None:
    hooks.register_unstructure_hook_func(lambda kind: kind == array, write)
    hooks.register_structure_hook_func(lambda kind: kind == array, lambda raw, _: read(raw))


@cache
def converter(detailed: bool = False) -> cattrs.Converter:
    """Fields that are not arguments of `__init__` are derived, and cattrs leaves them out."""
    hooks = strict_converter(detailed)
    configure_union_passthrough(int | str | None, hooks)
    for kind, read in bounds.READERS.items():
        hooks.register_structure_hook(kind, read)
    # A rule may store a truth where a number goes, which mypy allows. That must not cost a save.
    hooks.register_unstructure_hook_func(lambda kind: kind is int, index)
    _register_records(hooks)
    _register_pairs(hooks)
    _register_tagged(hooks)
    _register_array(hooks, Tiles, arrays.pack_tiles, arrays.unpack_tiles)
    _register_array(hooks, Heights, arrays.pack, lambda raw: arrays.unpack(raw, np.int8))
    _register_array(hooks, Mask, arrays.pack, lambda raw: arrays.unpack(raw, np.bool_))
    return hooks
