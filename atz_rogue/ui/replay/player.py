"""Watching a run: pause, speed, step and seek."""

from bisect import bisect_left

from atz_rogue.runs.file import Run
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.display import Display
from atz_rogue.ui.replay.projector import Projector
from atz_rogue.ui.running.words import clock_text, say
from atz_rogue.ui.widgets import show_help

LONGEST_PAUSE = 2  # seconds
_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)


class _Player:
    def __init__(self, display: Display, run: Run, source: str) -> None:
        self._display, self._run, self._projector = display, run, Projector(run, source)
        self._times, turns = zip(*run.film.frames, strict=True)
        self._last = len(turns) - 1
        self._frame, self._speed, self._paused = 0, _SPEEDS.index(1), False
        self._turns = [at for at in range(1, len(turns)) if turns[at] != turns[at - 1]]
        self._splits = [
            max(bisect_left(self._times, s.milliseconds), bisect_left(turns, s.turn)) for s in run.splits
        ]

    def _draw(self, canvas: Canvas) -> None:
        ended = self._frame == self._last
        state = say("replay.ended") if ended else say("replay.paused") if self._paused else ""
        hints = self._display.keymap.hints("replay", "pause", "faster/slower", "help")
        self._projector.draw(canvas, self._frame, f"×{_SPEEDS[self._speed]:g} {state}", hints)
        canvas.cursor = 0, canvas.height - 1

    def _seek(self, command: str) -> int | None:
        at, last = self._frame, self._last
        return {
            "forward": at + 1,
            "backward": at - 1,
            "next_turn": min((mark for mark in self._turns if mark > at), default=last),
            "last_turn": max((mark for mark in self._turns if mark < at), default=0),
            "next_split": min((mark for mark in self._splits if mark > at), default=last),
            "last_split": max((mark for mark in self._splits if mark < at), default=0),
            "first": 0,
            "last": last,
        }.get(command)

    def _obey(self, command: str) -> None:
        run = self._run
        if (frame := self._seek(command)) is not None:
            self._frame, self._paused = max(0, min(self._last, frame)), True
        elif command == "pause" and self._frame == self._last:
            self._frame, self._paused = 0, False
        elif command == "pause":
            self._paused = not self._paused
        elif command in ("faster", "slower"):
            self._speed = max(0, min(len(_SPEEDS) - 1, self._speed + (1 if command == "faster" else -1)))
        elif command == "help":
            facts = {"title": run.title, "seed": run.seed, "player": run.player, "turns": run.result.turns}
            about = say(
                "replay.about", outcome=run.result.in_words, time=clock_text(run.milliseconds), **facts
            )
            show_help(self._display, ["replay"], about, backdrop=self._draw)

    def run(self) -> None:
        while True:
            wait = None
            if not self._paused and self._frame < self._last:
                gap = (self._times[self._frame + 1] - self._times[self._frame]) / 1000
                wait = min(gap, LONGEST_PAUSE) / _SPEEDS[self._speed]
            key = self._display.key(self._draw, wait)
            command = self._display.keymap.command(key, "replay")
            if key is None:
                self._frame += 1
            elif command == "back":
                return
            elif command == "jump":
                keys = self._display.keymap.keys("replay", command)
                self._frame = self._last * keys.index(key) // len(keys)
            elif command:
                self._obey(command)


def watch(display: Display, run: Run, source: str = "run") -> None:
    _Player(display, run, source).run()
