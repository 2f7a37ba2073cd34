"""Records to JSON-able data and back. cattrs writes each class's hook when it is first needed."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, get_args, get_origin

import cattrs
import numpy as np
from cattrs.strategies import configure_union_passthrough

from atz_rogue.content.records import strict_converter
from atz_rogue.engine.state import State, Tagged
from atz_rogue.rulesets import ruleset
from atz_rogue.storage import arrays
from atz_rogue.world.level import Heights, Mask, Tiles


@cache
def _field_writer(kind: type) -> Callable[[Any], dict[str, Any]]:
    return converter().gen_unstructure_attrs_fromdict(kind)


@cache
def _field_reader(kind: type) -> Callable[[Any, Any], Any]:
    return converter().gen_structure_attrs_fromdict(kind)


def _is_tagged(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Tagged)


def _write_tagged(record: Tagged) -> dict[str, Any]:
    kind: type = type(record)
    return {"tag": record.tag, **_field_writer(kind)(record)}


def _read_tagged(raw: Any, expected: type) -> Any:
    fields = dict(raw)
    found: Any = Tagged.by_tag.get(tag := fields.pop("tag"))
    if found is None or expected not in found.__mro__:
        raise ValueError(f"unknown tag {tag!r:.40}")
    return _field_reader(found)(fields, found)


def _read_state(raw: Any, _: type) -> Any:
    ruleset(raw["ruleset"])  # importing it registers its tags
    return _field_reader(State)(raw, State)


def _needs_pairs(kind: Any) -> bool:
    """JSON keys are text, so a table by id or by cell is stored as a list of pairs."""
    if get_origin(kind) not in (dict, Mapping):
        return False
    key = get_args(kind)[0]
    return key is int or get_origin(key) is tuple


def _pair_writer(kind: Any) -> Callable[[Any], Any]:
    write = converter().get_unstructure_hook(get_args(kind)[1], cache_result=False)
    return lambda table: [(key, write(value)) for key, value in table.items()]


def _read_pairs(raw: Any, kind: Any) -> dict[Any, Any]:
    (key_kind, value_kind), read = get_args(kind), converter().structure
    return {read(key, key_kind): read(value, value_kind) for key, value in raw}


def _register_array(
    hooks: cattrs.Converter, array: object, write: Callable[[Any], Any], read: Callable[[Any], Any]
) -> None:
    hooks.register_unstructure_hook_func(lambda kind: kind == array, write)
    hooks.register_structure_hook_func(lambda kind: kind == array, lambda raw, _: read(raw))


@cache
def converter() -> cattrs.Converter:
    """Fields that are not arguments of `__init__` are derived, and cattrs leaves them out."""
    hooks = strict_converter()
    configure_union_passthrough(int | str | None, hooks)
    hooks.register_unstructure_hook_factory(_needs_pairs, _pair_writer)
    hooks.register_structure_hook_func(_needs_pairs, _read_pairs)
    hooks.register_unstructure_hook_func(_is_tagged, _write_tagged)
    hooks.register_structure_hook_func(_is_tagged, _read_tagged)
    hooks.register_structure_hook(State, _read_state)
    _register_array(hooks, Tiles, arrays.pack_tiles, arrays.unpack_tiles)
    _register_array(hooks, Heights, arrays.pack, lambda raw: arrays.unpack(raw, np.int8))
    _register_array(hooks, Mask, arrays.pack, lambda raw: arrays.unpack(raw, np.bool_))
    return hooks
