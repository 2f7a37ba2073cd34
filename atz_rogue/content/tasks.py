"""The menu of Tasks, with their difficulties."""

from functools import cache

from attrs import frozen

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.limits import require
from atz_rogue.content.records import Name
from atz_rogue.content.terrain import terrain
from atz_rogue.content.weapons import weapons

TASKS = (
    "pick_lock", "force", "bar_door", "leap", "drop", "climb_wall", "make_molotov", "sneak", "wrestle",
    "intimidate",
)  # fmt: skip


@frozen
class TaskTables:
    leap: int
    lunge: int
    shout: int
    sneak_range: int
    forcing_noise: int
    door_breaks_on: int
    safe_holds: tuple[Name, ...]
    fuel: tuple[Name, ...]
    difficulty: dict[str, int]


@cache
def tasks() -> TaskTables:
    file = "common/tasks.toml"
    tables = load(file, TaskTables)
    require_all(file, TASKS, tables.difficulty, "the difficulty of")
    require(file, "safe_holds", tables.safe_holds, "needs something")
    require_known(file, tables.safe_holds, weapons(), "weapon")
    require_known(file, tables.fuel, terrain().codes, "terrain")
    return tables
