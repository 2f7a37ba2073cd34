"""The column beside the map: the turn, the squad, the objective and the threats."""

from collections.abc import Iterator, Sequence

from atz_rogue.content.setting import Weather
from atz_rogue.core.geometry import INCH, Cell, adjacent, bearing, distance, in_front
from atz_rogue.engine.decisions import Plan
from atz_rogue.engine.view import Enemy, Member, View
from atz_rogue.ui import palette
from atz_rogue.ui.columns import clipped
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.encounter.words import Words, percent
from atz_rogue.ui.text import Run
from atz_rogue.world.character import CLIPS
from atz_rogue.world.components import Id, Posture

Row = list[Run]

_NAME_WIDTH = 7
_BAR = 8
_CLOCK_WARNING = 10
_ARROWS = "↑↗→↘↓↙←↖"


def _spaced(left: Row, right: Run, width: int) -> Row:
    gap = width - sum(len(text) for text, _ in left) - len(right[0])
    return [*left, (" " * max(1, gap) + right[0], right[1])]


def _heading(view: View, words: Words, width: int) -> Iterator[Row]:
    late = view.turn >= view.clock
    turn = words("panel.overtime" if late else "panel.turn", turn=view.turn, clock=view.clock)
    colour = (
        palette.DANGER
        if late
        else palette.WARN
        if view.clock - view.turn <= _CLOCK_WARNING
        else palette.BRIGHT
    )
    briefing = view.briefing
    sky = briefing.light if briefing.weather is Weather.CLEAR else f"{briefing.light} {briefing.weather}"
    yield _spaced([(turn, colour)], (sky, palette.DIM), width)
    for phrase in view.panel:
        yield [(words.phrase(phrase), palette.INFO)]


def status_of(member: Member, view: View, words: Words) -> Run:
    if member.carried or member.posture is not Posture.STANDING:
        posture = "carried" if member.carried else member.posture
        return words(f"posture.{posture}"), palette.DIM if posture == Posture.PRONE else palette.DANGER
    if member.badge.status:
        text = words(f"status.{member.badge.status}")
        return text, palette.DANGER if text.isupper() else palette.WARN
    if member.carrying is not None:
        return words("posture.carrying"), palette.WARN
    return "" if member.id == view.leader else words(f"stance.{member.orders.stance}"), palette.DIM


def _move_bar(left: int, full: int) -> Row:
    filled = -(-_BAR * left // full) if full else 0
    return [("■" * filled, palette.INFO), (f'{"·" * (_BAR - filled)} {left // INCH}"', palette.TEXT)]


def _gun_row(member: Member, words: Words, width: int) -> Row:
    guns = member.sheet.in_hand
    if not guns:
        by_hand = max(member.sheet.hand_weapons, key=lambda weapon: weapon.kind.impact, default=None)
        return [(f"  {by_hand.kind.name if by_hand else words('panel.unarmed')}", palette.DIM)]
    name = guns[0].kind.name + " ×2" * (len(guns) > 1)
    clips = min(gun.clips for gun in guns)
    if all(gun.ready for gun in guns):
        ammo = "●" * clips + "○" * (CLIPS - clips), palette.TEXT if clips > 1 else palette.WARN
    else:
        ammo = words("panel.empty" if clips else "panel.no_ammo"), palette.DANGER
    return _spaced([(clipped(f"  {name}", width - len(ammo[0]) - 1), palette.DIM)], ammo, width)


def _squad(view: View, words: Words, width: int, active: Id | None, brief: bool) -> Iterator[Row]:
    for member in view.party:
        steering = member.id == active
        name = clipped(member.sheet.name, _NAME_WIDTH + width - 23).ljust(_NAME_WIDTH + width - 23)
        ink = palette.BRIGHT if steering else palette.TEXT
        row = [(marks.initial(member.sheet), marks.FRIEND), (f" {name} {member.badge.rating} ", ink)]
        status = status_of(member, view, words)
        bar = _move_bar(member.move.left, member.move.full) if steering and member.move else None
        yield [*row, *(bar or [status])]
        if not brief:
            gun = _gun_row(member, words, width)
            yield (
                _spaced([(f"  {status[0]}", status[1])], (gun[-1][0].strip(), gun[-1][1]), width)
                if bar and status[0]
                else gun
            )
    for sheet, fate in view.absent:
        yield [
            (
                f"{marks.initial(sheet)} {clipped(sheet.name, _NAME_WIDTH)} {words(f'fate.{fate}')}",
                palette.DIM,
            )
        ]


def _task(view: View, words: Words, width: int) -> Iterator[Row]:
    if view.progress >= view.needed:
        yield [(words("goal.met"), palette.GOOD)]
    else:
        goal = [(words(f"goal.{view.briefing.goal}"), palette.ACCENT)]
        yield _spaced(goal, (f"{view.progress}/{view.needed}", palette.BRIGHT), width)
    noise = words("panel.noise", dice=view.noise, chance=percent(view.draw_chance(view.noise)))
    yield [(noise, palette.WARN)] if view.noise else []


def enemy_state(enemy: Enemy, eye: Cell) -> str:
    if enemy.posture is not Posture.STANDING:
        return "down"
    if enemy.feeding:
        return "feeding"
    return (
        "adjacent"
        if adjacent(enemy.cell, eye)
        else "facing"
        if in_front(enemy.cell, enemy.facing, eye)
        else "away"
    )


def _threats(view: View, words: Words, eye: Cell, shot: Plan | None, room: int) -> Iterator[Row]:
    enemies = sorted(view.enemies, key=lambda enemy: distance(eye, enemy.cell))
    rows: list[Row] = []
    for listed, enemy in enumerate(enemies):
        if len(rows) >= room - 1 and len(enemies) - listed > room - len(rows):
            rows[room - 1 :] = [[(words("panel.more", count=len(enemies) - listed), palette.DIM)]]
            break
        state = enemy_state(enemy, eye)
        glyph, ink, _ = marks.enemy_mark(enemy, words)
        arrow = _ARROWS[bearing(eye, enemy.cell)]
        colour = palette.TEXT if state in ("facing", "adjacent") else palette.DIM
        rows.append(
            [(glyph, ink), (f'{distance(eye, enemy.cell):>3}" {arrow} {words(f"enemy.{state}")}', colour)]
        )
        if shot and shot.targets[0] == enemy.id:
            rows.append([("  ", palette.TEXT), *words.odds(shot, most=2, gap=" ")])
    yield from rows[:room]


def panel_rows(
    view: View, words: Words, size: Cell, eye: Cell, active: Id | None, shot: Plan | None
) -> Sequence[Row]:
    width, height = size
    rows = [*_heading(view, words, width), []]
    brief = len(rows) + 2 * len(view.party) + len(view.absent) + 6 > height
    rows += [*_squad(view, words, width, active, brief), [], *_task(view, words, width)]
    return [*rows, *_threats(view, words, eye, shot, max(0, height - len(rows)))]
