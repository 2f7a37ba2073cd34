"""Map arrays as compressed text."""

import base64
import zlib
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from atz_rogue.content.terrain import terrain
from atz_rogue.world.level import Tiles

LONGEST_SIDE = 2048
MOST_CELLS = LONGEST_SIDE**2


@lru_cache(maxsize=16)  # most arrays are the same from one save to the next
def _compressed(cells: bytes) -> str:
    return base64.b64encode(zlib.compress(cells, 1)).decode()


def pack(array: NDArray[Any]) -> dict[str, Any]:
    """An array of one byte a cell."""
    return {"shape": list(array.shape), "cells": _compressed(array.tobytes())}


def inflate(packed: str, most: int) -> bytes:
    """Raises ValueError past `most` bytes, however far the data would have gone on."""
    try:
        data = zlib.decompressobj().decompress(base64.b64decode(packed), most + 1)
    except zlib.error as error:
        raise ValueError("the cells cannot be decompressed") from error
    if len(data) > most:
        raise ValueError("there are too many cells")
    return data


def unpack(raw: Any, dtype: DTypeLike) -> NDArray[Any]:
    width, height = raw["shape"]
    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
        raise ValueError(f"no map is {width}x{height}")
    cells = inflate(raw["cells"], width * height)
    return np.frombuffer(cells, np.uint8).reshape(width, height).astype(dtype)


def pack_tiles(tiles: Tiles) -> dict[str, Any]:
    """Codes follow the order of the terrain file, so what they mean is stored with them."""
    return pack(tiles) | {"terrain": " ".join(terrain().ids)}


def unpack_tiles(raw: Any) -> Tiles:
    saved, ids, codes = unpack(raw, np.uint8), raw["terrain"].split(), terrain().codes
    current = np.zeros(256, np.uint8)
    for code in np.flatnonzero(np.bincount(saved.ravel())):
        name = ids[code] if code < len(ids) else str(code)
        if name not in codes:
            raise ValueError(f"unknown terrain {name!r}")
        current[code] = codes[name]
    tiles: Tiles = current[saved]
    return tiles
