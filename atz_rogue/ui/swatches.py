"""Every way that a map cell can look, worked out once so that painting is a table look-up.

The table is indexed [shade, relief, row, variant]. A row is a tile code, or after those a car paint.
"""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from atz_rogue.content.scenery import VARIANTS, Look, style
from atz_rogue.content.setting import Light, Weather
from atz_rogue.content.terrain import UNKNOWN, Going, terrain
from atz_rogue.ui.palette import HIGHLIGHT_LEVEL

Colours = NDArray[np.float32]

REMEMBERED, IN_SIGHT = 0, 1
GLOW_STEPS = 5
"""The shades after IN_SIGHT, each nearer to a light."""

_GLOW_STRENGTH = {Light.DAY: 0.0, Light.DUSK: 0.5, Light.NIGHT: 1.0}
_FOG_HAZE = 14
_MEMORY_GLYPH = (0.56, 0.60, 0.72)
_MEMORY_GROUND = (0.26, 0.28, 0.38)
_MEMORY_COLOUR = 0.2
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


_RELIEF_LIGHT = (
    (1.0, 1.0, 1.0),
    (1.4, 1.15, 1.1),
    (1.3, 1.22, 1.1),
    (1.75, 1.42, 1.25),
    (1.6, 1.45, 1.25),
    (0.75, 0.75, 0.75),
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
def swatches(light: Light, weather: Weather, plain: bool) -> NDArray[Any]:
    fg, bg = _daylight()
    glow_steps = 0 if light is Light.DAY else GLOW_STEPS
    table = np.zeros((IN_SIGHT + glow_steps + 1, *fg.shape[:-1]), Console.DTYPE)
    table["fg"] = table["bg"] = 255  # for the alpha channel
    tints = dict(zip(style().tints, _colours(style().tints.values()) / 128, strict=True))
    ambient = tints[light] * tints[weather]
    glows = np.array([look.glows for look in looks()])[:, None, None]
    haze = _FOG_HAZE * ambient * (weather == Weather.FOG)
    for step in range(glow_steps + 1):
        tint = ambient + (tints["glow"] - ambient) * _GLOW_STRENGTH[light] * step / GLOW_STEPS
        tint = np.where(glows, 1, tint).astype(np.float32)
        # Glyphs lose less light than the ground, or the dark would be unreadable.
        table["fg"][IN_SIGHT + step, ..., :3] = np.minimum(fg * np.sqrt(tint), 255)
        table["bg"][IN_SIGHT + step, ..., :3] = np.minimum(bg * tint + haze, HIGHLIGHT_LEVEL - 1)
    dimming = np.sqrt(min(1, ambient.mean()))
    table["fg"][REMEMBERED, ..., :3] = np.minimum(_faded(fg) * _MEMORY_GLYPH * dimming, 255)
    table["bg"][REMEMBERED, ..., :3] = _faded(bg[:, :, :1]) * _MEMORY_GROUND * dimming**2
    table["ch"] = _glyphs()
    if plain:
        table["ch"][REMEMBERED, : Relief.MAP_EDGE, _bare()] = ord(" ")
    table["bg"][:, :, UNKNOWN, :, :3] = 0
    return table


def _colours(hex_codes: Iterable[str]) -> Colours:
    channels = bytes.fromhex("".join(code[1:] for code in hex_codes))
    return np.frombuffer(channels, np.uint8).reshape(-1, 3).astype(np.float32)


def _faded(colours: Colours) -> Colours:
    grey: Colours = colours.mean(axis=-1, keepdims=True)
    return grey + (colours - grey) * _MEMORY_COLOUR


@cache
def _bare() -> NDArray[np.bool_]:
    """The rows that are plain ground, with nothing on it that matters to a fight."""
    bare = np.zeros(len(looks()), np.bool_)
    for code, kind in enumerate(terrain().kinds):
        bare[code] = code != UNKNOWN and kind.going in (Going.OPEN, Going.ROAD) and not kind.cover
    return bare


def _glyphs() -> NDArray[np.int32]:
    text = "".join(style().glyphs(look) for look in looks())
    glyphs = np.tile(
        np.frombuffer(text.encode("utf-32-le"), "<i4").reshape(-1, VARIANTS), (len(Relief), 1, 1)
    )
    glyphs[Relief.LOW_BROW, _bare()] = glyphs[Relief.HIGH_BROW, _bare()] = ord(style().brow)
    glyphs[Relief.MAP_EDGE, _bare()] = ord(style().edge)
    return glyphs


def _daylight() -> tuple[Colours, Colours]:
    """Glyph and background colours under white light, by [relief, row, variant]."""
    tiles = len(terrain().ids)
    natural = [len(look.glyphs) > 1 and not look.joins for look in looks()]
    mottled = (natural & (np.arange(len(looks())) < tiles))[:, None]
    relief = np.array(_RELIEF_LIGHT, np.float32)[:, None, None]
    fg = _colours(look.fg for look in looks())[:, None] * np.where(mottled, _GLYPH_MOTTLE, 1)[..., None]
    bg = _colours(look.bg for look in looks())[:, None] * np.where(mottled, _GROUND_MOTTLE, 1)[..., None]
    fg, bg = (fg * relief).astype(np.float32), (bg * relief).astype(np.float32)
    fg[Relief.MAP_EDGE, _bare()] = _colours([style().edge_colour])
    return fg, bg
