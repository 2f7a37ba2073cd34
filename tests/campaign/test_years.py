"""Founding a campaign, its calendar, and its end."""

import pytest
from attrs import evolve

from atz_rogue.bots import BOTS
from atz_rogue.bots.bot import play
from atz_rogue.campaign import flow, founding, kit, war
from atz_rogue.campaign.calendar import Date, Pace, slots
from atz_rogue.campaign.prospects import danger
from atz_rogue.campaign.records import Verdict, War, Winner
from atz_rogue.campaign.state import Stage
from atz_rogue.campaign.tables import Length
from atz_rogue.content.setting import Area, Light, Weather
from atz_rogue.engine.briefing import Goal
from atz_rogue.engine.seat import Seat
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.snapshot import checksum
from tests.campaign.raids import Raid, names, reloaded, verdicts
from tests.support.dice import Script


@pytest.mark.parametrize("seed", "abcdefgh")
def test_a_new_group_is_a_star_and_three_grunts_who_do_not_outrank_them(seed):
    campaign = founding.new_campaign(seed, "atz")
    assert [member.sheet.star for member in campaign.roster] == [True, False, False, False]
    assert campaign.roster[0].sheet.rep == max(member.sheet.rep for member in campaign.roster) == 5
    assert len({name[0] for name in names(campaign.roster)}) == 4
    assert checksum(campaign) == checksum(founding.new_campaign(seed, "atz"))


@pytest.mark.parametrize("guns", [("bow",), ("pistol", "heavy_pistol"), ("smg", "smg")])
def test_a_star_starts_with_these_guns_in_hand(guns):
    star = founding.make_star(evolve(founding.default_star("a"), guns=guns))
    assert tuple(gun.id for gun in star.in_hand) == guns


@pytest.mark.parametrize("guns", [("bat",), ("heavy_pistol",) * 2, ("rifle", "pistol"), ("pistol",) * 3])
def test_a_star_cannot_start_with_these(guns):
    with pytest.raises(ValueError, match="one gun or a legal pair"):
        founding.make_star(evolve(founding.default_star("a"), guns=guns))


@pytest.mark.parametrize(("pace", "count"), [(Pace.YEARS, 19), (Pace.SEASONS, 76), (Pace.MONTHS, 228)])
def test_the_calendar_runs_from_year_2_to_20_and_phase_2_starts_in_year_11(pace, count):
    dates = [Date(pace, slot) for slot in slots(pace, Length.WAR)]
    assert len(dates) == count
    assert {(date.year, date.phase) for date in dates} == {(y, 1 if y <= 10 else 2) for y in range(2, 21)}


def test_a_lone_raid_can_be_in_phase_3_and_ends_after_one_encounter():
    campaign = founding.new_raid("a", "atz", Area.RURAL, phase=3)
    assert (campaign.date.phase, flow.offers(campaign)) == (3, [campaign.one_off])
    Raid(campaign).go_home()
    assert campaign.stage is Stage.ENDED


def test_the_first_offers_are_one_to_an_area_in_clear_daylight():
    offers = flow.offers(founding.new_campaign("a", "atz"))
    assert sorted((o.area, o.light, o.weather) for o in offers) == sorted(
        (a, Light.DAY, Weather.CLEAR) for a in Area
    )


@pytest.mark.parametrize(
    ("faces", "shift", "winner"),
    [
        ((3, 3), 0, Winner.DEAD),
        ((4, 4), 0, Winner.LIVING),
        ((3, 4, 3), 0, Winner.DEAD),
        ((3, 4, 4), 0, Winner.LIVING),
        ((3, 3), 2, Winner.LIVING),
        ((6, 6, 3), -5, Winner.DEAD),
    ],
)
def test_each_row_of_who_wins(faces, shift, winner):
    assert war.who_wins(Script(*faces), shift) == War(winner, faces, shift)


def test_the_odds_shown_for_who_wins():
    assert [war.chance(shift) for shift in (-6, -5, 0, 1)] == pytest.approx([0, 1 / 72, 1 / 2, 47 / 72])


def at_the_roll(length):
    campaign = founding.new_campaign("long", "atz", Pace.YEARS, length=length)
    campaign.date = Date(Pace.YEARS, campaign.war_dates[-1])
    return campaign


@pytest.mark.parametrize(("length", "year"), [(Length.WAR, 20), (Length.EARLY, 10)])
def test_a_shorter_campaign_ends_on_who_wins(length, year):
    Raid(campaign := at_the_roll(length)).go_home(6, 5)
    assert (campaign.stage, campaign.date.year) == (Stage.ENDED, year)
    assert (campaign.ending.winner, campaign.ending.city) == (Winner.DEAD, None)


@pytest.mark.parametrize(("faces", "zombies", "survivors"), [((6, 6, 6), 1, 2), ((1, 1), 3, 1)])
def test_who_wins_changes_phase_3_which_ends_in_a_battle_for_the_city(faces, zombies, survivors):
    Raid(campaign := at_the_roll(Length.FULL)).go_home(*faces)
    for year in (21, 22):
        assert (campaign.stage, campaign.date.year, campaign.date.phase) == (Stage.CAMP, year, 3)
        assert {offer.winner for offer in flow.offers(campaign)} == {campaign.war.winner}
        Raid(campaign).go_home()
    (battle,) = flow.offers(campaign := reloaded(campaign))
    assert (battle.goal, battle.name) == (Goal.BATTLE, campaign.region.capital.name)
    assert (battle.zombie_level, battle.survivor_level, flow.may_skip(campaign)) == (
        zombies,
        survivors,
        False,
    )
    raid = Raid(campaign, battle)
    raid.state.mission.held = raid.state.objective.needed
    raid.go_home()
    assert (campaign.stage, campaign.ending.city) == (Stage.ENDED, True)


def test_a_bot_plays_a_campaign_out_under_changing_rules_with_everyone_accounted_for():
    campaign = founding.new_campaign("long", RULESETS[0], Pace.YEARS, length=Length.LATE)
    everyone = names(campaign.roster)
    while campaign.stage is Stage.CAMP:
        campaign.ruleset = RULESETS[campaign.date.slot % len(RULESETS)]
        kit.share_out(campaign)
        briefing = min(flow.offers(campaign), key=danger)
        for _ in play(Seat(flow.begin(campaign, briefing)), BOTS["careful"](briefing.seed)):
            pass
        everyone += [
            name
            for name, verdict in verdicts(flow.conclude(campaign))
            if verdict in (Verdict.JOINED, Verdict.RECRUITED)
        ]
        flow.return_to_camp(campaign)
        campaign = reloaded(campaign)
    lost = [epitaph.member for epitaph in campaign.memorial]
    assert sorted(names(campaign.everyone + lost)) == sorted(everyone)
    assert campaign.date.year == 23 or not campaign.roster
