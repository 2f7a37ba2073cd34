"""The lines under the map, and the full log."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve

from atz_rogue.engine.journal import Entry
from atz_rogue.ui import palette
from atz_rogue.ui.encounter.narration import TONES
from atz_rogue.ui.encounter.words import Words
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.text import Line, Run, wrap

_COLOURS = dict(
    zip(TONES, (palette.DIM, palette.TEXT, palette.GOOD, palette.WARN, palette.DANGER), strict=True)
)
_OLD: Colour = (104, 106, 110)
_LOOKING_BACK = 40  # entries searched for older lines to fill the strip


def _runs(entry: Entry, with_dice: bool, colour: Colour | None = None) -> list[Run]:
    dice = [(f" [{entry.dice}]", colour or palette.DIM)] if with_dice and entry.dice else []
    return [(entry.text, colour or _COLOURS[entry.tone]), *dice]


def _folded(run: Sequence[Entry]) -> Entry:
    return run[0] if len(run) == 1 else evolve(run[-1], text=f"{run[-1].text} ×{len(run)}", dice="")


def _flowed(entries: Sequence[Entry], with_dice: bool, width: int) -> list[list[Run]]:
    return wrap([run for entry in entries for run in (*_runs(entry, with_dice), (" ", palette.DIM))], width)


def strip(journal: Sequence[Entry], fresh_from: int, width: int, height: int) -> tuple[list[list[Run]], int]:
    """The rows to show, and how many fresh lines were left out. The least important go first."""
    fresh = [entry for entry in journal[fresh_from:] if entry.tone != "quiet"] or list(
        journal[fresh_from:][-1:]
    )
    fresh = [_folded(list(run)) for _, run in groupby(fresh, key=lambda entry: entry.text)]
    rows = [row for entry in fresh[-height - 1 :] for row in wrap(_runs(entry, True), width)]
    if len(rows) <= height:
        older = [
            entry
            for entry in journal[max(0, fresh_from - _LOOKING_BACK) : fresh_from]
            if entry.tone != "quiet"
        ]
        above = [row for entry in older[-height:] for row in wrap(_runs(entry, True, _OLD), width)]
        return [*above, *rows][-height:], 0
    if len(rows := _flowed(fresh, True, width)) <= height:
        return rows, 0
    ranked = sorted(range(len(fresh)), key=lambda index: TONES.index(fresh[index].tone))[-4 * height :]
    while len(rows := _flowed([fresh[i] for i in sorted(ranked)], False, width)) > height and len(ranked) > 1:
        del ranked[0]
    return rows[:height], len(fresh) - len(ranked)


def full_log(journal: Sequence[Entry], words: Words) -> Iterator[Line]:
    for turn, entries in groupby(journal, key=lambda entry: entry.turn):
        yield [(words("screen.log_turn", turn=turn), palette.ACCENT)]
        for entry in entries:
            yield [("  ", palette.DIM), *_runs(entry, True, palette.TEXT if entry.tone == "quiet" else None)]
            if entry.detail:
                yield [(f"      {entry.detail}", _OLD)]
    if not journal:
        yield words("screen.log_empty")
