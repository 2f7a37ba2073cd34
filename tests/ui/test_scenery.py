import random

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
from atz_rogue.ui.palette import HIGHLIGHT_LEVEL, MEMORY, UNLIT_LEVEL
from atz_rogue.ui.scenery import Scenery, ascii_glyphs, rows, text_rows, whole_map
from atz_rogue.ui.survey import Survey
from atz_rogue.ui.swatches import swatches
from atz_rogue.world.level import Building, Vehicle

ROOM = drawn("......... .##=####. .#..#..+. .=..+..#. .#######. .........", "road")
ROAD = np.full((30, 9), code("road"), np.uint8)


def house(rect):
    return Building("house", "", "", 1, rect, ())


def painted(tiles, light=Light.DAY, weather=Weather.CLEAR, *, plain=False, origin=(0, 0), seen=True, **given):
    console = Console(*tiles.shape)
    nothing = np.zeros(tiles.shape, np.bool_)
    survey = Survey(tiles, nothing.astype(np.int8), nothing | seen, nothing)._replace(**given)
    Scenery(light, weather).paint(console.rgb, origin, survey, plain)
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
    for console in (
        painted(ROOM * 0, light, seen=False),
        *(painted(ROOM, light, origin=(x, 0)) for x in (-40, 9, 40)),
    ):
        assert (console.ch == ord(" ")).all()
        assert not console.bg.any()


@pytest.mark.parametrize("weather", Weather)
@pytest.mark.parametrize("light", Light)
def test_in_sight_is_brighter_than_remembered_but_never_a_highlight(light, weather):
    every_kind = np.tile(np.arange(1, len(terrain().ids), dtype=np.uint8)[:, None], (1, 5))
    for buildings in ((), (house(Rect(-1, -1, 200, 9)),)):
        for lit in (every_kind == 0, every_kind > 0):
            papers = painted(every_kind, light, weather, buildings=buildings, lit=lit).bg.max(axis=-1)
            assert papers.min() >= UNLIT_LEVEL and papers.max() < HIGHLIGHT_LEVEL
    assert (painted(every_kind, light, weather, seen=False).bg == MEMORY).all()


@pytest.mark.parametrize("origin", [(-5, -3), (20, 11), (60, 40)])
def test_a_cell_looks_the_same_wherever_the_camera_and_the_leader_are_by_day(origin):
    level = ground_plan(Area.RURAL, "camera")
    screen = Console(80, 24)
    scene = level.tiles, level.elevation, level.tiles > 0, level.lit, level.vehicles, level.buildings
    Scenery(Light.DAY, Weather.CLEAR).paint(screen.rgb[1:19, :56], origin, Survey(*scene, eye=origin))
    whole = whole_map(level).rgb
    for x, y in Rect(*origin, 56, 18).cells():
        if (x, y) in level:
            assert screen.rgb[1 + y - origin[1], x - origin[0]] == whole[y, x]
    assert (screen.ch[0] == ord(" ")).all() and (screen.ch[:, 56:] == ord(" ")).all()


def warmth(console):
    return (console.bg[..., 0].astype(int) - console.bg[..., 2]).T


def test_at_night_the_party_carries_a_light_that_moves_in_strides():
    papers = [painted(ROAD, Light.NIGHT, eye=(x, 4)).bg for x in (3, 4, 5, 6)]
    assert papers[0][4, 4, 0] > papers[0][4, 9, 0] > papers[0][4, 20, 0]
    assert (papers[0] == papers[2]).all() and (papers[2] != papers[3]).any()


@pytest.mark.parametrize("weather", Weather)
def test_warm_light_falls_on_just_the_cells_that_the_rules_count_as_lit(weather):
    tiles, lit = ROAD.copy(), np.zeros(ROAD.shape, np.bool_)
    tiles[8, 4], tiles[22, 4], lit[5:11, 1:7], lit[14, 4] = code("lamp"), code("lamp"), True, True
    warm = warmth(painted(tiles, Light.NIGHT, weather, eye=(16, 4), lit=lit)) > 0
    assert (warm == lit)[tiles == code("road")].all()


def test_a_fire_is_redder_than_a_lamp_and_both_fade_with_distance():
    tiles = ROAD.copy()
    tiles[6, 4], tiles[22, 4] = code("lamp"), code("flames")
    red, green, _ = painted(tiles, Light.NIGHT, eye=(90, 90), lit=tiles > 0).bg[4].T.astype(int)
    assert red[7] > red[9] > red[11] and red[23] > red[25] > red[27]
    assert red[23] - green[23] > 2 * (red[7] - green[7])


def test_a_window_shines_when_light_reaches_it():
    dark, lamplit = (painted(ROOM, Light.NIGHT, eye=(90, 90), lit=lit) for lit in (ROOM == 0, ROOM > 0))
    assert warmth(dark)[3, 1] < 0 and lamplit.bg[1, 3, 0] > 3 * int(dark.bg[1, 3, 0])


def test_headlights_shine_ahead_after_dark():
    def gain(light):
        on, off = (painted(ROAD, light, eye=(90, 90), headlights=cars).bg for cars in ((((12, 4), 2),), ()))
        return (on.astype(int) - off).sum(axis=-1).T

    assert gain(Light.NIGHT)[18, 4] > 60 and not gain(Light.NIGHT)[:12].any()
    assert not gain(Light.DAY).any()


def test_shadows_are_longer_at_dusk_and_fog_has_none():
    tiles = ROAD.copy()
    tiles[10, 2:7] = code("wall")

    def length(*sky):
        return (painted(tiles, *sky).bg[4, 11:, 0] < painted(ROAD, *sky).bg[4, 11:, 0]).sum()

    assert length(Light.DUSK) > length(Light.DAY) > length(Light.DAY, Weather.FOG) == 0


def test_the_sun_comes_in_at_a_window():
    papers = painted(ROOM, buildings=(house(Rect(1, 1, 7, 4)),)).bg.sum(axis=-1)
    assert papers[3, 2] > 1.2 * papers[2, 2]


def test_rain_falls_anew_each_turn_but_not_indoors_or_out_of_sight():
    def drops(**given):
        return painted(ROAD, Light.DAY, Weather.RAIN, **given).ch == ord(style().rain)

    assert drops().any() and (drops() == drops()).all() and (drops() != drops(turn=1)).any()
    assert not drops(seen=False).any() and not drops(buildings=(house(Rect(0, 0, 30, 9)),)).any()


def test_fog_thickens_with_distance():
    papers = painted(ROAD, Light.DAY, Weather.FOG, eye=(4, 4)).bg[4].sum(axis=-1)
    assert papers[16:].min() > papers[4]


@pytest.mark.parametrize("weather", Weather)
def test_what_is_kept_between_frames_never_goes_stale(weather):
    level, chance, scenery = ground_plan(Area.URBAN, "stale"), random.Random(1), Scenery(Light.NIGHT, weather)
    survey, origin = (
        Survey(level.tiles * 0, level.elevation, level.tiles < 0, level.lit, level.vehicles),
        (0, 0),
    )
    for step in range(60):
        spot = chance.randrange(50), chance.randrange(25)
        patch = np.zeros_like(level.lit)
        patch[Rect(*spot, 12, 12).slices] = True
        changes = (
            {"tiles": np.where(patch, level.tiles, survey.tiles)},
            {"visible": patch & (survey.tiles > 0)},
            {"lit": patch},
            {"eye": spot},
            {"turn": step},
            {"stains": survey.stains | {spot}},
            {"headlights": ((spot, step % 8),)},
            {"buildings": level.buildings[: step // 4]},
        )
        survey = survey._replace(**changes[step % len(changes)])
        origin = origin if step % 13 else (chance.randrange(-5, 9), chance.randrange(-5, 9))
        kept, fresh = Console(56, 30), Console(56, 30)
        scenery.paint(kept.rgb, origin, survey)
        Scenery(Light.NIGHT, weather).paint(fresh.rgb, origin, survey)
        assert (kept.rgb == fresh.rgb).all()


def test_a_tile_just_off_the_screen_is_noticed_whatever_it_is():
    nothing, scenery, kept = ROAD < 0, Scenery(Light.DUSK, Weather.CLEAR), Console(8, 9)
    for tile in range(len(terrain().ids)):
        for beside in (code("road"), tile):
            tiles, fresh = ROAD.copy(), Console(8, 9)
            tiles[10, 2:4], tiles[9, 3:7] = code("wall"), beside
            survey = Survey(tiles, nothing.astype(np.int8), ~nothing, ~nothing)
            scenery.paint(kept.rgb, (10, 0), survey)
        Scenery(Light.DUSK, Weather.CLEAR).paint(fresh.rgb, (10, 0), survey)
        assert (kept.rgb == fresh.rgb).all()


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
    console = painted(tiles, vehicles=tuple(cars))
    assert text_rows(console)[2][2:14] == "███▙▄..▄▟███"
    assert (console.fg[2, 2] != console.fg[2, 13]).any()


def test_glyphs_are_narrow_and_never_look_like_a_figure():
    glyphs = {chr(glyph) for glyph in np.unique(swatches(False)["ch"])}
    assert {wcwidth(glyph) for glyph in glyphs} == {1}
    stand_ins = "".join(ascii_glyphs().get(glyph, glyph) for glyph in glyphs)
    assert stand_ins.isascii()
    assert not any(glyph.isalpha() or glyph in "@%" for glyph in stand_ins)
    assert not any(" " in style().looks[name].glyphs for name in terrain().ids[1:])


def test_rows_cover_the_whole_map():
    level = generate(Area.OUTSKIRTS, "rows")
    assert [len(row) for row in rows(level)] == [level.bounds.width] * level.bounds.height
    assert all(rows(level)[y][x] == "+" for x, y in level.buildings[0].doors)
