"""The pursuit that follows an encounter."""

import pytest

from atz_rogue.campaign import chase, flow
from atz_rogue.campaign.chase import Move
from atz_rogue.campaign.records import Outcome, Verdict
from atz_rogue.campaign.state import Stage
from atz_rogue.engine.briefing import Goal
from atz_rogue.engine.state import Fate
from atz_rogue.procedures.casualties import depart, fall
from atz_rogue.procedures.driving.placing import park
from atz_rogue.procedures.missions.pursuit import End
from atz_rogue.procedures.missions.staging import bring_on
from atz_rogue.procedures.missions.transport import drive_in
from atz_rogue.world.components import Posture, Side
from tests.campaign.raids import Raid, group, reloaded, survivor, verdicts


def among(heads, engaged=True, gone=False):
    """A raid in the countryside, where nobody has a vehicle, with a gang on the table or just off it."""
    raid = Raid(group())
    raid.game = game = flow.resume(raid.campaign)
    gang = [survivor(f"G{number}", 3 + number % 2, "pistol") for number in range(heads)]
    for figure in bring_on(game, gang, Side.RAIDERS, [game.world.level.entry], (0, 0)):
        game.rules.admit(game, figure)
        raid.state.conduct[figure].engaged = engaged
        if gone:
            depart(game, figure)
    return raid


def leave(raid, but=()):
    for name, figure in raid.figures.items():
        if name not in but and figure in raid.state.world.bodies:
            depart(raid.game, figure)
    flow.leave_table(raid.campaign)
    return reloaded(raid.campaign)


def moves(campaign):
    return [option.move for option in chase.options(campaign.chase)]


def take(campaign, move):
    return flow.pursue(campaign, next(o for o in chase.options(campaign.chase) if o.move is move))


def caught(campaign):
    for band in campaign.chase.pursuit.bands:
        band.end = End.CAUGHT
    return take(campaign, Move.MEET)


def run_off(campaign, game):
    for figure in game.world.party():
        depart(game, figure)
    game.state.agenda.clear()
    flow.leave_table(campaign)


@pytest.mark.parametrize(
    ("heads", "engaged", "stage"),
    [(5, True, Stage.PURSUIT), (4, True, Stage.AFTERMATH), (5, False, Stage.AFTERMATH)],
)
def test_enemies_who_have_met_the_party_pursue_if_they_outnumber_it(heads, engaged, stage):
    assert leave(among(heads, engaged)).stage is stage


def test_nobody_pursues_once_the_time_is_up():
    raid = among(5)
    raid.state.turn = 2 * raid.game.rules.clock
    assert leave(raid).stage is Stage.AFTERMATH


def test_the_player_may_follow_a_gang_that_got_away_but_by_default_lets_it_go():
    campaign = leave(among(2, gone=True))
    assert moves(campaign) == [Move.GIVE_UP, Move.RUN]
    take(campaign, Move.GIVE_UP)
    assert (campaign.stage, campaign.aftermath.findings) == (Stage.AFTERMATH, [])


def test_people_who_parted_in_peace_are_not_pursued():
    assert leave(among(2, engaged=False, gone=True)).stage is Stage.AFTERMATH


def test_a_hard_pressed_gang_scatters_and_the_player_follows_either_band_or_both():
    campaign = leave(among(2, gone=True))
    take(campaign, Move.RUN)
    band = campaign.chase.pursuit.bands[0]
    band.lead, band.end = 3, End.OPEN
    shares = [[len(band.chasers) for band in option.bands] for option in chase.options(campaign.chase)]
    assert shares == [[0, 4], [4, 0], [2, 2], []]


def test_l9_the_fight_shares_the_clock_and_the_aftermath_and_starts_no_second_pursuit():
    raid = among(5).kill(4)
    raid.state.turn, raid.sheet("Pris").weapons[0].clips = 31, 1
    campaign = leave(raid)
    game = caught(campaign)
    assert (game.state.briefing.goal, game.state.turn, len(game.world.band(Side.RAIDERS))) == (
        Goal.FLEE,
        31,
        5,
    )
    assert game.world.people[raid.figures["Pris"]].weapons[0].clips == 1
    assert reloaded(campaign).stage is Stage.ENCOUNTER
    run_off(campaign, game)
    (record,) = campaign.history
    assert (record.outcome, record.kills, record.place) == (Outcome.SUCCESS, 4, raid.state.world.level.name)
    assert (campaign.date.slot, campaign.aftermath.findings[0].verdict) == (1, Verdict.OVERTAKEN)


def test_the_runners_choose_among_eight_directions():
    campaign = leave(among(5))
    campaign.chase.pursuit.bands[0].end = End.CAUGHT
    assert sorted(option.number for option in chase.options(campaign.chase)) == list(range(8))


def test_two_bands_that_are_caught_fight_one_after_the_other():
    campaign = leave(among(6))
    take(campaign, Move.SPLIT)
    first = caught(campaign)
    assert len(first.world.party()) == 1
    run_off(campaign, first)
    second = take(campaign, Move.MEET)
    assert len(second.world.party()) == 3
    run_off(campaign, second)
    assert (campaign.stage, len(campaign.roster)) == (Stage.AFTERMATH, 4)


def test_the_carried_are_still_down_when_caught_and_the_abandoned_stay_lost():
    raid = among(5)
    world, (pris, trixie, walt, _) = raid.state.world, raid.figures.values()
    for casualty in (trixie, walt):
        fall(raid.game, casualty, Posture.OUT)
    world.lift(trixie)
    world.carrying[pris] = trixie
    campaign = leave(raid, but=["Walt"])
    game = caught(campaign)
    assert game.world.beaten(trixie) and game.state.conduct[walt].fate is Fate.ABANDONED
    run_off(campaign, game)
    assert ("Walt", Verdict.ABANDONED) in verdicts(campaign.aftermath)


def test_a_party_that_drove_off_leaves_a_gang_on_foot_behind():
    raid = among(5)
    drive_in(raid.game, [park(raid.state.world, "suv", raid.state.world.level.entry)])
    campaign = leave(raid)
    assert moves(campaign) == [Move.GO_HOME]
    take(campaign, Move.GO_HOME)
    assert campaign.aftermath.findings[0].verdict is Verdict.OUTRAN
