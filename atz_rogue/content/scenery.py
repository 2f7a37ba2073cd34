"""The glyphs and colours of the map."""

import re
from functools import cache

from attrs import frozen

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.land import land
from atz_rogue.content.limits import require
from atz_rogue.content.setting import Light, Weather
from atz_rogue.content.terrain import terrain

VARIANTS = 16
"""How many ways one terrain can be drawn: enough for every way that a line can join its neighbours."""

SOURCES = ("lamp", "fire")
LONGEST_SHADOW = 6

MIRRORED = str.maketrans("▛▜▙▟▖▗", "▜▛▟▙▗▖")

_COLOUR = re.compile("#[0-9a-fA-F]{6}")


@frozen
class Look:
    glyphs: str
    fg: str
    bg: str
    joins: str = ""
    glows: bool = False
    casts: str = ""


@frozen
class Sky:
    sun: str
    shade: str
    indoors: str
    haze: str
    lamps: float
    fires: float
    torch: float
    shadow: tuple[tuple[int, int], ...]


@frozen
class Air:
    tint: str
    contrast: float
    drifts: str
    veil: str


@frozen
class Style:
    paints: tuple[str, ...]
    edge: str
    edge_colour: str
    brow: str
    rain: str
    rain_colour: str
    ascii: tuple[tuple[str, str], ...]
    skies: dict[str, Sky]
    weathers: dict[str, Air]
    lights: dict[str, str]
    lines: dict[str, str]
    looks: dict[str, Look]
    wrecks: dict[str, tuple[str, ...]]

    def glyphs(self, look: Look) -> str:
        """The glyph of each variant."""
        return (self.lines.get(look.glyphs, look.glyphs) * VARIANTS)[:VARIANTS]

    @property
    def wreck_parts(self) -> str:
        parts = "".join(row for rows in self.wrecks.values() for row in rows)
        return "".join(sorted(set(parts + parts.translate(MIRRORED))))


@cache
def style() -> Style:
    file = "common/scenery.toml"
    found = load(file, Style)
    require_all(file, terrain().ids[1:], found.looks, "look")
    require_known(file, found.looks, terrain().codes, "terrain")
    require_all(file, Light, found.skies, "sky")
    require_all(file, Weather, found.weathers, "weather")
    require_all(file, (*SOURCES, "torch", "headlights"), found.lights, "light")
    require_known(file, (look.casts for look in found.looks.values() if look.casts), SOURCES, "light")
    require_all(file, land().wrecks, found.wrecks, "wreck")
    colours = {
        "paints": found.paints,
        "edge_colour": (found.edge_colour,),
        "rain_colour": (found.rain_colour,),
        "lights": tuple(found.lights.values()),
        **{f"weathers.{name}": (air.tint, air.drifts, air.veil) for name, air in found.weathers.items()},
    }
    for name, sky in found.skies.items():
        colours[f"skies.{name}"] = sky.sun, sky.shade, sky.indoors, sky.haze
        near = all(abs(step) <= LONGEST_SHADOW for offset in sky.shadow for step in offset)
        require(file, f"skies.{name}.shadow", near, f"can reach only {LONGEST_SHADOW} cells")
    glyphs = {"edge": found.edge, "brow": found.brow, "rain": found.rain, "wrecks": found.wreck_parts}
    for name, look in found.looks.items():
        colours[f"looks.{name}"] = look.fg, look.bg
        glyphs[f"looks.{name}"] = found.glyphs(look)
    for key, values in colours.items():
        require(file, key, values and all(map(_COLOUR.fullmatch, values)), "needs colours like #20a040")
    covered = set("".join(text for _, text in found.ascii))
    for key, text in glyphs.items():
        require(file, key, text, "needs a glyph")
        lacking = "".join(sorted(glyph for glyph in set(text) - covered if not glyph.isascii()))
        require(file, key, not lacking, f"{lacking} needs a stand-in under ascii")
    require(file, "edge, brow, rain", len(found.edge + found.brow + found.rain) == 3, "need one glyph each")
    require(file, "wrecks", len(found.wreck_parts) <= VARIANTS, f"can use only {VARIANTS} different glyphs")
    for name, line in found.lines.items():
        require(file, f"lines.{name}", len(line) == VARIANTS, f"needs {VARIANTS} glyphs")
    for name, (length, width, _) in land().wrecks.items():
        fits = [len(row) for row in found.wrecks[name]] == [length] * width
        require(file, f"wrecks.{name}", fits, f"needs {width} rows of {length} glyphs")
    return found
