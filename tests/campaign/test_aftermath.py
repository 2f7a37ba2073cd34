"""Settling an encounter: score, losses, the haul, succession and drifters."""

import pytest

from atz_rogue.campaign import flow
from atz_rogue.campaign.records import Outcome, Verdict
from atz_rogue.campaign.state import Stage
from atz_rogue.content.people import Attribute, given_names
from atz_rogue.core.streams import Stream
from atz_rogue.engine.state import Fate
from atz_rogue.procedures.casualties import die
from atz_rogue.procedures.missions.forces import deal
from atz_rogue.world.character import CLIPS, Supplies, Weapon
from atz_rogue.world.components import Posture
from tests.campaign.raids import NO_DRIFTER, Raid, group, names, verdicts


def example_of_play():
    """Pris was knocked down in melee. Trixie only shot from afar, which earns no point."""
    return Raid(group(5, 4)).kill(6).tell("Pris", fought=True, bitten=True)


def test_e18_the_books_example_of_play():
    raid = example_of_play()
    aftermath = raid.end(3, NO_DRIFTER)
    assert aftermath.record.score == 3
    assert verdicts(aftermath) == [("Pris", Verdict.CLEAN), ("Pris", Verdict.POINT)]
    assert [member.points for member in raid.campaign.roster] == [1, 0]


def test_e18_a_one_would_have_turned_pris():
    aftermath = example_of_play().end(1, NO_DRIFTER)
    assert verdicts(aftermath) == [("Pris", Verdict.TURNED), ("Trixie", Verdict.SUCCEEDED)]


def test_l23_the_score_uses_rep_at_setting_out_and_only_kills_made_in_time():
    raid = Raid(group(5, 4, 4, 3)).kill(6).tell("Trixie", was_out=True)
    raid.state.kills = 20
    record = raid.end(1, 6).record
    assert (record.score, record.kills, raid.campaign.score) == (30 // 16, 20, 1)


def test_the_dead_and_the_abandoned_are_remembered_and_their_kit_is_lost():
    raid = Raid(group()).tell("Trixie", fate=Fate.DEAD, cause="eaten")
    raid.state.world.bodies[raid.figures["Walt"]].posture = Posture.OUT
    aftermath = raid.end(NO_DRIFTER)
    epitaphs = [(each.member.sheet.name, each.verdict, each.cause) for each in raid.campaign.memorial]
    assert epitaphs == [("Trixie", Verdict.KILLED, "eaten"), ("Walt", Verdict.ABANDONED, "")]
    assert (names(raid.campaign.roster), aftermath.kit_lost) == (["Pris", "Ada"], ["pistol", "pistol"])


@pytest.mark.parametrize(("conduct", "spares"), [({"was_out": True}, 1), ({"ran": True}, 0)])
def test_kit_stays_with_a_death_in_camp_but_leaves_with_a_deserter(conduct, spares):
    raid = Raid(group()).tell("Ada", **conduct)
    raid.end(6, 6)
    assert len(raid.campaign.spare_weapons) == spares


def test_the_haul_is_stored_and_guns_are_refilled():
    raid = Raid(group())
    raid.state.haul = Supplies(ammo=2, armour=1, cure=1)
    raid.sheet("Pris").weapons[0].run_dry()
    raid.sheet("Pris").receive(Weapon.fresh("bat"))
    assert raid.end().kit_found == ["armour", "bat"]
    assert raid.campaign.supplies == Supplies(ammo=2, armour=1, cure=1)
    assert raid.campaign.roster[0].sheet.weapons[0].clips == CLIPS


def test_the_highest_rep_succeeds_a_dead_star_and_then_the_longest_serving():
    campaign = group(5, 3, 4, 4)
    campaign.roster[3].raids = 2
    Raid(campaign).tell("Pris", fate=Fate.DEAD).end()
    assert names(campaign.roster) == ["Ada", "Trixie", "Walt"]
    assert [member.sheet.star for member in campaign.roster] == [True, False, False]
    assert campaign.star_deaths == 1


def test_losing_everyone_ends_the_campaign():
    raid = Raid(group(5, 4)).tell("Pris", "Trixie", fate=Fate.DEAD)
    assert raid.go_home().record.outcome is Outcome.WIPED_OUT
    assert (raid.campaign.stage, raid.campaign.ending.winner) == (Stage.ENDED, None)


@pytest.mark.parametrize(
    ("kills", "faces", "size"), [(9, (5, 1, 1), 3), (9, (6,), 2), (0, (3, 1, 1), 3), (0, (4,), 2)]
)
def test_a_drifter_comes_more_often_after_a_success(kills, faces, size):
    raid = Raid(group(5, 4)).kill(kills)
    raid.end(*faces)
    assert len(raid.campaign.roster) == size


def test_a_promoted_star_chooses_one_attribute():
    campaign = group()
    campaign.roster[0].points = 7
    Raid(campaign).tell("Pris", fought=True).end()
    assert Attribute.MEDIC in flow.attribute_choices(campaign)
    flow.return_to_camp(campaign, Attribute.MEDIC)
    assert (campaign.roster[0].sheet.attributes, flow.attribute_choices(campaign)) == ([Attribute.MEDIC], [])


def test_no_newcomer_or_stranger_has_the_name_of_someone_lately_dead():
    campaign = group()
    raid = Raid(campaign)
    die(flow.resume(campaign), raid.figures["Walt"], None)
    raid.go_home()
    campaign.memorial[0].member.sheet.name = lost = given_names()[0]
    dice = Stream.seeded("names")
    assert lost not in {campaign.fresh_name(dice) for _ in range(1000)}
    game = flow.begin(campaign, flow.offers(campaign)[0])
    assert lost not in {deal(game, 1)[0].name for _ in range(1000)}
