import numpy as np
import pytest

from atz_rogue.content.setting import Area, Light, Weather
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import around
from atz_rogue.core.streams import Stream
from atz_rogue.mapgen.generate import generate
from atz_rogue.world.sight import Sight, in_cover
from atz_rogue.world.world import World
from tests.support.scene import Scene, drawn_level


@pytest.mark.parametrize(
    ("ground", "light", "weather", "inches"),
    [
        (".", Light.DAY, Weather.CLEAR, 70),
        (".", Light.DUSK, Weather.CLEAR, 70),
        (".", Light.NIGHT, Weather.CLEAR, 12),
        (".", Light.DAY, Weather.FOG, 12),
        (".", Light.DAY, Weather.RAIN, 12),
        (".", Light.NIGHT, Weather.FOG, 6),
        ("&", Light.DAY, Weather.CLEAR, 12),
        ("&", Light.NIGHT, Weather.CLEAR, 6),
        ("&", Light.NIGHT, Weather.RAIN, 6),
    ],
)
def test_limits_on_sight(ground, light, weather, inches):
    sight = Sight(drawn_level(ground * 71), light, weather)
    assert max(x for x in range(71) if sight.sees((0, 0), (x, 0))) == inches


@pytest.mark.parametrize(
    ("mark", "clear"), [("=", True), ("'", True), ("-", True), ("+", False), ("#", False)]
)
def test_what_blocks_sight(mark, clear):
    assert Sight(drawn_level(f".{mark}. |||"), Light.DAY, Weather.CLEAR).sees((0, 0), (2, 0)) is clear


def test_opening_a_dark_door_shows_the_lit_room_behind_it():
    level = drawn_level("." * 15 + "+... " + "|" * 19)
    level.lit[18, 0] = True
    world = World.empty(level, Light.NIGHT, Weather.CLEAR)
    assert not world.sight.sees((0, 0), (18, 0))
    world.open_door((15, 0))
    assert world.sight.sees((0, 0), (18, 0))


@pytest.mark.parametrize("light", [Light.DAY, Light.NIGHT])
def test_sight_is_symmetric(light):
    dice = Stream(7)
    rows = ["".join(dice.pick("|&&" + "." * 17) for _ in range(40)) for _ in range(14)]
    sight = Sight(drawn_level(" ".join(rows)), light, Weather.CLEAR)
    cells = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "|"]
    seen = np.array([sight.view_from(eye)[tuple(zip(*cells, strict=True))] for eye in cells])
    assert (seen == seen.T).all()
    assert 0 < seen.mean() < 1


@pytest.mark.parametrize(
    ("drawing", "covered"),
    [
        pytest.param('..... ."...', True, id="in scrub"),
        pytest.param("..... ..-..", True, id="behind a wall"),
        pytest.param("..... -....", False, id="in front of a wall"),
        pytest.param("..... ...-.", False, id="far from a wall"),
        pytest.param("####. #..'. ####.", True, id="indoors"),
    ],
)
def test_cover(drawing, covered):
    assert in_cover(drawn_level(drawing), (1, 1), (4, 1)) is covered


def test_a_glimpse_gives_a_buildings_outline_but_not_its_rooms():
    s = Scene("A.#### ..#..+ ..####")
    assert [bool(s.world.known.tiles[cell]) for cell in ((5, 1), (3, 1))] == [True, False]


@pytest.mark.parametrize("light", [Light.DAY, Light.NIGHT])
def test_remembered_views_match_fresh_ones_as_the_ground_changes(light):
    level, dice = generate(Area.OUTSKIRTS, "changing"), Stream.seeded("changing")
    world = World.empty(level, light, Weather.CLEAR, heights_matter=True)
    doors = [door for building in level.buildings for door in building.doors]
    eyes = [near for door in doors[:12] for near in around(door, 3)[::9] if near in level][:30]
    for name in ["open_door", "door", "light_woods", "tree", "cab"] * 4:
        for eye in eyes:
            world.sight.view_from(eye)
        world.set_tile(dice.pick(doors[:12] + eyes), terrain().codes[name])
        fresh = Sight(level, light, Weather.CLEAR, heights_matter=True)
        assert all((world.sight.view_from(eye) == fresh.view_from(eye)).all() for eye in eyes)


def test_remembered_views_match_fresh_ones_when_the_edge_of_a_roof_burns():
    level = generate(Area.OUTSKIRTS, "roofs")
    world = World.empty(level, Light.DAY, Weather.CLEAR)
    edges = np.argwhere(world.sight.view_from(level.entry) & (level.tiles == terrain().codes["parapet"]))
    world.set_tile(tuple(edges[0].tolist()), terrain().codes["flames"])
    fresh = Sight(level, Light.DAY, Weather.CLEAR)
    assert np.array_equal(world.sight.view_from(level.entry), fresh.view_from(level.entry))
