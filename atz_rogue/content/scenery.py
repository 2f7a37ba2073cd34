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

MIRRORED = str.maketrans("▛▜▙▟▖▗", "▜▛▟▙▗▖")

_COLOUR = re.compile("#[0-9a-fA-F]{6}")


@frozen
class Look:
    glyphs: str
    fg: str
    bg: str
    joins: str = ""
    glows: bool = False


@frozen
class Style:
    paints: tuple[str, ...]
    edge: str
    edge_colour: str
    brow: str
    ascii: tuple[tuple[str, str], ...]
    tints: dict[str, str]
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
    require_all(file, [*Light, *Weather, "glow"], found.tints, "tint")
    require_all(file, land().wrecks, found.wrecks, "wreck")
    colours = {
        "paints": found.paints,
        "edge_colour": (found.edge_colour,),
        "tints": tuple(found.tints.values()),
    }
    glyphs = {"edge": found.edge, "brow": found.brow, "wrecks": found.wreck_parts}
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
    require(file, "edge, brow", len(found.edge + found.brow) == 2, "need one glyph each")
    require(file, "wrecks", len(found.wreck_parts) <= VARIANTS, f"can use only {VARIANTS} different glyphs")
    for name, line in found.lines.items():
        require(file, f"lines.{name}", len(line) == VARIANTS, f"needs {VARIANTS} glyphs")
    for name, (length, width, _) in land().wrecks.items():
        fits = [len(row) for row in found.wrecks[name]] == [length] * width
        require(file, f"wrecks.{name}", fits, f"needs {width} rows of {length} glyphs")
    return found
