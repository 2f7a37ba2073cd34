"""Every way that a map cell can look in white light, worked out once so that painting is a table look-up.

The table is indexed [knowledge, relief, row, variant]. A row is a tile code, or after those a car paint.
"""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from atz_rogue.content.scenery import VARIANTS, Look, style
from atz_rogue.content.terrain import UNKNOWN, Going, terrain
from atz_rogue.ui import palette

Colours = NDArray[np.float32]

REMEMBERED, IN_SIGHT, RAINED_ON = range(3)

_MEMORY_GLYPH = (0.54, 0.57, 0.66)
_MEMORY_RANGE = 72, 104
_MEMORY_GROUND = (44, 46, 56)
_MEMORY_COLOUR = 0.45
_GROUND_MOTTLE = (1.0, 1.0, 0.93, 1.0, 1.0, 1.06, 1.0, 1.0) * 2
_GLYPH_MOTTLE = (1.0, 1.0, 0.85, 1.0, 1.0, 1.2, 1.0, 1.0) * 2


class Relief(IntEnum):
    """Twice the elevation, less one on the brow where the ground falls away."""

    PLAIN = 0
    LOW_BROW = 1
    LOW_HILL = 2
    HIGH_BROW = 3
    HIGH_HILL = 4
    MAP_EDGE = 5
    ROOFED = 6


_RELIEF_LIGHT = (
    (1.0, 1.0, 1.0),
    (1.35, 1.12, 1.1),
    (1.22, 1.16, 1.08),
    (1.6, 1.3, 1.2),
    (1.45, 1.32, 1.18),
    (0.75, 0.75, 0.75),
    (1.0, 1.0, 1.0),
)


@cache
def looks() -> tuple[Look, ...]:
    """The look of each row."""
    found = style()
    road = found.looks["road"].bg
    return (
        Look(" ", "#000000", "#000000"),
        *(found.looks[name] for name in terrain().ids[1:]),
        *(Look(found.wreck_parts, paint, road) for paint in found.paints),
    )


@cache
def swatches(plain: bool) -> NDArray[Any]:
    fg, bg = _daylight()
    table = np.zeros((RAINED_ON + 1, *fg.shape[:-1]), Console.DTYPE)
    table["fg"] = table["bg"] = 255  # for the alpha channel
    ink, paper, glyphs = table["fg"][..., :3], table["bg"][..., :3], table["ch"]
    glyphs[:] = _glyphs()
    ink[IN_SIGHT:], paper[IN_SIGHT:] = np.minimum(fg, 255), np.minimum(bg, 255)
    # Memory has one paper and few inks, since every step leaves a trail of it to be sent.
    faded = _faded(fg[Relief.PLAIN, :, :1]) * _MEMORY_GLYPH + 1
    level = faded.max(axis=-1, keepdims=True)
    ink[REMEMBERED] = np.rint(faded * level.clip(*_MEMORY_RANGE) / level / 8) * 8
    paper[REMEMBERED] = palette.MEMORY
    for relief in (Relief.PLAIN, Relief.LOW_HILL, Relief.HIGH_HILL, Relief.ROOFED):
        ink[REMEMBERED, relief, bare()] = _MEMORY_GROUND
        ink[RAINED_ON, relief, bare()] = channels([style().rain_colour])
        glyphs[RAINED_ON, relief, bare()] = ord(style().rain)
        if plain:
            glyphs[REMEMBERED, relief, bare()] = ord(" ")
    ink[:, :, UNKNOWN] = paper[:, :, UNKNOWN] = 0
    paper[:, Relief.ROOFED, UNKNOWN] = palette.ROOF
    return table


def channels(hex_codes: Iterable[str]) -> Colours:
    packed = bytes.fromhex("".join(code[1:] for code in hex_codes))
    return np.frombuffer(packed, np.uint8).reshape(-1, 3).astype(np.float32)


def _faded(colours: Colours) -> Colours:
    grey: Colours = colours.mean(axis=-1, keepdims=True)
    return grey + (colours - grey) * _MEMORY_COLOUR


@cache
def bare() -> NDArray[np.bool_]:
    """The rows that are plain ground, with nothing on it that matters to a fight."""
    bare = np.zeros(len(looks()), np.bool_)
    for code, kind in enumerate(terrain().kinds):
        bare[code] = code != UNKNOWN and kind.going in (Going.OPEN, Going.ROAD) and not kind.cover
        bare[code] &= not kind.ablaze
    return bare


def _glyphs() -> NDArray[np.int32]:
    text = "".join(style().glyphs(look) for look in looks())
    glyphs = np.tile(
        np.frombuffer(text.encode("utf-32-le"), "<i4").reshape(-1, VARIANTS), (len(Relief), 1, 1)
    )
    glyphs[Relief.LOW_BROW, bare()] = glyphs[Relief.HIGH_BROW, bare()] = ord(style().brow)
    glyphs[Relief.MAP_EDGE, bare()] = ord(style().edge)
    return glyphs


def _daylight() -> tuple[Colours, Colours]:
    """Glyph and background colours under white light, by [relief, row, variant]."""
    tiles = len(terrain().ids)
    natural = [len(look.glyphs) > 1 and not look.joins for look in looks()]
    mottled = (natural & (np.arange(len(looks())) < tiles))[:, None]
    relief = np.array(_RELIEF_LIGHT, np.float32)[:, None, None]
    fg = channels(look.fg for look in looks())[:, None] * np.where(mottled, _GLYPH_MOTTLE, 1)[..., None]
    bg = channels(look.bg for look in looks())[:, None] * np.where(mottled, _GROUND_MOTTLE, 1)[..., None]
    fg, bg = (fg * relief).astype(np.float32), (bg * relief).astype(np.float32)
    fg[Relief.MAP_EDGE, bare()] = channels([style().edge_colour])
    return fg, bg
