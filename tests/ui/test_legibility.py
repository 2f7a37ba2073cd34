"""Text can be read, and friend, foe and fog told apart, on any terminal and with any colour vision."""

from functools import cache
from itertools import combinations, product

import pytest

from atz_rogue.content.setting import Light, Weather
from atz_rogue.ui import palette
from atz_rogue.ui.colour_blind import SWAPS
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.terminal.colours import STYLES
from tests.support.scene import survivor
from tests.support.vision import BLINDNESSES, THEMES, contrast, difference, shown
from tests.ui.encounter.test_map_screen import played, scene

TEXTS = ("BRIGHT", "TEXT", "DIM", "FAINT", "ACCENT", "INFO", "GOOD", "WARN", "DANGER")
PALETTES = {"standard": {}, "colour_blind": SWAPS}
# With 16 colours or none the theme decides, and its own red on its own black is as low as this.
LEAST_CONTRAST = {"truecolor": 4.3, "256": 4.3, "16": 2.5, "none": 4.1}
FIGURES = ("star", "friend", "zombie", "gunman")


@cache
def cells(plain, colours, light=Light.DAY, weather=Weather.CLEAR):
    """The glyph, ink and paper of one cell of each kind, from a frame of the game."""
    drawing = "______|___ " * 2 + "_AB_<C|___ " + "______|___ " * 2
    s = scene(drawing, size=(2, 2), gang="C", C=survivor(3, "smg"), light=light, weather=weather)
    s.world.known.tiles[8, 2] = s.world.level.tiles[8, 2]
    screen = played(s, *"XXXXX", plain=plain, palette=colours)
    x, y = screen.cursor
    places = {"star": 0, "friend": 1, "seen": 2, "zombie": 3, "gunman": 4, "remembered": 7, "unknown": 6}
    found = {name: screen.rgb[y, x + dx].tolist() for name, dx in places.items()}
    return {name: (chr(ch), tuple(fg.tolist()), tuple(bg.tolist())) for name, (ch, fg, bg) in found.items()}


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("depth", STYLES)
def test_text_and_figures_are_readable(depth, theme):
    for colours, swaps in PALETTES.items():
        pairs = [*product((getattr(palette, name) for name in TEXTS), (palette.BACKGROUND, palette.PANEL))]
        pairs += [(ink, palette.SELECTION) for ink in (palette.BRIGHT, palette.TEXT, palette.ACCENT)]
        pairs = [(swaps.get(ink, ink), paper) for ink, paper in pairs]
        pairs += [cells(depth == "none", colours)[name][1:] for name in FIGURES]
        assert [p for p in pairs if contrast(*shown(*p, depth, theme)) < LEAST_CONTRAST[depth]] == []


def appearance(cell, depth, theme):
    ink, paper = shown(*cell[1:], depth, theme)
    return (paper if cell[0] == " " else ink), paper


def gap(a, b, blindness=None):
    return max(difference(*pair, blindness) for pair in zip(a, b, strict=True))


@pytest.mark.parametrize("weather", Weather)
@pytest.mark.parametrize("light", Light)
def test_friend_foe_and_fog_differ_at_every_depth_on_every_theme(light, weather):
    for depth, theme in product(("truecolor", "256", "16"), THEMES):
        look = {
            name: appearance(c, depth, theme) for name, c in cells(False, "standard", light, weather).items()
        }
        for a, b in combinations(("friend", "zombie", "gunman", "seen", "unknown"), 2):
            assert gap(look[a], look[b]) > 20, (depth, theme, a, b)
        assert gap(look["seen"], look["remembered"]) > 12, (depth, theme)
        assert depth == "16" or gap(look["remembered"], look["unknown"]) > 12
    glyphs = {name: cell[0] for name, cell in cells(True, "standard", light, weather).items()}
    assert [glyphs[name] for name in (*FIGURES, "remembered", "unknown")] == [*"@Bzh  "] and glyphs[
        "seen"
    ] != " "


@pytest.mark.parametrize("depth", ["truecolor", "256"])
@pytest.mark.parametrize("blindness", BLINDNESSES)
def test_the_colour_blind_palette_keeps_meanings_apart(blindness, depth):
    news = (palette.TEXT, palette.GOOD, palette.WARN, palette.DANGER)
    zones = (zone[1] for zone in (marks.DANGER_ZONE, marks.REACH_ZONE))  # these are shown together
    for group in (news, zones):
        inks = [shown(SWAPS.get(ink, ink), palette.BACKGROUND, depth)[0] for ink in group]
        assert min(difference(a, b, blindness) for a, b in combinations(inks, 2)) > 20
    for light in Light:
        look = {name: shown(*cell[1:], depth) for name, cell in cells(False, "colour_blind", light).items()}
        for a, b in combinations((*FIGURES, "seen"), 2):
            assert difference(look[a][1], look[b][1], blindness) > 20, (light, a, b)
        assert min(contrast(*look[name], blindness) for name in FIGURES) > 3.5


def test_the_standard_palette_would_not_pass():
    assert difference(palette.GOOD, palette.DANGER, "deuteranopia") < 20


def test_the_swapped_colours_mean_one_thing_each():
    assert len(set(SWAPS.values())) == len(SWAPS) and not set(SWAPS) & set(SWAPS.values())
