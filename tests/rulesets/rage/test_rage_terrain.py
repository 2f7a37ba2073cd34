"""Movement costs, base contact and sight, by Size and elevation."""

import itertools

import pytest

from atz_rogue.content.prices import prices
from atz_rogue.content.setting import Light, Weather
from atz_rogue.core.geometry import INCH
from atz_rogue.core.streams import Stream
from atz_rogue.rulesets.rage.sightlines import engaged_with, obstruction
from atz_rogue.world.paths import step_cost
from atz_rogue.world.world import World
from tests.rulesets.rage.rage_scene import RageScene
from tests.support.scene import drawn_level, keys, survivor


def inches(drawing, hills=""):
    """What it costs to walk the first row from end to end."""
    level, tariff = drawn_level(drawing, hills=hills), prices("rage").living
    costs = [step_cost(level, tariff, (x, 0), (x + 1, 0)) for x in range(len(drawing) - 1)]
    return None if None in costs else sum(costs) / INCH


@pytest.mark.parametrize(
    ("mark", "cost"),
    [
        *{".": 1, "&": 1, '"': 1, ":": 2, "*": 2, "~": 4, "-": 2, "_": 0.5, ",": 0.75}.items(),
        *{"c": 2, "x": 2, "t": 3, "|": None, "%": None}.items(),
    ],
)
def test_the_cost_of_entering_each_terrain(mark, cost):
    assert inches(f".{mark}") == cost


@pytest.mark.parametrize(("hills", "cost"), [("01", 2), ("02", 3), ("11", 1), ("20", 1)])
def test_each_level_up_costs_an_inch_and_going_down_is_free(hills, cost):
    assert inches("..", hills) == cost


@pytest.mark.parametrize(("way", "further"), [("_", 6), (",", 5)])
def test_the_books_eight_inch_move_along_a_road_or_trail(way, further):
    assert inches("." + way * 4 + "." * further) == 8


@pytest.mark.parametrize(
    ("under", "hills", "contact"),
    [
        pytest.param("", "01", True, id="book: a zombie on a Size 1 hill"),
        pytest.param("", "02", False, id="book: a zombie on a Size 2 wall"),
        pytest.param("t", "02", True, id="book: the same from a truck"),
        pytest.param("c", "", True, id="from a car"),
        pytest.param("x", "", True, id="from a crate"),
        pytest.param("t", "", False, id="from a truck"),
    ],
)
def test_base_contact_across_elevations(under, hills, contact):
    s = RageScene("A<", under=under, hills=hills)
    assert bool(engaged_with(s.game, s.A)) is contact


@pytest.mark.parametrize(("die", "cell", "left"), [(4, (1, 0), 12), (3, (0, 0), 6)])
def test_a_crate_takes_a_stability_roll_and_failing_wastes_the_action(die, cell, left):
    s = RageScene("Ax.")
    assert s.plan("step", cell=(1, 0)).chance("stability") == pytest.approx(0.7)
    s.walk(1, [die])
    assert (s.cell(s.A), s.inches_left()) == (cell, left)


def test_a_roof_can_be_crossed_diagonally():
    s = RageScene("At tt", under="t")
    s.order("step", cell=(1, 1))
    assert s.cell(s.A) == (1, 1)


PARKED = "........... ..........< ...A......< ..........< ..........."
BENEATH = "........... ........... ..VV....... ..VV....... ..........."


def test_zombies_gather_round_a_car_and_reach_whoever_is_on_it():
    s = RageScene(PARKED, under=BENEATH.replace("V", "c"), kinds=["runner"] * 3)
    assert keys(s.zombies_act(1, 1, 1, 1)).count("swing.miss") == 3


def test_nobody_reaches_the_roof_of_a_truck():
    s = RageScene(PARKED, under=BENEATH.replace("V", "t"), kinds=["runner"] * 3)
    assert keys(s.zombies_act()) == []
    assert [s.world.apart(s.A, zombie) for zombie in s.zombies] == [1, 1, 1]
    assert not s.game.rules.can_act(s.game, s.A)


@pytest.mark.parametrize(
    ("row", "under", "hills", "refusal"),
    [
        ("A&&&.<", "", "", ""),
        ("A&&&&<", "", "", "woods_in_the_way"),
        ("A.*..<", "", "", ""),
        ("A.**.<", "", "", "woods_in_the_way"),
        ("A&*&.<", "", "", "woods_in_the_way"),
        pytest.param("A&&&.<", "*....*", "", "", id="the end cells do not count"),
        pytest.param("A&&&&<", "", "2", "", id="over the treetops"),
        ("A.-..<", "", "", "wall_in_the_way"),
        pytest.param("A-...<", "", "", "", id="the shooter's own wall"),
        pytest.param("A...-<", "", "", "", id="the target's own wall"),
        pytest.param("A.-..<", "", "1", "", id="down over a wall"),
        pytest.param("A.-..<", "", "000001", "", id="up over a wall"),
        pytest.param("A.-..<", "", "101", "wall_in_the_way", id="book: a wall on a hill is Size 2"),
        ("A.B..<", "", "", "model_in_the_way"),
        pytest.param("A.B..<", "c", "", "", id="over a friend from a car"),
        pytest.param("A.B..<", "c.c", "", "model_in_the_way", id="a friend on a car too"),
        pytest.param("A....<", "", "001", "no_target", id="a hill between"),
        pytest.param("A....<", "", "101", "", id="from a hill as high"),
        pytest.param("A.t..<", "c", "", "no_target", id="a truck hides from a car"),
        pytest.param("A.t..<", "t", "", "", id="but not from a truck"),
        pytest.param("A.#..<", "", "3", "no_target", id="nobody sees over a building"),
    ],
)
def test_lines_of_fire(row, under, hills, refusal):
    s = RageScene(f"{row} ||||||", under=under, hills=hills, A=survivor(4, "pistol"))
    assert s.plan("fire", s.zombie).refusal == refusal


def test_sight_and_lines_of_fire_are_the_same_both_ways():
    dice = Stream(3)
    rows, hills = (
        ["".join(dice.pick(marks) for _ in range(12)) for _ in range(7)]
        for marks in ("|&*-ctx" + "." * 14, "000000112")
    )
    level = drawn_level(" ".join(rows), hills=" ".join(hills))
    world = World.empty(level, Light.DAY, Weather.CLEAR, heights_matter=True)
    cells = [(x, y) for x, y in level.bounds.cells() if rows[y][x] != "|"]
    pairs = list(itertools.combinations(cells, 2))
    one_way = [(world.sight.sees(a, b), obstruction(world, a, b)) for a, b in pairs]
    assert one_way == [(world.sight.sees(b, a), obstruction(world, b, a)) for a, b in pairs]
    assert {seen for seen, _ in one_way} == {True, False}
