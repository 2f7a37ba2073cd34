"""Saying a pair of colours in as many as the terminal has."""

import colorsys
import os
from collections.abc import Callable
from functools import lru_cache

from atz_rogue.ui.palette import HIGHLIGHT_LEVEL, UNLIT_LEVEL, Colour

Style = tuple[str, str]
"""The SGR parameters that select an ink and a paper."""

_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)
_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)
_SILHOUETTE, _UNSEEN_INK, _FAINT_INK, _BRIGHT_INK = 40, 60, 110, 190
_HUES_UP_TO = ((22, _RED), (68, _YELLOW), (160, _GREEN), (205, _CYAN), (265, _BLUE), (330, _MAGENTA))


def is_antique() -> bool:
    """Whether the terminal predates both colour and Unicode."""
    return os.environ.get("TERM", "dumb").startswith(("vt1", "vt2", "vt3", "vt4", "vt5", "dumb"))


def colour_depth(choice: str) -> str:
    """One of the keys of `STYLES`: the player's choice, or for "auto" what the environment says."""
    if choice != "auto":
        return choice
    term = os.environ.get("TERM", "")
    if os.environ.get("NO_COLOR") or is_antique():
        return "none"
    if term in ("linux", "screen"):  # these inherit COLORTERM without honouring it
        return "16"
    if os.environ.get("COLORTERM") in ("truecolor", "24bit") or term.endswith("-direct"):
        return "truecolor"
    return "256" if "256" in term else "16"


def _truecolor(fg: Colour, bg: Colour) -> Style:
    return f"38;2;{fg[0]};{fg[1]};{fg[2]}", f"48;2;{bg[0]};{bg[1]};{bg[2]}"


@lru_cache(maxsize=8192)
def _nearest_of_256(colour: Colour) -> int:
    """From the colour cube or the grey ramp: the first 16 entries change with the theme."""
    red, green, blue = steps = [0 if c < 48 else max(1, (c - 35) // 40) for c in colour]
    grey = min(23, max(0, (sum(colour) // 3 - 3) // 10))
    cube_error = sum((c - _CUBE_LEVELS[step]) ** 2 for c, step in zip(colour, steps, strict=True))
    grey_error = sum((c - 8 - 10 * grey) ** 2 for c in colour)
    return 16 + 36 * red + 6 * green + blue if cube_error < grey_error else 232 + grey


def _vivid(colour: Colour) -> Colour:
    """Dark papers are all greys among 256 colours, so the ink must say what the ground is."""
    grey = sum(colour) // 3
    red, green, blue = (max(0, min(255, 2 * c - grey)) for c in colour)
    return red, green, blue


def _indexed(fg: Colour, bg: Colour) -> Style:
    dull_ground = UNLIT_LEVEL <= max(bg) < HIGHLIGHT_LEVEL and max(fg) < _BRIGHT_INK
    ink, paper = _nearest_of_256(_vivid(fg) if dull_ground else fg), _nearest_of_256(bg)
    if ink == paper and fg != bg:
        red, green, blue = (c + 48 if c < 128 else c - 48 for c in fg)
        ink = _nearest_of_256((red, green, blue))
    return f"38;5;{ink}", f"48;5;{paper}"


def _hue(colour: Colour) -> int:
    """By hue rather than by distance, which would turn every muted colour grey."""
    hue, saturation, _ = colorsys.rgb_to_hsv(*colour)
    if saturation < 0.25:
        return _WHITE
    return next((code for limit, code in _HUES_UP_TO if hue * 360 < limit), _RED)


def _basic(fg: Colour, bg: Colour) -> Style:
    if max(bg) >= HIGHLIGHT_LEVEL:
        paper = _hue(bg)
        return "22;97" if paper in (_RED, _BLUE, _MAGENTA) else "22;30", str(40 + paper)
    ink, level, unlit = _hue(fg), max(fg), max(bg) < UNLIT_LEVEL
    if level < (_UNSEEN_INK if unlit else _SILHOUETTE):
        return "22;30", "40"
    if level < _FAINT_INK:  # not "bright black", which Solarized makes the background
        return f"2;{30 + (_WHITE if unlit or ink == _BLUE else ink)}", "40"
    # Plain blue cannot be read on black, and Solarized makes greys of bright green, yellow and cyan.
    bright = ink == _BLUE or (ink in (_RED, _MAGENTA, _WHITE) and level >= _BRIGHT_INK)
    return f"22;{(90 if bright else 30) + ink}", "40"


def _colourless(_: Colour, bg: Colour) -> Style:
    return "", "7" if max(bg) >= HIGHLIGHT_LEVEL else "27"


STYLES: dict[str, Callable[[Colour, Colour], Style]] = {
    "truecolor": _truecolor,
    "256": _indexed,
    "16": _basic,
    "none": _colourless,
}
