"""Reading the TOML files in data/."""

from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import Any

import tomli  # tomllib, compiled: it reads the data in a third of the time

from atz_rogue.content.records import strict_converter, structure
from atz_rogue.core.errors import UserError
from atz_rogue.core.names import resolve, slug

_PACKAGE = Path(__file__).parent.parent
# A wheel carries data/ inside the package; a checkout keeps it alongside.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"

_converter = cache(strict_converter)


def _with_tidy_keys(value: Any) -> Any:
    if isinstance(value, list):
        return [_with_tidy_keys(item) for item in value]
    if not isinstance(value, dict):
        return value
    tidy: dict[str, Any] = {}
    for key, item in value.items():
        name = key if key.isidentifier() and key.islower() else slug(key)
        if name in tidy:
            raise ValueError(f"{name} is given twice")
        tidy[name] = _with_tidy_keys(item)
    return tidy


def load[Record](name: str | Path, kind: type[Record]) -> Record:
    """Read a file under data/, or at an absolute path, as `kind`."""
    path = DATA / name
    try:
        raw = _with_tidy_keys(tomli.loads(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: not UTF-8 text; save it again as UTF-8") from error
    except ValueError as error:
        advice = '; text needs "quotes"' * str(error).startswith("Invalid value")
        raise UserError(f"{path}: {error!s:.300}{advice}") from error
    except RecursionError as error:
        raise UserError(f"{path}: nested too deeply") from error
    return structure(_converter, raw, kind, str(path))


def require_known(name: str, used: Iterable[str], known: Collection[str], what: str) -> None:
    """Refuse the data file `name` if it refers to something that no table defines."""
    for item in used:
        if item not in known:
            try:
                problem = f"write {what} {item!r} as {resolve(item, known, what)}"
            except ValueError as error:
                problem = str(error)
            raise UserError(f"{DATA / name}: {problem}")


def require_all(name: str, needed: Iterable[str], present: Collection[str], what: str) -> None:
    """Refuse the data file `name` if it lacks an entry that the game relies on."""
    for item in needed:
        if item not in present:
            raise UserError(f"{DATA / name}: {what} {item} is missing")
