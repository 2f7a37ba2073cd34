"""The kinds of encounter. Each is imported only when it is played."""

from importlib import import_module

from atz_rogue.engine.briefing import Goal
from atz_rogue.engine.mission import Mission

TAG_PREFIX = "mission."
_MODULES = {
    Goal.SCAVENGE: "raids",
    Goal.MEDICINE: "raids",
    Goal.CULL: "raids",
    Goal.RESCUE: "recover",
    Goal.RECLAIM: "recover",
    Goal.DEFEND: "defend",
    Goal.ESCAPE: "escape",
    Goal.GUARD: "guard",
    Goal.FLEE: "caught",
    Goal.CHASE: "caught",
    Goal.SECURE: "strongholds",
    Goal.SIEGE: "strongholds",
    Goal.BATTLE: "strongholds",
    Goal.SAVE: "pleas",
    Goal.RECRUIT: "pleas",
    Goal.CONVOY: "convoy",
    Goal.CURE: "cure",
}


def new_mission(goal: Goal) -> Mission:
    import_module(f"{__name__}.{_MODULES[goal]}")
    mission: Mission = Mission.by_tag[TAG_PREFIX + goal]()
    return mission
