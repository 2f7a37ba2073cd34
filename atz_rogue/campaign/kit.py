"""Moving kit about in camp. Where a holder is None, it is the stockpile."""

from collections.abc import Callable
from functools import partial

from atz_rogue.campaign.state import Campaign
from atz_rogue.content.people import Attribute
from atz_rogue.content.weapons import WeaponKind
from atz_rogue.world.character import CLIPS, Character, Weapon

_BELT_FED = "lmg"  # ordinary surplus ammunition does not fit it


def restock(sheet: Character) -> None:
    """Full clips again for the next encounter. Surplus clips are burned, fired or not."""
    for weapon in sheet.weapons:
        weapon.restock()
    if not sheet.in_hand:
        sheet.hold(*sheet.guns[:1])


def move_weapon(campaign: Campaign, giver: Character | None, index: int, taker: Character | None) -> None:
    weapon = giver.surrender(index) if giver else campaign.spare_weapons.pop(index)
    if taker:
        taker.receive(weapon)
    else:
        campaign.spare_weapons.append(weapon)


def move_armour(campaign: Campaign, giver: Character | None, taker: Character | None) -> None:
    """The giver must have a suit, and the taker must not be wearing one."""
    if giver:
        giver.protected = False
    if taker:
        taker.protected = True
    campaign.supplies.armour += bool(giver) - bool(taker)


def strip(campaign: Campaign, sheet: Character) -> None:
    """Put everything that this survivor has into the stockpile."""
    while sheet.weapons:
        move_weapon(campaign, sheet, 0, None)
    if sheet.protected:
        move_armour(campaign, sheet, None)


def clips_for(campaign: Campaign, weapon: Weapon) -> int:
    """How many of the stockpile's surplus clips fit this weapon."""
    if not weapon.kind.ranged:
        return 0
    return campaign.supplies.armoury_ammo + (0 if weapon.id == _BELT_FED else campaign.supplies.ammo)


def take_clip(campaign: Campaign, weapon: Weapon) -> None:
    """Put a surplus clip back. Only an LMG's is known to be from an armoury."""
    assert weapon.clips > CLIPS
    weapon.clips -= 1
    if weapon.id == _BELT_FED:
        campaign.supplies.armoury_ammo += 1
    else:
        campaign.supplies.ammo += 1


def add_clip(campaign: Campaign, weapon: Weapon) -> None:
    """One more clip, for the next encounter that the weapon is carried into."""
    assert clips_for(campaign, weapon)
    if campaign.supplies.ammo and weapon.id != _BELT_FED:
        campaign.supplies.ammo -= 1
    else:
        campaign.supplies.armoury_ammo -= 1
    weapon.clips += 1


def _issue(campaign: Campaign, sheet: Character, suits: Callable[[WeaponKind], bool]) -> None:
    """Hand over the best spare weapon that suits, if there is one."""
    spares = campaign.spare_weapons
    if suitable := [index for index, weapon in enumerate(spares) if suits(weapon.kind)]:
        best = max(suitable, key=lambda index: (spares[index].kind.worth, spares[index].clips))
        move_weapon(campaign, None, best, sheet)


def _outarmours(sheet: Character, kind: WeaponKind) -> bool:
    return kind.armour > sheet.armour


def share_out(campaign: Campaign) -> None:
    """A gun, a hand weapon, a bomb and armour each, the best to the highest Rep going."""
    ranked = sorted(campaign.roster, key=lambda member: (member.resting, -member.sheet.rep))
    sheets = [member.sheet for member in ranked]
    two_handed = [sheet for sheet in sheets if Attribute.AMBIDEXTROUS in sheet.attributes]
    for sheet in sheets:
        pair = sheet.in_hand if sheet in two_handed and len(sheet.in_hand) == 2 else []
        sheet.weapons = [weapon for weapon in sheet.weapons if not (pair and weapon.held)]
        strip(campaign, sheet)
        sheet.weapons = pair

    for sheet in sheets:
        if not sheet.guns:
            _issue(campaign, sheet, lambda kind: kind.ranged)
        if Attribute.KNIFEMAN in sheet.attributes:
            _issue(campaign, sheet, lambda kind: kind.knife and kind.melee)
        if campaign.supplies.armour:
            move_armour(campaign, None, sheet)
    for sheet in sheets:
        if not sheet.hand_weapons:
            _issue(campaign, sheet, lambda kind: kind.melee)
        _issue(campaign, sheet, lambda kind: kind.charges > 0)
        _issue(campaign, sheet, partial(_outarmours, sheet))
    for sheet in two_handed:
        if len(sheet.guns) == 1:
            _issue(campaign, sheet, sheet.guns[0].kind.pairs_with)
            sheet.hold(*sheet.guns)
