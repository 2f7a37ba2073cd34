"""Turning parsed TOML or JSON into attrs records, refusing anything of the wrong type."""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from typing import Any, NewType, TypeVar

import cattrs
from cattrs.v import format_exception

from atz_rogue.core.errors import UserError
from atz_rogue.core.names import resolve, slug

Record = TypeVar("Record")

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
)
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
    return kind(resolve(value, kind, kind.__name__.lower()))


def strict_converter(detailed: bool) -> cattrs.Converter:
    """By default cattrs would read 3.9 as 3 and "false" as True."""
    converter = cattrs.Converter(forbid_extra_keys=True, detailed_validation=detailed)
    for kind in _EXPECTED:
        converter.register_structure_hook(kind, _exactly(kind))
    converter.register_structure_hook(Name, lambda value, _: slug(_text(value, str)))
    converter.register_structure_hook(StrEnum, _member)
    return converter


def _explain(error: BaseException, kind: type | None) -> str:
    return str(error) if type(error) is ValueError else format_exception(error, kind)


def structure(
    converter: Callable[[bool], cattrs.Converter], raw: object, kind: type[Record], source: str
) -> Record:
    """Build `kind` from `raw`, or raise a UserError that names `source` and the first bad key."""
    with suppress(*_FAULTS):
        return converter(False).structure(raw, kind)
    # A converter that can say where the fault lies is slow to build, so only a fault pays for it.
    try:
        return converter(True).structure(raw, kind)
    except _FAULTS as error:
        problem, _, path = cattrs.transform_error(error, "", _explain)[0].rpartition(" @ ")
        where = path.replace("['", ".").replace("']", "").strip(".")
        raise UserError(f"{source}: {where}: {problem}" if where else f"{source}: {problem}") from error
