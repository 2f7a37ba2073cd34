"""Food, and the infected."""

import pytest

from atz_rogue.campaign import flow, founding, homelife
from atz_rogue.campaign.calendar import SLOTS_A_YEAR, Date, Pace
from atz_rogue.campaign.chronicle.annals import the_lost
from atz_rogue.campaign.events import choices
from atz_rogue.campaign.records import Ending, Verdict
from atz_rogue.campaign.safehouse import larder, sickbay
from atz_rogue.content.food import food_table
from atz_rogue.content.setting import Area
from atz_rogue.engine.state import Fate
from atz_rogue.procedures.searching import roll_loot
from tests.campaign.homes import household, noted
from tests.campaign.raids import NAMES, Raid, names, reloaded, survivor
from tests.support.dice import Script

GARDEN = food_table().garden


def test_everyone_at_home_eats_and_farms_help():
    campaign = household(food=10)
    campaign.prisoners = [survivor("Cal")]
    next(place for place in campaign.region.places[1:] if place.area is Area.RURAL).secured = True
    expected = 10 + larder.balance(campaign)
    larder.feed(campaign, quiet=False)
    assert campaign.supplies.food == expected == 10 + GARDEN + food_table().farms[0] - 5


@pytest.mark.parametrize(("pace", "lean"), [(Pace.YEARS, []), (Pace.SEASONS, [3]), (Pace.MONTHS, [0, 1, 11])])
def test_farms_give_nothing_in_winter(pace, lean):
    campaign, hungry = household(), []
    for place in campaign.region.places[1:]:
        place.secured = True
    for slot in range(SLOTS_A_YEAR[pace]):
        campaign.date, campaign.supplies.food = Date(pace, slot), 10
        larder.feed(campaign, quiet=False)
        hungry += [slot] * (campaign.supplies.food < 10)
    assert hungry == lean


def test_what_is_over_the_limit_spoils():
    campaign = household(food=500)
    larder.feed(campaign, False)
    assert campaign.supplies.food == food_table().most


def test_hunger_costs_points_and_then_the_weakest_grunt_but_never_the_last_three():
    campaign = household(5, 4, 2, 3, food=0)
    campaign.roster[1].points = 2
    larder.feed(campaign, False)
    assert (campaign.roster[1].points, len(campaign.roster)) == (1, 4)
    for _ in range(3):
        larder.feed(campaign, False)
    assert names(campaign.roster) == ["Pris", "Trixie", "Ada"]
    assert [(e.member.sheet.name, e.cause) for e in campaign.memorial] == [("Walt", "hunger")]
    assert [weapon.id for weapon in campaign.spare_weapons] == ["pistol"]


def test_a_fit_grunt_who_stays_home_forages_and_the_haul_comes_home():
    campaign = household(food=10)
    campaign.roster[3].resting = True
    raid = Raid(campaign)
    raid.state.haul.food = 5
    raid.go_home()
    assert campaign.supplies.food == 10 + 5 + GARDEN + food_table().forager - 4


@pytest.mark.parametrize(("food", "staying"), [(0, ["Cal"]), (9, [])])
def test_with_hunger_ahead_the_weakest_forage_by_default_but_four_still_go(food, staying):
    campaign = household(food=food)
    founding.enrol(campaign, survivor("Cal", 2))
    homelife.share_duties(campaign)
    assert names(member for member in campaign.roster if member.resting) == staying


def test_lying_low_takes_double_rations():
    assert not homelife.may_lie_low(household(food=7))
    campaign = household(food=8)
    assert homelife.may_lie_low(campaign)
    larder.feed(campaign, quiet=True)
    assert campaign.supplies.food == GARDEN


@pytest.mark.parametrize(("start", "fed"), [(founding.new_campaign, True), (founding.new_raid, False)])
def test_searches_find_food_only_in_a_campaign(start, fed):
    campaign = start("larder", "atz")
    game = flow.begin(campaign, flow.offers(campaign)[0])
    buildings = range(len(game.world.level.buildings))
    finds = [find for index in buildings for find in roll_loot(game, index, game.world.party())]
    assert game.state.haul.food == sum(find.count for find in finds if find.result == "food")
    assert bool(game.state.haul.food) == fed


def feverish(name="Ada", medical=0):
    campaign = household()
    Raid(campaign).tell(name, infected=True).go_home()
    campaign.supplies.medical = medical
    return campaign


def test_the_infected_reach_home_alive_and_a_save_keeps_the_question():
    campaign = reloaded(feverish())
    assert (names(campaign.roster), campaign.memorial) == (list(NAMES[:3]), [])
    assert [(cue.key, cue.who) for cue in campaign.home.pending] == [("fever", "Ada")]


@pytest.mark.parametrize(("die", "reps", "lost"), [(2, [5, 4, 4, 2], 0), (3, [5, 4, 4], 1)])
def test_surgery(die, reps, lost):
    campaign = feverish(medical=2)
    choices.answer(campaign, choices.default(campaign), Script(die))
    assert ([m.sheet.rep for m in campaign.roster], len(campaign.memorial)) == (reps, lost)
    assert (campaign.supplies.medical, campaign.home.sick) == (0, [])


def test_a_star_cured_in_the_cellar_comes_back_as_a_grunt():
    campaign = feverish("Pris")
    choices.answer(campaign, 3)
    sickbay.keep_watch(campaign, Script(2))
    campaign.supplies.cure = 1
    sickbay.keep_watch(campaign, Script())
    assert [m.sheet.name for m in reloaded(campaign).roster if m.sheet.star] == ["Trixie"]
    assert (names(campaign.roster)[-1], campaign.supplies.cure) == ("Pris", 0)


def test_the_cellar_door_may_not_hold():
    campaign = feverish()
    choices.answer(campaign, 3)
    sickbay.keep_watch(campaign, Script(1, 2, 1))
    assert [(e.member.sheet.name, e.cause) for e in campaign.memorial] == [
        ("Ada", "cellar"),
        ("Walt", "keeper"),
    ]
    assert noted(campaign)[-2:] == ["cellar_loose", "keeper_turned"]


def test_whoever_is_still_in_the_cellar_at_the_end_is_among_the_lost():
    campaign = feverish()
    choices.answer(campaign, 3)
    assert not the_lost(campaign)
    campaign.ending = Ending(None)
    assert [epitaph.verdict for epitaph in the_lost(campaign)] == [Verdict.TURNED]


def test_nothing_can_be_done_for_an_infected_captive():
    campaign = household()
    Raid(campaign).tell("Ada", infected=True, fate=Fate.CAPTURED).go_home()
    assert (len(campaign.memorial), campaign.home.sick) == (1, [])
