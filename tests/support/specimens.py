"""A sound file of each kind that the game reads, by its place in the saves folder."""

import json
from contextlib import suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from atz_rogue.bots import BOTS
from atz_rogue.bots.bot import play
from atz_rogue.bots.racing import PacedRecorder
from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import planned_raid
from atz_rogue.campaign.plans import RaidPlan
from atz_rogue.campaign.state import Stage
from atz_rogue.cli import play_command
from atz_rogue.cli.arguments import parse
from atz_rogue.cli.recording import record_campaign
from atz_rogue.content.files import DATA
from atz_rogue.content.setting import Area
from atz_rogue.engine.briefing import RAIDS, Goal
from atz_rogue.engine.decisions import Order, Refused
from atz_rogue.rulesets import RULESETS
from atz_rogue.runs.records import Best, Footprint, Ledger
from atz_rogue.runs.subject import subject_of
from atz_rogue.storage.codec import converter
from atz_rogue.storage.document import SAVE, Save, encode, read_save
from atz_rogue.storage.fame import Plaque
from atz_rogue.storage.tape import Mode, Split, Tape
from atz_rogue.world.character import Weapon
from tests.samples.write import SAMPLES
from tests.support.playing_on import play_on
from tests.support.screen import Screen

RACE, RACE_KEYS = ("challenge", "dash", "--seed", "fuzz"), [*"ll.o."]


def _missions():
    """Every goal, some way in, with a fire burning; and whatever stage follows it."""
    for number, goal in enumerate(goal for goal in Goal if goal not in RAIDS[1:]):
        rules, plan = RULESETS[number % len(RULESETS)], RaidPlan(Area.RURAL, goal=goal)
        campaign, tape = planned_raid(goal, rules, plan), Tape(Mode.RAID, goal, True, rules, plan=plan)
        seat = PacedRecorder(tape).seat(game := flow.begin(campaign, campaign.one_off))
        steps = play(seat, BOTS["reckless"](goal))
        list(islice(steps, 150))
        game.run()
        if game.decision and number % 3 == 0:
            (x, y), who = game.world.bodies[game.decision.actor].cell, game.world.people[game.decision.actor]
            who.receive(Weapon.fresh("molotov"))
            with suppress(Refused):
                game.submit(Order("throw", cell=(x + 3, y), items=(len(who.weapons) - 1,)))
        yield goal, encode(Save(campaign, tape=tape))
        list(steps)
        flow.leave_table(campaign)
        if campaign.stage is Stage.PURSUIT or not number:
            yield f"after-{goal}", encode(Save(campaign))


def _saves():
    folder = SAMPLES / f"save-{SAVE.version}"
    yield from ((path.stem, path.read_bytes()) for path in sorted(folder.iterdir()))
    yield from _missions()
    campaign = read_save(folder / "camp.save").campaign
    for _ in range(6):
        play_on(campaign)
    yield "later", encode(Save(campaign))
    if campaign.stage is Stage.CAMP:
        play_on(campaign, steps=100)
        yield "away", encode(Save(campaign))


def _left_by(write, pattern):
    with TemporaryDirectory() as folder:
        write(Path(folder))
        return {str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob(pattern)}


def _race(folder):
    play_command.run(parse([*RACE, "--saves", str(folder)]), "fuzz", Screen(*RACE_KEYS))
    tape = Tape(Mode.CHALLENGE, "fuzz", True, "dash")
    best = Best(
        9000, 9, [Split("Half", 4, 4000)], [Footprint(0, 1, 1, (5, 5)), Footprint(9, 2, 1, (6, 5))], "a"
    )
    Ledger(folder, tape, subject_of(tape)).note(1, best)


def _raid(folder):
    plan = RaidPlan(Area.RURAL, 3)
    record_campaign(planned_raid("fuzz", RULESETS[0], plan), plan, "reckless", folder)


def of(kind):
    match kind:
        case "save":
            return {f"{name}.save": data for name, data in _saves()}
        case "run":
            return {path.name: path.read_bytes() for path in SAMPLES.glob("run-*/*")} | _left_by(
                _raid, "*.run"
            )
        case "scenario":
            paths = sorted((*DATA.glob("scenarios/*.toml"), *DATA.glob("challenges/*.toml")))
            return {f"own-{path.name}": path.read_bytes() for path in paths}
        case "suspended" | "record":
            return _left_by(_race, "*.suspended" if kind == "suspended" else "*.json")
        case "plaque":
            plaque = Plaque("Ours", "s", RULESETS[0], "years", "normal", 9, 20, 99, "living", True, "Ann", 9)
            return {"hall-of-fame/a.json": json.dumps(converter().unstructure(plaque)).encode()}
        case "settings":
            answers = b'\n[answers.all]\nfire = "at_will"\n'
            return {"settings.toml": (DATA / "settings.toml").read_bytes() + answers}
    return {
        "keys.toml": b'format = 1\n[map]\nfire = "ctrl+f"\nlook = ["x", "f2"]\n[move]\nn = { keys = ["k"] }\n'
    }
