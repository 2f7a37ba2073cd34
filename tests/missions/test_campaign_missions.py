"""The missions that a campaign adds, and what a briefing adds to any mission."""

import pytest
from attrs import evolve

from atz_rogue.core.geometry import distance
from atz_rogue.engine.briefing import Goal, Winner
from atz_rogue.engine.decisions import Order
from atz_rogue.engine.mission import Aim, Cast
from atz_rogue.engine.state import Fate, Role
from atz_rogue.procedures import army
from atz_rogue.procedures.casualties import depart, die
from atz_rogue.procedures.missions import forces, pressure
from atz_rogue.procedures.missions.staging import indoors
from atz_rogue.procedures.noise import raise_zombie
from atz_rogue.procedures.searching import strike_off
from tests.campaign.raids import survivor
from tests.missions.tables import Table, people
from tests.support.dice import Script


def search_the_marked_building(table):
    star, (marked,) = table.world.party()[0], table.state.objective.buildings
    table.world.move(star, indoors(table.game, marked)[3])
    strike_off(table.game, star, marked)
    return star, marked


def test_a_turn_of_fortifying_counts_only_while_the_party_outnumbers_the_dead_indoors():
    table = Table(Goal.SECURE, people(5), waves=(4, 1, 2, 1, 1))
    table.end_turn()
    star, marked = search_the_marked_building(table)
    table.end_turn()
    assert table.mission.guidance(table.state).aim is Aim.HOLD
    assert (table.state.progress, len(table.world.zombies)) == (1, 1)
    raise_zombie(table.game, indoors(table.game, marked)[0], table.cell(star))
    table.end_turn()
    table.world.move(star, (2, 2))
    table.end_turn()
    assert table.state.progress == 1


def test_a_siege_is_lost_when_the_dead_have_the_ground_floor_to_themselves():
    table = Table(Goal.SIEGE, people(5))
    assert table.world.zombies
    raise_zombie(table.game, indoors(table.game, table.mission.home)[0], (0, 0))
    table.end_turn()
    assert table.mission.guidance(table.state).aim is Aim.HOLD
    table.world.move(table.world.party()[0], (2, 2))
    table.end_turn()
    assert table.mission.guidance(table.state).aim is Aim.LEAVE
    assert not table.mission.succeeded(table.state)


@pytest.mark.parametrize("lives", [True, False])
def test_the_trapped_are_saved_only_if_they_get_away(lives):
    table = Table(Goal.SAVE, people(5))
    search_the_marked_building(table)
    (found,) = table.mission.found
    assert not table.world.people[found].weapons
    depart(table.game, found) if lives else die(table.game, found, None)
    assert (table.mission.saved(table.state), table.mission.succeeded(table.state)) == (lives, lives)


def test_the_door_holds_only_so_long():
    table = Table(Goal.SAVE, people(5))
    table.state.turn = forces.tables().door_holds - 1
    table.end_turn()
    assert table.state.objective.buildings
    table.state.turn += 1
    table.end_turn()
    assert not table.state.objective.buildings and not table.mission.succeeded(table.state)


@pytest.mark.parametrize(("room", "role"), [(1, Role.RECRUIT), (0, Role.ALLY)])
def test_the_veteran_joins_if_there_is_room(room, role):
    table = Table(Goal.RECRUIT, people(5))
    table.state.vacancies = room
    search_the_marked_building(table)
    (veteran,) = table.mission.found
    assert table.state.conduct[veteran].role is role and table.world.people[veteran].rep >= 5


def test_the_gang_takes_the_veteran_by_walking_in_first():
    table = Table(Goal.RECRUIT, people(5))
    table.state.turn = forces.tables().race_from
    table.world.move(table.gang[0], indoors(table.game, table.mission.refuge)[0])
    table.end_turn()
    assert table.mission.too_late


def test_a_convoy_starts_aboard_and_must_cross_the_map():
    table = Table(Goal.CONVOY, people(5, 4))
    assert all(map(table.world.ride_of, table.world.party()))
    assert distance(table.world.level.entry, table.mission.depot) > 20
    table.end_turn()
    assert not table.state.objective_met
    table.world.move(table.world.party()[0], table.mission.depot)
    table.end_turn()
    assert table.state.objective_met and table.state.haul.food == forces.tables().load_carried


def test_the_trail_of_the_cure_is_shown_a_building_at_a_time():
    table = Table(Goal.CURE, people(5))
    _, first = search_the_marked_building(table)
    assert table.state.noises and not table.state.haul.cure
    _, second = search_the_marked_building(table)
    assert first != second and table.state.objective_met and table.state.haul.cure


def test_a_horde_comes_when_it_is_due_and_makes_for_the_party():
    table = Table(Goal.SCAVENGE, people(5))
    table.state.briefing = evolve(table.state.briefing, migration=9)
    pressure.turn_ends(table.game)
    assert not table.world.zombies
    table.state.turn = forces.tables().migration_turn
    pressure.turn_ends(table.game)
    assert [zombie.heard for zombie in table.world.zombies.values()] == [
        (table.cell(table.world.party()[0]),)
    ] * 9


def test_veterans_are_better_and_armoured_and_follow_their_chief():
    def gang(veterans):
        table = Table(Goal.SCAVENGE, people(5))
        table.state.briefing = evolve(table.state.briefing, veterans=veterans)
        return forces.muster(table.game, Cast(chief=survivor("Chief", 3)), 4)

    (chief, *green), (_, *seasoned) = gang(0), gang(2)
    assert chief.name == "Chief"
    assert [(person.rep, person.protected) for person in seasoned] == [
        (min(6, p.rep + 2), True) for p in green
    ]


@pytest.mark.parametrize(
    ("winner", "faces", "soldiers"),
    [(Winner.LIVING, [3], True), (Winner.LIVING, [4], False), (Winner.DEAD, [], False)],
)
def test_half_of_those_met_after_the_living_have_won_are_the_army(winner, faces, soldiers):
    table = Table(Goal.SCAVENGE, people(5))
    table.state.briefing = evolve(table.state.briefing, winner=winner)
    assert army.are_soldiers(table.game, Script(*faces)) is soldiers


def test_the_warlords_guard_has_army_kit():
    table = Table(Goal.BATTLE, people(5, 5))
    guard = [table.world.people[figure] for figure in table.gang]
    assert len(guard) >= 2 and all(p.protected and p.in_hand[0].id == "assault_rifle" for p in guard)


def test_defenders_are_not_led_off_their_post_and_finish_where_they_stand():
    table = Table(Goal.SIEGE, people(5, 4))
    game, star = table.game, table.world.party()[0]
    assert game.plan(star, Order("explore")).refusal == "holding"
    assert game.plan(star, Order("leave")).path
    for zombie in list(table.world.zombies):
        die(game, zombie, star)
    table.state.kills = table.state.objective.needed
    game.submit(Order("leave"))
    assert game.over and {conduct.fate for conduct in table.state.conduct.values()} == {Fate.LEFT}
