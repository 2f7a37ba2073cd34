"""What a run looked like, as cells. It needs no rules to watch, so it outlives them."""

import base64
import zlib
from functools import lru_cache

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from atz_rogue.storage.arrays import inflate

WIDTH, HEIGHT = 80, 24
FRAMES_A_REEL = 256
MOST_FRAMES = 100_000
LONGEST_GLYPH = 16
_MOST_GLYPHS = 10_000

Swatches = NDArray[np.uint8]
"""Rows of eight bytes: a place in `Film.glyphs`, low byte first, then the ink and the paper as RGB."""


@frozen
class Reel:
    """Frames are packed in reels, so that seeking inflates only one."""

    swatches: str
    cells: str  # the number of each cell's swatch, row by row and frame by frame, as three planes of bytes


@frozen
class Film:
    width: int
    height: int
    glyphs: list[str]  # "" is the second half of a wide one
    frames: list[tuple[int, int]]  # the time in milliseconds and the turn of each
    reels: list[Reel]

    @property
    def sound(self) -> bool:
        times = [time for time, _ in self.frames]
        return (
            (self.width, self.height) == (WIDTH, HEIGHT)
            and 0 < len(times) <= MOST_FRAMES
            and len(self.reels) == -(-len(times) // FRAMES_A_REEL)
            and times == sorted(times)
            and 0 < len(self.glyphs) <= _MOST_GLYPHS
            and all(len(glyph) <= LONGEST_GLYPH for glyph in self.glyphs)
        )

    def frame(self, number: int) -> Swatches:
        """Indexed [y, x]. Raises ValueError if its reel is damaged."""
        reel, place = divmod(number, FRAMES_A_REEL)
        count = min(FRAMES_A_REEL, len(self.frames) - reel * FRAMES_A_REEL)
        swatches, cells = _unwound(self.reels[reel], count, len(self.glyphs))
        picture: Swatches = swatches[cells[place]]
        return picture


def _packed(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data)).decode()


def wound(frames: list[Swatches]) -> Reel:
    distinct, cells = np.unique(np.stack(frames).view("<u8"), return_inverse=True)
    planes = cells.astype("<u4").reshape(-1, 1).view(np.uint8).T[:3]
    return Reel(_packed(distinct.astype("<u8").tobytes()), _packed(planes.tobytes()))


@lru_cache(maxsize=2)
def _unwound(reel: Reel, frames: int, glyphs: int) -> tuple[Swatches, NDArray[np.int32]]:
    size = frames * HEIGHT * WIDTH
    swatches = np.frombuffer(inflate(reel.swatches, 8 * size), np.uint8).reshape(-1, 8)
    planes = np.frombuffer(inflate(reel.cells, 3 * size), np.uint8).reshape(3, frames, HEIGHT, WIDTH)
    low, middle, high = planes.astype(np.int32)
    cells = low | middle << 8 | high << 16
    if cells.max() >= len(swatches) or swatches.view("<u2")[:, 0].max() >= glyphs:
        raise ValueError("a cell has no swatch")
    return swatches, cells
