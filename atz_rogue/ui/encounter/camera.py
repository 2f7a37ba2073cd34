"""Which part of the map is on screen. It moves in jumps, since a scroll redraws every cell."""

from collections.abc import Sequence

from atz_rogue.core.geometry import Cell, Rect

_OFF_MAP = 2  # cells shown beyond the map's edge


def _clamped(start: int, span: int, extent: int) -> int:
    if span >= extent + 2 * _OFF_MAP:
        return (extent - span) // 2
    return max(-_OFF_MAP, min(start, extent - span + _OFF_MAP))


def _axis(start: int | None, span: int, extent: int, focus: int, others: Sequence[int]) -> int:
    """Keep the focus well inside, and as many of `others` as fit, the first ones first."""
    low = high = focus
    room = span - 6
    for other in others:
        if max(high, other) - min(low, other) <= room:
            low, high = min(low, other), max(high, other)
    margin = min(span // 4, (span - (high - low)) // 2 - 1)
    if start is not None:
        wanted = max(min(start, focus - margin, low - 1), focus + margin + 1 - span, high + 2 - span)
        if _clamped(wanted, span, extent) == start:
            return start
    return _clamped((low + high + 1 - span) // 2, span, extent)


class Camera:
    def __init__(self) -> None:
        self._window: Rect | None = None

    def frame(self, size: Cell, extent: Cell, focus: Cell, others: Sequence[Cell] = ()) -> Rect:
        """The cells to show in a view of this size."""
        old = self._window
        x = _axis(old.x if old else None, size[0], extent[0], focus[0], [cell[0] for cell in others])
        y = _axis(old.y if old else None, size[1], extent[1], focus[1], [cell[1] for cell in others])
        self._window = Rect(x, y, *size)
        return self._window
