"""Turning parsed TOML or JSON into attrs records, refusing anything of the wrong type."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import Any, NewType

import attrs
import cattrs
from cattrs.v import format_exception

from atz_rogue.core.errors import UserError
from atz_rogue.core.names import resolve, slug

Name = NewType("Name", str)
"""An identifier in a data file: its case, spaces and hyphens do not matter."""

_FAULTS = (
    cattrs.BaseValidationError,
    cattrs.ForbiddenExtraKeysError,
    ValueError,
    TypeError,
    LookupError,
    OverflowError,
    AttributeError,
    RecursionError,
)
_LONGEST_FAULT, _LONGEST_NAME = 800, 80
_MOST_TO_SEARCH = 10_000  # values. To place one fault, cattrs describes every one, at 50 µs each
_EXPECTED = {int: "a whole number", bool: "true or false", str: "text", float: "a number"}


def _exactly(kind: type) -> Callable[[Any, Any], Any]:
    accepted = (int, float) if kind is float else (kind,)

    def hook(value: Any, _: Any) -> Any:
        if type(value) not in accepted:
            raise ValueError(f"expected {_EXPECTED[kind]}, not {value!r:.40}")
        return value

    return hook


_text = _exactly(str)


def _member(value: Any, kind: type[StrEnum]) -> StrEnum:
    if _text(value, str) in kind._value2member_map_:
        return kind(value)
    return kind(resolve(value[:_LONGEST_NAME], kind, kind.__name__.lower()))


@cache
def _keys_of(kind: type) -> frozenset[str]:
    if any(isinstance(field.type, str) for field in attrs.fields(kind)):
        attrs.resolve_types(kind)
    return frozenset(field.name for field in attrs.fields(kind) if field.init)


def record_reader(converter: cattrs.Converter, kind: Any) -> Callable[[Any, Any], Any]:
    """A compiled hook takes longer to make than a file takes to read, so only a fault has one."""
    if converter.detailed_validation:
        return converter.gen_structure_attrs_fromdict(kind)
    keys = _keys_of(kind)

    def read(raw: Any, _: Any) -> Any:
        if not (isinstance(raw, dict) and raw.keys() <= keys):
            raise ValueError(f"not a table with the keys of a {kind.__name__}")
        return converter.structure_attrs_fromdict(raw, kind)

    return read


def strict_converter(detailed: bool) -> cattrs.Converter:
    """By default cattrs would read 3.9 as 3 and "false" as True."""
    converter = cattrs.Converter(forbid_extra_keys=True, detailed_validation=detailed)
    for kind in _EXPECTED:
        converter.register_structure_hook(kind, _exactly(kind))
    converter.register_structure_hook(Name, lambda value, _: slug(_text(value, str)))
    converter.register_structure_hook(StrEnum, _member)
    converter.register_structure_hook_factory(attrs.has, lambda kind: record_reader(converter, kind))
    return converter


def _explain(error: BaseException, kind: type | None) -> str:
    """attrs' validators give the message first, and then the whole field."""
    return str(error.args[0]) if type(error) is ValueError and error.args else format_exception(error, kind)


def _is_vast(raw: object) -> bool:
    values = [raw]
    for value in values:
        values += value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        if len(values) > _MOST_TO_SEARCH:
            return True
    return False


def structure[Record](
    converter: Callable[[bool], cattrs.Converter], raw: object, kind: type[Record], source: str
) -> Record:
    """Build `kind` from `raw`, or raise a UserError that names `source` and the first bad key."""
    try:
        return converter(False).structure(raw, kind)
    except _FAULTS as error:
        if _is_vast(raw):
            raise UserError(f"{source}: {_explain(error, None):.{_LONGEST_FAULT}}") from error
    # A converter that can say where the fault lies is slow to build, so only a fault pays for it.
    try:
        converter(True).structure(raw, kind)
    except _FAULTS as error:
        problem, _, path = cattrs.transform_error(error, "", _explain)[0].rpartition(" @ ")
        where = path.replace("['", ".").replace("']", "").strip(".")
        fault = f"{where}: {problem}" if where else problem
        raise UserError(f"{source}: {fault:.{_LONGEST_FAULT}}") from error
    raise UserError(f"{source}: expected a table where there is none")
