"""What a seed promises in each challenge. `python -m tests.runs.catalogue` prints it; `--write` keeps it.

It needs none of the test tools, so it can be run under any Python.
"""

import sys
from pathlib import Path

from atz_rogue.challenges import CHALLENGES
from atz_rogue.challenges.catalogue import challenge
from atz_rogue.content.terrain import terrain
from atz_rogue.procedures.occupants import occupants
from atz_rogue.procedures.searching import roll_loot
from atz_rogue.runs.course import ScenarioCourse
from atz_rogue.storage.snapshot import digest

KEPT = Path(__file__).with_name("catalogue.txt")
SEEDS = ("1", "daily-2030-01-01", "Zoë の 種")
BUILDINGS_LISTED = 4


def entry(name, seed):
    game = ScenarioCourse(challenge(name), seed).next_table()
    world, level, streams = game.world, game.world.level, game.state.streams
    cells = digest(" ".join(terrain().ids[code] for code in level.tiles.ravel().tolist()))
    figures = digest(str([(body.cell, body.facing) for body in world.bodies.values()]))
    yield f"{name} {seed!a}: {level.name}, {level.bounds.width}x{level.bounds.height}, cells {cells}"
    yield f"  {len(world.bodies)} figures {figures}, {len(level.buildings)} buildings"
    rolls = {stream: streams.named(stream) for stream in ("dice", "noise")}
    rolls |= {f"turn {turn}": streams.fixed("activation", turn) for turn in (2, 3)}
    yield "  " + ", ".join(f"{label} {''.join(map(str, dice.roll(8)))}" for label, dice in rolls.items())
    for index, building in enumerate(level.buildings[:BUILDINGS_LISTED]):
        inside, finds = occupants(game, index), roll_loot(game, index, world.party())
        loot = " ".join(find.weapon or find.result for find in finds) or "nothing"
        yield f"  {building.name!a}: {inside.zombies} dead, {inside.survivors} living, {loot}"


def catalogue():
    return "".join(f"{line}\n" for name in CHALLENGES for seed in SEEDS for line in entry(name, seed))


if __name__ == "__main__":
    if "--write" in sys.argv:
        KEPT.write_text(catalogue())
    else:
        sys.stdout.write(catalogue())
