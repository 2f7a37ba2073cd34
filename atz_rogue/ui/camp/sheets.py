"""Describing survivors, weapons and raids on offer."""

from atz_rogue.campaign.checks import points_to_rise
from atz_rogue.campaign.madness import in_shock
from atz_rogue.campaign.records import Member
from atz_rogue.content.setting import Area
from atz_rogue.content.sites import activity
from atz_rogue.content.weapons import WeaponKind
from atz_rogue.ui import palette
from atz_rogue.ui.camp.news import tell
from atz_rogue.ui.camp.words import attribute_effect, attribute_name, counted, date_text, listed, say
from atz_rogue.ui.text import Line, Run
from atz_rogue.world.character import Character

_FACES = 6


def weapon_text(kind: WeaponKind) -> str:
    """Its numbers, then whatever is unusual about it."""
    use = "gun" if kind.ranged else "hand" if kind.melee else "bomb" if kind.charges else "worn"
    numbers = f"weapon.{use}"
    traits = {
        "shotgun": kind.shotgun,
        "barrels": bool(kind.barrels),
        "silent": kind.primitive,
        "pairs": kind.ranged and kind.pairs,
        "motor": kind.motor,
    }
    notes = [say(f"weapon.{trait}") for trait, present in traits.items() if present]
    return " ".join([say(numbers, range=kind.range, impact=kind.impact, target=kind.target), *notes])


def kit_names(sheet: Character) -> list[str]:
    """What is in hand comes first, then armour."""
    stowed = [weapon.kind.name for weapon in sheet.weapons if not weapon.held]
    return [weapon.kind.name for weapon in sheet.in_hand] + [say("kit.worn")] * sheet.protected + stowed


def condition(member: Member) -> Run:
    if member.held:
        return say("sheet.held"), palette.DANGER
    if member.resting:
        return say("sheet.resting"), palette.INFO
    if in_shock(member.sheet):
        return say("sheet.in_shock"), palette.DANGER
    return (
        (say("sheet.wounded"), palette.DANGER) if member.sheet.wounded else (say("sheet.fit"), palette.GOOD)
    )


def service(member: Member) -> str:
    raids, kills = counted("raid", member.raids), counted("kill", member.kills)
    past = f" {tell('band.once_of', band=member.sheet.band)}" * bool(member.sheet.band)
    return say("sheet.service", date=date_text(member.joined), raids=raids, kills=kills) + past


def sheet_text(member: Member, rules: str) -> list[Line]:
    sheet, needed = member.sheet, points_to_rise(member.sheet.rep)
    standing = say(
        "sheet.rising" if needed else "sheet.rep", rep=sheet.rep, points=member.points, needed=needed
    )
    return [
        [(f"{say('sheet.star' if sheet.star else 'sheet.grunt')}, {standing}", palette.BRIGHT)],
        [(f"{service(member)} {say(f'mind.{sheet.mind}')}", palette.DIM)],
        listed(kit_names(sheet)) or say("kit.nothing"),
        "",
        *(
            [(f"{attribute_name(each)}: ", palette.ACCENT), (attribute_effect(each, rules), palette.TEXT)]
            for each in sheet.attributes
        ),
    ]


def danger(area: Area, phase: int) -> list[Run]:
    """The area's zombie activity, as a gauge."""
    level = activity().areas[area].zombies[phase - 1]
    colour = (palette.GOOD, palette.WARN, palette.DANGER)[min(2, max(0, level - 1) // 2)]
    return [
        (f"{say('offer.danger')} ", palette.DIM),
        ("■" * level, colour),
        ("·" * (_FACES - level), palette.DIM),
    ]


def area_text(area: Area) -> str:
    chance = (_FACES + 1 - activity().areas[area].draws_on) / _FACES
    return f"{say(f'offer.{area}')} {say('offer.noise', chance=f'{chance:.0%}')}"
