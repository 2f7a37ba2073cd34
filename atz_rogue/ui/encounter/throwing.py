"""Aiming something that is thrown, with the cursor."""

from atz_rogue.content.text import Wording
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.decisions import Order, Plan
from atz_rogue.ui import palette
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.encounter.board import Overlay
from atz_rogue.ui.encounter.pointing import Cursor
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.encounter.words import offset, sentence
from atz_rogue.ui.text import Line
from atz_rogue.ui.widgets import show_help


def _plan_at(stage: Stage, item: int, cell: Cell) -> Plan | None:
    """None if this weapon cannot be thrown at bare ground."""
    if enemy := stage.view.enemy_at(cell):
        return stage.seat.plan(Order("throw", enemy.id, items=(item,)))
    if stage.actor.sheet.weapons[item].kind.incendiary and "torch" in stage.seat.verbs:
        return stage.seat.plan(Order("torch", cell=cell))
    return None


def _preview(
    stage: Stage, say: Wording, item: int, cursor: Cursor, plan: Plan | None
) -> tuple[list[Line], Overlay]:
    words, view, cell = stage.words, stage.view, cursor.cell
    weapon = stage.actor.sheet.weapons[item].kind.name
    where = say("throw.here") if cell == stage.eye else offset(stage.eye, cell)
    heading = f"{say('throw.spot', weapon=weapon)} {where}"
    if plan and plan.order.verb == "throw":
        heading = words.order(plan, view, stage.actor)
    prompt: list[Line] = [[(sentence(heading), palette.ACCENT)]]
    overlay = Overlay(highlight={cell: marks.CURSOR}, cursor=cell, storey=cursor.storey)
    if plan is None or plan.refusal:
        reason = words.refusal(plan.refusal) if plan else say("throw.nobody", weapon=weapon)
        return [*prompt, [(reason, palette.WARN)]], overlay
    caught = [enemy.cell for enemy in view.enemies if enemy.id in plan.targets]
    caught += [member.cell for member in view.party if member.cell in plan.area]
    overlay.trail = dict.fromkeys(plan.area, marks.BLAST)
    overlay.highlight = dict.fromkeys((*caught, cell), marks.TARGET)
    warning = [(words(f"warning.{plan.warning}"), palette.DANGER)] if plan.warning else []
    return [*prompt, [*words.odds(plan), *warning], words.small_print(plan, view)], overlay


def aim_throw(stage: Stage) -> Order | None:
    """It starts on the enemy where it would do most good and catch no friend."""
    display, keymap, say = stage.display, stage.display.keymap, Wording("text/overlays.toml")
    offers = stage.seat.offers("throw", "torch")
    possible = [plan for plan in offers if plan.refusal in ("", "needs_cell")]
    if not possible:
        stage.refuse(offers[0].refusal if offers else "nothing_to_throw")
        return None
    bombs = {
        index: weapon.kind for index, weapon in enumerate(stage.actor.sheet.weapons) if weapon.kind.charges
    }
    best = min(
        possible, key=lambda plan: (bool(plan.refusal), bool(plan.warning), -plan.expected_kills)
    ).order
    item = best.items[0] if best.items else next(index for index, kind in bombs.items() if kind.incendiary)
    start = next((enemy.cell for enemy in stage.view.enemies if enemy.id == best.target), stage.eye)
    cursor, items = Cursor(stage, start, [enemy.cell for enemy in stage.view.enemies]), list(bombs)
    hints = keymap.hints("cursor", ("confirm", say("throw.hint")), ("next", stage.words("hint.target")))
    hints += keymap.hints("aim", ("weapon", say("throw.other"))) * (len(items) > 1)
    hints += keymap.hints("cursor", "back", "help")
    while True:
        plan = _plan_at(stage, item, cursor.cell)
        picture = stage.picture(hints, *_preview(stage, say, item, cursor, plan))
        key = display.key(picture)
        command = keymap.command(key, "cursor")
        if cursor.answers(key):
            continue
        if command == "back":
            return None
        if command == "help":
            show_help(display, ["cursor", "move"], say("throw.help"), backdrop=picture)
        elif command == "confirm" or keymap.command(key, "map") == "throw":
            if plan and not plan.refusal:
                return plan.order
        elif keymap.command(key, "aim") == "weapon":
            item = items[(items.index(item) + 1) % len(items)]
