"""Finding states that have the right types but could never arise in play."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any

from attrs import astuple

from atz_rogue.campaign.records import ARMOUR
from atz_rogue.campaign.region import Region
from atz_rogue.campaign.safehouse.records import Home
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.setting import BUILDING_TYPES, VEHICLE_TYPES, WHEELED_BUILDINGS, Area
from atz_rogue.content.terrain import terrain
from atz_rogue.content.text import Wording
from atz_rogue.content.weapons import weapons
from atz_rogue.core.geometry import COMPASS, Cell, Rect
from atz_rogue.engine.briefing import Goal
from atz_rogue.engine.state import Fate, Role, State
from atz_rogue.procedures.missions import TAG_PREFIX
from atz_rogue.procedures.noise import MOST_FIGURES
from atz_rogue.procedures.parley import PAST
from atz_rogue.rulesets import ruleset
from atz_rogue.storage.references import Sort, references
from atz_rogue.world.components import Id, Side
lazy from atz_rogue.campaign.events.deck import deck
lazy from atz_rogue.campaign.region_tables import region_tables

_MARGIN = 64  # a vehicle or a runner may make for a cell that is off the map
_BUILDINGS = {*BUILDING_TYPES, *WHEELED_BUILDINGS}
_LAST_TURN = 5000  # the horde that comes when the clock runs out grows with every turn
_COUNTS = range(-MOST_FIGURES, MOST_FIGURES + 1)

Claims = Iterator[tuple[bool, str]]
"""What must hold, and the fault if it does not. Each may rely on those before it."""


def _cells(state: State) -> Iterator[Cell]:
    world = state.world
    yield world.level.entry
    for table in (world.bodies, world.remains, world.piles, world.known.last_seen, world.known.unnoticed):
        yield from (thing.cell for thing in table.values())
    yield from (noise.cell for noise in state.noises)
    yield from state.leads.values()
    yield from (flame.cell for flame in (*world.flames, *world.burning.values()))
    for building in world.level.buildings:
        rect = building.rect
        yield from ((rect.x, rect.y), (rect.x + rect.width - 1, rect.y + rect.height - 1), *building.doors)
    for zombie in world.zombies.values():
        yield from zombie.heard
    for errand in state.errands.values():
        yield from errand.path


def _reference_claims(state: State) -> Claims:
    world = state.world
    allowed: dict[Sort, tuple[Any, str]] = {
        Sort.ID: (range(1, world.next_id), "unknown id"),
        Sort.PERSON: (state.conduct, "unknown survivor"),
        Sort.CELL: (Rect(0, 0, *world.level.tiles.shape).grown(_MARGIN), "something is off the map"),
        Sort.BUILDING: (range(len(world.sites)), "unknown building"),
        Sort.COUNT: (_COUNTS, "a number is out of all proportion"),
    }
    parts = [state.mission, state.rules, state.agenda, state.briefing, state.objective, state.noises]
    parts += [[*table.values()] for table in (state.errands, world.cars, world.burning, world.people)]
    found = chain(references([*parts, world.flames]), references(world.eluded, dict[Id, list[Id]]))
    for sort, value in found:
        if value not in allowed[sort][0]:
            yield False, allowed[sort][1]


@cache
def _words(*files: str) -> Wording:
    return Wording(*files)


def _name_claims(state: State) -> Claims:
    world, words = state.world, _words("text/encounter.toml", f"rulesets/{state.ruleset}/text.toml")
    yield all(f"glyph.{kind}" in words for kind in {z.kind for z in world.zombies.values()}), "unknown zombie"
    yield all(f"kind.{kind}" in words for kind in {r.kind for r in world.remains.values()}), "unknown remains"
    cars = world.cars.values()
    yield all(len(car.under) == len(car.cells) for car in cars), "a vehicle stands on nothing"
    yield all(cell in world.level for car in cars for cell in car.cells), "a vehicle is off the map"
    ground = {*(name for car in cars for name in car.under), *(flame.leaves for flame in world.flames)}
    yield ground <= terrain().codes.keys(), "unknown terrain"
    yield {building.type for building in world.level.buildings} <= _BUILDINGS, "unknown type of building"
    yield {wreck.type for wreck in world.level.vehicles} <= {*VEHICLE_TYPES}, "unknown type of vehicle"


def encounter_claims(state: State) -> Claims:
    world, level = state.world, state.world.level
    layers = (level.elevation, level.lit, world.known.tiles)
    yield all(layer.shape == level.tiles.shape for layer in layers), "the map's layers differ in size"
    yield all(cell in level for cell in _cells(state)), "something is off the map"
    yield all(0 <= body.facing < len(COMPASS) for body in world.bodies.values()), "a figure faces nowhere"

    buildings = range(len(level.buildings))
    named = (*state.objective.buildings, *world.known.outlined)
    yield len(world.sites) == len(buildings) and all(b in buildings for b in named), "unknown building"

    bodies, people, zombies = world.bodies.keys(), world.people.keys(), world.zombies.keys()
    living = {figure for figure, body in world.bodies.items() if body.side is not Side.DEAD}
    present = {figure for figure, conduct in state.conduct.items() if conduct.fate is Fate.PRESENT}
    yield zombies <= bodies <= people | zombies, "a figure is neither a person nor a zombie"
    yield living <= people & present & state.orders.keys(), "a survivor has no sheet or no orders"
    yield present <= bodies and state.conduct.keys() <= people, "a survivor is missing from the table"
    strangers = {figure for figure in living if state.conduct[figure].role is Role.STRANGER}
    yield strangers == living - set(world.party()), "someone is on the wrong side"
    busy = {*state.active, *state.steered, *state.errands, *world.carrying, *world.carrying.values()}
    yield busy <= bodies and set(world.known.in_sight) <= bodies, "unknown figure"
    issued = range(1, world.next_id)
    yield all(i in issued for i in (*bodies, *people, *world.remains, *world.piles)), "unknown id"
    yield (
        state.turn > 0 and min(state.kills, state.vacancies, *astuple(state.haul)) >= 0,
        "a count is negative",
    )
    yield state.dealings in PAST, "unknown dealings"
    yield state.turn <= _LAST_TURN, "no encounter lasts so long"
    yield from _reference_claims(state)
    yield from _name_claims(state)
    yield state.mission.tag == TAG_PREFIX + state.briefing.goal, "the mission is another encounter's"
    yield type(state.rules) is type(ruleset(state.ruleset).new_state()), "the rule state is another game's"


def _region_claims(region: Region) -> Claims:
    names, land = {place.name for place in region.places}, region_tables().land
    whole = {place.area for place in region.places[1:]} == set(Area) and len(names) == len(region.places)
    yield whole, "the region lacks some of its places"
    grid = Rect(0, 0, land.columns, land.rows)
    yield all(place.cell in grid for place in region.places), "a place is outside the region"
    yield not region.horde or region.horde in names, "the horde is nowhere"
    threat = region.threat
    yield not threat or (threat.place in names and threat.goal in (Goal.SIEGE, Goal.DEFEND)), "unknown threat"
    kinds = {remains.kind for place in region.places for remains in place.scars.remains}
    yield kinds <= {"human", "zombie"}, "unknown remains"
    yield min(region.saved, region.forsaken) >= 0, "a count is negative"


def _home_claims(home: Home) -> Claims:
    words, keys = _words("text/safehouse.toml"), {note.key for note in home.notes}
    yield all(key.startswith("event.") or f"note.{key}" in words for key in keys), "unknown news"
    if home.pending:
        yield all(cue.key in deck() for cue in home.pending), "an event is not in this game's data"


def campaign_claims(campaign: Campaign) -> Claims:
    roster, date = campaign.roster, campaign.date
    over = campaign.ending and not campaign.encounter
    yield (
        bool(over or roster or (campaign.star_is_held and not campaign.encounter)),
        "nobody is left, yet it goes on",
    )
    stars = sum(member.sheet.star for member in campaign.everyone)
    in_place = not any(member.sheet.star for member in roster[1:])
    yield in_place and (stars == 1 or bool(over and not stars)), "the Star must come first, and alone"
    yield (
        campaign.trouble in (None, Goal.DEFEND)
        or bool(campaign.trouble is Goal.GUARD and campaign.prisoners),
        "unknown trouble",
    )
    yield not campaign.chase or bool(campaign.encounter), "a pursuit follows no encounter"
    if not campaign.one_off:
        yield date.slot in campaign.dates, "the date is outside the campaign's years"
        yield bool(campaign.war or date.slot in campaign.war_dates), "Who Wins was never rolled"
        yield from _region_claims(campaign.region)
        yield from _home_claims(campaign.home)
    for raid in filter(None, (campaign.aftermath, campaign.ending.last_raid if campaign.ending else None)):
        yield {*raid.kit_found, *raid.kit_lost} <= {ARMOUR, *weapons()}, "unknown weapon"
        yield bool(campaign.history), "a raid is missing from the history"
    yield min(astuple(campaign.supplies)) >= 0, "a count is negative"
    if campaign.encounter:
        figures = {member.figure for member in roster}
        matched = len(figures) == len(roster) and figures <= campaign.encounter.conduct.keys()
        yield matched, "the roster does not match the encounter"
        yield all(each.doors for each in campaign.encounter.world.level.buildings), "a building has no door"
        yield from encounter_claims(campaign.encounter)
    if campaign.chase and campaign.encounter:
        chase, people = campaign.chase, campaign.encounter.conduct.keys()
        named = {value for sort, value in references([chase.pursuit, chase.mission]) if sort is Sort.PERSON}
        runs = any(band.runners or band.chasers for band in chase.pursuit.bands)
        yield runs and named <= people, "the pursuit does not match the encounter"
        yield chase.begun or not chase.fleeing, "a flight has not begun"
