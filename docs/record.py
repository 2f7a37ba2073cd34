"""Rewrites the README's recording: pip install pillow, then python -m docs.record [SEED]

The keys are those of `benchmarks.pace`, pressed at the real screens and drawn in the window's font.
"""

import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image
from tcod.console import Console

from atz_rogue.campaign.founding import new_raid
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.setting import Area, Light
from atz_rogue.core.geometry import Cell
from atz_rogue.rulesets import RULESETS
from atz_rogue.ui.app import App
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.display import Display
from atz_rogue.ui.keymap import load_keymap
from atz_rogue.ui.settings.record import Settings
from atz_rogue.ui.window.font import Font
from benchmarks.pace import Player

SEED, KEYS = "demo", 16
THINKING, SHORTEST_FRAME = 1.1, 0.04  # seconds


class Camera(Player):
    def __init__(self, raid: Campaign) -> None:
        super().__init__(raid)
        self._font = Font("medium")
        self.frames: list[Image.Image] = []
        self.seconds: list[float] = []

    def present(self, console: Console, cursor: Cell | None) -> None:
        super().present(console, cursor)
        for code in np.unique(console.ch).tolist():
            self._font.learn(chr(code))
        if self.seconds and self.seconds[-1] < SHORTEST_FRAME:
            self.frames.pop()
        else:
            self.seconds.append(0)
        self.frames.append(Image.fromarray(self._font.tileset.render(console)).convert("RGB"))

    def read_key(self, timeout: float | None = None) -> str | None:
        self.seconds[-1] += THINKING if timeout is None else timeout
        if timeout is None and len(self.pressed) == KEYS:
            raise Interrupted
        return super().read_key(timeout)


def main() -> None:
    raid = new_raid(*sys.argv[1:] or [SEED], RULESETS[0], area=Area.OUTSKIRTS, light=Light.DUSK)
    camera = Camera(raid)
    with TemporaryDirectory() as folder, suppress(Interrupted):
        App(Display(camera, load_keymap(), Settings(hints=False)), Path(folder)).raid(raid)
    # One palette for all, so that the file holds only what changes from frame to frame.
    colours = Image.fromarray(np.vstack(camera.frames[::10])).quantize(255)
    first, *rest = (frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in camera.frames)
    lengths = [round(1000 * seconds) for seconds in camera.seconds]
    first.save(
        Path(__file__).with_name("play.gif"), save_all=True, append_images=rest, duration=lengths, loop=0
    )


if __name__ == "__main__":
    main()
