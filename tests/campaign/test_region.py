"""The region: its places, the missions on offer, and what the group's choices do to the war."""

import pytest
from attrs import evolve

from atz_rogue.campaign import flow, missions, prospects, territory, war
from atz_rogue.campaign.calendar import Date, Pace
from atz_rogue.campaign.records import Outcome, RaidRecord, Verdict
from atz_rogue.campaign.region import Threat, survey
from atz_rogue.campaign.tables import Difficulty
from atz_rogue.content.setting import Area, Light
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.procedures.casualties import die
from atz_rogue.storage.soundness import campaign_claims
from tests.campaign.raids import Raid, group, reloaded
from tests.support.dice import Script


def offered(campaign, goal):
    """Turns the calendar until it is."""
    for slot in campaign.war_dates[campaign.date.slot :]:
        campaign.date = Date(campaign.date.pace, slot)
        if found := [offer for offer in flow.offers(campaign) if offer.goal is goal]:
            return found[0]
    raise AssertionError(f"{goal} is never offered")


def told(findings):
    return {(finding.verdict, finding.place) for finding in findings}


def farm(campaign):
    return next(place for place in campaign.region.places if place.area is Area.RURAL)


@pytest.mark.parametrize("seed", "abcdef")
def test_a_region_has_named_cities_suburbs_and_farms_each_in_a_place_of_its_own(seed):
    places = survey(seed).places
    assert [sum(place.area is area for place in places) for area in Area] == [3, 7, 8]
    assert len({place.name for place in places}) == len({place.cell for place in places}) == 18
    assert [place.name for place in places] == [place.name for place in survey(seed).places]
    assert max(len(place.name) for place in places) <= 12


def test_every_date_offers_three_kinds_in_three_areas_and_they_get_harder():
    campaign, seen = group(), []
    campaign.region.horde = farm(campaign).name
    for slot in campaign.war_dates:
        campaign.date = Date(Pace.SEASONS, slot)
        seen.append(offers := flow.offers(campaign))
        assert len({offer.goal for offer in offers}) == len({offer.area for offer in offers}) == 3
    assert len({offer.goal for offers in seen for offer in offers}) == 9
    early, late = (
        sum(prospects.danger(o) for offers in part for o in offers) for part in (seen[:16], seen[-16:])
    )
    assert late > 1.2 * early


def test_a_better_group_and_a_harder_difficulty_meet_veterans_and_night():
    green, famous = group(4, 4, 4, 4), group(6, 6, 6, 6)
    green.date = famous.date = Date(Pace.SEASONS, 30)
    assert (missions.heat(green), missions.heat(famous)) == (2, 4)
    famous.difficulty = Difficulty.HARD
    assert all(offer.veterans and offer.light is not Light.DAY for offer in flow.offers(famous))


def test_a_place_keeps_its_searched_buildings_its_dead_and_their_kit():
    campaign = group()
    first = flow.offers(campaign)[0]
    raid = Raid(campaign, first)
    fell = raid.state.world.bodies[raid.figures["Walt"]].cell
    die(flow.resume(campaign), raid.figures["Walt"], None)
    raid.state.world.sites[2].searched = True
    raid.go_home()
    state = Raid(reloaded(campaign), evolve(first, seed="later")).state
    assert state.world.level.name == first.name
    assert [index for index, site in enumerate(state.world.sites) if site.searched] == [2]
    assert state.progress == 0
    assert [(remains.cell, remains.kind) for remains in state.world.remains.values()] == [(fell, "human")]
    assert [(pile.cell, pile.weapons[0].id) for pile in state.world.piles.values()] == [(fell, "pistol")]


def test_a_place_that_is_picked_clean_is_not_offered_for_scavenging():
    campaign = group()
    for place in campaign.region.places:
        place.visits, place.scars.buildings, place.scars.searched = 1, 3, [0, 1]
    campaign.date = Date(Pace.SEASONS, 1)
    with pytest.raises(AssertionError, match="never offered"):
        offered(campaign, Goal.SCAVENGE)


def test_securing_a_farm_scores_a_bounty_and_counts_for_the_war():
    campaign = group()
    raid = Raid(campaign, briefing := offered(campaign, Goal.SECURE))
    raid.state.mission.held = raid.state.objective.needed
    aftermath = raid.go_home()
    assert (Verdict.SECURED, briefing.name) in told(aftermath.findings)
    assert aftermath.record.score == prospects.bounty(briefing) // 16 > 0
    assert (campaign.region.farms, war.points(campaign)) == (1, 1)


def test_the_shift_rises_by_steps_to_a_limit_and_a_short_campaign_takes_smaller_ones():
    campaign, shifts = group(), []
    for saved in (0, war.step(campaign) - 1, war.step(campaign), 999):
        campaign.region.saved = saved
        shifts.append(war.modifier(campaign))
    assert shifts == [-5, -5, -4, 3]
    seasons, campaign.date = war.step(campaign), Date(Pace.YEARS)
    assert war.step(campaign) < seasons


def test_ignoring_a_plea_costs_a_point():
    campaign = group()
    plea = offered(campaign, Goal.SAVE)
    assert (Verdict.FORSAKEN, plea.name) in told(flow.skip(campaign))
    assert war.points(campaign) == -1


@pytest.mark.parametrize("goes", [True, False])
def test_a_secured_place_stays_ours_only_if_an_attack_on_it_is_beaten(goes):
    campaign = group()
    place = farm(campaign)
    place.secured, campaign.region.threat = True, Threat(place.name, Goal.SIEGE)
    siege, other, *_ = flow.offers(campaign)
    assert (siege.goal, siege.name) == (Goal.SIEGE, place.name)
    aftermath = Raid(campaign, siege if goes else other).kill(30).go_home()
    assert (Verdict.HELD_OUT if goes else Verdict.SITE_LOST, place.name) in told(aftermath.findings)
    assert place.secured is goes


def test_the_horde_moves_to_a_neighbour_grows_and_besieges_what_is_ours():
    campaign = group()
    region, start = campaign.region, farm(campaign)
    region.horde = start.name
    for place in region.places[1:]:
        place.secured = True
    findings = territory.stir(campaign, Script(1))
    assert (region.named(region.horde).steps_to(start), region.horde_size) == (1, 1)
    assert (region.threat, told(findings)) == (
        Threat(region.horde, Goal.SIEGE),
        {(Verdict.HORDE_COMING, region.horde)},
    )


def test_a_cull_breaks_the_horde():
    campaign = group()
    campaign.region.horde, campaign.region.horde_size = farm(campaign).name, 5
    cull = offered(campaign, Goal.CULL)
    assert cull.name == campaign.region.horde and cull.migration > 5
    Raid(campaign, cull).kill(30).go_home()
    assert not campaign.region.horde


def test_a_weak_group_is_not_advised_to_take_a_city_and_a_hungry_one_is_sent_for_food():
    city, farm = Briefing("a", Area.URBAN, goal=Goal.SECURE), Briefing("a", Area.RURAL, goal=Goal.SCAVENGE)

    def advice(reps, hungry):
        return max((city, farm), key=lambda offer: prospects.appeal(offer, reps, hungry))

    assert [advice([5, 4, 4, 4], False), advice([5, 2, 3], False), advice([5, 4, 4, 4], True)] == [
        city,
        farm,
        farm,
    ]


@pytest.mark.parametrize(
    ("field", "value", "fault"),
    [
        ("horde", "Atlantis", "the horde is nowhere"),
        ("threat", Threat("Atlantis", Goal.SIEGE), "unknown threat"),
        ("places", [], "the region lacks"),
        ("saved", -1, "negative"),
    ],
)
def test_a_region_that_could_never_arise_is_unsound(field, value, fault):
    campaign = group()
    setattr(campaign.region, field, value)
    assert fault in next(problem for holds, problem in campaign_claims(campaign) if not holds)


@pytest.mark.parametrize(("outcome", "again"), [(Outcome.SUCCESS, False), (Outcome.FAILURE, True)])
def test_the_group_goes_straight_back_to_a_place_only_after_failing_there(outcome, again):
    campaign, names = group(), set()
    city = campaign.region.capital
    campaign.history.append(RaidRecord(campaign.date, city.name, city.area, outcome, 9, 0, 0))
    for slot in campaign.war_dates[1:]:
        campaign.date = Date(Pace.SEASONS, slot)
        names |= {offer.name for offer in flow.offers(campaign)}
    assert (city.name in names) is again
