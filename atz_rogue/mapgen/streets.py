"""Drawing the streets: verges, markings, crossings and lamps."""

from atz_rogue.content.land import Town
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import Cell, Rect
from atz_rogue.core.streams import Stream
from atz_rogue.mapgen.canvas import Canvas, code
from atz_rogue.mapgen.layout import Layout
from atz_rogue.mapgen.noise import meander

_ENTRY_INSET = 3
_LAMP_SPACING = 13
_CROSSING = 2


def roadways(town: Town, layout: Layout) -> list[Rect]:
    """The east-west streets without their verges."""
    return [Rect(0, street.y + len(town.verge), street.width, town.street_width) for street in layout.streets]


def _avenue(town: Town, layout: Layout) -> Rect:
    return Rect(layout.avenue.x + len(town.verge), 0, town.avenue_width, layout.avenue.height)


def paved_roads(town: Town, layout: Layout) -> list[Rect]:
    return roadways(town, layout) + [_avenue(town, layout)] * (town.avenue == "road")


def draw_streets(canvas: Canvas, stream: Stream, town: Town, layout: Layout) -> None:
    avenue, roads = _avenue(town, layout), roadways(town, layout)
    marked = town.avenue == "road"
    for reach, name in reversed(list(enumerate(town.verge, 1))):
        for road in roads:
            canvas.fill(Rect(0, road.y - reach, road.width, road.height + 2 * reach), name)
        if marked:
            canvas.fill(Rect(avenue.x - reach, 0, avenue.width + 2 * reach, avenue.height), name)
    if marked:
        canvas.fill(avenue, town.avenue)
        canvas.tiles[avenue.centre[0], ::2] = code("avenue_line")
    else:  # a country road wanders over the width that verges would take
        for y, offset in enumerate(meander(stream, avenue.height, layout.avenue.width - avenue.width)):
            canvas.fill(Rect(layout.avenue.x + offset, y, avenue.width, 1), town.avenue)
    for road in roads:
        canvas.fill(road, "road")
        for dash in (0, 1):
            canvas.tiles[dash::4, road.centre[1]] = code("street_line")
        if marked:
            _draw_junction(canvas, Rect(avenue.x, road.y, avenue.width, road.height))


def _draw_junction(canvas: Canvas, box: Rect) -> None:
    canvas.fill(Rect(box.x - _CROSSING, box.y, box.width + 2 * _CROSSING, box.height), "street_crossing")
    canvas.fill(Rect(box.x, box.y - 1, box.width, box.height + 2), "avenue_crossing")
    canvas.fill(box, "road")


def choose_entry(canvas: Canvas, dice: Dice, layout: Layout) -> Cell:
    """Pick one end of a street for the party to arrive by, and keep it free of wrecks."""
    street = dice.pick(layout.streets)
    entry = dice.pick((_ENTRY_INSET, street.width - 1 - _ENTRY_INSET)), street.centre[1]
    canvas.kept_clear[Rect(*entry, 1, 1).grown(_ENTRY_INSET).slices] = True
    return entry


def block_roads(canvas: Canvas, dice: Dice, town: Town, layout: Layout) -> None:
    """Sandbag lines where someone made a stand, each with a breach."""
    for _ in range(town.roadblocks):
        road = dice.pick(roadways(town, layout))
        line = Rect(dice.between(1, road.width - 3), road.y, 2, road.height)
        if canvas.has_room(line) and line.centre not in layout.avenue.grown(_CROSSING):
            tiles = canvas.tiles[line.slices]
            tiles[dice.die(2) - 1] = code("sandbags")
            tiles[:, dice.between(1, road.height - 2)] = code("blood")
            canvas.kept_clear[line.grown(1).slices] = True


def raise_lamps(canvas: Canvas, dice: Dice, town: Town, layout: Layout) -> None:
    """Line the kerbs with lamp posts, of which only a few give any light."""
    kerb = code(town.verge[0])
    posts = [
        (x, y)
        for road in roadways(town, layout)
        for y in (road.y - 1, road.y + road.height)
        for x in range(
            layout.town.x + dice.die(_LAMP_SPACING), layout.town.x + layout.town.width, _LAMP_SPACING
        )
        if canvas.tiles[x, y] == kerb
    ]
    alight = 0
    for post in dice.shuffled(posts):
        if alight < town.lamps:
            alight += canvas.put(post, dice.pick(("lamp", "fire_barrel")))
        elif town.verge[0] == "pavement":
            canvas.put(post, "lamp_post")
