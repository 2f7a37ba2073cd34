"""The entity store: one table per component, each in id order so that replays repeat."""

from bisect import insort
from collections.abc import Sequence
from itertools import chain

import numpy as np
from attrs import Factory, define, field

from atz_rogue.content.fire import fire_table
from atz_rogue.content.setting import Light, Weather
from atz_rogue.content.terrain import Going, terrain
from atz_rogue.content.vehicles import vehicles
from atz_rogue.core.geometry import Cell, around, distance, neighbours, storey
from atz_rogue.world.cars import Car
from atz_rogue.world.census import Census
from atz_rogue.world.character import Character
from atz_rogue.world.components import GANGS, Body, Flame, Id, Pile, Posture, Remains, Side, Site, Zombie
from atz_rogue.world.fields import Fields
from atz_rogue.world.knowledge import Knowledge
from atz_rogue.world.level import Level, Mask, Tiles
from atz_rogue.world.marching import March
from atz_rogue.world.sight import Sight

NO_FOOTING = (Going.WINDOW, Going.DOOR, Going.FORD, Going.STAIRS, Going.LADDER)
"""Passed through, but no place to stand."""


@define(eq=False)
class World:
    level: Level
    light: Light
    weather: Weather
    heights_matter: bool  # whether hills hide things, and high ground sees over them
    known: Knowledge
    sites: list[Site]  # one for each of the level's buildings
    next_id: Id = 1
    bodies: dict[Id, Body] = Factory(dict)
    people: dict[Id, Character] = Factory(dict)  # outlives the body, for the aftermath
    zombies: dict[Id, Zombie] = Factory(dict)
    remains: dict[Id, Remains] = Factory(dict)
    piles: dict[Id, Pile] = Factory(dict)
    carrying: dict[Id, Id] = Factory(dict)  # carrier -> casualty
    cars: dict[Id, Car] = Factory(dict)
    eluded: dict[Id, list[Id]] = Factory(dict)  # who has sneaked past whom
    drained: list[Cell] = Factory(list)  # sources of fuel
    flames: list[Flame] = Factory(list)
    burning: dict[Id, Flame] = Factory(dict)
    wind: int | None = None  # rolled when the first fire is lit, since nothing else feels it

    # Derived from the above, and never saved.
    occupants: dict[Cell, list[Id]] = field(init=False)  # in id order, since a save forgets who came first
    barred: list[Cell] = field(init=False)
    beside_bars: set[Cell] = field(init=False)
    sight: Sight = field(init=False)
    fields: Fields = field(init=False)
    march: tuple[object, March] | None = field(init=False, default=None)  # with what it was made for
    _census: Census | None = field(init=False, default=None)
    _ranges: tuple[int, dict[tuple[Id, ...], list[tuple[int, Id]]]] = field(
        init=False, factory=lambda: (0, {})
    )
    stirred: set[Id] = field(init=False, factory=set)  # moved, or changed sides, since the party last looked
    changes: int = field(init=False, default=0)  # rises whenever the view might differ

    def __attrs_post_init__(self) -> None:
        self.occupants = {}
        for figure, body in self.bodies.items():
            if not self.carried(figure):
                for cell in body.cells:
                    insort(self.occupants.setdefault(cell, []), figure)
        self.sight = Sight(self.level, self.light, self.weather, self.heights_matter)
        self._find_bars()
        self.note_speeds()
        if self.flames:
            self.relight()
        self.fields = Fields(self.level)

    @classmethod
    def empty(cls, level: Level, light: Light, weather: Weather, heights_matter: bool = False) -> World:
        known = Knowledge(np.zeros_like(level.tiles))
        known.tiles[level.bounds.width :] = terrain().codes["air"]
        return cls(level, light, weather, heights_matter, known, [Site() for _ in level.buildings])

    def new_id(self) -> Id:
        self.next_id += 1
        return self.next_id - 1

    def spawn(self, body: Body, mind: Character | Zombie) -> Id:
        figure = self.new_id()
        self.bodies[figure] = body
        if isinstance(mind, Zombie):
            self.zombies[figure] = mind
        else:
            self.people[figure] = mind
        self.set_down(figure, body.cell)
        return figure

    def lift(self, figure: Id) -> None:
        """Free a figure's cell, before it moves, is carried or is removed."""
        body = self.bodies[figure]
        for cell in body.cells:
            here = self.occupants[cell]
            here.remove(figure)
            if not here:
                del self.occupants[cell]
        self.changes += 1
        if body.side is Side.DEAD:
            self._census = None

    def set_down(self, figure: Id, cell: Cell) -> None:
        body = self.bodies[figure]
        body.cell = cell
        self.stirred.add(figure)
        if body.side is Side.DEAD:
            self._census = None
        for covered in body.cells:
            insort(self.occupants.setdefault(covered, []), figure)
        if figure in self.carrying:
            self.bodies[self.carrying[figure]].cell = cell
            self.stirred.add(self.carrying[figure])
        self.changes += 1

    def move(self, figure: Id, cell: Cell) -> None:
        body, occupants = self.bodies[figure], self.occupants
        if body.side is not Side.DEAD or body.size > 1 or cell in occupants or len(occupants[body.cell]) > 1:
            self.lift(figure)
            self.set_down(figure, cell)
            return
        occupants[cell] = occupants.pop(body.cell)  # nearly every move in a horde is as plain as this
        body.cell, self._census = cell, None
        self.stirred.add(figure)
        self.changes += 1

    def remove(self, figure: Id) -> None:
        if self.carried(figure):
            self.carrying = {carrier: load for carrier, load in self.carrying.items() if load != figure}
            self.changes += 1
        else:
            self.lift(figure)
        del self.bodies[figure]
        self.zombies.pop(figure, None)
        self.burning.pop(figure, None)
        self.known.forget(figure)

    def change_side(self, figure: Id, side: Side) -> None:
        self.bodies[figure].side = side
        self.known.forget(figure)
        self.stirred.add(figure)
        self.changes += 1

    def set_tile(self, cell: Cell, code: int) -> None:
        old, new = self.level.terrain_at(cell), terrain().kinds[code]
        if old.going is not new.going:
            self.fields.forget()
        if rebuilt := old.going is not new.going or not old.opens_to:  # anything but a door opening
            self.march = None
        bars = terrain().codes["barred_door"] in (code, self.level.tiles.item(cell))
        self.level.tiles[cell] = code
        if bars:
            self._find_bars()
        self.sight.tile_changed(cell, rebuilt)
        self.changes += 1

    def _find_bars(self) -> None:
        places = np.flatnonzero(self.level.tiles == terrain().codes["barred_door"])
        self.barred = [divmod(place, self.level.bounds.height) for place in places.tolist()]
        self.beside_bars = {near for door in self.barred for near in neighbours(door)}

    def eludes(self, figure: Id, watcher: Id) -> bool:
        return watcher in self.eluded.get(figure, ()) and self.apart(figure, watcher) > 1

    def note_speeds(self) -> None:
        fast = (car for car in self.cars.values() if car.speed > vehicles().within_reach)
        self.level.speeding = frozenset(cell for car in fast for cell in car.cells)

    def ride_of(self, figure: Id) -> Car | None:
        """The vehicle that it is aboard."""
        return self.car_at(self.bodies[figure].cell) if self.cars else None

    def car_at(self, cell: Cell) -> Car | None:
        on_one = cell in self.level and self.level.terrain_at(cell).seat
        return next((car for car in self.cars.values() if cell in car.cells), None) if on_one else None

    def riders(self, car: Car) -> list[Id]:
        return sorted(figure for cell in car.cells for figure in self.occupants.get(cell, ()))

    def relight(self) -> None:
        self.sight.light_up([flame.cell for flame in self.flames], fire_table().light)
        self.changes += 1

    def open_door(self, cell: Cell) -> None:
        if opened := self.level.terrain_at(cell).opens_to:
            self.set_tile(cell, terrain().codes[opened])

    def carried(self, figure: Id) -> bool:
        return figure in self.carrying.values()

    def side_of(self, figure: Id) -> Side:
        return self.bodies[figure].side

    def band(self, side: Side) -> list[Id]:
        """The people of one side who are still on the table."""
        bodies = self.bodies
        return [f for f in self.people if f in bodies and bodies[f].side is side]

    def party(self) -> list[Id]:
        return self.band(Side.PARTY)

    def friends(self, figure: Id) -> list[Id]:
        """Its whole side, itself included."""
        return self.band(self.side_of(figure))

    def standing(self, side: Side) -> list[Id]:
        return [figure for figure in self.band(side) if not self.bodies[figure].down]

    def gangs(self) -> list[Side]:
        """Those with anyone still in the fight."""
        sides = {self.side_of(f) for f in self.people if f in self.bodies and not self.beaten(f)}
        return [gang for gang in GANGS if gang in sides]

    def beaten(self, figure: Id) -> bool:
        return self.bodies[figure].posture is Posture.OUT

    def living(self) -> list[Id]:
        """The people of every side that an enemy could reach: all but the carried."""
        carried = self.carrying.values()
        return [figure for figure in self.people if figure in self.bodies and figure not in carried]

    @property
    def census(self) -> Census:
        if self._census is None:
            bodies = self.bodies
            self._census = Census(self.zombies, [bodies[zombie].cell for zombie in self.zombies])
        return self._census

    def strangers_on(self, cells: Mask, side: Side) -> list[Id]:
        """The people there who are not of this side."""
        people = (f for f in self.people if f in self.bodies and self.bodies[f].side is not side)
        return [person for person in people if cells.item(self.bodies[person].cell)]

    def known_enemies(self, figure: Id) -> list[Id]:
        """The party pools what it sees. Anyone else has only their own eyes."""
        eye = self.bodies[figure]
        if eye.side is Side.PARTY:
            return self.known.in_sight
        view = self.sight.view_from(eye.cell)
        people = self.strangers_on(view, eye.side)
        noticed = [f for f in people if not (self.carried(f) or self.eludes(f, figure))]
        return sorted(noticed + self.census.on(view))

    def known_tiles(self, figure: Id) -> Tiles:
        """Other survivors are on their home ground."""
        return self.known.tiles if self.side_of(figure) is Side.PARTY else self.level.tiles

    def on_foot(self) -> list[Id]:
        """Those of the party that an enemy could reach: all but the carried."""
        return [figure for figure in self.party() if not self.carried(figure)]

    def occupant(self, cell: Cell) -> Id | None:
        here = self.occupants.get(cell)
        return here[0] if here else None

    def friends_beside(self, figure: Id) -> list[Id]:
        return self.touching(figure, self.bodies[figure].cell, friends=True)

    def enemies_beside(self, figure: Id) -> list[Id]:
        return self.touching(figure, self.bodies[figure].cell, friends=False)

    def touching(self, figure: Id, cell: Cell, *, friends: bool) -> list[Id]:
        """Its friends, or its enemies, whose bases would touch it at `cell`."""
        occupants, bodies, level = self.occupants, self.bodies, self.level
        side = bodies[figure].side
        found = [
            other
            for near in level.neighbours(cell)
            if near in occupants
            for other in occupants[near]
            if (bodies[other].side is side) is friends and level.touching(cell, near)
        ]
        return found and sorted(set(found))

    def around_cell(self, cell: Cell) -> list[Id]:
        """The figures whose bases would touch one at `cell`."""
        occupants, level = self.occupants, self.level
        if not (held := occupants.keys() & level.neighbours(cell)):
            return []
        return sorted({figure for near in held if level.touching(cell, near) for figure in occupants[near]})

    def unopened(self, cell: Cell) -> bool:
        """Whether this is part of a floor that nobody has entered, its doors and windows included."""
        if (index := self.level.building_at(cell)) is None:
            return False
        site, floor = self.sites[index], storey(cell)
        return floor not in site.upstairs if floor else not site.entered

    def apart(self, a: Id, b: Id) -> int:
        return distance(self.bodies[a].cell, self.bodies[b].cell)

    def by_range(self, figure: Id, others: Sequence[Id]) -> list[tuple[int, Id]]:
        """Each with its range, nearest first. Remembered until anyone moves, as every plan asks it."""
        if self._ranges[0] != self.changes:
            self._ranges = self.changes, {}
        if (ranked := self._ranges[1].get(key := (figure, *others))) is None:
            here, bodies = self.bodies[figure].cell, self.bodies
            ranked = self._ranges[1][key] = sorted([(distance(here, bodies[f].cell), f) for f in others])
        return ranked

    def sees(self, viewer: Id, target: Id) -> bool:
        """Sight is computed from the living only: there are few of them, and it is symmetric."""
        return self.sight.sees(self.bodies[viewer].cell, self.bodies[target].cell)

    def vacant(self, cell: Cell) -> bool:
        """Whether a figure could be put here."""
        if cell not in self.level or cell in self.occupants:
            return False
        ground = self.level.terrain_at(cell)
        return not (ground.solid or ground.ablaze) and ground.going not in NO_FOOTING

    def vacancy_near(self, cell: Cell, radius: int = 3) -> Cell | None:
        """The nearest vacant cell, on this side of any wall if there is one."""
        building, nearby = self.level.building_at(cell), around(cell, radius)
        this_side = (near for near in nearby if self.level.building_at(near) == building)
        return next(filter(self.vacant, chain(this_side, nearby)), None)
