"""Showing an order's odds before it is given: aiming, and every other roll."""

from collections.abc import Sequence

from attrs import evolve

from atz_rogue.core.geometry import distance, line
from atz_rogue.engine.decisions import Order, Plan
from atz_rogue.engine.view import Enemy
from atz_rogue.procedures.marksmanship import best_shot, noise_price
from atz_rogue.ui import palette
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.encounter.board import Overlay
from atz_rogue.ui.encounter.marks import path_colours
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.encounter.words import in_a_list, sentence
from atz_rogue.ui.keymap import key_label
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.text import Line
from atz_rogue.ui.widgets import confirm, show_help
from atz_rogue.world.components import Id, Posture

_TARGETS_WEIGHED = 4


def default_shot(stage: Stage, enemies: Sequence[Enemy]) -> Plan | None:
    """At the nearest that can be shot, the standing and the living first, with the rounds that pay best."""
    planner, price = stage.seat.plan, noise_price(stage.view.draws_on)
    ranked = sorted(enemies, key=lambda enemy: (enemy.down, not enemy.sheet, distance(stage.eye, enemy.cell)))
    shots = (
        best_shot(planner, [enemy.id], 0 if enemy.sheet else price, widest=1)
        for enemy in ranked[:_TARGETS_WEIGHED]
    )
    return next(filter(None, shots), None)


def preview(stage: Stage, plan: Plan, heading: str) -> tuple[list[Line], Overlay]:
    words, view = stage.words, stage.view
    cells = [enemy.cell for target in plan.targets for enemy in view.enemies if enemy.id == target]
    trail = [cell for target in cells for cell in line(stage.eye, target)]
    overlay = Overlay(
        trail=path_colours(plan) or dict.fromkeys(trail, marks.LINE_OF_FIRE),
        highlight=dict.fromkeys(cells, marks.TARGET),
        cursor=cells[0] if cells else None,
    )
    return [[(sentence(heading), palette.ACCENT)], words.odds(plan), words.small_print(plan, view)], overlay


def offer(stage: Stage, plan: Plan, key: str) -> bool:
    """Show a plan's odds. The key that asked for it, or Enter, goes ahead."""
    display, keymap, words = stage.display, stage.display.keymap, stage.words
    prompt, overlay = preview(stage, plan, words.order(plan, stage.view, stage.actor))
    hints = [
        (f"{key_label(key)}/", palette.ACCENT),
        *keymap.hints("map", ("confirm", words("hint.confirm")), "back", "help"),
    ]
    picture = stage.picture(hints, prompt, overlay)
    while (command := keymap.command(pressed := display.key(picture), "map")) == "help":
        show_help(display, ["map"], words("help.offer"), backdrop=picture)
    return pressed == key or command == "confirm"


def heeds_warning(stage: Stage, plan: Plan) -> bool:
    """Whether the player turns back. The way out takes several keys, and asks once for each reason."""
    words, verb = stage.words, plan.order.verb
    down = frozenset(member.id for member in stage.view.party if member.posture is not Posture.STANDING)
    reason = plan.warning, down if plan.warning == "friend_down" else frozenset()
    if verb == "leave" and reason in stage.risks_taken:
        return False
    topic = plan.warning if f"warning.yes.{plan.warning}" in words else verb
    question = words(f"warning.{plan.warning}", names=in_a_list([*map(words.who, plan.warned_of)]))
    yes, no = words(f"warning.yes.{topic}"), words(f"warning.no.{topic}")
    if not confirm(
        stage.display, question, yes=yes, no=no, backdrop=stage.picture(), about=explain("warning")
    ):
        return True
    stage.risks_taken |= {reason}
    return False


def _aim_heading(stage: Stage, plan: Plan) -> str:
    words = stage.words
    enemy = next(enemy for enemy in stage.view.enemies if enemy.id == plan.targets[0])
    rounds = words.counted("screen.rounds", plan.order.count)
    heading = words(
        "screen.aim",
        weapon=" and ".join(gun.kind.name for gun in stage.actor.sheet.in_hand if gun.ready),
        rounds=rounds,
        target=words.who(enemy.id),
        **words.whereabouts(stage.eye, enemy.cell),
    )
    return heading + (words("screen.spread", count=len(plan.targets)) if len(plan.targets) > 1 else "")


def _adjusted(stage: Stage, plan: Plan, command: str | None, targets: Sequence[Enemy]) -> Plan:
    """The plan after one of the aiming keys. A change that is refused leaves it as it was."""
    order, seat = plan.order, stage.seat
    if command in ("next", "previous"):
        place = [enemy.id for enemy in targets].index(plan.targets[0]) + (1 if command == "next" else -1)
        return default_shot(stage, [targets[place % len(targets)]]) or plan
    if command == "spread":
        tries = [evolve(order, spread=order.spread + 1), *[evolve(order, spread=1)] * (order.spread > 1)]
    elif command == "more":
        tries = [evolve(order, count=order.count + 1)]
    elif command == "fewer" and order.count > 1:
        tries = [evolve(order, count=order.count - 1, spread=spread) for spread in range(order.spread, 0, -1)]
    else:
        return plan
    plans = [seat.plan(attempt) for attempt in tries]
    if legal := next((changed for changed in plans if not changed.refusal), None):
        return legal
    stage.refuse(plans[0].refusal)
    return plan


def aim(stage: Stage, target: Id | None = None) -> Order | str | None:
    """The shot to fire, "kit" to change weapon first, or None."""
    display, keymap, words = stage.display, stage.display.keymap, stage.words
    offers = stage.seat.offers("fire")
    enemies = {enemy.id: enemy for enemy in stage.view.enemies}
    targets = [enemies[offered.targets[0]] for offered in offers if not offered.refusal]
    plan = default_shot(stage, [enemies[target]]) if target else default_shot(stage, targets)
    if plan is None:
        stage.refuse(offers[0].refusal)
        return None
    volley: list[str | tuple[str, str]] = [("more/fewer", words("hint.rounds")), "spread"]
    adjustments = [("next", words("hint.target")), *(volley if plan.order.count else ())]
    hints = [*keymap.hints("map", "fire"), *keymap.hints("aim", *adjustments, "weapon", "back", "help")]
    while True:
        stage.shot = plan
        picture = stage.picture(hints, *preview(stage, plan, _aim_heading(stage, plan)))
        key = display.key(picture)
        stage.notice = stage.shot = None
        command, moved = keymap.command(key, "aim"), keymap.command(key, "move")
        if command == "fire" or key in keymap.keys("map", "fire"):
            return plan.order
        if command in ("back", "weapon"):
            return "kit" if command == "weapon" else None
        if command == "help":
            show_help(display, ["aim"], words("help.aim"), backdrop=picture)
        if moved:
            command = "previous" if moved in ("n", "w") else "next"
        plan = _adjusted(stage, plan, command, targets)
