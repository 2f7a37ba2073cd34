"""Random keys and resizes through the real program, in a pseudo-terminal: python -m benchmarks.monkey

Prints one JSON line. It exits 1 at a traceback, a hang or any exit code but 0, and keeps that saves folder.
"""

import argparse
import fcntl
import json
import random
import shutil
import string
import sys
import tempfile
import termios
import time
from collections import Counter

from atz_rogue.campaign.plans import ENCOUNTERS
from atz_rogue.challenges import CHALLENGES
from atz_rogue.rulesets import RULESETS
from tests.support.terminal import XTERM_KEYS, Terminal, game

ANY_KEY = [key for key in (*XTERM_KEYS, *string.printable.strip()) if key not in ("ctrl+c", "ctrl+z")]
ODD_INPUT = ["é", "李", "\x1b[99;7q", "\x1bOx", "\x1b[200~a\r\n李\x1b[201~"]
# Evenly chosen keys would seldom get out of the first turn or the first menu.
PLAYING = [*"oooofff...gacE", *"hjklyubnHJKL", *["enter"] * 9, *["escape"] * 2, "down", "down", "tab", "y"]
SIZES = [(80, 24), (80, 24), (81, 25), (100, 30), (160, 50), (80, 90), (300, 100)]
TOO_SMALL = [(1, 1), (79, 23), (200, 3)]
TERMINALS = [{}, {}, {"NO_COLOR": 1}, {"COLORTERM": None}, {"TERM": "linux", "LC_ALL": "C"}]
SITTING = 500  # inputs, at most
SILENCE = 0.06  # seconds, after which a key that has been read is taken to have drawn nothing


class Monkey(Terminal):
    """Each key is read before the next is sent, so that few are dropped as typed ahead."""

    def _emulate(self, data):
        """Nobody looks at the screen."""

    @property
    def leaving(self):
        """It has given the terminal back, and its signals are no longer deferred."""
        return b"\x1b[?2004l" in self.output or self.process.poll() is not None

    def _unread(self):
        return any(fcntl.ioctl(self._device, termios.FIONREAD, bytes(4)))

    def do(self, entry):
        self.output, since = self.output[-4000:], time.monotonic()
        seen = len(self.output)
        self.resize(*entry, wait=False) if isinstance(entry, tuple) else self.send(entry)

        def answered():
            return len(self.output) > seen or time.monotonic() > since + SILENCE

        self._pump(lambda: self.leaving or (not self._unread() and answered()), "a read")


def command(dice):
    rules, seed = ["--rules", dice.choice(RULESETS)], ["--seed", str(dice.getrandbits(32))]
    setting = ["--light", dice.choice(["day", "dusk", "night"]), "--area", dice.choice(["urban", "rural"])]
    return dice.choice(
        [
            [],
            ["tutorial"],
            ["campaign", f"monkey {dice.randrange(2)}", *rules],
            ["campaign", f"monkey {dice.randrange(2)}", "--quick"],
            ["raid", *rules, *seed, *setting],
            ["raid", *rules, *seed, "--encounter", dice.choice(list(ENCOUNTERS))],
            ["challenge", dice.choice(list(CHALLENGES)), *seed],
        ]
    ) + dice.choice([[]] * 8 + [["--screen-reader"], ["--palette", "colour_blind"], ["--ascii"]])


def inputs(dice):
    while True:
        luck = dice.random()
        if luck < 0.005:
            yield dice.choice(TOO_SMALL)
        yield dice.choice(
            SIZES if luck < 0.02 else ODD_INPUT if luck < 0.03 else ANY_KEY if luck < 0.4 else PLAYING
        )


def sit(dice, arguments, tally, most):
    """What went wrong, if anything."""
    with Monkey(game(*arguments), env={"PYTHONFAULTHANDLER": 1} | dice.choice(TERMINALS)) as monkey:
        try:
            monkey._pump(lambda: b"\x1b[?2004h" in monkey.output, "the first screen")
            for _, entry in zip(range(most), inputs(dice), strict=False):
                if monkey.leaving:
                    break
                monkey.do(entry)
                tally["resizes" if isinstance(entry, tuple) else "keys"] += 1
            if not monkey.leaving:
                monkey.close()
            if monkey.wait_for_exit() == 0 and b"Traceback" not in monkey.output:
                return None
        except AssertionError as error:
            monkey.output += str(error).strip().encode()
        last = monkey.output.rpartition(b"\x1b[?1049l")[2][-3000:].decode(errors="replace")
        return f"{last}\nexit code {monkey.process.poll()}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=50_000)
    parser.add_argument("--seed", default="monkey")
    args = parser.parse_args()
    dice, tally, began = random.Random(args.seed), Counter(), time.monotonic()
    while (left := args.inputs - tally["keys"] - tally["resizes"]) > 0:
        saves = tempfile.mkdtemp(prefix="atz-monkey-")
        for _ in range(6):  # later sittings meet the saves, settings and keys that earlier ones left
            arguments = [*command(dice), "--saves", saves]
            if left > 0 and (trouble := sit(dice, arguments, tally, min(left, SITTING))) is not None:
                sys.exit(f"after {dict(tally)}, in atz-rogue {' '.join(arguments)}:\n{trouble}")
            tally["sittings"] += left > 0
            left = args.inputs - tally["keys"] - tally["resizes"]
        shutil.rmtree(saves)
    print(json.dumps({"seed": args.seed, **tally, "faults": 0, "seconds": round(time.monotonic() - began)}))


if __name__ == "__main__":
    main()
