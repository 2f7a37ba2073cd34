"""Times the real program from outside, through a pseudo-terminal: python -m benchmarks.terminal

Needs the .venv that `python3 run.py test` makes. Prints one JSON line for each rule set and size.
"""

import argparse
import json
import os
import re
import select
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice, product
from pathlib import Path

import pyte

from atz_rogue.content.setting import Area
from atz_rogue.rulesets import RULESETS

LAUNCHER = Path(__file__).parents[1] / "run.py"
PYTHON = Path(sys.base_prefix, "bin", "python3")  # as a player would start it: from outside .venv
ENVIRONMENT = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
FRAME_END = re.compile(rb"\x1b\[\?25[hl]\Z")
# Seconds between keys. A processor that has idled as long as a key's repeat can run at half speed.
PACES = {"held_key": 0.03, "back_to_back": 0.002}
STEPS = 40


class Game:
    def __init__(self, keyboard: int, process: subprocess.Popen[bytes], size: tuple[int, int]) -> None:
        self._keyboard = keyboard
        self._process = process
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)

    def frame(self, since: float, wanted: bytes = b"") -> tuple[float, int]:
        """Milliseconds until a frame ends, and its bytes. The screen is emulated off the clock."""
        data = b""
        while not (FRAME_END.search(data[-8:]) and wanted in data):
            if not select.select([self._keyboard], [], [], 30)[0]:
                raise TimeoutError(data[-2000:].decode(errors="replace"))
            data += os.read(self._keyboard, 1 << 16)
        elapsed = time.perf_counter() - since
        self._stream.feed(data)
        return elapsed * 1000, len(data)

    def press(self, key: str) -> tuple[float, int]:
        since = time.perf_counter()
        os.write(self._keyboard, key.encode())
        return self.frame(since)

    @property
    def text(self) -> str:
        return "\n".join(self._screen.display)

    @property
    def cursor_on_the_left(self) -> bool:
        return self._screen.cursor.x < self._screen.columns // 3

    @property
    def processor_ms(self) -> float:
        return int(Path(f"/proc/{self._process.pid}/schedstat").read_text().split()[0]) / 1e6

    @property
    def peak_mb(self) -> float:
        found = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{self._process.pid}/status").read_text())
        return int(found[1]) / 1024 if found else 0


@contextmanager
def launched(
    arguments: list[str], size: tuple[int, int], ready: bytes = b"Turn"
) -> Iterator[tuple[Game, float]]:
    keyboard, device = os.openpty()
    termios.tcsetwinsize(device, size[::-1])
    since = time.perf_counter()
    command = [PYTHON, str(LAUNCHER), *arguments, "--animation", "off"]
    with subprocess.Popen(command, env=ENVIRONMENT, preexec_fn=lambda: os.login_tty(device)) as process:
        try:
            game = Game(keyboard, process, size)
            yield game, game.frame(since, ready)[0]
        finally:
            process.terminate()
            os.close(keyboard)  # or it could wait for ever to write a frame that nobody reads
            os.close(device)


def walk(game: Game, pause: float) -> Iterator[tuple[float, int]]:
    """Steps into town and round in a small square. A key that is not a step on the map is not counted."""
    inward = "l" if game.cursor_on_the_left else "h"
    for key in [*inward * 16, *islice(cycle("hjlk"), STEPS - 16)]:
        time.sleep(pause)
        if "Turn" not in game.text:
            return
        timing = game.press(key)
        if "Esc back" in game.text:
            game.press(".")
        elif not re.search("in the way|No movement|is spent|its reach", game.text):
            yield timing
        elif "in the way" not in game.text:
            game.press(".")


def measure(rules: str, size: tuple[int, int], seeds: int) -> dict[str, object]:
    launches, resumes, peaks = [], [], []
    steps: dict[str, list[tuple[float, int]]] = {pace: [] for pace in PACES}
    for area, pace, _ in product(Area, PACES, range(seeds)):
        with tempfile.TemporaryDirectory() as saves:
            raid = ["raid", "--rules", rules, "--area", area, "--seed", os.urandom(4).hex()]
            with launched([*raid, "--saves", saves], size) as (game, launch):
                time.sleep(0.5)
                steps[pace] += walk(game, PACES[pace])
                launches.append(launch)
                peaks.append(game.peak_mb)
                unfinished = "Turn" in game.text and "Enter continue" not in game.text
            if unfinished:
                with launched(["campaign", "raid-1", "--saves", saves], size) as (_, resume):
                    resumes.append(resume)
    held = sorted(ms for ms, _ in steps["held_key"])
    return {
        "rules": rules,
        "size": "{}x{}".format(*size),
        "launch_ms": round(statistics.median(launches)),
        "resume_ms": round(statistics.median(resumes)),
        "steps": len(held),
        **{f"{pace}_ms": round(statistics.median(ms for ms, _ in steps[pace]), 2) for pace in PACES},
        "held_key_p99_ms": round(held[int(0.99 * len(held))], 1),
        "step_bytes": statistics.median(written for _, written in steps["held_key"]),
        "peak_mb": round(max(peaks)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3, help="fresh random seeds for each area and pace")
    seeds = parser.parse_args().seeds
    for rules, size in product(RULESETS, ((80, 24), (200, 60))):
        print(json.dumps(measure(rules, size, seeds)), flush=True)


if __name__ == "__main__":
    main()
