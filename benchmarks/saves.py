"""The size of a campaign's save on its last date, and the processor time to write and load it.

python -m benchmarks.saves [SAVE]
"""

import statistics
import sys
import time
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from atz_rogue.bots import BOTS
from atz_rogue.bots.bot import play
from atz_rogue.bots.simulation import Result, play_date
from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import new_campaign
from atz_rogue.campaign.state import Stage
from atz_rogue.campaign.tables import Difficulty
from atz_rogue.engine.seat import Seat
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.document import Save, read_save
from atz_rogue.storage.slot import Slot


def on_its_last_date():
    seeds = count()
    while True:
        campaign = new_campaign(f"saves/{next(seeds)}", RULESETS[0], difficulty=Difficulty.EASY)
        while campaign.stage is Stage.CAMP and campaign.date.slot < campaign.dates[-1]:
            play_date(campaign, BOTS["careful"], Result(campaign.seed))
        if campaign.stage is Stage.CAMP:
            flow.begin(campaign, flow.offers(campaign)[0])
            return Save(campaign)


def milliseconds(work, *given):
    began = time.thread_time()
    work(*given)
    return 1000 * (time.thread_time() - began)


def main():
    save = read_save(Path(sys.argv[1])) if sys.argv[1:] else on_its_last_date()
    game, writes, loads, largest = flow.resume(save.campaign), [], [], 0
    with TemporaryDirectory() as folder:
        slot = Slot(Path(folder), "late")
        for _ in play(Seat(game), BOTS["careful"]("saves")):
            if game.decision:
                writes.append(milliseconds(slot.write, save))
                loads.append(milliseconds(slot.read))
                largest = max(largest, slot.path.stat().st_size)
        slot.release()
    print(f"year {save.campaign.date.year}, {len(writes)} decisions, at most {largest // 1000} KB")
    for name, times in (("write", writes[1:]), ("load", loads)):
        print(f"{name}: {statistics.median(times):.1f} ms, at most {max(times):.1f}")
    print(f"the first write of an encounter: {writes[0]:.1f} ms")


if __name__ == "__main__":
    main()
