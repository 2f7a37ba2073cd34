"""Names and identifiers as people type them."""

import re
from collections.abc import Iterable
lazy import difflib  # only a mistake pays for this import


def slug(text: str) -> str:
    """Ignore case, spaces and hyphens: ' Heavy-Pistol' is 'heavy_pistol'."""
    return re.sub(r"[\s_-]+", "_", text.strip().casefold())


def resolve(text: str, choices: Iterable[str], what: str) -> str:
    """The choice that `text` spells, or a ValueError that suggests the nearest one."""
    known = {slug(choice).replace("_", ""): choice for choice in choices}
    typed = slug(text).replace("_", "")
    if typed in known:
        return known[typed]
    near = difflib.get_close_matches(typed, known, n=1)
    advice = f"did you mean {known[near[0]]}?" if near else f"choose from {', '.join(known.values())}"
    raise ValueError(f"unknown {what} {text!r}; {advice}")


def printable(text: str) -> str:
    """Control characters written as escapes, so that a player's text cannot drive the terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
