"""Reading a scenario as people type it, and saying what is wrong with it."""

from collections.abc import Iterable, Sized
from functools import cache
from pathlib import Path
from typing import Any, get_args, get_origin

import attrs
from attrs import evolve

from atz_rogue.content.files import load
from atz_rogue.content.people import HIGHEST_REP, LOWEST_REP
from atz_rogue.content.records import strict_converter, structure
from atz_rogue.content.setting import BUILDING_TYPES, PHASES, VEHICLE_TYPES
from atz_rogue.content.setup import setup_tables
from atz_rogue.content.terrain import UNKNOWN, Going, terrain
from atz_rogue.content.weapons import weapon_named
from atz_rogue.core.errors import UserError
from atz_rogue.core.names import resolve
from atz_rogue.rulesets import RULESETS
from atz_rogue.scenarios import drawing as marks
from atz_rogue.scenarios import records as limits
from atz_rogue.scenarios.drawing import Drawing, place_of, read_drawing
from atz_rogue.scenarios.lessons import with_checked_lessons
from atz_rogue.scenarios.records import EACH, Kind, Map, Milestone, Person, Scenario, Start

_converter = cache(strict_converter)
_UNDRAWABLE = ("air", "flames")


def _name(key: str, text: str, choices: Iterable[str], what: str) -> str:
    try:
        return resolve(text[:80], choices, what)
    except ValueError as error:
        raise ValueError(f"{key}: {error}".lstrip(": ")) from None


def _within(key: str, value: int, low: int, high: int, what: str = "") -> None:
    if not low <= value <= high:
        nearest = min(max(value, low), high)
        raise ValueError(f"{key}: {value}{what} is not from {low} to {high}; the nearest is {nearest}")


def _count(key: str, items: Sized, low: int, high: int) -> None:
    _within(key, len(items), low, high, " letters" if isinstance(items, str) else " entries")


def _tidied(raw: Any, kind: Any, key: str) -> Any:
    """With keys spelled as the records have them, spaces trimmed, and a lone value where a list is due."""
    if get_origin(kind) is list:
        items = raw if isinstance(raw, list) else [raw]
        return [_tidied(item, get_args(kind)[0], f"{key}[{at}]") for at, item in enumerate(items)]
    if not attrs.has(kind):
        return raw.strip() if isinstance(raw, str) else raw
    if not isinstance(raw, dict):
        raise ValueError(f"{key}: expected a table, not {raw!r:.40}")
    fields, tidy = attrs.fields_dict(kind), {}
    for typed, value in raw.items():
        if typed not in fields and typed in attrs.fields_dict(Scenario):
            raise ValueError(f"{key}: {typed} does not belong here; move it above the first [table]")
        name = _name(key, typed, fields, "key")
        tidy[name] = _tidied(value, fields[name].type, f"{key}.{name}".lstrip("."))
    return tidy


def _person(key: str, person: Person) -> Person:
    _count(f"{key}.name", person.name, 1, limits.LONGEST_NAME)
    _within(f"{key}.rep", person.rep, LOWEST_REP, HIGHEST_REP)
    _count(f"{key}.weapons", person.weapons, 0, limits.MOST_WEAPONS)
    try:
        return evolve(person, weapons=[weapon_named(weapon[:80]) for weapon in person.weapons])
    except ValueError as error:
        raise ValueError(f"{key}.weapons: {error}") from None


def _drawable() -> list[str]:
    """Leaving out whatever needs a record of its own, or another storey."""
    table = terrain()
    return [
        name
        for code, (name, kind) in enumerate(zip(table.ids, table.kinds, strict=True))
        if not (
            code == UNKNOWN or name in _UNDRAWABLE or kind.seat or kind.going in (Going.STAIRS, Going.LADDER)
        )
    ]


def _map(plan: Map) -> Map:
    legend: dict[str, str] = {}
    for typed, given in plan.legend.items():
        kind, mark = _name("map.legend", typed, _drawable(), "terrain"), given.strip().lower()
        if len(mark) != 1 or mark in marks.FIGURES or mark in legend.values():
            raise ValueError(
                f"map.legend.{kind}: expected one character that is not in use, not {given!r:.20}"
            )
        ground = terrain().kinds[terrain().codes[kind]]
        if mark == "." and (ground.solid or ground.going not in (Going.OPEN, Going.ROAD, Going.TRAIL)):
            raise ValueError(f"map.legend.{kind}: figures stand on '.', so it must be open ground")
        legend[kind] = mark
    for key, side in (("width", plan.width), ("height", plan.height)):
        _within(f"map.{key}", side, 0, limits.LONGEST_SIDE)
        if side and plan.drawing:
            raise ValueError(f"map.{key}: a drawing has a size of its own; leave this out")
    return evolve(plan, legend=legend, building=_name("map.building", plan.building, BUILDING_TYPES, "type"))


def _check_marks(scenario: Scenario, drawing: Drawing) -> None:
    if not drawing.figures[marks.STAR]:
        raise ValueError(f"map.drawing: no {marks.STAR} shows where the squad starts")
    for mark, most, why in (
        (marks.STAR, 1, "there is one Star"),
        (marks.FRIEND, len(scenario.squad) - 1, "add a [[squad]] entry for it"),
        (marks.GUNMAN, len(scenario.gang), "add a [[gang]] entry for it"),
        (marks.VEHICLE, limits.MOST_VEHICLES * bool(scenario.vehicle), "name a vehicle, and draw 20 at most"),
        (marks.ZOMBIE, limits.MOST_ZOMBIES, f"the most is {limits.MOST_ZOMBIES}"),
    ):
        for cell in drawing.figures[mark][most:]:
            raise ValueError(f"{place_of(cell)}: one {mark} too many; {why}")
    if scenario.gang and not drawing.figures[marks.GUNMAN] and scenario.start is not Start.CELL:
        raise ValueError(f"map.drawing: no {marks.GUNMAN} shows where the gang starts")
    star = drawing.figures[marks.STAR][0]
    if scenario.start in (Start.HOUSE, Start.CELL) and not any(star in b.rect for b in drawing.buildings):
        raise ValueError(f"{place_of(star)}: start = {scenario.start} needs the Star inside a building")


def _check_goal(key: str, goal: Milestone, scenario: Scenario, drawing: Drawing | None) -> None:
    _count(f"{key}.name", goal.name, 0, limits.LONGEST_NAME)
    _count(f"{key}.say", goal.say, 0, limits.LONGEST_TEXT)
    home = scenario.start in (Start.HOUSE, Start.CELL)
    rolled = setup_tables()[scenario.area]["buildings"]
    buildings = (
        len(drawing.buildings) if drawing else rolled.dice + rolled.plus
    )  # the fewest that a seed gives
    most, lacking = {
        Kind.REACH: (len(marks.PLACES) * bool(drawing), "a drawn map"),
        Kind.CROSS: (100, ""),
        Kind.FLEE: (limits.LONGEST_SIDE, ""),
        Kind.SEARCH: (buildings - home, "a building"),
        Kind.KILL: (limits.MOST_ZOMBIES, ""),
        Kind.BEAT: (len(scenario.gang), "a [[gang]]"),
        Kind.HOLD: (limits.LAST_TURN - 1, ""),
        Kind.LEAVE: (len(scenario.squad) * (goal is scenario.goals[-1]), "to be the last goal"),
    }[goal.kind]
    if most < 1:
        raise ValueError(f"{key}: {goal.kind} needs {lacking}")
    _within(f"{key}.count", goal.count, 1, most)
    if goal.kind is Kind.REACH and drawing and not drawing.figures[str(goal.count)]:
        raise ValueError(f"{key}.count: the drawing has no place marked {goal.count}")


def _check_zombies(scenario: Scenario, drawing: Drawing | None) -> None:
    zombies = scenario.zombies
    _within("zombies.scattered", zombies.scattered, 0, limits.MOST_ZOMBIES)
    _count("zombies.waves", zombies.waves, 0, limits.MOST_WAVES)
    for at, wave in enumerate(zombies.waves):
        _within(f"zombies.waves[{at}].turn", wave.turn, 1, limits.LAST_TURN)
        _within(f"zombies.waves[{at}].count", wave.count, 1, limits.MOST_ZOMBIES)
    drawn = len(drawing.figures[marks.ZOMBIE]) if drawing else 0
    total = drawn + zombies.scattered + sum(wave.count for wave in zombies.waves)
    _within("zombies", total, 0, limits.MOST_ZOMBIES, " in all")


def _checked(given: Scenario) -> Scenario:
    _count("title", given.title, 1, 2 * limits.LONGEST_NAME)
    _count("about", given.about, 0, limits.LONGEST_TEXT)
    _within("phase", given.phase, PHASES[0], PHASES[-1])
    _count("squad", given.squad, 1, limits.MOST_IN_SQUAD)
    _count("gang", given.gang, 0, limits.MOST_IN_GANG)
    _count("goals", given.goals, 1, limits.MOST_GOALS)
    scenario = evolve(
        given,
        rules=_name("rules", given.rules, (*RULESETS, EACH), "rule set"),
        vehicle=given.vehicle and _name("vehicle", given.vehicle, VEHICLE_TYPES, "vehicle"),
        squad=[_person(f"squad[{at}]", person) for at, person in enumerate(given.squad)],
        gang=[_person(f"gang[{at}]", person) for at, person in enumerate(given.gang)],
        map=_map(given.map),
    )
    if scenario.start is Start.VEHICLE and not scenario.vehicle:
        raise ValueError('start: name the vehicle too, such as vehicle = "sedan"')
    if drawing := read_drawing(scenario.map) if scenario.map.drawing else None:
        _check_marks(scenario, drawing)
    for at, goal in enumerate(scenario.goals):
        _check_goal(f"goals[{at}]", goal, scenario, drawing)
    _check_zombies(scenario, drawing)
    for key, targets in attrs.asdict(scenario.medals).items():
        if targets and (len(targets) != 3 or targets != sorted(targets)):
            raise ValueError(f"medals.{key}: expected three rising numbers, for gold, silver and bronze")
    return with_checked_lessons(scenario, drawing)


def scenario_from(raw: object, source: str) -> Scenario:
    try:
        return _checked(structure(_converter, _tidied(raw, Scenario, ""), Scenario, source))
    except ValueError as error:
        raise UserError(f"{source}: {error}") from error


def as_data(scenario: Scenario) -> dict[str, Any]:
    """What `scenario_from` reads back."""
    data: dict[str, Any] = _converter(False).unstructure(scenario)
    return data


def read_scenario(path: Path) -> Scenario:
    try:
        if path.stat().st_size > limits.MOST_BYTES:
            raise UserError(f"{path}: too large; a scenario may have {limits.MOST_BYTES >> 10} KB")
        if not path.is_file():
            raise UserError(f"{path}: not a file")
        return scenario_from(load(path.absolute(), dict[str, Any]), str(path))
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except RecursionError as error:
        raise UserError(f"{path}: nested too deeply to be a scenario") from error
