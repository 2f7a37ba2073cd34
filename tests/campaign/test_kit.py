"""Sharing out kit, and moving it by hand."""

from copy import deepcopy

import pytest

from atz_rogue.campaign import kit
from atz_rogue.content.people import Attribute
from atz_rogue.world.character import CLIPS, Supplies, Weapon
from tests.campaign.raids import group


def stocked(*spares, reps=(5, 3, 4)):
    campaign = group(*reps)
    campaign.spare_weapons = [Weapon.fresh(weapon) for weapon in spares]
    return campaign


def ids(weapons):
    return [weapon.id for weapon in weapons]


def carried(campaign):
    return [ids(member.sheet.weapons) for member in campaign.roster]


def test_the_best_goes_to_the_highest_rep_and_the_rest_is_stockpiled():
    campaign = stocked("rifle", "bludgeon", "assault_rifle", "edged")
    campaign.supplies.armour = 2
    kit.share_out(campaign)
    assert carried(campaign) == [["assault_rifle", "edged"], ["pistol"], ["rifle", "bludgeon"]]
    assert [member.sheet.protected for member in campaign.roster] == [True, False, True]
    assert (ids(campaign.spare_weapons), campaign.supplies.armour) == (["pistol", "pistol"], 0)
    assert all(member.sheet.in_hand == member.sheet.guns for member in campaign.roster)


def test_sharing_out_again_changes_nothing():
    campaign = stocked("rifle", "smg", "bat")
    campaign.roster[1].sheet.attributes = [Attribute.AMBIDEXTROUS]
    kit.share_out(campaign)
    sheets = deepcopy([member.sheet for member in campaign.roster])
    kit.share_out(campaign)
    assert [member.sheet for member in campaign.roster] == sheets


def test_someone_resting_is_served_last():
    campaign = stocked("rifle", "assault_rifle")
    campaign.roster[2].resting = True
    kit.share_out(campaign)
    assert carried(campaign) == [["assault_rifle"], ["rifle"], ["pistol"]]


def test_attributes_get_the_weapons_that_suit_them():
    campaign = stocked("knife", "bat", "pistol")
    trixie = campaign.roster[1].sheet
    trixie.attributes = [Attribute.KNIFEMAN, Attribute.AMBIDEXTROUS]
    kit.share_out(campaign)
    assert (ids(trixie.in_hand), ids(trixie.hand_weapons)) == (["pistol", "pistol"], ["knife"])


def test_giving_away_the_gun_in_hand_draws_the_next():
    campaign = stocked("rifle")
    pris, trixie = (member.sheet for member in campaign.roster[:2])
    kit.move_weapon(campaign, None, 0, pris)
    kit.move_weapon(campaign, pris, 0, trixie)
    assert (ids(pris.in_hand), ids(trixie.weapons), len(trixie.in_hand)) == (["rifle"], ["pistol"] * 2, 1)


@pytest.mark.parametrize(("gun", "fitting", "left"), [("rifle", 2, (0, 1)), ("lmg", 1, (1, 0))])
def test_a_surplus_clip_can_be_added_and_put_back(gun, fitting, left):
    campaign, weapon = group(), Weapon.fresh(gun)
    supplies = campaign.supplies = Supplies(ammo=1, armoury_ammo=1)
    assert kit.clips_for(campaign, weapon) == fitting
    kit.add_clip(campaign, weapon)
    assert (weapon.clips, (supplies.ammo, supplies.armoury_ammo)) == (CLIPS + 1, left)
    kit.take_clip(campaign, weapon)
    assert (weapon.clips, supplies) == (CLIPS, Supplies(ammo=1, armoury_ammo=1))
