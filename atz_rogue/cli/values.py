"""Reading a flag's value as people type it."""

import argparse
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NoReturn

from atz_rogue.core.errors import UserError
from atz_rogue.core.names import resolve


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def typed(read: Callable[[str], str]) -> Callable[[str], str]:
    def explained(text: str) -> str:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return explained


def name_from(choices: Iterable[str], what: str) -> Callable[[str], str]:
    return typed(lambda text: resolve(text, choices, what))


def number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip()
        if not (digits.isdecimal() and len(digits) < 12 and low <= int(digits) <= high):
            raise argparse.ArgumentTypeError(
                f"expected a whole number from {low} to {high}, not {text!r:.40}"
            )
        return int(digits)

    return read


def choice(
    parser: argparse.ArgumentParser,
    flags: str,
    choices: Iterable[str] | type[StrEnum],
    about: str,
    default: str | None = None,
    required: bool = False,
) -> None:
    names, what = list(choices), flags.split()[0].lstrip("-")
    about += f" (default: {default})" if default in names else ""
    reader, shown = name_from(names, what), "|".join(names)
    parser.add_argument(
        *flags.split(), type=reader, metavar=shown, default=default, help=about, required=required
    )
