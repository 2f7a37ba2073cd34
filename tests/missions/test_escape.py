"""An Escape, from both sides."""

import pytest

from atz_rogue.core.geometry import distance
from atz_rogue.engine.briefing import Goal
from atz_rogue.engine.state import Fate, Role, Stance
from atz_rogue.procedures.casualties import depart
from atz_rogue.procedures.missions.forces import how_many
from atz_rogue.procedures.noise import make_noise
from tests.campaign.raids import survivor
from tests.missions.tables import MIDDLE_HOUSE, SIDE, WEST_HOUSE, Table, people
from tests.support.dice import Script

EQUAL = (3, 4)
OUTSIDE = (31, 40)


def escape(rescuers=(6, 6), party=(), captives=(4,), **dice):
    return Table(Goal.ESCAPE, party, captives=people(*captives), forces=(*rescuers, *EQUAL), **dice)


@pytest.mark.parametrize(("dice", "rescuers"), [((5, 5), 4), ((5, 6), 2), ((6, 6), 0)])
def test_each_die_passed_by_the_best_captive_brings_as_many_rescuers_again(dice, rescuers):
    table = escape(dice, captives=(4, 5))
    assert len(table.world.party()) == len(table.mission.asleep) == 2 + rescuers


def test_t28_the_worked_example_three_captives_roll_5_and_6_against_5():
    table = escape((5, 6), captives=(5, 4, 4))
    assert len(table.world.party()) == 6
    assert (table.state.checks["rescuers"], table.state.checks["captors"]) == (1, 1)


@pytest.mark.parametrize(
    ("total", "captors"),
    [(2, 10), (3, 8), (4, 8), (5, 6), (6, 5), (7, 5), (8, 5), (9, 4), (10, 4), (11, 4), (12, 3)],
)
def test_each_row_of_how_many_of_them_for_five_rounds_up(total, captors):
    assert how_many(Script(total // 2, total - total // 2), 5)[1] == captors


def test_a_lone_captive_always_has_a_captor():
    assert how_many(Script(4, 5), 1)[1] == 1


def test_rescuers_come_from_the_party_and_then_from_strangers():
    friend, stay_at_home = party = people(3, 3)
    assert [p is friend for p in escape((4, 6), party).world.people.values()] == [False, True]
    roles = [conduct.role for conduct in escape((1, 1), [stay_at_home]).state.conduct.values()]
    assert roles == [Role.MEMBER, Role.MEMBER, Role.ALLY]


def test_captives_start_armed_in_the_middle_of_the_table():
    table = Table(Goal.ESCAPE, captives=[survivor()])
    assert {table.building_of(figure) for figure in table.world.party()} == {MIDDLE_HOUSE}
    assert all(person.in_hand for person in table.world.people.values())


def test_nobody_is_alerted_while_the_captives_keep_quiet_in_the_cell():
    table = escape()
    table.end_turn()
    assert "alert" not in table.state.checks


def test_noise_in_the_cell_starts_the_alert_rolls():
    table = escape(alert=[1])
    make_noise(table.game, table.world.party()[0], 1)
    table.end_turn()
    assert table.gang


@pytest.mark.parametrize("faces", [[3], [4, 4], [4, 5, 5], [4, 5, 6, 6]])
def test_the_alert_comes_on_3_and_one_more_each_turn_and_puts_the_captors_in_the_prison(faces):
    table = escape(alert=faces)
    table.world.move(table.world.party()[0], OUTSIDE)
    for _ in faces:
        assert not table.gang
        table.end_turn()
    assert [table.building_of(captor) for captor in table.gang] == [MIDDLE_HOUSE]
    assert table.state.leads[table.world.side_of(table.gang[0])] == OUTSIDE
    table.end_turn()
    assert table.state.checks["alert"] == len(faces)


@pytest.mark.parametrize(("retaken", "succeeded"), [(0, True), (1, False)])
def test_it_succeeds_if_all_the_captives_get_away(retaken, succeeded):
    table = escape(captives=(4, 4))
    for number, captive in enumerate(table.world.party()):
        depart(table.game, captive, Fate.CAPTURED if number < retaken else Fate.LEFT)
    assert table.mission.succeeded(table.state) is succeeded


def guard(alert):
    return Table(Goal.GUARD, people(5, 4, 4), captives=people(3, 3), forces=(6, 6, *EQUAL), alert=alert)


def test_as_captors_the_party_turns_out_at_the_prison_in_the_numbers_rolled():
    table = guard([1])
    assert [table.building_of(figure) for figure in table.world.party()] == [WEST_HOUSE] * 2
    assert {table.state.orders[prisoner].stance for prisoner in table.gang} == {Stance.FALL_BACK}
    assert {x for x, _ in table.mission.exits(table.state)} == {SIDE - 1}


def test_each_turn_without_an_alert_lets_the_prisoners_get_farther():
    early, late = guard([3]), guard([4, 5, 5])
    assert late.cell(late.gang[0])[0] - early.cell(early.gang[0])[0] == 16


@pytest.mark.parametrize(("fate", "succeeded"), [(Fate.CAPTURED, True), (Fate.LEFT, False)])
def test_the_captors_must_stop_every_prisoner(fate, succeeded):
    table = guard([1])
    for prisoner, end in zip(table.gang, (Fate.CAPTURED, fate), strict=True):
        depart(table.game, prisoner, end)
    table.end_turn()
    assert (table.mission.decided, table.mission.succeeded(table.state)) == (True, succeeded)


def test_the_getaway_vehicle_is_4d6_inches_from_the_door():
    table = Table(
        Goal.ESCAPE, captives=people(4), vehicle="motorcycle", spare_vehicles=1, getaway=(6, 6, 5, 1)
    )
    (car,) = table.world.cars.values()
    assert distance(car.cell, table.world.level.buildings[MIDDLE_HOUSE].doors[0]) == 18
