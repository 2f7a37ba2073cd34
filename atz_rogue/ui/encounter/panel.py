"""The column beside the map: the turn, the squad, the objective and the threats."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from atz_rogue.content.setting import Weather
from atz_rogue.core.geometry import INCH, Cell, adjacent, distance, in_front, storey
from atz_rogue.engine.decisions import Plan
from atz_rogue.engine.rules import Allowance
from atz_rogue.engine.state import Role
from atz_rogue.engine.view import Enemy, Member, View
from atz_rogue.scenarios.cues import CLOCK_WARNING
from atz_rogue.ui import palette
from atz_rogue.ui.columns import clipped, columns
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.encounter.words import Words, offset, percent, sentence
from atz_rogue.ui.text import Run
from atz_rogue.world.character import CLIPS, Character
from atz_rogue.world.components import Id, Posture

Row = list[Run]

_BESIDE_THE_NAME = 14  # the glyph, the status or move, and spaces
_BEFORE_THE_THREAT = 8  # its glyph, range and direction
_BAR = 6
_BELOW_THE_SQUAD = 7  # rows kept for the objective and the nearest threats
_MOST_LISTED = 7  # with more, blank rows and those who have gone make way


def _spaced(left: Row, right: Run, width: int) -> Row:
    gap = width - sum(len(text) for text, _ in left) - len(right[0])
    return [*left, (" " * max(1, gap) + right[0], right[1])]


def _heading(view: View, words: Words, width: int) -> Iterator[Row]:
    late = view.turn >= view.clock
    turn = words("panel.overtime" if late else "panel.turn", turn=view.turn, clock=view.clock)
    pressed = view.clock - view.turn <= CLOCK_WARNING
    colour = palette.DANGER if late else palette.WARN if pressed else palette.BRIGHT
    briefing = view.briefing
    sky = briefing.light if briefing.weather is Weather.CLEAR else f"{briefing.light} {briefing.weather}"
    yield _spaced([(turn, colour)], (sky, palette.DIM), width)
    for car in view.cars:
        if any(member.ride is car for member in view.party):
            state = (
                "crippled"
                if car.crippled
                else "speed"
                if car.speed
                else "idling"
                if car.running
                else "parked"
            )
            text = words(f"panel.{state}", vehicle=car.kind.name, speed=car.speed, top=car.kind.speed)
            yield [(sentence(text), palette.GOOD if car.running else palette.WARN)]
    if view.wind is not None:
        yield [(words("panel.wind", direction=words(f"direction.{view.wind}")), palette.WARN)]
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
    leader = view.member(view.leader)
    if leader and (rise := storey(member.cell) - storey(leader.cell)):
        return words("height.higher" if rise > 0 else "height.lower"), palette.WARN
    if leader and bool(leader.ride) != bool(member.ride):
        return words("posture.aboard" if member.ride else "posture.on_foot"), palette.WARN
    if member.innocent or member.role is Role.ALLY:
        return words("role.innocent" if member.innocent else "role.ally"), palette.GOOD
    return "" if member.id == view.leader else words(f"stance.{member.orders.stance}"), palette.DIM


def _move_bar(left: int, full: int) -> Row:
    filled = -(-_BAR * left // full) if full else 0
    return [("■" * filled, palette.INFO), (f'{"·" * (_BAR - filled)} {left // INCH}"', palette.TEXT)]


def _gun(member: Member, words: Words) -> tuple[str, Run]:
    """What it fights with, and its ammunition."""
    guns = member.sheet.in_hand
    if not guns:
        by_hand = max(member.sheet.hand_weapons, key=lambda weapon: weapon.kind.impact, default=None)
        return by_hand.kind.name if by_hand else words("panel.unarmed"), ("", palette.DIM)
    name, clips = guns[0].kind.name + " ×2" * (len(guns) > 1), min(gun.clips for gun in guns)
    if not all(gun.ready for gun in guns):
        return name, (words("panel.empty" if clips else "panel.no_ammo"), palette.DANGER)
    pips = "" if guns[0].kind.primitive else "●" * clips + "○" * (CLIPS - clips)
    return name, (pips, palette.TEXT if clips > 1 else palette.WARN)


def _member_rows(member: Member, view: View, words: Words, width: int, steering: bool) -> tuple[Row, Row]:
    who = marks.initial(member.sheet), member.sheet.name, member.badge.rating
    return _laid_out(who, status_of(member, view, words), _gun(member, words), member.move, width, steering)


@lru_cache(maxsize=128)
def _laid_out(
    who: tuple[str, str, str],
    status: Run,
    arms: tuple[str, Run],
    move: Allowance | None,
    width: int,
    steering: bool,
) -> tuple[Row, Row]:
    """The active figure's move takes the place of its status, and its status that of its gun's name."""
    (initial, name, rating), (gun, ammo) = who, arms
    room = width - _BESIDE_THE_NAME - len(rating)
    name = columns(clipped(name, room)).ljust(room)
    heading = [(initial, marks.FRIEND), (f" {name} {rating} ", palette.BRIGHT if steering else palette.TEXT)]
    if steering and move:
        text, colour = status if status[0] else (gun, palette.DIM)
        heading += _move_bar(move.left, move.full)
    else:
        text, colour = gun, palette.DIM
        heading.append(status)
    return heading, _spaced([(clipped(f"  {text}", width - len(ammo[0]) - 1), colour)], ammo, width)


def _squad(view: View, words: Words, width: int, active: Id | None, brief: bool) -> Iterator[Row]:
    for member in view.party:
        heading, gun = _member_rows(member, view, words, width, member.id == active)
        yield heading
        if not brief or member.id == (active or view.leader):
            yield gun
    for sheet, fate in view.absent if len(view.party) + len(view.absent) <= _MOST_LISTED else ():
        name = clipped(sheet.name, width - _BESIDE_THE_NAME)
        yield [(f"{marks.initial(sheet)} {name} {words(f'fate.{fate}')}", palette.DIM)]


def _task(view: View, words: Words, width: int, eye: Cell) -> Iterator[Row]:
    if view.progress >= view.needed > 0:
        own = f"goal.met_{view.briefing.goal}"
        yield [(words(own if own in words else "goal.met"), palette.GOOD)]
    else:
        goal = [(words(f"goal.{view.briefing.goal}"), palette.ACCENT)]
        tally = words("goal.tally", progress=view.progress, needed=view.needed)
        yield _spaced(goal, (tally * bool(view.needed), palette.BRIGHT), width)
    _, cell, status = view.guidance
    if status:
        way = offset(eye, cell) if cell and cell != eye else ""
        yield _spaced([(words.phrase(status), palette.INFO)], (way, palette.BRIGHT), width)
    noise = words("panel.noise", dice=view.noise, chance=percent(view.draw_chance(view.noise)))
    yield [(noise, palette.WARN)] if view.noise else []


def enemy_state(enemy: Enemy, eye: Cell) -> str:
    if enemy.down:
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


def _stranger(enemy: Enemy, sheet: Character, words: Words, lead: str, width: int) -> str:
    """Where room is short, the name goes first: the gun and the Rep say more."""
    gun = sheet.in_hand[0].kind.name if sheet.in_hand else words("panel.unarmed")
    arms = f"{sheet.rep} {words(f'posture.{enemy.posture}') if enemy.down else gun}"
    forms = (f"{lead}{sheet.name} {arms}", lead + arms, f"{lead}Rep {sheet.rep}")
    return next((form for form in forms if len(columns(form)) <= width), forms[-1])


def _threats(view: View, words: Words, eye: Cell, shot: Plan | None, size: Cell) -> Iterator[Row]:
    width, room = size
    enemies = sorted(
        view.enemies, key=lambda enemy: (not enemy.sheet or enemy.down, distance(eye, enemy.cell))
    )
    rows: list[Row] = []
    for listed, enemy in enumerate(enemies):
        if len(rows) >= room - 1 and len(enemies) - listed > room - len(rows):
            rows[room - 1 :] = [[(words("panel.more", count=len(enemies) - listed), palette.DIM)]]
            break
        state = enemy_state(enemy, eye)
        glyph, ink, _ = marks.enemy_mark(enemy, words)
        colour = palette.TEXT if state in ("facing", "adjacent") else palette.DIM
        doing = words(f"enemy.{state}", kind=words(f"kind.{enemy.kind}"))
        rise = storey(enemy.cell) - storey(eye)
        height = words("height.higher" if rise > 0 else "height.lower") if rise else ""
        lead = height and f"{height}, "
        if enemy.sheet:
            colour = palette.DIM if enemy.down else marks.GUNMAN
            doing = _stranger(enemy, enemy.sheet, words, lead, width - _BEFORE_THE_THREAT)
        else:
            if enemy.status:
                colour, doing = palette.DIM, words(f"status.{enemy.status}")
            doing = lead + doing if enemy.down else height or doing
        rows.append([(glyph, ink), (f"{offset(eye, enemy.cell):>6} {doing}", colour)])
        if shot and shot.targets[0] == enemy.id:
            rows.append([("  ", palette.TEXT), *words.odds(shot, brief=True)])
    yield from rows[:room]


def panel_rows(
    view: View, words: Words, size: Cell, eye: Cell, active: Id | None, shot: Plan | None
) -> Sequence[Row]:
    width, height = size
    gap: list[Row] = [[]] if len(view.party) <= _MOST_LISTED else []
    rows = [*_heading(view, words, width), *gap]
    brief = len(rows) + 2 * len(view.party) + len(view.absent) + _BELOW_THE_SQUAD > height
    rows += [*_squad(view, words, width, active, brief), *gap, *_task(view, words, width, eye)]
    return [*rows, *_threats(view, words, eye, shot, (width, max(0, height - len(rows))))][:height]
