"""Give the game spoiled copies of each kind of file that it reads.

python -m benchmarks.fuzz [--cases 2000] [--first 0] [--kind save]

Most cases change one value and mend any checksum; the rest damage the bytes. Each goes to the real commands,
on a screen in memory, under a 1 GB cap. It must be refused within 2 s of processor time and left untouched,
or else be played on, with no exception, no hang and no control character in anything shown or exported.
"""

import argparse
import io
import json
import random
import re
import resource
import signal
import sys
import time
import tomllib
import traceback
from collections import Counter
from contextlib import redirect_stdout, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from atz_rogue.cli import play_command
from atz_rogue.cli.arguments import parse
from atz_rogue.cli.commands import dispatch
from atz_rogue.core.errors import UserError
from atz_rogue.storage.document import read_save, seal_of
from tests.support import specimens
from tests.support.mutations import Mutator, as_toml, spoiled
from tests.support.playing_on import play_on
from tests.support.screen import Screen

MEMORY, REFUSAL, HANG = 1 << 30, 2, 10  # bytes; processor seconds
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e\ud800-\udfff]")
LOOKING = [key for menu in "xaipmcg" for key in (menu, "down", "escape")]
MAP_KEYS = [*LOOKING, "f", "enter", ".", "enter", "escape"]
CAMP_KEYS = ["enter", *["escape"] * 2, *["down"] * 6, *(key for menu in "iwv" for key in (menu, "escape"))]
CAMP_KEYS += ["m", *["tab"] * 5, "escape", "z", "y", "enter", "enter", "escape"]


class Hang(BaseException):
    pass


def plain(*texts):
    for text in texts:
        assert not CONTROL.search(text), f"a control character got through: {text[:200]!a}"


def command(*words):
    with redirect_stdout(printed := io.StringIO()), suppress(SystemExit):  # as when verifying fails
        dispatch([*map(str, words)])
    plain(printed.getvalue())


def play(folder, keys, *words):
    screen = Screen(*keys)
    play_command.run(parse([*map(str, words), "--saves", str(folder), "--animation", "off"]), "fuzz", screen)
    plain(*screen.frames, *(path.read_text() for path in folder.rglob("*.txt")))


def open_save(path, dice):
    command("show", path)
    campaign = read_save(path).campaign
    play(path.parent, MAP_KEYS if campaign.encounter else CAMP_KEYS, "campaign", path.stem)
    plain(*play_on(campaign, dice.choice(("careful", "reckless", "random")), steps=600))


def open_run(path, _):
    command("show", path)
    command("show", path, "--json")
    play(path.parent, ["space", "right", "down", "tab", "5", "end"], "replay", path)
    command("replay", path, "--export", splits := path.with_suffix(".lss"))
    plain(*ElementTree.parse(splits).getroot().itertext())
    command("replay", path, "--export", cast := path.with_suffix(".cast"))
    assert "owned\\u0007" not in cast.read_text()
    command("replay", path, "--verify")


def open_race(path, _):
    folder = next(parent for parent in path.parents if parent.name == "saves")
    command("challenge", "--saves", folder)
    play(folder, [*specimens.RACE_KEYS, "R", "l"], *specimens.RACE)
    play(folder, ["s", "down", "down", "escape", "escape"])


def open_menus(path, _):
    folder = next(parent for parent in path.parents if parent.name == "saves")
    play(folder, ["f", "escape", "O", "down", "right", "escape", "?", "escape"])
    if path.suffix == ".toml":
        play(folder, MAP_KEYS, "raid", "--area", "rural")


OPENERS = {
    "save": open_save,
    "run": open_run,
    "scenario": lambda path, _: play(path.parent, [*"lj.o..", "enter"], "raid", "--scenario", path),
    "suspended": open_race,
    "record": open_race,
    "plaque": open_menus,
    "settings": open_menus,
    "keys": open_menus,
}
SHARES = ["save"] * 14 + ["run", "run", "scenario", *OPENERS]


@cache
def mutators(kind):
    files = specimens.of(kind).items()
    read = {name: (tomllib.loads if name.endswith(".toml") else json.loads) for name, _ in files}
    return [(name, data, Mutator(read[name](data.decode()))) for name, data in files]


@cache
def shapes(kind):
    """Each field once, however many specimens have it, so that rare ones get their share."""
    found = {}
    for specimen in mutators(kind):
        for shape in specimen[2].by_shape:
            found.setdefault(shape, []).append(specimen)
    return list(found.items())


def case(kind, dice):
    """A file's name, its bytes, and what was done to them."""
    shape, holders = dice.choice(shapes(kind))
    name, data, mutator = dice.choice(holders)
    if dice.random() < (0.03 if kind == "save" else 0.25):
        return name, *spoiled(data, dice)
    document, change = mutator.mutant(dice, shape)
    if kind == "save" and shape != ".checksum":
        document["checksum"] = seal_of(document)
    return name, (as_toml(document) if name.endswith(".toml") else json.dumps(document)).encode(), change


def trial(number, kind=None):
    """Its kind, whether it was refused or played, and its seconds; or its fault."""
    dice, kind = random.Random(number), kind or SHARES[number % len(SHARES)]
    name, data, change = case(kind, dice)
    with TemporaryDirectory() as scratch:
        (path := Path(scratch, "saves", name)).parent.mkdir(parents=True)
        path.write_bytes(data)
        began = time.process_time()
        try:
            try:
                OPENERS[kind](path, dice)
            except UserError as error:
                spent = time.process_time() - began
                assert path.read_bytes() == data, f"refused, but changed: {error}"
                assert path.name in str(error) and len(str(error)) < 1200, f"unclear: {error!s:.200}"
                return kind, "refused", spent
        except Exception, Hang:
            told = traceback.format_exc(-2).encode("ascii", "backslashreplace").decode()[-700:]
            return kind, f"--kind {kind} --first {number} --cases 1\n  {name}: {change}\n{told}", 0
    return kind, "played", 0


def hang(*_):
    raise Hang


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first case")
    parser.add_argument("--kind", choices=OPENERS)
    args = parser.parse_args()
    for kind in [args.kind] if args.kind else OPENERS:
        shapes(kind)
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, hang)
    tally, slowest = Counter(), 0
    for number in range(args.first, args.first + args.cases):
        signal.setitimer(signal.ITIMER_PROF, HANG)
        kind, outcome, seconds = trial(number, args.kind)
        signal.setitimer(signal.ITIMER_PROF, 0)
        slowest = max(slowest, seconds)
        if outcome not in ("refused", "played") or seconds > REFUSAL:
            print(f"case {number}, {seconds:.1f} s: {outcome}", flush=True)
            outcome = "faults"
        tally[kind, outcome] += 1
        if tally.total() % 100 == 0:
            print(f"{tally.total()} so far", file=sys.stderr, flush=True)
    for kind in OPENERS:
        print(f"{kind:<10}", *(f"{tally[kind, end]:>5} {end}" for end in ("refused", "played", "faults")))
    print(f"The slowest refusal took {slowest:.2f} s.")
    return 1 if any(outcome == "faults" for _, outcome in tally) else 0


if __name__ == "__main__":
    sys.exit(main())
