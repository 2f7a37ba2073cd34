"""Noise over whole arrays, in integers only so that every machine draws the same map."""

import numpy as np
from numpy.typing import NDArray

from atz_rogue.core.streams import Stream

Field = NDArray[np.int64]


def grain(salt: int, shape: tuple[int, ...], limit: int) -> Field:
    """An unrelated number below `limit` for each cell, which depends only on `salt` and the cell."""
    x = np.arange(shape[0], dtype=np.uint64)[:, None]
    y = np.arange(shape[1], dtype=np.uint64)
    mixed = x * 0x9E3779B97F4A7C15 + y * 0xC2B2AE3D27D4EB4F + salt
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB
    return np.asarray((mixed >> 32) * limit >> 32, np.int64)


def _spread(knots: Field, length: int, step: int) -> Field:
    """Ease between rows of `knots` set `step` apart."""
    knot, past = np.divmod(np.arange(length), step)
    weight = (past * past * (3 * step - 2 * past))[:, None]
    whole = step**3
    eased: Field = (knots[knot] * (whole - weight) + knots[knot + 1] * weight + whole // 2) // whole
    return eased


def patches(stream: Stream, shape: tuple[int, ...], size: int) -> Field:
    """Values from 0 to 99 that drift over about `size` cells."""
    across = size * 3 // 2  # a terminal's cells are tall, so wide patches look round
    knots = grain(stream.bits(), (shape[0] // across + 2, shape[1] // size + 2), 100)
    return _spread(_spread(knots, shape[0], across).T, shape[1], size).T


def meander(stream: Stream, length: int, sway: int) -> list[int]:
    """Offsets from 0 to `sway` that change by at most one from each to the next."""
    step = 2 * sway + stream.die(4)
    knots = grain(stream.bits(), (length // step + 2, 1), (sway + 1) // 2)
    knots[::2] = sway - knots[::2]  # swing from side to side, so that nothing runs dead straight
    return [int(offset) for offset in _spread(knots, length, step)[:, 0]]
