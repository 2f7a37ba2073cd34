"""The glyphs and colours of figures, and of what is drawn over the map."""

from atz_rogue.core.geometry import Cell
from atz_rogue.engine.decisions import Plan
from atz_rogue.engine.state import Role
from atz_rogue.engine.view import Enemy, Member
from atz_rogue.ui import palette
from atz_rogue.ui.encounter.words import Words
from atz_rogue.ui.palette import Colour
from atz_rogue.world.character import Character
from atz_rogue.world.components import Posture

Mark = tuple[str, Colour, Colour | None]
"""A glyph with its ink, and its paper unless that is the ground's."""

FRIEND: Colour = (150, 214, 255)
FRIEND_PAPER: Colour = (24, 64, 124)
ACTIVE_PAPER: Colour = (44, 108, 196)
ZOMBIE: Colour = (255, 164, 136)
ZOMBIE_PAPER: Colour = (120, 16, 16)
FLOORED_PAPER: Colour = (96, 20, 20)
CARCASS: Colour = (140, 104, 98)
SLEEPER: Colour = (214, 190, 150)
SLEEPER_PAPER: Colour = (62, 44, 30)
ALLY_PAPER: Colour = (20, 78, 52)
GUNMAN: Colour = (255, 214, 255)
GUNMAN_PAPER: Colour = (112, 36, 140)
FALLEN: Colour = (212, 150, 132)
BLOOD: Colour = (140, 16, 16)
CASUALTY_PAPER: Colour = (150, 214, 232)
OBJECTIVE = "◆"
SIGN: Colour = (176, 168, 150)
PATH_NOW: Colour = (48, 110, 130)
PATH_LATER: Colour = (44, 58, 72)
JOURNEYS_END: Colour = (56, 164, 150)
LINE_OF_FIRE: Colour = (132, 98, 34)
TARGET: Colour = (204, 60, 40)
CAR: Colour = (60, 184, 168)
UNDER_CAR: Colour = (18, 52, 52)
RIDING_PAPER: Colour = (10, 128, 116)
STAIRS: Colour = (255, 244, 200)
OVERHEAD_PAPER: Colour = (92, 84, 128)
MARKER: Colour = (236, 200, 96)
BURNING_PAPER: Colour = (168, 60, 4)
FLASH: Colour = (255, 226, 140)
BLAST: Colour = (168, 92, 20)
CURSOR: Colour = (140, 124, 44)

DANGER_ZONE = ("∷", (216, 76, 62), (48, 20, 24))
REACH_ZONE = ("◦", (120, 204, 232), (20, 58, 76))
FIRE_ZONE = ("⋅", (236, 196, 92), (70, 58, 26))
COVER_ZONE = ("▪", (132, 228, 140), (24, 72, 44))


def initial(sheet: Character) -> str:
    """Z is the zombies' letter, and a letter from another script may be two columns wide."""
    letter = sheet.name[:1].upper()
    return "@" if sheet.star else letter if letter.isascii() and letter.isalpha() and letter != "Z" else "G"


def member_mark(member: Member, active: bool) -> Mark:
    if member.posture in (Posture.STUNNED, Posture.OUT):
        return initial(member.sheet), BLOOD, CASUALTY_PAPER
    ink = palette.BRIGHT if member.sheet.star or active else FRIEND
    return (
        initial(member.sheet),
        ink,
        RIDING_PAPER
        if member.ride
        else ACTIVE_PAPER
        if active
        else ALLY_PAPER
        if member.role is Role.ALLY
        else FRIEND_PAPER,
    )


def enemy_mark(enemy: Enemy, words: Words) -> Mark:
    if enemy.sheet:
        return "x" if enemy.down else words(f"glyph.{enemy.kind}"), GUNMAN, GUNMAN_PAPER
    glyph = "n" if enemy.down else "Z" if enemy.feeding else words(f"glyph.{enemy.kind}")
    if enemy.burning:
        return glyph, FLASH, BURNING_PAPER
    if enemy.status and not enemy.down:
        return glyph, SLEEPER, SLEEPER_PAPER
    return (glyph, FALLEN, FLOORED_PAPER) if enemy.down else (glyph, ZOMBIE, ZOMBIE_PAPER)


def path_colours(plan: Plan) -> dict[Cell, Colour]:
    """The part of a journey that this move would cover is the brighter."""
    now = plan.covered or len(plan.path) * (plan.cost != "move")
    colours = {cell: PATH_NOW if place < now else PATH_LATER for place, cell in enumerate(plan.path)}
    return colours | dict.fromkeys(plan.area, PATH_NOW) | dict.fromkeys(plan.ends_on, JOURNEYS_END)
