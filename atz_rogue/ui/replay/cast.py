"""A run as an asciicast v2 recording, with a marker at each split."""

import json
from heapq import merge

from atz_rogue.core.errors import UserError
from atz_rogue.core.names import printable
from atz_rogue.runs.file import Run
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.replay.player import LONGEST_PAUSE
from atz_rogue.ui.replay.projector import Projector
from atz_rogue.ui.terminal.ansi import RESET, SHOW_CURSOR, Painter
from atz_rogue.ui.terminal.glyphs import Glyphs

_HOLD = 1000  # milliseconds for which the last frame stays
_MOST_LETTERS = 50_000_000  # a small file can hold a film that repaints every cell 100,000 times


def asciicast(run: Run, source: str = "run") -> bytes:
    film = run.film
    canvas, projector, painter = (
        Canvas(film.width, film.height),
        Projector(run, source),
        Painter("truecolor", Glyphs()),
    )
    output, size = [], 0
    for number, (milliseconds, _) in enumerate(film.frames):
        projector.draw(canvas, number)
        output.append((milliseconds, "o", painter.frame(canvas.console, None)))
        if (size := size + len(output[-1][2])) > _MOST_LETTERS:
            raise UserError(f"{source}: its film is too large to export")
    end = max(film.frames[-1][0], run.milliseconds) + _HOLD
    output.append((end, "o", f"{RESET}\x1b[{film.height};1H{SHOW_CURSOR}\r\n"))
    markers = sorted((split.milliseconds, "m", printable(split.name)) for split in run.splits)
    header = {
        "version": 2,
        "width": film.width,
        "height": film.height,
        "timestamp": max(0, run.finished_at - run.milliseconds // 1000),
        "duration": end / 1000,
        "idle_time_limit": float(LONGEST_PAUSE),
        "title": printable(f"ATZ Rogue: {run.title}, seed {run.seed}"),
        "env": {"TERM": "xterm-256color"},
    }
    events = (
        [time / 1000, code, data] for time, code, data in merge(output, markers, key=lambda event: event[0])
    )
    return "".join(f"{json.dumps(line)}\n" for line in (header, *events)).encode()
