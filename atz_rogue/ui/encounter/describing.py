"""What look and the kit screen say about a survivor or a cell."""

from collections.abc import Iterator
from string import ascii_letters

from attrs import asdict

from atz_rogue.content.terrain import UNKNOWN, terrain
from atz_rogue.core.geometry import Cell, distance
from atz_rogue.engine.view import Enemy, Member, Place
from atz_rogue.ui import palette
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.encounter.panel import enemy_state, status_of
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.encounter.words import Words, sentence
from atz_rogue.ui.text import Line, Run, runs_of
from atz_rogue.world.character import Character, Weapon
from atz_rogue.world.components import Posture


def _weapon(weapon: Weapon, words: Words) -> str:
    notes = [words("look.in_hand")] * weapon.held
    if weapon.kind.motor:
        notes += [words("look.running")] * weapon.ready
    elif weapon.kind.charges:
        notes.append(words("look.charges", count=weapon.clips))
    elif weapon.kind.ranged and not weapon.kind.primitive:
        notes += [words("panel.empty")] * (not weapon.ready) + [words("look.clips", clips=weapon.clips)]
    return f"{weapon.kind.name} ({', '.join(notes)})" if notes else weapon.kind.name


def kit_text(person: Character, words: Words) -> str:
    kit = [*(_weapon(weapon, words) for weapon in person.weapons), *[words("look.armour")] * person.protected]
    return ", ".join(kit) or words("panel.unarmed")


def sheet(stage: Stage, member: Member, brief: bool = False) -> list[Line]:
    words, person = stage.words, member.sheet
    status = status_of(member, stage.view, words)
    facts = [words("look.star")] * person.star + [status[0]] * bool(status[0])
    if member.id != stage.view.leader:
        facts.append(words(f"option.command.{member.orders.fire}.name").lower())
    facts.append(words("look.facing", direction=words(f"direction.{member.facing}")))
    traits = [(words(f"attribute.{a}.name"), words(f"attribute.{a}.does")) for a in person.attributes]
    card = " ".join(map(words.phrase, member.badge.card))
    lines: list[Line] = [
        [
            (words("look.sheet", name=person.name, rep=person.rep), palette.BRIGHT),
            (f", {', '.join(facts)}.", palette.TEXT),
        ],
        sentence(kit_text(person, words)) + ".",
    ]
    if brief:  # one paragraph, since it shares four rows with the ground
        rest = " ".join([*(f"{name}." for name, _ in traits), card])
        return [[*runs_of(lines[0]), (f" {lines[1]} ", palette.TEXT), (rest, palette.INFO)]]
    return [*lines, card, *([(f"{name}: ", palette.INFO), (does, palette.DIM)] for name, does in traits)]


def stranger(stage: Stage, enemy: Enemy, person: Character) -> Line:
    """Who they are, and what they carry."""
    words, status = stage.words, stage.seat.badge(enemy.id).status
    facts = [
        *(weapon.kind.name for weapon in person.weapons),
        *[words("look.armour")] * person.protected,
        *(words(f"attribute.{attribute}.name") for attribute in person.attributes),
        *([words(f"status.{status}")] if status else []),
        *([words(f"posture.{enemy.posture}")] if enemy.posture is not Posture.STANDING else []),
    ]
    heading = words("look.sheet", name=person.name, rep=person.rep)
    return [(heading, marks.GUNMAN), (f": {', '.join(facts)}.", palette.TEXT)]


def haul(stage: Stage) -> str:
    words = stage.words
    items = [
        f"{words(f'look.haul_items.{name}')} {count}"
        for name, count in asdict(stage.view.haul).items()
        if count
    ]
    return words("look.haul", items=", ".join(items)) if items else ""


def place_state(place: Place, words: Words) -> Run:
    if place.searched:
        return words("screen.searched"), palette.DIM
    if place.wanted:
        return words("screen.wanted"), palette.ACCENT
    return words("screen.entered" if place.entered else "screen.unentered"), palette.TEXT


def lettered_places(stage: Stage) -> list[tuple[str, Place]]:
    """The known buildings, likeliest first, each with the letter that it has in every list."""
    keymap = stage.display.keymap
    taken = ("z", *keymap.keys("map", "go"), *keymap.keys("map", "leave"))
    letters = (
        letter for letter in ascii_letters if letter not in taken and not keymap.command(letter, "menu")
    )
    ranked = sorted(
        stage.view.places,
        key=lambda p: (p.searched, not p.wanted, distance(stage.eye, p.building.rect.centre)),
    )
    return list(zip(letters, ranked, strict=False))


def _ground(stage: Stage, cell: Cell) -> Iterator[str]:
    words, view = stage.words, stage.view
    ground = terrain().kinds[view.tiles[cell]]
    wreck = next((v.type.replace("_", " ") for v in view.vehicles if cell in v.rect), None)
    name = f"{ground.name} ({wreck})" if wreck and view.tiles[cell] != UNKNOWN else ground.name
    key = "look.here" if cell == stage.eye else "look.place"
    yield sentence(words(key, terrain=name, **words.whereabouts(stage.eye, cell))) + "."
    if view.tiles[cell] != UNKNOWN:
        facts = {
            "solid": ground.solid,
            "opaque": ground.opaque,
            "cover": ground.cover and not ground.opaque,
            "high": view.elevation[cell] > 0,
            "remembered": not view.visible[cell],
        }
        yield from (words(f"look.{fact}") for fact, applies in facts.items() if applies)


def _things(stage: Stage, cell: Cell) -> Iterator[str]:
    words, view = stage.words, stage.view
    if place := view.place_at(cell):
        building, state = place.building, place_state(place, words)[0]
        kind = building.type.replace("_", " ")
        yield words("look.building", name=building.name, type=kind, floors=building.floors, state=state)
    yield from (words("look.remains", kind=words(f"kind.{r.kind}")) for r in view.remains if r.cell == cell)
    for car in (car for car in view.cars if cell in car.cells):
        key = "look.dead_car" if car.crippled else "look.car"
        yield words(key, vehicle=car.kind.name, top=car.kind.speed, seats=car.kind.seats)
    yield from (words(f"marker.{marker.key}.look") for marker in view.markers if marker.cell == cell)
    for pile in (pile for pile in view.piles if pile.cell == cell):
        items = [*(weapon.kind.name for weapon in pile.weapons), *[words("look.armour")] * pile.armour]
        yield words("look.pile", items=", ".join(items))
    yield from [words("look.last_seen")] * (cell in view.last_seen) + [words("look.sound")] * (
        cell in view.sounds
    )


def describe(stage: Stage, cell: Cell) -> list[Line]:
    words, view = stage.words, stage.view
    lines: list[Line] = []
    if member := next((m for m in view.party if m.cell == cell and not m.carried), None):
        lines = sheet(stage, member, brief=True)
    elif (enemy := view.enemy_at(cell)) and enemy.sheet:
        card = " ".join(map(words.phrase, stage.seat.badge(enemy.id).card))
        lines = [stranger(stage, enemy, enemy.sheet), *[card] * bool(card)]
    elif enemy:
        badge, state = stage.seat.badge(enemy.id), enemy_state(enemy, stage.eye)
        heading = sentence(words(f"look.enemy.{state}", kind=words(f"kind.{enemy.kind}")) + " ")
        heading += f"{sentence(words(f'status.{enemy.status}'))}. " if enemy.status else ""
        lines = [[(heading, palette.DANGER), (" ".join(map(words.phrase, badge.card)), palette.TEXT)]]
    return [*lines, " ".join([*_ground(stage, cell), *_things(stage, cell)])]
