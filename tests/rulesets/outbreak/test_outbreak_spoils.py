"""The resource and threat tables, the book's gear, victory points and the campaign."""

import pytest

from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import new_raid
from atz_rogue.content.setting import Area
from atz_rogue.core.streams import Streams
from atz_rogue.engine.events import Found
from atz_rogue.engine.rules import Hazard
from atz_rogue.procedures.casualties import depart, die
from atz_rogue.procedures.flames import burn, ignite
from atz_rogue.rulesets.outbreak.victory import victory_points
from tests.rulesets.outbreak.outbreak_scene import OutbreakScene
from tests.support.scene import keys, only, survivor

SHOP = "######### #A......# #.......+ #########"
EMPTY = 1


def indoors(building="church", **given):
    """Only a vehicle is ever found in a church, so each loot die is one die."""
    s = OutbreakScene(SHOP, building=building, area=Area.URBAN, **given)
    s.world.sites[0].entered = True
    return s


@pytest.mark.parametrize(("die", "points"), list(enumerate((50, 25, 75, 50, 10, 150, 25, 50, 75, 100), 1)))
def test_resource_table(die, points):
    s = indoors()
    events = s.order("search", dice=[die, *[6] * (points // 25), EMPTY])
    assert (only(events, "resources").amount, s.pool, s.world.sites[0].searched) == (points, 1, True)


@pytest.mark.parametrize(
    ("dice", "kinds"),
    [
        *(([die], []) for die in (1, 3, 5, 7, 9)),
        ([2], ["rager"]),
        ([4, 3], ["zed"] * 3),
        ([6, 2], ["zed"] * 2),
        ([8], ["rager", "zed"]),
        ([10, 6], ["zed"] * 6),
    ],
)
def test_threat_table(dice, kinds):
    s = indoors()
    s.order("search", dice=[5, *dice, *[1] * len(kinds)])
    assert [zombie.kind for zombie in s.world.zombies.values()] == kinds


def test_all_of_the_books_gear_turns_up_in_searches():
    found = set()
    for seed in range(250):
        s = indoors("police_station")
        s.state.streams = Streams(str(seed))
        events = s.game.submit(s.plan("search").order)
        found |= {event.weapon for event in events if isinstance(event, Found) and event.result == "gear"}
    assert found == set(s.game.rules.gear) >= {"sports_pads", "military_armour", "grenade", "riot_shield"}


@pytest.mark.parametrize(
    ("target", "kinds", "points"), [("<", ["zed"], 25), ("<", ["rager"], 50), ("B", [], 25)]
)
def test_victory_points(target, kinds, points):
    s = OutbreakScene(f"A......{target}", kinds=kinds, gang="B", A=survivor(4, "pistol"))
    before = victory_points(s.state)
    s.order("fire", s.zombies[0] if kinds else s.B, dice=[1, 20])
    assert victory_points(s.state) - before == points


@pytest.mark.parametrize(("kind", "points"), [("zed", 25), ("rager", 50)])
@pytest.mark.parametrize("culprit", ["ours", "gone", "nobody", "theirs"])
@pytest.mark.parametrize("cause", ["fire", "run_down"])
def test_a_hazard_scores_a_zombie_by_its_kind_unless_a_stranger_caused_it(kind, points, culprit, cause):
    s = OutbreakScene("AC.....<.....B", kinds=[kind], gang="B")
    depart(s.game, s.C)
    by = {"ours": s.A, "gone": s.C, "nobody": None, "theirs": s.B}[culprit]
    if cause == "fire":
        s.call(lambda game: ignite(game, [s.cell(s.zombie)], by), 1)
        s.call(burn, 6)
    else:
        s.call(lambda game: game.rules.harm(game, s.zombie, Hazard(cause, 1, by)), 5, 4)
    assert (s.world.zombies, s.outbreak.score) == ({}, 0 if culprit == "theirs" else points)


@pytest.mark.parametrize(("victim", "killer", "points"), [("B", "A", 25), ("B", "zombie", 0), ("C", "A", 0)])
def test_a_person_scores_only_as_an_enemy_whom_the_party_killed(victim, killer, points):
    s = OutbreakScene("AC.....<.....B", gang="B")
    die(s.game, getattr(s, victim), getattr(s, killer), "fire")
    assert s.outbreak.score == points


def test_the_mission_scores_and_the_total_is_told_at_the_end():
    s = indoors()
    assert victory_points(s.state) == 0
    s.order("search", dice=[5, EMPTY])
    events = s.call(lambda game: depart(game, s.A))
    assert (keys(events), only(events, "news.victory_points").count) == ([], 100)


def test_the_cure_goes_on_the_raid_and_what_is_not_used_comes_home():
    campaign = new_raid("cure", "outbreak")
    campaign.supplies.cure = 2
    game = flow.begin(campaign, campaign.one_off)
    assert game.state.haul.cure == 2
    game.state.haul.cure -= 1
    for person in game.world.party():
        depart(game, person)
    game.run()
    assert (flow.conclude(campaign).haul.cure, campaign.supplies.cure) == (0, 1)
