"""A whole map from an area and a seed."""

from atz_rogue.content.land import land
from atz_rogue.content.places import place_words
from atz_rogue.content.setting import Area
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import WIDEST_MAP
from atz_rogue.core.streams import Stream
from atz_rogue.mapgen.buildings import design_buildings
from atz_rogue.mapgen.canvas import Canvas
from atz_rogue.mapgen.countryside import carve_wilds, grow_cover, raise_hills
from atz_rogue.mapgen.dressing import abandon, fit_out, light_pools, scatter
from atz_rogue.mapgen.layout import Layout, lay_out
from atz_rogue.mapgen.lots import draw_lot
from atz_rogue.mapgen.names import Namer
from atz_rogue.mapgen.rivers import draw_river, valley_width
from atz_rogue.mapgen.rolls import roll_buildings, roll_vehicles
from atz_rogue.mapgen.storeys import with_storeys
from atz_rogue.mapgen.streets import block_roads, choose_entry, draw_streets, paved_roads, raise_lamps
from atz_rogue.world.level import Level, Street


def generate(area: Area, seed: str, size: tuple[int, int] | None = None) -> Level:
    """A map at least `size` large, holding every building and vehicle that the set-up tables roll.

    What is asked for beyond the widest that a map can be is added to its depth.
    """
    if size and size[0] > WIDEST_MAP:
        size = WIDEST_MAP, -(-size[0] * size[1] // WIDEST_MAP)
    return with_storeys(ground_plan(area, seed, size), seed)


def ground_plan(area: Area, seed: str, size: tuple[int, int] | None = None) -> Level:
    town = land().towns[area]
    tables, stream, naming = (Stream.seeded(seed, "map", area, part) for part in ("tables", "land", "names"))
    building_types, vehicle_types = roll_buildings(tables, area), roll_vehicles(tables, area)
    namer = Namer()
    designs = design_buildings(seed, area, building_types, namer)
    has_river = stream.die(100) <= town.river or "dock" in building_types
    layout = lay_out(stream, town, designs, valley_width() if has_river else 0, size or town.size)

    canvas = Canvas(layout.size)
    grow_cover(canvas, stream)
    if town.paved:
        canvas.fill(layout.town, town.ground)
    draw_streets(canvas, stream, town, layout)
    road_cells = canvas.claimed.copy()
    if layout.valley:
        draw_river(canvas, stream, layout, layout.valley)
    buildings = [building for lot in layout.lots if (building := draw_lot(canvas, stream, town, lot))]
    carve_wilds(canvas, stream, town, road_cells)
    elevation = raise_hills(canvas, stream)

    entry = choose_entry(canvas, stream, layout)
    block_roads(canvas, stream, town, layout)
    roads = paved_roads(town, layout)
    car_parks = [lot.rect.grown(-1) for lot in layout.lots if lot.plot.kind.parking]
    vehicles = [abandon(canvas, stream, vehicle, roads, car_parks) for vehicle in vehicle_types]
    buildings += filter(None, (fit_out(canvas, vehicle) for vehicle in vehicles))
    raise_lamps(canvas, stream, town, layout)
    scatter(canvas, stream)
    return Level(
        name=namer.name(naming, place_words()[area]),
        area=area,
        tiles=canvas.tiles,
        elevation=elevation,
        lit=light_pools(canvas, buildings),
        buildings=tuple(buildings),
        vehicles=tuple(vehicles),
        streets=_named_streets(naming, namer, area, layout),
        entry=entry,
    )


def _named_streets(dice: Dice, namer: Namer, area: Area, layout: Layout) -> tuple[Street, ...]:
    ways = [*(("street", rect) for rect in layout.streets), ("avenue", layout.avenue)]
    return tuple(Street(namer.name(dice, place_words()[f"{area}_{way}"]), rect) for way, rect in ways)
