"""Every mix of light that can fall on a cell, as a gain and a lift for each byte of a console cell.

A shade is numbered by its exposure, warmth, nearness and drift, in that order.
"""

from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from atz_rogue.content.scenery import style
from atz_rogue.content.setting import Light, Weather
from atz_rogue.ui.palette import HIGHLIGHT_LEVEL
from atz_rogue.ui.swatches import channels

Factors = NDArray[np.uint16]

INK, PAPER, CELL_BYTES = slice(4, 7), slice(8, 11), 12


class Exposure(IntEnum):
    SUN = 0
    SHADE = 1
    INDOORS = 2
    PANE = 3  # glass, which shines with any light that reaches it
    GLOWING = 4


STEPS = 5
"""Of each light, from its rim to its source."""

WARMTHS = 1 + 2 * STEPS  # none, a lamp's steps, then a fire's
NEARNESSES = 1 + STEPS + 2  # none, the steps toward the party, then the far and near parts of headlights
DRIFTS = 3

_FIXED_POINT = 6  # bits
_MOST_GAIN = 3
_WARM_FALL = (0.36, 0.46, 0.6, 0.78, 1.0)  # a hard rim, since the rules have one
_PALE_FALL = (0.14, 0.32, 0.54, 0.78, 1.0)
_BEAM_FALL = (0.6, 1.0)
_OUTSHONE = (0.0, 0.3, 0.8)
_BLOOM = 22  # light that hangs in the air, and so shows even on black tarmac
_GLEAM = 70
_INK_HAZE = 1.3


class Shades(NamedTuple):
    gains: Factors
    lifts: Factors


def lit_by(cells: NDArray[Any], light: Shades) -> NDArray[Any]:
    """`cells` in this light, which is given for each of their bytes. None becomes a highlight."""
    mixed = cells.view(np.uint8) * light.gains
    mixed += light.lifts
    mixed >>= _FIXED_POINT
    np.minimum(mixed, _ceiling(cells.shape[-1]), out=mixed)
    lit: NDArray[Any] = mixed.astype(np.uint8).view(cells.dtype)
    return lit


@cache
def _ceiling(width: int) -> Factors:
    ceiling = np.full((width, CELL_BYTES), 255, np.uint16)
    ceiling[:, PAPER] = HIGHLIGHT_LEVEL - 1
    return ceiling.ravel()


def _ramp(colour: str, fall: tuple[float, ...], strength: float) -> NDArray[np.float32]:
    ramp: NDArray[np.float32] = np.array(fall, np.float32)[:, None] * channels([colour]) * (strength / 128)
    return ramp


@cache
def shades(light: Light, weather: Weather) -> Shades:
    sky, air, lights = style().skies[light], style().weathers[weather], style().lights
    sun, shade, indoors = channels((sky.sun, sky.shade, sky.indoors)) * channels([air.tint]) / 128**2
    haze, drifts, veil = channels((sky.haze, air.drifts, air.veil))
    mean, spread, dark = (sun + shade) / 2, (sun - shade) / 2 * air.contrast, np.zeros((1, 3), np.float32)
    ambient = np.array([mean + spread, mean - spread, indoors, mean, mean])[:, None, None, None]
    warm = np.concatenate(
        [dark, _ramp(lights["lamp"], _WARM_FALL, sky.lamps), _ramp(lights["fire"], _WARM_FALL, sky.fires)]
    )[:, None, None]
    torch = _ramp(lights["torch"], _PALE_FALL, sky.torch)
    pale = np.concatenate([dark, torch, _ramp(lights["headlights"], _BEAM_FALL, sky.lamps)])[:, None]
    cast = warm + pale * np.where(warm.any(axis=-1, keepdims=True), 0.3, 1)  # it must not wash out a pool
    far = 1 - 0.8 * np.array((0, *_PALE_FALL, 0.5, 0.8))[:, None, None]
    mist = (veil * far + drifts * np.linspace(0, 1, DRIFTS)[:, None]) * np.sqrt(mean)
    outdoors = np.array([exposure is not Exposure.INDOORS for exposure in Exposure])
    # Warm light drives out the sky's blue, or the two would mix to grey.
    skylight = 1 - np.sqrt(warm.max(axis=-1, keepdims=True) * sky.lamps).clip(0, 1) * _OUTSHONE
    lift = haze * skylight + cast * _BLOOM + mist * np.where(outdoors, 1, 0.25)[:, None, None, None, None]
    gain = np.minimum(ambient * skylight + cast * 0.8, _MOST_GAIN)

    gains = np.ones((len(Exposure), WARMTHS, NEARNESSES, DRIFTS, CELL_BYTES), np.float32)
    lifts = np.zeros_like(gains)
    # Glyphs lose less light than the ground, or the dark would be unreadable.
    gains[..., INK], gains[..., PAPER] = np.sqrt(gain), gain
    lifts[..., INK], lifts[..., PAPER] = lift * _INK_HAZE, lift
    gleam = cast.max(axis=-1, keepdims=True) * channels([lights["lamp"]]) / 128 * _GLEAM * (1, 0.8, 0)
    lifts[Exposure.PANE, ..., INK] += 2 * gleam
    lifts[Exposure.PANE, ..., PAPER] += gleam
    gains[Exposure.PANE] = gains[Exposure.PANE, :1, :1]
    gains[Exposure.GLOWING], lifts[Exposure.GLOWING] = 1, 0
    scaled = (table.reshape(-1, CELL_BYTES) * 2**_FIXED_POINT for table in (gains, lifts.clip(0, 255)))
    return Shades(*(table.astype(np.uint16) for table in scaled))
