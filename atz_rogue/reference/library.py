"""Every book of the reference, and the records that fill them in."""

from functools import cache
from importlib import import_module
from pathlib import Path

from atz_rogue.campaign.points import price_list
from atz_rogue.campaign.region_tables import region_tables
from atz_rogue.campaign.rivals.bands import table as rival_table
from atz_rogue.campaign.tables import tables as campaign_tables
from atz_rogue.content.files import DATA
from atz_rogue.content.fire import fire_table
from atz_rogue.content.food import food_table
from atz_rogue.content.people import Attribute, grunt_tables
from atz_rogue.content.prices import prices
from atz_rogue.content.setting import BUILDING_TYPES
from atz_rogue.content.setup import setup_tables
from atz_rogue.content.sites import activity, loot
from atz_rogue.content.tasks import tasks
from atz_rogue.content.text import Wording
from atz_rogue.content.vehicles import vehicles
from atz_rogue.content.weapons import weapons
from atz_rogue.procedures.missions.forces import tables as encounter_tables
from atz_rogue.procedures.missions.raids import goal_sizes
from atz_rogue.reference.books import Book, parse
from atz_rogue.reference.template import Sources, expand
from atz_rogue.rulesets import RULESETS

_SHARED: Sources = {
    "activity": activity,
    "attributes": lambda: {attribute.value: attribute for attribute in Attribute},
    "building_types": lambda: dict.fromkeys(BUILDING_TYPES),
    "campaign": campaign_tables,
    "encounters": encounter_tables,
    "fire": fire_table,
    "food": food_table,
    "goals": goal_sizes,
    "grunts": grunt_tables,
    "loot": loot,
    "points": price_list,
    "rivals": rival_table,
    "region": region_tables,
    "setup": setup_tables,
    "tasks": tasks,
    "vehicles": vehicles,
    "weapons": weapons,
}
_TEXT = ("text/attributes.toml", "text/tasks.toml")


def read(path: Path, ruleset: str = "") -> Book:
    sources, text = dict(_SHARED), _TEXT + (f"rulesets/{ruleset}/text.toml",) * bool(ruleset)
    if ruleset:
        sources["rules"] = import_module(f"atz_rogue.rulesets.{ruleset}.tables").tables
        sources["movement"] = lambda: prices(ruleset)
    return parse(path, expand(path, sources, Wording(*text)), ruleset)


@cache
def books(in_play: str = RULESETS[0]) -> list[Book]:
    """The rules in play, then what all rule sets share, then the others."""
    paths = {name: DATA / "rulesets" / name / "reference.md" for name in (in_play, *RULESETS)}
    own = [read(path, name) for name, path in paths.items() if path.exists()]
    shared = [read(path) for path in sorted(DATA.glob("reference/*.md"))]
    return sorted((*own, *shared), key=lambda book: (book.ruleset != in_play, bool(book.ruleset)))
