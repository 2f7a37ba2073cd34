"""Floors, stairs, ladders and roofs."""

from itertools import combinations

import pytest

from atz_rogue.content.setting import Area, Light, Weather
from atz_rogue.content.terrain import Going
from atz_rogue.core.geometry import STOREY, bearing, distance, line, on_storey, storey
from atz_rogue.core.streams import Stream
from atz_rogue.engine.decisions import Order
from atz_rogue.engine.state import Stance
from atz_rogue.mapgen.canvas import cells_of, code
from atz_rogue.mapgen.generate import generate
from atz_rogue.procedures.occupants import roll_occupants
from atz_rogue.rulesets import RULESETS, ruleset
from atz_rogue.rulesets.atz.horde import HordeActs
from atz_rogue.world.paths import step_cost
from atz_rogue.world.sight import Sight
from tests.support.dice import Script
from tests.support.scene import Scene, keys, survivor

EMPTY = [6, 6, 6, 6]
HOUSE = "######## #./....# #.A....+ #......# ########"
UPSTAIRS = "######## #./....# #......= #......# ########"
SHED = ["#####.......... #...#!......... #...+.......... #####..........", "@@@@@ @ooo@! @ooo@ @@@@@"]


def indoors(*args, **kwargs):
    s = Scene(*args, **kwargs)
    s.world.sites[0].entered = True
    s.world.known.find_stairs(s.world.level, 0)
    return s


def test_ranges_and_bearings_allow_for_height():
    up = (STOREY + 2, 0)
    assert (storey(up), on_storey(up), distance((6, 0), up), bearing((6, 0), up)) == (1, (2, 0), 5, 6)
    assert line((4, 0), up) == [(3, 0), (2, 0)]
    assert storey((STOREY - 12, 0)) == 1


def test_l18_a_floor_is_climbed_in_one_activation_and_rolled_for_once():
    s = indoors(HOUSE, above=[UPSTAIRS])
    events = s.order("ascend", dice=EMPTY)
    assert keys(events) == ["visited.empty_floor"]
    assert (storey(s.cell(s.A)), s.state.turn, s.world.sites[0].upstairs) == (1, 1, [1])
    s.next_turn(1, 6)
    s.order("descend")
    assert storey(s.cell(s.A)) == 0
    s.next_turn(1, 6)
    assert keys(s.order("ascend")) == []


def test_upper_floors_have_fewer_zombies_and_more_survivors():
    s = indoors(HOUSE, above=[UPSTAIRS], area=Area.OUTSKIRTS)  # a house: 6 and 2 below, 4 and 3 above
    assert roll_occupants(s.game, Script(5, 5, 3, 3, *[6] * 5), 0)[:2] == (5, 0)
    assert roll_occupants(s.game, Script(5, 5, 3, 3, *[6] * 3), 0, 1)[:2] == (0, 3)


def test_there_is_no_way_down_from_the_ground():
    assert indoors(HOUSE, above=[UPSTAIRS]).plan("descend").refusal == "on_the_ground"


def test_followers_come_upstairs():
    s = indoors(HOUSE.replace("#......#", "#.BC...#"), above=[UPSTAIRS], A=survivor(5, star=True))
    for grunt in (s.B, s.C):
        s.state.orders[grunt].stance = Stance.FOLLOW
    s.order("ascend", dice=EMPTY)
    s.next_turn(1, 6)
    s.next_turn(1, 6)
    assert [storey(s.cell(figure)) for figure in (s.A, s.B, s.C)] == [1, 1, 1]


def test_a_window_upstairs_overlooks_the_street_and_can_be_shot_from():
    upstairs = UPSTAIRS.replace("#......=", "#.B...A=")
    s = indoors(HOUSE.replace("A", ".").replace("+", "+.......<"), above=[upstairs], A=survivor(4, "rifle"))
    assert s.world.sees(s.A, s.zombie) and not s.world.sees(s.B, s.zombie)
    assert s.world.apart(s.A, s.zombie) == 9
    assert "harmed.zombie_dead" in keys(s.order("fire", s.zombie, dice=[5, 4]))


def test_a_floor_hides_whoever_is_under_it():
    s = indoors(HOUSE.replace("A...", "...<"), above=[UPSTAIRS.replace("#......=", "#.....A=")])
    assert not s.world.sees(s.A, s.zombie)


def test_zombies_climb_stairs_and_attack_up_them():
    s = indoors(HOUSE.replace("A", "<"), above=[UPSTAIRS.replace("./.", "A/.")])
    s.world.sites[0].upstairs.append(1)
    s.world.move(s.A, (STOREY + 2, 1))
    s.world.zombies[s.zombie].heard = (s.cell(s.A),)
    s.world.move(s.zombie, (2, 1))
    assert s.world.enemies_beside(s.A) == [s.zombie]
    s.world.move(s.A, (STOREY + 6, 3))
    s.world.zombies[s.zombie].heard = (s.cell(s.A),)
    s.run(HordeActs())
    assert storey(s.cell(s.zombie)) == 1


@pytest.mark.parametrize(("die", "height"), [(6, 1), (5, 0)])
def test_one_zombie_in_six_climbs_a_ladder_and_is_tested_once(die, height):
    s = Scene(SHED[0].replace("!.", "!<"), above=[SHED[1].replace("@ooo@ @@", "@Aoo@ @@")])
    s.world.zombies[s.zombie].heard = (s.cell(s.A),)
    s.body(s.A).facing = 6
    s.run(HordeActs(), dice=[die])
    assert (s.state.checks["climb"], storey(s.cell(s.zombie))) == (1, height)
    assert s.world.zombies[s.zombie].climbs is bool(height)


@pytest.mark.parametrize("area", Area)
@pytest.mark.parametrize("rules", RULESETS)
def test_every_floor_and_roof_can_be_reached(area, rules):
    level, tariff = generate(area, f"storeys/{rules}"), ruleset(rules).prices.living
    reached, seen = [level.entry], {level.entry}
    for cell in reached:
        for near in level.neighbours(cell):
            if near not in seen and step_cost(level, tariff, cell, near):
                seen.add(near)
                reached.append(near)
    upper = [cell for cell in cells_of(level.tiles != code("air")) if storey(cell)]
    assert upper
    missed = {level.terrain_at(cell).going for cell in upper if cell not in seen}
    assert missed <= {Going.BLOCKED, Going.WINDOW, Going.PLATFORM}


def test_sight_between_storeys_is_symmetric():
    level = generate(Area.URBAN, "symmetry")
    sight, dice = Sight(level, Light.DAY, Weather.CLEAR), Stream.seeded("eyes")
    cells = [c for c in cells_of(level.tiles != code("air")) if distance(c, level.bounds.centre) < 22]
    eyes = dice.shuffled([cell for cell in cells if not level.terrain_at(cell).opaque])[:300]
    views = {eye: sight.view_from(eye) for eye in eyes}
    pairs = [(a, b) for a, b in combinations(eyes, 2) if storey(a) != storey(b)]
    assert sum(views[a][b] for a, b in pairs) > 100
    assert [(a, b) for a, b in pairs if views[a][b] != views[b][a]] == []


def test_from_the_top_of_a_ladder_going_up_steps_on_to_the_roof():
    s = Scene(SHED[0].replace("!.", "!A"), above=[SHED[1]])
    s.world.move(s.A, max(s.world.level.links))
    s.order("ascend")
    assert storey(s.cell(s.A)) == 1 and s.cell(s.A) not in s.world.level.links


def test_going_up_never_begins_by_going_down():
    upstairs = "######## #./.A..#! #......= #......# ########"
    roof = "@@@@@@@@ @oooooo@! @oooooo@ @oooooo@ @@@@@@@@"
    s = indoors("########.. #./....#!. #......+.. #......#.. ########..", above=[upstairs, roof])
    s.world.known.tiles[:] = s.world.level.tiles
    assert s.game.plan(s.A, Order("ascend")).refusal == "way_up_is_outside"
