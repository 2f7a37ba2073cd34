"""Distance fields that follow stairs and ladders from storey to storey."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from atz_rogue.content.prices import NORMAL_RATE, Prices
from atz_rogue.content.terrain import Going
from atz_rogue.core.geometry import INCH, STOREY_HEIGHT, WIDEST_MAP, Cell, Rect, on_storey, storey
from atz_rogue.world.level import Level
from atz_rogue.world.paths import UNREACHABLE, Costs, Field, rates, standable, window_around

Links = Mapping[Cell, Sequence[Cell]]

_FLIGHT = (STOREY_HEIGHT + 1) * INCH
_REMEMBERED_FIELDS = 24


class Way:
    """A field for each storey, worked out when first needed. No way goes up and then down again."""

    def __init__(
        self, costs: Callable[[Rect], Costs], ground: Rect, goals: Sequence[Cell], links: Links
    ) -> None:
        self._costs, self._ground, self._goals, self._links = costs, ground, goals, links
        self._top = storey(max(goals, default=(0, 0)))
        self._fields: dict[tuple[int, bool], Field] = {}
        self._downhill: dict[Cell, list[Cell]] = {}

    def _field(self, number: int, descending: bool) -> Field:
        """Without `descending`, it counts only the goals on this storey and above."""
        key = number, descending and number > 0
        if key not in self._fields:
            window = self._ground.raised(number)
            costs = self._costs(window)
            beyond = {number + 1: False} if number < self._top else {}
            beyond |= {number - 1: True} if key[1] else {}
            ways_on = [
                (cell, far + _FLIGHT)
                for other, down in beyond.items()
                for cell in standable(self._links, costs, window)
                if (end := on_storey(cell, other)) in self._links[cell]
                and (far := self._field(other, down)[end]) < UNREACHABLE
            ]
            ways_on.sort(key=lambda way: -way[1])  # the nearest is written last
            self._fields[key] = Field(costs, window, standable(self._goals, costs, window), ways_on)
        return self._fields[key]

    @cached_property
    def ground(self) -> Field:
        return self._field(0, True)

    def __getitem__(self, cell: Cell) -> int:
        return (self.ground if cell[0] < WIDEST_MAP else self._field(storey(cell), True))[cell]

    def downhill(self, cell: Cell) -> list[Cell]:
        """The cells one step away that are nearer a goal, best first."""
        found = self._downhill.get(cell)
        if found is None:
            found = self._field(storey(cell), True).downhill(cell)
            if cell in self._links and (self._top or storey(cell)):
                flights = [end for end in self._links[cell] if self[end] <= self[cell] - _FLIGHT]
                found = flights + found
            self._downhill[cell] = found
        return found

    def path_from(self, cell: Cell) -> list[Cell]:
        """The cells after `cell`, down to a goal."""
        path = []
        while steps := self.downhill(cell):
            path.append(cell := steps[0])
        return path


class Fields:
    """The ways that zombies follow: one per goal, however many of them share it."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._ways: dict[tuple[tuple[Cell, ...], int, bool], Way] = {}

    def forget(self) -> None:
        self._ways.clear()

    def toward(self, prices: Prices, goals: tuple[Cell, ...], margin: int, ladders: bool = True) -> Way:
        # A door costs the same open or shut, so opening one spoils no field.
        level, key = self._level, (goals, margin, ladders)
        found = self._ways.pop(key, None)
        if found is None:
            links = level.links
            if not ladders:
                links = {c: ends for c, ends in links.items() if level.terrain_at(c).going is Going.STAIRS}

            def costs(window: Rect) -> Costs:
                ground = rates(prices, True).take(level.tiles[window.slices])
                for x, y in (goal for goal in goals if goal in window):  # it may be up on a vehicle
                    ground[x - window.x, y - window.y] = ground[x - window.x, y - window.y] or NORMAL_RATE
                return ground

            found = Way(costs, window_around(level, goals, margin), goals, links)
            if len(self._ways) >= _REMEMBERED_FIELDS:
                del self._ways[next(iter(self._ways))]
        self._ways[key] = found
        return found
