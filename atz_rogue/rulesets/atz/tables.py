"""The numbers and tables in data/rulesets/atz."""

from enum import StrEnum, auto
from functools import cache

from attrs import frozen

from atz_rogue.content.files import load, require_all


class Outcome(StrEnum):
    """What a row of a test's table can say."""

    HOLD = auto()
    FIRE = auto()
    STAY = auto()
    CHARGE = auto()
    DUCK_BACK = auto()
    RUNAWAY = auto()
    FROZEN = auto()
    STARTLED = auto()
    TURN = auto()
    BROKEN = auto()
    WAVERS = auto()
    RALLIED = auto()
    DEAD = auto()
    WOUNDED = auto()
    WINDED = auto()
    COLLAPSES = auto()
    HUDDLES = auto()
    RATTLED = auto()
    WAITS = auto()
    HASTY = auto()
    RISES = auto()


@frozen
class ToHit:
    easy: int
    hindered: int
    covered: int
    shotgun_spreads_beyond: int


@frozen
class ZombieProfile:
    rep: int
    move: int
    impact: int
    sight: int
    sight_of_hidden: int
    steady_shot_beyond: int


@frozen
class Tables:
    clock: int
    move: int
    slow_move: int
    fast_move: tuple[int, int, int]
    group_link: int
    command_range: int
    rally_range: int
    boss_range: int
    boss_panic_range: int
    duck_back: int
    pop_up: int
    what_now_range: int
    reaction_volleys: int
    chainsaw_noise: int
    to_hit: ToHit
    zombie: ZombieProfile
    tests: dict[str, dict[str, tuple[Outcome, Outcome, Outcome]]]


_ROWS = {
    "in_sight": ("still", "moving", "hidden", "hidden_led"),
    "received_fire": (
        "open",
        "cover",
        "pinned",
        "pinned_moving",
        "pinned_cover",
        "charging",
        "charging_cover",
    ),
    "pursue_by_fire": ("any",),
    "what_now": ("any", "armoured_up"),
    "wanting_to_charge": ("open", "cover", "building"),
    "being_charged": ("open", "cover"),
    "surprise": ("any",),
    "rally": ("open", "cover"),
    "see_zombie_death": ("any",),
    "sanity": ("any",),
    "how_bad_is_it": ("any",),
}


@cache
def tables() -> Tables:
    file = "rulesets/atz/rules.toml"
    loaded = load(file, Tables)
    for test, rows in _ROWS.items():
        require_all(file, rows, loaded.tests.get(test, {}), f"the {test} row")
    return loaded
