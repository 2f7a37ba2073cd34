"""Wording for runs: times, differences and medals."""

from functools import cache

from atz_rogue.content.text import Wording
from atz_rogue.ui import palette
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.text import Run

MEDAL_COLOURS: dict[str, Colour] = {
    "gold": (255, 208, 72),
    "silver": (204, 214, 226),
    "bronze": (208, 140, 84),
}


@cache
def wording() -> Wording:
    return Wording("text/runs.toml")


def say(key: str, /, **values: object) -> str:
    return wording()(key, **values)


def clock_text(milliseconds: int) -> str:
    """To the tenth of a second, rounded down as a stopwatch does."""
    minutes, tenths = divmod(milliseconds // 100, 600)
    hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{hours}:{tenths // 10:02}.{tenths % 10}"


def difference(now: int, best: int, by_turns: bool) -> Run:
    """Signed, so that it reads without colour."""
    gap = abs(now - best)
    text = str(gap) if by_turns else clock_text(gap).removeprefix("0:").removeprefix("0" * (gap < 60_000))
    if now == best:
        return "=", palette.TEXT
    return (f"-{text}", palette.GOOD) if now < best else (f"+{text}", palette.DANGER)
