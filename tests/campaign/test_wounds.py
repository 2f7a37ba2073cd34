"""Lasting wounds, medicine and rest, across changes of rule set."""

from copy import deepcopy
from itertools import cycle, islice

import pytest

from atz_rogue.campaign import flow
from atz_rogue.campaign.records import Outcome, Verdict
from atz_rogue.campaign.state import Stage
from atz_rogue.engine.state import Fate
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.snapshot import checksum
from atz_rogue.world.character import Supplies, Weapon
from tests.campaign.raids import NAMES, NO_DRIFTER, QUIET_RAID, Raid, group, names, reloaded, verdicts


def wounding(campaign, *who):
    raid = Raid(campaign)
    for name in who:
        raid.sheet(name).wounded = True
    return raid


def resting(campaign):
    return names(member for member in campaign.roster if member.resting)


def test_medicine_goes_to_recovery_and_then_to_wounds_star_first():
    campaign = group()
    campaign.supplies.medical = 2
    aftermath = wounding(campaign, "Walt", "Pris").tell("Ada", was_out=True).end(1, 1, 1)
    expected = [("Ada", Verdict.RECOVERED), ("Pris", Verdict.DRESSED), ("Walt", Verdict.STILL_WOUNDED)]
    assert verdicts(aftermath) == expected
    assert [member.sheet.wounded for member in campaign.roster] == [False, False, True, False]
    assert campaign.supplies.medical == 0


@pytest.mark.parametrize(
    ("reps", "wounded", "faces", "expected"),
    [
        ((5, 4, 4, 3), ["Walt", "Ada"], (), ["Walt"]),
        ((5, 4, 4, 3), ["Pris"], (), []),
        ((5, 4, 4), ["Walt"], (), []),
    ],
)
def test_a_wounded_grunt_rests_by_default_while_three_others_go(reps, wounded, faces, expected):
    campaign = group(*reps)
    wounding(campaign, *wounded).end(*faces)
    assert resting(campaign) == expected


def test_those_resting_stay_home_heal_and_do_not_divide_the_score():
    campaign = group()
    wounding(campaign, "Walt").go_home()
    raid = Raid(campaign).kill(12)
    assert [person.name for person in raid.state.world.people.values()] == ["Pris", "Trixie", "Ada"]
    aftermath = raid.end()
    assert (aftermath.record.score, verdicts(aftermath)) == (60 // 12, [("Walt", Verdict.RESTED)])
    walt = campaign.roster[-1]
    assert (walt.sheet.name, walt.sheet.wounded, walt.resting, walt.raids) == ("Walt", False, False, 1)
    assert not aftermath.kit_found


def test_someone_resting_is_saved_with_the_encounter():
    campaign = group()
    wounding(campaign, "Walt").go_home()
    flow.begin(campaign, QUIET_RAID)
    loaded = reloaded(campaign)
    assert (names(loaded.at_home), checksum(loaded)) == (["Walt"], checksum(campaign))


def test_the_campaign_goes_on_with_those_who_stayed_home_but_the_medicine_is_lost():
    campaign = group()
    wounding(campaign, "Walt").go_home()
    campaign.supplies = Supplies(medical=3, ammo=1)
    aftermath = Raid(campaign).tell("Pris", "Trixie", "Ada", fate=Fate.DEAD).go_home(NO_DRIFTER)
    assert (aftermath.record.outcome, campaign.stage) == (Outcome.WIPED_OUT, Stage.CAMP)
    assert [(member.sheet.name, member.sheet.star) for member in campaign.roster] == [("Walt", True)]
    assert campaign.supplies == Supplies(ammo=1)


@pytest.mark.parametrize(("change", "found"), [(0, 0), (2, 2), (-1, 0)])
def test_medicine_goes_along_and_only_the_gain_is_reported(change, found):
    campaign = group()
    campaign.supplies.medical = 3
    raid = Raid(campaign)
    assert raid.state.haul == Supplies(medical=3)
    raid.state.haul.medical += change
    assert (raid.end().haul.medical, campaign.supplies.medical) == (found, 3 + change)


def test_changing_rule_set_after_every_encounter_loses_nothing():
    campaign = group()
    campaign.supplies, campaign.spare_weapons = Supplies(0, 1, 2, 3, 4, 5), [Weapon.fresh("lmg")]
    for member in campaign.roster:
        member.sheet.wounded = member.sheet.protected = member.sheet.name in NAMES[:2]
        member.sheet.receive(Weapon.fresh("chainsaw"))

    def belongings():
        return [member.sheet for member in campaign.roster], campaign.supplies, campaign.spare_weapons

    before = deepcopy(belongings())
    for rules in islice(cycle(RULESETS), 2 * len(RULESETS)):
        campaign.ruleset = rules
        for member in campaign.roster:
            member.resting = False
        raid = Raid(campaign)
        assert raid.state.ruleset == rules
        raid.go_home()
        campaign = reloaded(campaign)
        assert belongings() == before
