"""Kill the game at random moments of play, and check what its save has kept.

python -m benchmarks.kills [--kills 500] [--seed kills]

Each sitting is the real program in a pseudo-terminal, forked from this one to spare the imports, and is sent
random keys. It also tells this process each state that it draws and each answer that it is given. After the
SIGKILL the save must load, be one of those states, and lack only the last key or steps that rolled no dice.
The lost answers are then given again, and must come out as they did. The next sitting goes on from there.
"""

import argparse
import fcntl
import json
import os
import random
import select
import signal
import sys
import termios
import time
import traceback
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve

from atz_rogue.campaign import flow
from atz_rogue.campaign.state import Stage
from atz_rogue.challenges import CHALLENGES
from atz_rogue.cli import play_command  # noqa: F401 - so that each sitting has it ready
from atz_rogue.cli.main import main as game
from atz_rogue.engine.decisions import Order
from atz_rogue.engine.seat import Seat
from atz_rogue.rulesets import RULESETS
from atz_rogue.runs.records import read_suspension
from atz_rogue.runs.replay import Replay
from atz_rogue.runs.subject import subject_of
from atz_rogue.storage.codec import converter
from atz_rogue.storage.document import SAVE, read_save
from atz_rogue.storage.slot import Slot
from atz_rogue.storage.snapshot import checksum
from atz_rogue.ui.display import Display
from atz_rogue.ui.running.race import Race
from atz_rogue.ui.sitting import Sitting
from tests.samples.write import SAMPLES

MAP_KEYS = [*"hjklyubn", *"hjkl" * 2, *"ooooofff...xaE", *"\r" * 5]
CAMP_KEYS = [*"jjjjksiwvzabc", *"\r" * 4, "\x1b"]
SITTINGS = {"raid": 12, "campaign": 16, "camp": 3, "challenge": 8}  # of one game, at most
LONGEST = 0.5  # seconds of play before the kill
PATIENCE = 60
A_FRAME = 500  # bytes: more than taking over the terminal


def dice_of(state):
    return [state.turn, *(stream.state for stream in state.streams.running.values())]


def tell_all(log):
    """In the forked game: write a line before each frame, save and answer, and after each key."""
    playing = []

    def tell(**entry):
        os.write(log, f"{json.dumps(entry)}\n".encode())

    def state(*_):
        for sitting in playing:
            if isinstance(sitting, Race):
                table = sitting._course.game.state
                tell(state=checksum(table), dice=dice_of(table), over=sitting._course.over)
            else:
                campaign, whole = sitting._campaign, checksum(sitting._campaign)
                dice = dice_of(campaign.encounter) if campaign.stage is Stage.ENCOUNTER else whole
                if campaign.ending:  # the save waits on the last aftermath until the run file is written
                    dice = checksum(evolve(campaign, aftermath=None))
                tell(state=whole, dice=dice, over=bool(campaign.ending))

    def begin(sitting, *_):
        playing.append(sitting)
        state()

    def before(owner, name, note):
        real = getattr(owner, name)
        setattr(owner, name, lambda *given, **named: (note(*given), real(*given, **named))[1])

    def wait(*given, real=Display.wait, **named):
        if key := real(*given, **named):
            tell(key=key)
        return key

    before(Sitting, "run", begin)
    before(Race, "run", begin)
    for owner, name in ((Display, "show"), (Slot, "write"), (Race, "_keep")):
        before(owner, name, state)
    before(Seat, "submit", lambda _, answer: tell(answer=converter().unstructure(answer)))
    Display.wait = wait


def sit(arguments, keys, log, dice):
    """Whether it was still running when the time came."""
    keyboard, device = os.openpty()
    termios.tcsetwinsize(device, (24, 80))
    if not (child := os.fork()):
        status = 1
        try:
            os.close(keyboard)
            os.login_tty(device)
            sys.stdout, sys.stderr = os.fdopen(1, "w"), os.fdopen(2, "w", 1)
            tell_all(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_TRUNC))
            status = game(arguments)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(status)
    os.close(device)
    fcntl.fcntl(keyboard, fcntl.F_SETFL, os.O_NONBLOCK)
    said, end = b"", time.monotonic() + PATIENCE
    with suppress(OSError):  # it has left by itself
        while (left := end - time.monotonic()) > 0:
            if select.select([keyboard], [], [], min(left, dice.choice((0.001, 0.005, 0.02))))[0]:
                said += os.read(keyboard, 1 << 16)
                if left > LONGEST and len(said) > A_FRAME:
                    end = time.monotonic() + dice.uniform(0, LONGEST)
            elif left <= LONGEST:
                os.write(keyboard, dice.choice(keys).encode())
    os.kill(child, signal.SIGKILL)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    os.close(keyboard)
    assert status in (0, -signal.SIGKILL), f"exit {status}: {said[-600:].decode(errors='replace')}"
    return status != 0


def reloaded(folder):
    """What the checksum is of, and the game if one is on the table."""
    for path in folder.glob("*.save"):
        campaign = read_save(path).campaign
        return campaign, flow.resume(campaign) if campaign.stage is Stage.ENCOUNTER else None
    for path in folder.glob("*.suspended"):
        tape = read_suspension(path).tape
        for _ in (replay := Replay(tape, subject_of(tape))).steps(whole=False):
            pass
        return replay.course.game.state, replay.course.game
    return None, None


def judge(folder, log):
    """What was lost, or an AssertionError if it was too much."""
    entries = [json.loads(line) for line in log.read_text().split("\n")[:-1]] if log.exists() else []
    states = [at for at, entry in enumerate(entries) if "state" in entry]
    subject, table = reloaded(folder)
    if not states or (subject is None and entries[states[-1]]["over"] and any(folder.glob("r*"))):
        return "nothing"
    if subject:
        whole = checksum(subject)
        kept = [at for at in states if entries[at]["state"] == whole]
    else:  # the seed alone gives whatever comes before the first key
        first_key = next((at for at, entry in enumerate(entries) if "key" in entry), len(entries))
        kept = [at for at in states if at < first_key]
    assert kept, "the save is no state that the game was ever in"
    lost = entries[kept[-1] :]
    keys = [at for at, entry in enumerate(lost) if "key" in entry]
    earlier = [entry for entry in lost[: keys[-1] if keys else 0] if "state" in entry]
    assert all(entry["dice"] == lost[0]["dice"] for entry in earlier), f"a roll was undone: {lost!s:.900}"
    answers = [entry["answer"] for entry in lost if "answer" in entry]
    if table and answers and "state" in lost[-1] and not lost[-1]["over"]:
        for answer in answers:
            table.run()
            table.submit(answer if isinstance(answer, str) else converter().structure(answer, Order))
        table.run()
        assert table.over or checksum(subject) == lost[-1]["state"], f"other dice came after {answers}"
    if len(answers) > 1:
        return "steps with no dice"
    return "the last key" if answers or lost[0]["state"] != entries[states[-1]]["state"] else "nothing"


def arguments_for(kind, seed, folder, dice):
    rules = ["--seed", seed, "--rules", dice.choice(RULESETS)]
    if kind == "camp":
        (folder / "kept.save").write_bytes((SAMPLES / f"save-{SAVE.version}/camp.save").read_bytes())
    first = {
        "raid": ["raid", *rules],
        "campaign": ["campaign", "kept", "--quick", *rules],
        "camp": ["campaign", "kept"],
        "challenge": ["challenge", dice.choice(CHALLENGES), "--seed", seed],
    }[kind]
    return first, ["campaign", "raid-1"] if kind == "raid" else first


def kill_one_game(kind, seed, most, tally):
    dice = random.Random(seed)
    with TemporaryDirectory() as scratch:
        (folder := Path(scratch, "saves")).mkdir()
        first, again = arguments_for(kind, seed, folder, dice)
        for _ in range(most):
            (log := Path(scratch, "log")).unlink(missing_ok=True)
            command = [*(again if any(folder.glob("*.save")) else first), "--saves", str(folder)]
            if not sit(
                [*command, "--animation", "off"], CAMP_KEYS if kind == "camp" else MAP_KEYS, log, dice
            ):
                return
            tally["kills"] += 1
            tally[kind] += 1
            tally[f"lost {judge(folder, log)}"] += 1
            if any(folder.glob("*.txt")):  # it is finished, and its command would begin another
                return
            assert len([*folder.glob("*.save")]) <= 1 and len([*folder.glob(".locks/[!.]*")]) <= 2


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", default="kills")
    args = parser.parse_args()
    tally, games = Counter(kills=0, faults=0), 0
    while (left := args.kills - tally["kills"]) > 0 and tally["faults"] < 10:
        kind, seed, games = min(SITTINGS, key=tally.__getitem__), f"{args.seed}/{games}", games + 1
        try:
            kill_one_game(kind, seed, min(left, SITTINGS[kind], max(1, args.kills // len(SITTINGS))), tally)
        except Exception:
            tally["faults"] += 1
            print(f"{kind}, seed {seed}\n{traceback.format_exc(-1)[-1500:]}", flush=True)
    print(", ".join(f"{what}: {count}" for what, count in sorted(tally.items())))
    return 1 if tally["faults"] else 0


if __name__ == "__main__":
    sys.exit(main())
