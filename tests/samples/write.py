"""Writes the files that every later release must open: python -m tests.samples.write

Each goes in a folder named for its format. Once a release has such a folder, never write it again.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from atz_rogue.bots import BOTS
from atz_rogue.bots.bot import play
from atz_rogue.bots.simulation import Result, play_date
from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import new_campaign, new_raid
from atz_rogue.campaign.state import Stage
from atz_rogue.campaign.tables import Difficulty
from atz_rogue.cli.recording import play_scenario
from atz_rogue.content.setting import Area
from atz_rogue.engine.decisions import OptionDecision
from atz_rogue.engine.journal import Entry
from atz_rogue.engine.seat import Seat
from atz_rogue.rulesets import RULESETS
from atz_rogue.runs.file import RUN
from atz_rogue.storage.document import SAVE, Save, encode
from atz_rogue.storage.tape import Mode, Tape

SAMPLES = Path(__file__).parent
_SEEDS = 6
_QUESTION = 100  # counts for more than any depth of agenda


def in_camp(dates=4):
    campaign = new_campaign("sample", RULESETS[0], difficulty=Difficulty.EASY)
    for _ in range(dates):
        play_date(campaign, BOTS["careful"], Result(campaign.seed))
    assert campaign.stage is Stage.CAMP, "the bot lost: choose another seed"
    return encode(Save(campaign))


def in_mid_interrupt(rules):
    """In the enemy's turn: at a question if these rules put any, and with many steps waiting."""
    best = 0, b""
    for seed in range(_SEEDS):
        campaign = new_raid(f"sample {seed}", rules, Area.RURAL, 2)
        game = flow.begin(campaign, campaign.one_off)
        for _ in play(Seat(game), BOTS["reckless"](campaign.seed)):
            depth = len(game.state.agenda) + _QUESTION * isinstance(game.decision, OptionDecision)
            if depth > best[0] and game.world.known.in_sight and not game.state.active:
                best = depth, encode(Save(campaign, [Entry(1, "Zoë and 生存者 set out.", "plain")]))
        if best[0] > _QUESTION + 2:
            break
    return best[1]


def a_run():
    with TemporaryDirectory() as folder:
        play_scenario(Tape(Mode.CHALLENGE, "sample", True, "dash"), "careful", Path(folder), "sample")
        return next(Path(folder).iterdir()).read_bytes()


def main():
    saves = {"camp": in_camp()} | {f"interrupt-{rules}": in_mid_interrupt(rules) for rules in RULESETS}
    files = {f"save-{SAVE.version}/{name}.save": data for name, data in saves.items()}
    for name, data in (files | {f"run-{RUN.version}/dash.run": a_run()}).items():
        (SAMPLES / name).parent.mkdir(exist_ok=True)
        (SAMPLES / name).write_bytes(data)
        print(f"{name}: {len(data) // 1000} KB")


if __name__ == "__main__":
    main()
