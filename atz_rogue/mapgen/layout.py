"""Where everything goes. Nothing is drawn here.

Streets run east to west with a row of lots on each side. The avenue and the river run north to
south and cut the rows into frontages. Rows deepen and frontages widen until every building fits.
"""

from itertools import accumulate
from typing import NamedTuple

from atz_rogue.content.land import WILD, Town
from atz_rogue.content.prefabs import LotKind, lot_kinds
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import Rect
from atz_rogue.mapgen.buildings import Design

_RIM = 1  # the least open ground between a lot and the edge of the map
_ALLEY = 2
_LEAST_DEPTH = 9
_BACK_YARD = 1
_LEAST_BACK_LOT = 4
_WIDEST_VACANCY = 17
_NARROW = 8


class Plot(NamedTuple):
    """A lot that has no place yet, at the least size that will do."""

    kind: LotKind
    width: int
    depth: int
    design: Design | None = None

    @property
    def is_dock(self) -> bool:
        return self.design is not None and self.design.type == "dock"


class Lot(NamedTuple):
    plot: Plot
    rect: Rect
    faces_south: bool


class Layout(NamedTuple):
    size: tuple[int, int]
    town: Rect
    streets: list[Rect]  # with their verges
    avenue: Rect
    valley: Rect | None  # the strip that the river winds in
    lots: list[Lot]


def margin(kind: LotKind) -> int:
    """From the side of a lot to its building: a path, and a fence if it has one."""
    return 2 if kind.border else 1


def lay_out(
    dice: Dice, town: Town, designs: list[Design], valley_width: int, least: tuple[int, int]
) -> Layout:
    """Plan a town around `designs`, with a river if `valley_width` is not 0."""
    verges = 2 * len(town.verge)
    street_height, avenue_width = town.street_width + verges, town.avenue_width + verges
    cuts = dice.shuffled(["avenue", "valley"] if valley_width else ["avenue"])
    cut_widths = [valley_width if cut == "valley" else avenue_width for cut in cuts]
    row_gaps = [_ALLEY if row % 2 else street_height for row in range(2 * town.streets - 1)]

    across, down = (whole - wild - 2 * _RIM for whole, wild in zip(town.size, town.wilds, strict=True))
    widths = _shares(dice, across - avenue_width, len(cuts) + 1)
    depths = [_LEAST_DEPTH] * (2 * town.streets)
    plots = [*map(_building_plot, designs), *(vacant_plot(name) for name in town.landmarks)]
    frontages = _assign(dice, plots, widths, depths, cuts.index("valley") if valley_width else 0)
    for _ in range(down - sum(depths) - sum(row_gaps)):
        depths[depths.index(min(depths))] += 1

    extent = sum(widths) + sum(cut_widths), sum(depths) + sum(row_gaps)
    width, height = (max(extent[axis] + town.wilds[axis] + 2 * _RIM, least[axis]) for axis in (0, 1))
    left, top = _inset(dice, width - extent[0]), _inset(dice, height - extent[1])
    xs, ys = _starts(left, widths, cut_widths), _starts(top, depths, row_gaps)
    strips = {cut: Rect(xs[i] + widths[i], 0, cut_widths[i], height) for i, cut in enumerate(cuts)}
    streets = [Rect(0, y - street_height, width, street_height) for y in ys[1::2]]
    lots = []
    for (row, column), waiting in frontages.items():
        frontage = Rect(xs[column], ys[row], widths[column], depths[row])
        from_east = column <= cuts.index("avenue")
        lots += _divide(dice, town, frontage, waiting, faces_south=row % 2 == 0, from_east=from_east)
    built_up = Rect(left, top, *extent).grown(_RIM)
    return Layout((width, height), built_up, streets, strips["avenue"], strips.get("valley"), lots)


def _building_plot(design: Design) -> Plot:
    kind = lot_kinds()[design.face.lot]
    width, depth = design.tiles.shape
    return Plot(kind, width + 2 * margin(kind) + kind.room, depth + kind.setback + margin(kind), design)


def vacant_plot(name: str) -> Plot:
    kind = lot_kinds()[name]
    return Plot(kind, kind.room, _LEAST_DEPTH)


def _is_narrow(name: str) -> bool:
    return name != WILD and lot_kinds()[name].room < _NARROW


def _shares(dice: Dice, total: int, count: int) -> list[int]:
    weights = [dice.between(3, 6) for _ in range(count)]
    shares = [total * weight // sum(weights) for weight in weights[1:]]
    return [total - sum(shares), *shares]


def _inset(dice: Dice, spare: int) -> int:
    return dice.between(max(_RIM, spare // 4), min(spare - _RIM, spare * 3 // 4))


def _starts(first: int, lengths: list[int], gaps: list[int]) -> list[int]:
    return list(accumulate((length + gap for length, gap in zip(lengths, gaps, strict=False)), initial=first))


def _assign(
    dice: Dice, plots: list[Plot], widths: list[int], depths: list[int], west_bank: int
) -> dict[tuple[int, int], list[Plot]]:
    """Give each plot the frontage where it enlarges the town least, growing `widths` and `depths`."""
    frontages: dict[tuple[int, int], list[Plot]] = {
        (row, column): [] for row in range(len(depths)) for column in range(len(widths))
    }
    used = dict.fromkeys(frontages, 0)

    def cost(plot: Plot, row: int, column: int) -> int:
        wider = max(0, used[row, column] + plot.width - widths[column])
        deeper = max(0, plot.depth - depths[row])
        # Lots that stand as far back from the street gather: homes with homes, shops with shops.
        at_home = any(other.kind.setback == plot.kind.setback for other in frontages[row, column])
        return 4 * wider + deeper - 4 * at_home + used[row, column] // 10 + dice.die(4)

    for plot in sorted(plots, key=lambda plot: (not plot.is_dock, -plot.width * plot.depth)):
        choices = [place for place in frontages if place[1] == west_bank or not plot.is_dock]
        row, column = min(choices, key=lambda place: cost(plot, *place))
        frontages[row, column].append(plot)
        used[row, column] += plot.width
        widths[column] = max(widths[column], used[row, column])
        depths[row] = max(depths[row], plot.depth)
    return frontages


def _divide(
    dice: Dice, town: Town, frontage: Rect, plots: list[Plot], *, faces_south: bool, from_east: bool
) -> list[Lot]:
    """Share a frontage between `plots` and vacant lots, building outward from the avenue."""
    row: list[Plot | int] = list(dice.shuffled(plots))  # a number is that much wild land
    spare = frontage.width - sum(plot.width for plot in plots)
    # Wide plots get first refusal, or the narrow ones that fit anywhere would be everywhere.
    for name in sorted(dice.shuffled(town.vacant), key=_is_narrow):
        if name != WILD and any(isinstance(item, Plot) and item.kind is lot_kinds()[name] for item in row):
            continue
        width = spare if spare <= _WIDEST_VACANCY else dice.between(_WIDEST_VACANCY - 5, _WIDEST_VACANCY - 2)
        if name == WILD:
            row.append(width)
        elif width >= (vacancy := vacant_plot(name)).width:
            place = dice.between(0, len(row)) if town.paved else len(row)
            row.insert(place, vacancy._replace(width=width, depth=frontage.height))
        else:
            continue
        spare -= width
    if not from_east:
        row.reverse()
    row.sort(key=lambda item: isinstance(item, int) or not item.is_dock)  # the river is to a dock's east

    lots = []
    east = frontage.x + frontage.width
    for index, item in enumerate(row):
        if isinstance(item, int):
            east -= item
            continue
        width = item.width + (spare + index) // len(row)
        east -= width
        lots += _front_and_back(dice, town, item, Rect(east, frontage.y, width, frontage.height), faces_south)
    return lots


def _front_and_back(dice: Dice, town: Town, plot: Plot, strip: Rect, faces_south: bool) -> list[Lot]:
    """`plot` at the street end of `strip`, and a back lot if that leaves room for one."""
    depth = min(strip.height, plot.depth + _BACK_YARD)
    behind = strip.height - depth
    front_y, back_y = (strip.y + behind, strip.y) if faces_south else (strip.y, strip.y + depth)
    lots = [Lot(plot, Rect(strip.x, front_y, strip.width, depth), faces_south)]
    if town.back_lots and behind >= _LEAST_BACK_LOT:
        rect = Rect(strip.x + 1, back_y, strip.width - 2, behind)
        lots.append(Lot(vacant_plot(dice.pick(town.back_lots)), rect, faces_south))
    return lots
