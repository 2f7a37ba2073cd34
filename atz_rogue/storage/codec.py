"""Records to JSON-able data and back. cattrs writes each class's hook when it is first needed."""

from collections.abc import Callable
from functools import cache
from typing import Any, get_args, get_origin

import cattrs
import numpy as np
from cattrs.strategies import configure_union_passthrough

from atz_rogue.content.records import strict_converter
from atz_rogue.engine.briefing import Goal
from atz_rogue.engine.state import State
from atz_rogue.engine.tagged import Tagged
from atz_rogue.procedures.missions import TAG_PREFIX, new_mission
from atz_rogue.rulesets import ruleset
from atz_rogue.storage import arrays
from atz_rogue.world.level import Heights, Mask, Tiles


def _is_tagged(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Tagged)


def _register_tagged(hooks: cattrs.Converter) -> None:
    field_writer: Callable[[Any], Any] = cache(hooks.gen_unstructure_attrs_fromdict)
    field_reader: Callable[[Any], Any] = cache(hooks.gen_structure_attrs_fromdict)

    def write(record: Tagged) -> dict[str, Any]:
        return {"tag": record.tag, **field_writer(type(record))(record)}

    def read(raw: Any, expected: type) -> Any:
        fields = dict(raw)
        if (tag := fields.pop("tag")).startswith(TAG_PREFIX):
            new_mission(Goal(tag.removeprefix(TAG_PREFIX)))  # importing it registers its tag
        kind = Tagged.by_tag.get(tag)
        if kind is None or not issubclass(kind, expected):
            raise ValueError(f"unknown tag {tag!r:.40}")
        return field_reader(kind)(fields, kind)

    def read_state(raw: Any, _: type) -> Any:
        ruleset(raw["ruleset"])  # importing it registers its tags
        return field_reader(State)(raw, State)

    hooks.register_unstructure_hook_func(_is_tagged, write)
    hooks.register_structure_hook_func(_is_tagged, read)
    hooks.register_structure_hook(State, read_state)


def _needs_pairs(kind: Any) -> bool:
    """JSON keys are text, so a table by id is stored as a list of pairs."""
    return get_origin(kind) is dict and get_args(kind)[0] is int


def _register_pairs(hooks: cattrs.Converter) -> None:
    def writer(kind: Any) -> Callable[[Any], Any]:
        write = hooks.get_unstructure_hook(get_args(kind)[1], cache_result=False)
        return lambda table: [(key, write(value)) for key, value in table.items()]

    def read(raw: Any, kind: Any) -> dict[int, Any]:
        return {hooks.structure(key, int): hooks.structure(value, get_args(kind)[1]) for key, value in raw}

    hooks.register_unstructure_hook_factory(_needs_pairs, writer)
    hooks.register_structure_hook_func(_needs_pairs, read)


def _register_array(
    hooks: cattrs.Converter, array: object, write: Callable[[Any], Any], read: Callable[[Any], Any]
) -> None:
    hooks.register_unstructure_hook_func(lambda kind: kind == array, write)
    hooks.register_structure_hook_func(lambda kind: kind == array, lambda raw, _: read(raw))


def _count(value: Any, _: type) -> int:
    """A rule may store a truth where a number goes, which mypy allows. That must not cost a save."""
    if not isinstance(value, int):
        raise ValueError(f"expected a whole number, not {value!r:.40}")
    return value


@cache
def converter(detailed: bool = False) -> cattrs.Converter:
    """Fields that are not arguments of `__init__` are derived, and cattrs leaves them out."""
    hooks = strict_converter(detailed)
    configure_union_passthrough(int | str | None, hooks)
    hooks.register_structure_hook(int, _count)
    _register_pairs(hooks)
    _register_tagged(hooks)
    _register_array(hooks, Tiles, arrays.pack_tiles, arrays.unpack_tiles)
    _register_array(hooks, Heights, arrays.pack, lambda raw: arrays.unpack(raw, np.int8))
    _register_array(hooks, Mask, arrays.pack, lambda raw: arrays.unpack(raw, np.bool_))
    return hooks
