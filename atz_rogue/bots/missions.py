"""What the careful bot does about missions that are not a matter of searching."""

from collections.abc import Iterator

from atz_rogue.bots.footwork import advance, stand_off
from atz_rogue.bots.situation import Situation
from atz_rogue.engine.decisions import END, Order
from atz_rogue.engine.mission import Aim


def follow_guidance(now: Situation) -> Iterator[Order]:
    """Gives nothing unless there is a place to hold or reach, or someone to run down."""
    aim, cell, _ = now.view.guidance
    if cell is None:
        return
    if aim is Aim.HOLD:
        if now.view.place_at(now.me.cell) != now.view.place_at(cell):
            yield Order("go", cell=cell)
        yield Order("cover")
        yield END
    elif aim in (Aim.HUNT, Aim.REACH):
        yield from advance(now, Order("go", cell=cell))
        yield from stand_off(now)
