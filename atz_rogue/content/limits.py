"""Refusing a value in a data file that has the right type but cannot work."""

from atz_rogue.content.files import DATA
from atz_rogue.core.errors import UserError


def require(name: str, key: str, holds: object, problem: str) -> None:
    if not holds:
        raise UserError(f"{DATA / name}: {key}: {problem}")
