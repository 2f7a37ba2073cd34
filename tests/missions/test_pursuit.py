"""The rolls of a Pursuit, and the table on which it ends."""

import pytest

from atz_rogue.core.geometry import bearing, distance
from atz_rogue.core.streams import Stream
from atz_rogue.engine.briefing import Goal
from atz_rogue.procedures.missions.pursuit import End, Pursuit
from tests.missions.tables import Table, people
from tests.support.dice import Script

WALK, DRIVE = False, True


def pursuit(lead=(3, 4), runners=(5, 3), chasers=(4, 4, 4), ride=(WALK, WALK)):
    reps = dict(enumerate((*runners, *chasers)))
    ids = list(reps)
    started = Pursuit.start(Script(*lead), reps, ids[: len(runners)], ids[len(runners) :], ride)
    return started, started.bands[0]


def rolled(started, band, *faces):
    dice = Script(*faces)
    while dice.faces:
        assert band.end is End.OPEN
        started.roll_round(dice, band)
    return [leg.lead for leg in band.legs], band.end


@pytest.mark.parametrize("ride", [(WALK, WALK), (DRIVE, DRIVE)])
def test_each_side_moves_a_2d6_lead_by_a_die_and_its_lowest_rep(ride):
    assert rolled(*pursuit(ride=ride), 2, 6) == ([7 + 5, 7 + 5 - 10], End.OPEN)


def test_a_lead_of_24_is_not_enough_and_one_over_ends_it_before_the_chasers_roll():
    assert rolled(*pursuit((6, 6), runners=(6,)), 6, 1, 1) == ([24, 19, 26], End.ESCAPED)


def test_the_runners_are_caught_at_nothing():
    assert rolled(*pursuit((1, 2)), 1, 2, 1, 1) == ([7, 1, 5, 0], End.CAUGHT)


def test_runners_in_vehicles_get_away_from_chasers_on_foot():
    assert pursuit(ride=(DRIVE, WALK))[1].end is End.ESCAPED


def test_runners_on_foot_count_half_against_vehicles_rounding_up():
    assert rolled(*pursuit(ride=(WALK, DRIVE)), 2, 1)[0] == [7 + 3, 5]


def test_l8_the_chasers_give_up_after_a_hundred_rounds():
    leads, end = rolled(*pursuit(), *[2, 1] * 100)
    assert (leads[-1], end) == (7, End.ESCAPED)


def test_someone_carried_slows_nobody_and_stays_with_the_slower_band():
    started, band = pursuit()
    band.runners.insert(0, 99)
    assert started.slowest(band.runners) == 3
    assert [part.runners for part in started.parted(band, 1, 0)] == [[0], [1, 99]]


@pytest.mark.parametrize(("reps", "cuts"), [((5, 4, 4, 3), [1, 3]), ((4, 4, 4, 4), [2]), ((5,), [])])
def test_runners_may_split_wherever_it_leaves_a_lower_rep_behind(reps, cuts):
    started, band = pursuit(runners=reps)
    assert started.cuts(band) == cuts


def test_both_bands_start_from_the_lead_at_the_split():
    started, band = pursuit(chasers=(2, 5, 4, 3))
    rolled(started, band, 6, 1)
    ahead, behind = started.parted(band, 1, started.gang_response(band, 1))
    assert (ahead.lead, behind.lead) == (13, 13)
    assert [[pace.rep for pace in started.paces(part)] for part in (ahead, behind)] == [[5, 4], [3, 2]]


def test_a_gang_too_small_to_outnumber_both_bands_follows_the_slower():
    started, band = pursuit()
    ahead, behind = started.parted(band, 1, started.gang_response(band, 1))
    assert (ahead.end, len(behind.chasers)) == (End.ESCAPED, 3)


def test_the_odds_shown_match_the_rolls():
    dice, escapes = Stream.seeded("pursuits"), 0
    for _ in range(2000):
        started, band = pursuit(runners=(4,))
        while band.end is End.OPEN:
            started.roll_round(dice, band)
        escapes += band.end is End.ESCAPED
    started, band = pursuit(runners=(4,))
    assert escapes / 2000 == pytest.approx(started.escape_chance(band), abs=0.035)


@pytest.mark.parametrize("goal", [Goal.FLEE, Goal.CHASE])
@pytest.mark.parametrize("direction", [0, 3, 6])
def test_the_caught_are_in_the_middle_with_the_chasers_24_inches_off(goal, direction):
    table = Table(goal, people(4), gang=people(3), approach=direction)
    runner, chaser = [*map(table.cell, table.world.party() + table.gang)][:: 1 if goal is Goal.FLEE else -1]
    assert distance(runner, table.world.level.bounds.centre) <= 3  # a house is in the way
    assert (distance(runner, chaser), bearing(runner, chaser)) == (24, direction)


def test_runners_who_were_driving_are_caught_at_the_wheel():
    table = Table(Goal.FLEE, people(4, 4), gang=people(3), approach=0, vehicle="suv", spare_vehicles=1)
    assert all(table.world.ride_of(runner).running for runner in table.world.party())
