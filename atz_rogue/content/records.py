"""Turning parsed TOML or JSON into attrs records and back, refusing anything of the wrong type.

Each type gets a closure when it is first met. cattrs compiles source for each class instead, which took
a fifth of a launch and a third of a resume, and it reads 3.9 as 3 and "abc" as a list unless told not to.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import partial
from itertools import repeat
from operator import index
from types import NoneType, UnionType
from typing import Any, NewType, TypeVar, Union, get_args, get_origin

import attrs

from atz_rogue.core.errors import UserError
from atz_rogue.core.names import resolve, slug

Record = TypeVar("Record")
Hook = Callable[[Any], Any]

Name = NewType("Name", str)
"""An identifier in a data file: its case, spaces and hyphens do not matter."""

_EXPECTED = {int: "a whole number", bool: "true or false", str: "text", float: "a number"}
_EXPECTED |= {dict: "a table", list: "a list"}
_FAULTS = (ValueError, TypeError, LookupError, ArithmeticError, AttributeError)  # as a record's checks fail
_LONGEST_NAME = 80


class FieldError(ValueError):
    def __init__(self, key: str | int, cause: Exception) -> None:
        step = f"[{key}]" if isinstance(key, int) else f".{key:.{_LONGEST_NAME}}"
        self.path: str = step + getattr(cause, "path", "")
        self.problem: str = getattr(cause, "problem", None) or _explain(cause)

    def __str__(self) -> str:
        return f"{self.path.lstrip('.')}: {self.problem}"


def _explain(error: Exception) -> str:
    return f"{error.args[0]!s:.600}" if isinstance(error, ValueError) and error.args else "impossible value"


def exactly(kind: type, *also: type) -> Hook:
    def read(value: Any) -> Any:
        if type(value) is not kind and type(value) not in also:
            shown = _EXPECTED.get(type(value)) if isinstance(value, dict | list) else f"{value!r:.40}"
            raise ValueError(f"expected {_EXPECTED[kind]}, not {shown}")
        return value

    return read


_text, _table, _list = exactly(str), exactly(dict), exactly(list, tuple)


def _same(value: Any) -> Any:
    return value


def _member(kind: type[StrEnum], value: Any) -> Any:
    known = kind._value2member_map_.get(_text(value))
    return kind(resolve(value[:_LONGEST_NAME], kind, kind.__name__.lower())) if known is None else known


def _each(readers: Iterable[Hook], raw: Any) -> list[Any]:
    items, values = [], _list(raw)
    try:
        for read, value in zip(readers, values, strict=False):
            items.append(read(value))
    except _FAULTS as error:
        raise FieldError(len(items), error) from error
    return items


def _row(readers: list[Hook], raw: Any) -> tuple[Any, ...]:
    if len(_list(raw)) != len(readers):
        raise ValueError(f"expected {len(readers)} values, not {len(raw)}")
    return tuple(_each(readers, raw))


def _entries(read_key: Hook, read: Hook, raw: Any) -> dict[Any, Any]:
    table = {}
    for key, value in _table(raw).items():
        try:
            table[read_key(key)] = read(value)
        except _FAULTS as error:
            raise FieldError(key, error) from error
    return table


def _optional(hook: Hook) -> Hook:
    return hook if hook is _same else lambda value: None if value is None else hook(value)


def _arguments(kind: type) -> list["attrs.Attribute[Any]"]:
    """Fields that are not arguments of `__init__` are derived, and are left out."""
    if any(isinstance(field.type, str) for field in attrs.fields(kind)):
        attrs.resolve_types(kind)
    return [field for field in attrs.fields(kind) if field.init]


class Converter:
    """`readers` and `writers` hold the hook of each type, and may be given some beforehand.

    A reader's key may also be a class and the name of one of its fields.
    """

    def __init__(self) -> None:
        self.readers: dict[Any, Hook] = {kind: exactly(kind) for kind in (int, bool, str)}
        self.readers |= {float: exactly(float, int), Name: lambda value: slug(_text(value)), Any: _same}
        # A rule may store a truth where a number goes, which mypy allows. That must not cost a save.
        self.writers: dict[Any, Hook] = {int: index, bool: bool}

    def read(self, raw: object, kind: type[Record], source: str) -> Record:
        """Build `kind` from `raw`, or raise a UserError that names `source` and the first bad key."""
        try:
            record: Record = self.reader(kind)(raw)
        except _FAULTS as error:
            problem = error if isinstance(error, FieldError) else _explain(error)
            raise UserError(f"{source}: {problem}") from error
        except RecursionError as error:
            raise UserError(f"{source}: nested too deeply") from error
        return record

    def write(self, record: object, kind: Any = None) -> Any:
        return self.writer(kind or type(record))(record)

    def reader(self, kind: Any) -> Hook:
        return self.readers.get(kind) or self.readers.setdefault(kind, self.make_reader(kind))

    def writer(self, kind: Any) -> Hook:
        return self.writers.get(kind) or self.writers.setdefault(kind, self.make_writer(kind))

    def make_reader(self, kind: Any) -> Hook:
        shape, parts = get_origin(kind), get_args(kind)
        if shape in (Union, UnionType):
            kinds = [part for part in parts if part is not NoneType]
            read = self.reader(kinds[0]) if len(kinds) == 1 else exactly(*kinds)
            return _optional(read) if NoneType in parts else read
        if shape is dict:
            return partial(_entries, *map(self.reader, parts))
        if shape is tuple and parts[-1] is not ...:
            return partial(_row, [*map(self.reader, parts)])
        if shape in (list, tuple, frozenset):
            every = repeat(self.reader(parts[0]))
            return lambda raw: shape(_each(every, raw))
        if issubclass(kind, StrEnum):
            return partial(_member, kind)
        if issubclass(kind, tuple):
            columns = [*map(self.reader, kind.__annotations__.values())]
            return lambda raw: kind(*_row(columns, raw))
        return self.record_reader(kind)

    def make_writer(self, kind: Any) -> Hook:
        shape, parts = get_origin(kind), get_args(kind)
        if shape in (Union, UnionType):
            kinds = [part for part in parts if part is not NoneType]
            return _optional(self.writer(kinds[0])) if len(kinds) == 1 else _same
        if shape is dict:
            key, write = map(self.writer, parts)
            return lambda table: {key(name): write(value) for name, value in table.items()}
        if shape is tuple and parts[-1] is not ...:
            columns = [*map(self.writer, parts)]
            return lambda row: [write(value) for write, value in zip(columns, row, strict=True)]
        if shape in (list, tuple):
            item = self.writer(parts[0])
            return lambda items: [*map(item, items)]
        if attrs.has(kind):
            return self.record_writer(kind)
        if isinstance(kind, type) and issubclass(kind, tuple):
            return self.writer(tuple[*kind.__annotations__.values()])  # type: ignore[misc]
        return str if isinstance(kind, type) and issubclass(kind, StrEnum) else _same

    def record_reader(self, kind: type) -> Hook:
        fields = {field.name: field for field in _arguments(kind)}
        needed = {name for name, field in fields.items() if field.default is attrs.NOTHING}
        readers: dict[str, Hook] = {}

        def first_reader(name: str) -> Hook:
            if name not in fields:
                resolve(name[:_LONGEST_NAME], fields, "key")
                raise ValueError("unknown key")
            readers[name] = self.readers.get((kind, name)) or self.reader(fields[name].type)
            return readers[name]

        def read(raw: Any) -> Any:
            values, table = {}, _table(raw)
            try:
                for name, value in table.items():
                    values[name] = (readers.get(name) or first_reader(name))(value)
            except _FAULTS as error:
                raise FieldError(name, error) from error
            if len(values) < len(fields) and (missing := needed - values.keys()):
                raise FieldError(min(missing), ValueError("required field missing"))
            return kind(**values)

        return read

    def record_writer(self, kind: type) -> Hook:
        writers: list[tuple[str, Hook]] = []

        def write(record: Any) -> dict[str, Any]:
            if not writers:  # only now, since most kinds of record are not in any one file
                writers.extend([(field.name, self.writer(field.type)) for field in _arguments(kind)])
            return {name: hook(getattr(record, name)) for name, hook in writers}

        return write


PLAIN = Converter()
"""For files that people type."""
