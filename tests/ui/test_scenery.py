import numpy as np
import pytest
from tcod.console import Console
from wcwidth import wcwidth

from atz_rogue.content.scenery import style
from atz_rogue.content.setting import Area, Light, Weather
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import Rect
from atz_rogue.mapgen.canvas import code, drawn
from atz_rogue.mapgen.generate import generate, ground_plan
from atz_rogue.ui.palette import HIGHLIGHT_LEVEL
from atz_rogue.ui.scenery import Scenery, ascii_glyphs, rows, text_rows, whole_map
from atz_rogue.ui.swatches import IN_SIGHT, REMEMBERED, Relief, swatches
from atz_rogue.world.level import Vehicle

ROOM = drawn("......... .##=####. .#..#..+. .=..+..#. .#######. .........", "road")
ROAD = np.full((30, 9), code("road"), np.uint8)


def painted(tiles, light=Light.DAY, *, plain=False, origin=(0, 0), seen=True, **given):
    console = Console(*tiles.shape)
    nothing = np.zeros(tiles.shape, np.bool_)
    scene = {"elevation": nothing.astype(np.int8), "lit": nothing, "vehicles": (), "eye": (0, 0)} | given
    Scenery(light, Weather.CLEAR, plain=plain).paint(
        console.rgb, origin, tiles, visible=nothing | seen, **scene
    )
    return console


def test_walls_join_through_doors_and_windows_and_the_edge_is_marked():
    assert text_rows(painted(ROOM)) == [
        "░░░░░░░░░",
        "░┏━═┳━━┓░",
        "░┃..┃..+░",
        "░║..+..┃░",
        "░┗━━┻━━┛░",
        "░░░░░░░░░",
    ]


def test_a_wall_does_not_betray_one_that_is_unknown():
    known = ROOM.copy()
    known[:, 2:] = 0
    assert text_rows(painted(known))[1] == "░━━═━━━━░"


def test_without_colour_remembered_ground_is_blank():
    assert text_rows(painted(ROOM, plain=True, seen=False))[2] == "░┃  ┃  +░"
    assert text_rows(painted(ROOM, plain=True))[2] == "░┃..┃..+░"


@pytest.mark.parametrize("light", Light)
def test_unknown_and_off_map_cells_are_blank_black(light):
    for console in (painted(ROOM * 0, light), *(painted(ROOM, light, origin=(x, 0)) for x in (-40, 9, 40))):
        assert (console.ch == ord(" ")).all()
        assert not console.bg.any()


@pytest.mark.parametrize("weather", Weather)
@pytest.mark.parametrize("light", Light)
def test_in_sight_is_brighter_than_remembered_but_never_a_highlight(light, weather):
    table = swatches(light, weather, False)
    brightness = table["bg"][:, Relief.PLAIN, 1:, :, :3].sum(axis=-1)
    assert (brightness[IN_SIGHT] > 1.5 * brightness[REMEMBERED]).all()
    assert table["bg"][..., :3].max() < HIGHLIGHT_LEVEL


@pytest.mark.parametrize("origin", [(-5, -3), (20, 11), (60, 40)])
def test_a_cell_looks_the_same_wherever_the_camera_and_the_leader_are_by_day(origin):
    level = ground_plan(Area.RURAL, "camera")
    screen = Console(80, 24)
    scene = level.tiles, level.elevation, level.tiles > 0, level.lit, level.vehicles
    Scenery(Light.DAY, Weather.CLEAR).paint(screen.rgb[1:19, :56], origin, *scene, eye=origin)
    whole = whole_map(level).rgb
    for x, y in Rect(*origin, 56, 18).cells():
        if (x, y) in level:
            assert screen.rgb[1 + y - origin[1], x - origin[0]] == whole[y, x]
    assert (screen.ch[0] == ord(" ")).all() and (screen.ch[:, 56:] == ord(" ")).all()


def test_at_night_the_leader_and_lamps_give_light():
    lit = np.zeros(ROAD.shape, np.bool_)
    lit[24:29] = True
    red = painted(ROAD, Light.NIGHT, eye=(2, 4), lit=lit).bg[4, :, 0]
    assert red[2] > red[8] > red[16] < red[23] < red[26]


def test_a_hill_is_lighter_and_ringed_by_its_brow():
    elevation = np.zeros(ROAD.shape, np.int8)
    elevation[3:8, 2:7] = 1
    console = painted(ROAD, elevation=elevation)
    assert text_rows(console)[4][1:10] == "..^...^.."
    assert console.bg[4, 5].sum() > console.bg[4, 12].sum()


def test_wrecks_face_their_way_in_their_own_paint():
    tiles = ROAD.copy()
    cars = [Vehicle("suv", Rect(2, 2, 5, 2), 2), Vehicle("suv", Rect(9, 2, 5, 2), 6)]
    for car in cars:
        tiles[car.rect.slices] = code("car")
    console = painted(tiles, vehicles=cars)
    assert text_rows(console)[2][2:14] == "███▙▄..▄▟███"
    assert (console.fg[2, 2] != console.fg[2, 13]).any()


def test_glyphs_are_narrow_and_never_look_like_a_figure():
    glyphs = {chr(glyph) for glyph in np.unique(swatches(Light.DAY, Weather.CLEAR, False)["ch"])}
    assert {wcwidth(glyph) for glyph in glyphs} == {1}
    stand_ins = "".join(ascii_glyphs().get(glyph, glyph) for glyph in glyphs)
    assert stand_ins.isascii()
    assert not any(glyph.isalpha() or glyph in "@%" for glyph in stand_ins)
    assert not any(" " in style().looks[name].glyphs for name in terrain().ids[1:])


def test_rows_cover_the_whole_map():
    level = generate(Area.OUTSKIRTS, "rows")
    assert [len(row) for row in rows(level)] == [level.bounds.width] * level.bounds.height
    assert all(rows(level)[y][x] == "+" for x, y in level.buildings[0].doors)
