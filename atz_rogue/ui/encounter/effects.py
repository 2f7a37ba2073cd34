"""The frames of each brief effect. None shows anything on a cell that is out of sight."""

import math
from collections.abc import Iterable, Iterator, Sequence

from atz_rogue.core.geometry import Cell, around, bearing, distance, line, shifted
from atz_rogue.engine.events import Blast, Shot
from atz_rogue.engine.state import Noise
from atz_rogue.engine.view import View
from atz_rogue.ui import palette
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.encounter.board import Overlay
from atz_rogue.ui.encounter.marks import Mark
from atz_rogue.ui.palette import Colour

Frames = Iterator[tuple[int, Overlay]]
"""Each with the beats for which it is shown."""

_MUZZLE: Colour = (120, 92, 36)
_FIREBALL: Colour = (150, 70, 10)
_SOUND: Colour = (18, 24, 34)
_SOUND_INK: Colour = (150, 184, 214)
_TRACER_TAIL: Colour = (214, 128, 48)
_SPRAY: Colour = (236, 48, 40)
_BLAST: tuple[Mark, ...] = (
    ("*", (120, 48, 0), (255, 244, 200)),
    ("*", (72, 16, 0), (255, 160, 40)),
    ("▒", (236, 104, 32), (128, 32, 8)),
    ("░", (132, 124, 120), None),
)
_FLIGHT_FRAMES = 3
_FLASH_RADIUS, _BLAST_LIGHT = 4, 5
_RINGS = (3, 6, 9, 12, 15, 18)  # radii; a louder noise is shown going farther
_FEWEST_RINGS = 3


def _seen(view: View, cells: Iterable[Cell]) -> list[Cell]:
    width, height = view.visible.shape
    return [(x, y) for x, y in cells if 0 <= x < width and 0 <= y < height and view.visible.item(x, y)]


def _clear(view: View, cells: Iterable[Cell]) -> list[Cell]:
    """In sight, and with no figure to be hidden."""
    taken = {member.cell for member in view.party}.union(enemy.cell for enemy in view.enemies)
    return [cell for cell in _seen(view, cells) if cell not in taken]


def _glow(centre: Cell, radius: int, light: Colour, strength: float = 1) -> dict[Cell, Colour]:
    shares = [strength * (1 - inches / (radius + 1)) ** 1.5 for inches in range(radius + 1)]
    steps = [(int(light[0] * share), int(light[1] * share), int(light[2] * share)) for share in shares]
    return {cell: steps[distance(centre, cell)] for cell in around(centre, radius)}


def _stretch(path: Sequence[Cell], frame: int) -> Sequence[Cell]:
    return path[len(path) * frame // _FLIGHT_FRAMES : -(-len(path) * (frame + 1) // _FLIGHT_FRAMES)]


def gunfire(view: View, shot: Shot, loud: bool) -> Frames:
    """A flash at the muzzle, then a streak down each line. A bow has no flash."""
    flashes = loud and bool(_seen(view, [shot.origin]))
    paths = [(line(shot.origin, cell), "│╱─╲"[bearing(shot.origin, cell) % 4]) for cell in shot.cells]
    if flashes:
        muzzles = _clear(view, (cell for path, _ in paths for cell in path[:1]))
        flash: dict[Cell, Mark] = dict.fromkeys(muzzles, ("*", palette.BRIGHT, None))
        yield 2, Overlay(marks=flash, glow=_glow(shot.origin, _FLASH_RADIUS, _MUZZLE))
    for frame in range(_FLIGHT_FRAMES):
        streaks: dict[Cell, Mark] = {}
        for path, glyph in paths:
            cells = _clear(view, _stretch(path, frame))
            streaks |= dict.fromkeys(cells, (glyph, _TRACER_TAIL if loud else palette.TEXT, None))
            streaks |= dict.fromkeys(cells[-2:], (glyph, marks.FLASH if loud else palette.BRIGHT, None))
        fading = _glow(shot.origin, _FLASH_RADIUS, _MUZZLE, 0.45) if flashes and not frame else {}
        if streaks or fading:
            yield 2, Overlay(marks=streaks, glow=fading)


def flight(view: View, origin: Cell, landing: Cell) -> Frames:
    path = line(origin, landing)
    for frame in range(_FLIGHT_FRAMES):
        if cells := _clear(view, _stretch(path, frame)[:1]):
            yield 3, Overlay(marks={cells[0]: ("•", palette.BRIGHT, None)})


def explosion(view: View, blast: Blast) -> Frames:
    """It spreads from where it hit over exactly the cells that it caught, and cools to smoke."""
    cells = _seen(view, blast.cells)
    for age in range(len(_BLAST) + 1 if cells else 0):
        ages = {cell: age - (cell != blast.cell) for cell in cells}
        burning = {cell: _BLAST[own] for cell, own in ages.items() if 0 <= own < len(_BLAST)}
        radius = _BLAST_LIGHT + max(distance(blast.cell, cell) for cell in cells)
        light = _glow(blast.cell, radius, _FIREBALL, 1 - abs(age - 1) / len(_BLAST))
        yield 3, Overlay(marks=burning, glow=light if blast.cell in cells else {})


def wounds(view: View, struck: Iterable[Cell], bleeding: Iterable[tuple[Cell, int]]) -> Frames:
    """`bleeding`: each wound, with the way that its blood flies."""
    hits: dict[Cell, Mark] = dict.fromkeys(_seen(view, struck), ("*", palette.BRIGHT, marks.TARGET))
    fans = [shifted(cell, way + turn) for cell, way in bleeding if cell in hits for turn in (-1, 0, 1)]
    if hits:
        yield 3, Overlay(marks=hits)
    if spray := _clear(view, fans):
        yield 3, Overlay(marks=dict.fromkeys(spray, ("∴", _SPRAY, None)))


def ripples(view: View, noises: Sequence[Noise]) -> Frames:
    """Rings that go no farther than the rules carry the sound."""
    for number, radius in enumerate(_RINGS):
        heard = {n.cell for n in noises if radius <= n.reach and number < _FEWEST_RINGS + n.dice // 2}
        turns = [step / radius for step in range(round(math.tau * radius) + 1)]
        ring = [
            (x + round(radius * math.cos(turn)), y + round(radius * math.sin(turn)))
            for x, y in heard
            for turn in turns
        ]
        if cells := _clear(view, ring):
            dots: dict[Cell, Mark] = dict.fromkeys(cells, ("◦", _SOUND_INK, None))
            yield 2, Overlay(marks=dots, glow=dict.fromkeys(cells, _SOUND))
