"""What the engine may assume of every map."""

import hashlib
from collections import Counter
from functools import cache
from itertools import combinations

import numpy as np
import pytest
import tcod.path

from atz_rogue.content.prefabs import faces
from atz_rogue.content.setting import BUILDING_TYPES, VEHICLE_TYPES, Area
from atz_rogue.content.terrain import Going, terrain
from atz_rogue.core.geometry import Rect, around, neighbours
from atz_rogue.core.streams import Stream
from atz_rogue.mapgen import generate as generator
from atz_rogue.mapgen.canvas import cells_of, code, drawn
from atz_rogue.mapgen.generate import ground_plan as generate
from atz_rogue.mapgen.rolls import roll_buildings, roll_vehicles

SEEDS = [str(number) for number in range(40)]
every_area = pytest.mark.parametrize("area", Area)


@cache
def levels(area):
    return [generate(area, seed) for seed in SEEDS] + [generate(area, "horde", (140, 120))]


def fixed(level):
    return [building for building in level.buildings if not building.on_wheels]


def going(tiles, *goings):
    return np.array([kind.going in goings for kind in terrain().kinds])[tiles]


def walkable(tiles):
    return ~terrain().solid[tiles] & ~going(tiles, Going.WINDOW)


def stranded(tiles, start):
    steps = tcod.path.maxarray(tiles.shape)
    steps[start] = 0
    tcod.path.dijkstra2d(steps, walkable(tiles).astype(np.int8), 1, 1, out=steps)
    return cells_of(walkable(tiles) & (steps == np.iinfo(steps.dtype).max))


def pinches(tiles):
    """The 2x2 blocks whose diagonals disagree, for feet, zombies and eyes, with doors shut and open."""
    opaque = ~terrain().transparent[tiles]
    found = []
    for mask in (terrain().solid[tiles], ~walkable(tiles), opaque, opaque & ~going(tiles, Going.DOOR)):
        a, b, c, d = mask[:-1, :-1], mask[1:, :-1], mask[:-1, 1:], mask[1:, 1:]
        found += cells_of((a == d) & (b == c) & (a != b))
    return found


def assert_sound(level):
    assert not stranded(level.tiles, level.entry)
    assert not pinches(level.tiles)
    assert walkable(level.tiles)[[0, -1]].any()


@every_area
def test_everything_is_reachable_and_no_corner_can_be_cut(area):
    for level in levels(area):
        assert_sound(level)


@pytest.mark.parametrize("building_type", BUILDING_TYPES)
def test_every_floor_plan_is_sound(building_type):
    for face in faces(building_type):
        plan = drawn(face.plan, face.floor, face.wall)
        inside = Rect(0, 0, *plan.shape).grown(-1)
        doors = [door for door in cells_of(plan == code("door")) if door not in inside]
        assert not stranded(plan, doors[0]), face.sign
        assert not pinches(plan), face.sign
        for door in cells_of(plan == code("door")):
            ajar = plan.copy()
            ajar[door] = code("open_door")
            assert not pinches(ajar), (face.sign, door)
        assert going(plan, Going.WINDOW).any(), face.sign
        free = {cell for cell in cells_of(going(plan, Going.OPEN)) if cell in inside}
        for door in doors:
            [threshold] = [cell for cell in neighbours(door)[:4] if cell in inside]
            assert threshold in free, (face.sign, door)
            assert len(free.intersection(neighbours(threshold))) >= 2, (face.sign, door)


@every_area
def test_the_map_holds_what_the_tables_rolled(area):
    for seed, level in zip(SEEDS, levels(area), strict=False):
        dice = Stream.seeded(seed, "map", area, "tables")
        assert Counter(building.type for building in fixed(level)) == Counter(roll_buildings(dice, area))
        assert [vehicle.type for vehicle in level.vehicles] == roll_vehicles(dice, area)


@pytest.mark.parametrize(("area", "count", "wrecks"), [(Area.URBAN, 30, 12), (Area.RURAL, 15, 8)])
def test_a_map_grows_to_hold_the_worst_roll(monkeypatch, area, count, wrecks):
    types = (BUILDING_TYPES + ("mall",) * count)[:count]
    monkeypatch.setattr(generator, "roll_buildings", lambda *_: list(types))
    monkeypatch.setattr(generator, "roll_vehicles", lambda *_: list(VEHICLE_TYPES * 2)[:wrecks])
    for seed in SEEDS[:8]:
        level = generate(area, seed)
        assert (len(fixed(level)), len(level.vehicles)) == (count, wrecks)
        assert_sound(level)
        [dock] = [building for building in level.buildings if building.type == "dock"]
        assert (level.tiles[dock.rect.grown(4).slices] == code("pier")).any()


@pytest.mark.parametrize(("area", "storeys"), [(Area.URBAN, 4), (Area.OUTSKIRTS, 2), (Area.RURAL, 1)])
def test_buildings_stand_apart_and_list_their_doors(area, storeys):
    for level in levels(area):
        for one, other in combinations((building.rect for building in fixed(level)), 2):
            across = max(one.x - other.x - other.width, other.x - one.x - one.width)
            assert max(across, one.y - other.y - other.height, other.y - one.y - one.height) >= 2
        for building in fixed(level):
            outline = [cell for cell in building.rect.cells() if cell not in building.rect.grown(-1)]
            assert not any(level.on_edge(cell) for cell in outline)
            assert {level.terrain_at(cell).going for cell in outline} == {
                Going.BLOCKED,
                Going.DOOR,
                Going.WINDOW,
            }
            assert set(building.doors) == {cell for cell in outline if level.tiles[cell] == code("door")}
            assert 1 <= building.floors <= storeys


@every_area
def test_wrecks_fill_their_footprints(area):
    wrecks = [code("car"), code("truck"), code("motorcycle")]
    for level in levels(area):
        footprints = {cell for vehicle in level.vehicles for cell in vehicle.rect.cells()}
        for building in set(level.buildings) - set(fixed(level)):
            footprints -= {*building.rect.grown(-1).cells(), *building.doors}
        assert footprints == set(cells_of(np.isin(level.tiles, wrecks)))


@every_area
def test_the_party_arrives_in_the_open_near_an_edge(area):
    for level in levels(area):
        assert level.entry[0] in (3, level.bounds.width - 4)
        assert all(level.terrain_at(cell).going == Going.ROAD for cell in around(level.entry, 2))
        assert all(level.building_at(cell) is None for cell in around(level.entry, 3))


@every_area
def test_hills_rise_gently_and_away_from_roads_buildings_and_water(area):
    for level in levels(area):
        heights = level.elevation
        assert set(np.unique(heights)) <= {0, 1, 2}
        assert max(abs(np.diff(heights, axis=axis)).max() for axis in (0, 1)) <= 1
        assert not heights[going(level.tiles, Going.ROAD, Going.FORD) | (level.tiles == code("water"))].any()
        assert not any(heights[building.rect.slices].any() for building in level.buildings)


@every_area
def test_a_river_is_six_wide_and_bridged(area):
    rivers = [level for level in levels(area) if np.isin(level.tiles, [code("water"), code("ford")]).any()]
    assert rivers
    for level in rivers:
        river = np.isin(level.tiles, [code(name) for name in ("water", "ford", "pier")])
        assert all(width >= 6 for width in river.sum(axis=0) if width)
        assert river[:, 0].any() and river[:, -1].any()
        assert (level.tiles == code("bridge")).any()


def test_the_countryside_has_every_feature_of_the_books():
    seen = {terrain().ids[tile] for level in levels(Area.RURAL) for tile in np.unique(level.tiles)}
    assert seen >= {
        "scrub", "rock", "riverbed", "gully", "gully_bank", "rough", "light_woods", "dense_woods", "tree",
        "road", "water", "ford", "bridge", "low_wall", "trail", "crates",
    }  # fmt: skip
    assert max(level.elevation.max() for level in levels(Area.RURAL)) == 2


@every_area
def test_a_few_pools_of_light(area):
    assert all(0 < level.lit.mean() < 0.2 for level in levels(area))


@pytest.mark.parametrize(
    ("area", "least"), [("urban", (96, 96)), ("outskirts", (80, 64)), ("rural", (64, 48))]
)
def test_a_map_is_at_least_as_large_as_asked(area, least):
    assert levels(Area(area))[-1].tiles.shape == (140, 120)
    assert np.greater_equal(generate(Area(area), "small", (1, 1)).tiles.shape, least).all()


def test_a_seed_gives_the_same_map_everywhere():
    """A change to this digest changes the map of every seed that players have shared."""
    digest = hashlib.sha256()
    for level in (levels(area)[0] for area in Area):
        digest.update(level.tiles.tobytes() + level.elevation.tobytes() + level.lit.tobytes())
        digest.update(
            repr((level.name, level.buildings, level.vehicles, level.streets, level.entry)).encode()
        )
    assert digest.hexdigest()[:16] == "29331c3ab256c041"
