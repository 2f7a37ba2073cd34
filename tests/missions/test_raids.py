"""Recover raids, defending, and the vehicles that a party starts with."""

import pytest

from atz_rogue.content.setting import Area
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.engine.decisions import END
from atz_rogue.engine.state import Fate, Stance
from atz_rogue.engine.view import view_of
from atz_rogue.procedures.casualties import depart, fall
from atz_rogue.procedures.driving.placing import park
from atz_rogue.procedures.missions.transport import roll_vehicles, vehicle_target
from atz_rogue.procedures.searching import strike_off
from atz_rogue.rulesets import RULESETS
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Posture
from tests.missions.tables import MIDDLE_HOUSE, Table, people
from tests.support.dice import Script

INDOORS, OUTSIDE = (30, 30), (31, 40)


@pytest.mark.parametrize(("dice", "guards"), [((3, 3), 1), ((4, 3), 2), ((6, 4), 3)])
def test_the_guards_are_in_the_marked_building_and_grow_with_the_head_count(dice, guards):
    table = Table(Goal.RESCUE, people(5, 4, 4, 4), captives=people(3), forces=dice)
    assert table.state.objective.buildings == (MIDDLE_HOUSE,)
    assert [table.building_of(guard) for guard in table.gang] == [MIDDLE_HOUSE] * guards


def test_searching_the_hideout_frees_the_captive_who_must_then_get_away():
    table = Table(Goal.RESCUE, people(5), captives=people(3), kit=[Weapon.fresh("lmg")])
    (star,), (captive,) = table.world.party(), table.mission.captives
    assert (table.state.conduct[captive].fate, table.state.objective_met) == (Fate.CAPTURED, False)
    strike_off(table.game, star, MIDDLE_HOUSE)
    assert table.game.rules.takes_orders(table.game, captive) and table.world.apart(star, captive) == 1
    assert [weapon.id for weapon in table.world.people[star].weapons] == ["pistol", "lmg"]
    assert table.mission.succeeded(table.state) and not table.state.haul.medical
    fall(table.game, captive, Posture.OUT)
    assert not table.mission.succeeded(table.state)


def test_a_bought_gang_waits_in_the_middle_of_a_plain_raid():
    table = Table(Goal.CULL, people(5), gang=people(3, 3))
    assert [table.building_of(figure) for figure in table.gang] == [None, None]
    assert all(abs(table.cell(figure)[1] - 32) < 6 for figure in table.gang)


def defence():
    return Table(Goal.DEFEND, people(5), gang=people(3, 3))


def test_defenders_start_indoors_and_the_raiders_make_for_them():
    table = defence()
    assert table.building_of(table.world.party()[0]) == MIDDLE_HOUSE
    assert 20 < table.world.apart(table.world.party()[0], table.gang[0]) < 30
    assert table.world.level.building_at(*table.state.leads.values()) == MIDDLE_HOUSE


@pytest.mark.parametrize("defender_stays", [True, False])
def test_a_raider_indoors_takes_the_stores_unless_a_defender_is_there(defender_stays):
    table = defence()
    table.world.move(table.gang[0], INDOORS)
    if not defender_stays:
        table.world.move(table.world.party()[0], OUTSIDE)
    table.end_turn()
    assert table.mission.sacked is not defender_stays
    for raider in table.gang:
        depart(table.game, raider)
    assert table.mission.succeeded(table.state) is defender_stays


def test_the_raid_is_beaten_off_once_every_raider_is_down_or_has_given_up():
    table = defence()
    fall(table.game, table.gang[0], Posture.OUT)
    table.end_turn()
    assert (table.state.progress, table.mission.decided) == (1, False)
    table.state.orders[table.gang[1]].stance = Stance.FALL_BACK
    table.end_turn()
    assert table.state.objective_met and table.mission.decided


@pytest.mark.parametrize(
    ("area", "targets"), [(Area.URBAN, [5, 2, 0]), (Area.OUTSKIRTS, [4, 1, -1]), (Area.RURAL, [0, 0, -2])]
)
def test_the_vehicle_target_is_the_zombie_level_less_the_phase(area, targets):
    assert [vehicle_target(Briefing("", area, phase)) for phase in (1, 2, 3)] == targets


@pytest.mark.parametrize(
    ("figures", "dice", "found"), [(9, (3, 6), 1), (6, (5,), 1), (6, (6,), 0), (7, (5, 1), 2)]
)
def test_t30_a_die_for_every_six_finds_a_vehicle_at_or_under_the_target(figures, dice, found):
    assert roll_vehicles(Script(*dice), Briefing("", Area.URBAN), figures) == (dice, found)


def test_nothing_is_rolled_in_the_countryside_or_for_a_party_that_walks():
    assert roll_vehicles(Script(), Briefing("", Area.RURAL), 4) == ((), 0)
    assert "starting_vehicle" not in Table(Goal.CULL, people(5), Area.URBAN).state.checks


@pytest.mark.parametrize(("die", "spare", "cars"), [(5, 0, 1), (6, 0, 0), (6, 1, 1), (5, 1, 2)])
def test_a_looted_vehicle_comes_as_well_as_any_that_is_rolled(die, spare, cars):
    table = Table(
        Goal.CULL, people(5), Area.URBAN, vehicle="sedan", spare_vehicles=spare, starting_vehicle=[die]
    )
    assert [car.type for car in table.world.cars.values()] == ["sedan"] * cars
    assert table.state.checks["starting_vehicle"] == 1


@pytest.mark.parametrize("rules", RULESETS)
def test_a_gang_that_is_pulling_out_steals_a_vehicle_nearer_than_the_edge(rules):
    table = Table(Goal.CULL, people(5), gang=people(5), rules=rules)
    (thief,), game = table.gang, table.game
    car = park(table.world, "sedan", (32, 42))
    table.world.move(table.world.party()[0], (2, 44))  # in sight, and out of range
    table.state.orders[thief].stance = Stance.FALL_BACK
    while thief in table.world.bodies and table.state.turn < 20:
        view_of(game)
        game.submit(END)
        game.run()
    assert table.state.conduct[thief].drove_off and car not in table.world.cars.values()
