"""Drawing the streets: verges, markings, crossings and lamps."""

from atz_rogue.content.land import Town
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import Cell, Rect
from atz_rogue.mapgen.canvas import Canvas, code
from atz_rogue.mapgen.layout import Layout

_ENTRY_INSET = 3
_LAMP_SPACING = 13
_CROSSING = 2


def roadway(street: Rect, town: Town) -> Rect:
    """An east-west street without its verges."""
    return Rect(street.x, street.y + len(town.verge), street.width, town.street_width)


def draw_streets(canvas: Canvas, town: Town, layout: Layout) -> None:
    avenue = Rect(layout.avenue.x + len(town.verge), 0, town.avenue_width, layout.avenue.height)
    roads = [roadway(street, town) for street in layout.streets]
    marked = town.avenue == "road"
    for reach, name in reversed(list(enumerate(town.verge, 1))):
        for road in roads:
            canvas.fill(Rect(0, road.y - reach, road.width, road.height + 2 * reach), name)
        if marked:
            canvas.fill(Rect(avenue.x - reach, 0, avenue.width + 2 * reach, avenue.height), name)
    canvas.fill(avenue, town.avenue)
    if marked:
        canvas.tiles[avenue.centre[0], ::2] = code("avenue_line")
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


def raise_lamps(canvas: Canvas, dice: Dice, town: Town, layout: Layout) -> None:
    """Line the kerbs with lamp posts, of which only a few give any light."""
    kerb = code(town.verge[0])
    posts = [
        (x, y)
        for road in (roadway(street, town) for street in layout.streets)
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
