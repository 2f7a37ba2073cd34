"""`atz-rogue map`: print generated maps, to look at or as JSON."""

import json

from atz_rogue.content.setting import Area
from atz_rogue.mapgen.generate import generate
from atz_rogue.ui.scenery import ascii_glyphs, rows, whole_map
from atz_rogue.ui.terminal.ansi import printable_lines
from atz_rogue.world.level import Level

_SIGN_INK, _SIGN_BOARD = (255, 244, 214), (16, 16, 20)


def run(area: Area, seed: str, count: int, as_json: bool, colour: str, ascii_only: bool) -> None:
    for number in range(count):
        map_seed = f"{seed}/{number}" if number else seed
        level = generate(area, map_seed)
        if as_json:
            print(json.dumps(_summary(level, map_seed, ascii_only)))
            continue
        if number:
            print()
        width, height = level.bounds.size
        print(f"{level.name} ({area}, {width}x{height}, seed {json.dumps(map_seed)})")
        print(*_drawing(level, colour, ascii_only), *_places(level), sep="\n")


def _summary(level: Level, seed: str, ascii_only: bool) -> dict[str, object]:
    stand_ins = str.maketrans(ascii_glyphs() if ascii_only else {})
    width, height = level.bounds.size
    return {
        "area": level.area,
        "seed": seed,
        "name": level.name,
        "width": width,
        "height": height,
        "buildings": [
            {"type": building.type, "floors": building.floors, "name": building.name}
            for building in level.buildings
            if not building.on_wheels
        ],
        "vehicles": [{"type": vehicle.type} for vehicle in level.vehicles],
        "rows": [row.translate(stand_ins) for row in rows(level)],
    }


def _drawing(level: Level, colour: str, ascii_only: bool) -> list[str]:
    console = whole_map(level)
    for building in level.buildings:
        x = building.rect.x + (building.rect.width - len(building.sign)) // 2
        console.print(x, building.rect.centre[1], building.sign, fg=_SIGN_INK, bg=_SIGN_BOARD)
    console.print(*level.entry, "@", fg=_SIGN_INK)
    return printable_lines(console, colour, ascii_only, ascii_glyphs)


def _places(level: Level) -> list[str]:
    lines = []
    for building in sorted(level.buildings, key=lambda building: building.name.casefold()):
        x, y = building.rect.centre
        storeys = f", {building.floors} storeys" if building.floors > 1 else ""
        lines.append(f"{x:>3},{y:<3} {building.name} ({building.type.replace('_', ' ')}{storeys})")
    lines.append("Streets: " + ", ".join(street.name for street in level.streets))
    lines.append("Wrecks: " + ", ".join(vehicle.type.replace("_", " ") for vehicle in level.vehicles))
    return lines
