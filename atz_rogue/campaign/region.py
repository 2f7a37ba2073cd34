"""The region: its places, and what has become of them."""

from attrs import Factory, define, frozen

from atz_rogue.content.setting import Area
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import Cell
from atz_rogue.core.streams import Stream
from atz_rogue.engine.briefing import Goal
from atz_rogue.world.scars import Scars
lazy from atz_rogue.campaign.region_tables import region_tables
lazy from atz_rogue.mapgen.names import Namer

_NAMES_TRIED = 50


@define(eq=False)
class Place:
    name: str
    area: Area
    cell: Cell  # on the region's grid
    scars: Scars = Factory(Scars)
    visits: int = 0
    secured: bool = False

    def steps_to(self, other: Place) -> int:
        return max(abs(self.cell[0] - other.cell[0]), abs(self.cell[1] - other.cell[1]))


@frozen
class Threat:
    """An attack that is coming to a secured place at this date."""

    place: str
    goal: Goal


@define(eq=False)
class Region:
    places: list[Place] = Factory(list)  # the safehouse first; a lone raid has none
    saved: int = 0  # people
    forsaken: int = 0  # pleas that were ignored
    cure_found: bool = False
    threat: Threat | None = None
    horde: str = ""  # the place where the great horde is
    horde_size: int = 0  # how much it has grown; below 0, the dates until another gathers

    @property
    def home(self) -> Place:
        return self.places[0]

    @property
    def capital(self) -> Place:
        return next(place for place in self.places if place.area is Area.URBAN)

    @property
    def secured(self) -> list[Place]:
        return [place for place in self.places if place.secured]

    @property
    def farms(self) -> int:
        return sum(place.area is Area.RURAL for place in self.secured)

    def named(self, name: str) -> Place | None:
        return next((place for place in self.places if place.name == name), None)


def _names(dice: Dice, areas: list[Area]) -> list[str]:
    """No two begin alike, so that they are easy to tell apart."""
    land, namer, names = region_tables().land, Namer(), list[str]()
    for area in areas:
        tries = (namer.name(dice, land.names[area]) for _ in range(_NAMES_TRIED))
        good = (n for n in tries if len(n) <= land.longest_name and all(n[:4] != old[:4] for old in names))
        names.append(next(good, f"{area.title()} {len(names)}"))
    return names


def survey(seed: str) -> Region:
    """Cities spread from west to east, suburbs round them, and farms beyond."""
    land, dice = region_tables().land, Stream.seeded(seed, "region")
    band = land.columns // land.cities
    cities = [(n * band + dice.die(band) - 1, dice.die(land.rows) - 1) for n in range(land.cities)]
    rest = dice.shuffled(
        [(x, y) for x in range(land.columns) for y in range(land.rows) if (x, y) not in cities]
    )
    rest.sort(key=lambda cell: min(abs(cell[0] - x) + abs(cell[1] - y) for x, y in cities))
    plots = [(cell, Area.OUTSKIRTS if n < land.suburbs else Area.RURAL) for n, cell in enumerate(rest)]
    plots += [(cell, Area.URBAN) for cell in dice.shuffled(cities)]
    names = _names(dice, [area for _, area in plots])
    return Region([Place(name, area, cell) for name, (cell, area) in zip(names, plots, strict=True)])
