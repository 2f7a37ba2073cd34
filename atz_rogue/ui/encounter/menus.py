"""The menus that open over the map. Each returns the order chosen, or None."""

from collections.abc import Sequence
from itertools import repeat

import numpy as np
from attrs import evolve

from atz_rogue.content.tasks import TASKS
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import Cell, distance
from atz_rogue.engine.decisions import OptionDecision, Order, Plan
from atz_rogue.ui import palette
from atz_rogue.ui.encounter.describing import haul, lettered_places, place_state, sheet, stranger
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.encounter.words import offset, sentence
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.text import Run, Text
from atz_rogue.ui.widgets import Row, choose
from atz_rogue.world.components import Posture

_ODDS_IN_A_ROW = 2
_LISTED_PER_VERB = 3
_URGENT_VERBS = ("carry", "aid", "capture", "finish", "rally")
_HANDLING_VERBS = ("wield", "give")  # too many to list among the actions
_KIT_VERBS = ("reload", "take", *_HANDLING_VERBS)


def _pick(
    stage: Stage, screen: str, title: str, choices: Sequence[tuple[Row, Order]], intro: Text = ""
) -> Order | None:
    chosen = choose(
        stage.display,
        title,
        [row for row, _ in choices],
        intro=intro,
        backdrop=stage.picture(),
        about=explain(screen),
    )
    return None if chosen is None else choices[chosen][1]


def _shortcut(stage: Stage, verb: str) -> str:
    return next(iter(stage.display.keymap.keys("map", verb)), "")


def _plan_row(stage: Stage, plan: Plan) -> Row:
    words, verb = stage.words, plan.order.verb
    label, does = words.order(plan, stage.view, stage.actor), words(f"verb.{verb}.does")
    if plan.refusal == "needs_cell":
        return Row(f"{label}…", key=_shortcut(stage, verb), detail=does)
    if plan.refusal:
        return Row(label, disabled=words.refusal(plan.refusal), detail=does)
    label += words("menu.catches", count=len(plan.targets)) if verb == "throw" else ""
    columns = "" if plan.cost == "free" else words(f"cost.{plan.cost}"), words.odds(plan, brief=True)
    detail = [[(f"{does} ", palette.TEXT)], [*words.odds(plan), *words.small_print(plan, stage.view)]]
    return Row(label, columns, _shortcut(stage, verb), detail=detail)


def _are_options(plans: Sequence[Plan]) -> bool:
    return len(plans) > 1 and all(plan.order.option for plan in plans)


def takes_option(stage: Stage, verb: str) -> bool:
    """Whether this verb is a setting with a menu of its own."""
    return _are_options(stage.seat.offers(verb))


def actions(stage: Stage) -> Order | None:
    words, choices = stage.words, []
    for verb in sorted(stage.seat.verbs, key=lambda verb: verb not in _URGENT_VERBS):
        if verb in _HANDLING_VERBS:
            continue
        if _are_options(plans := stage.seat.offers(verb)):
            row = Row(
                f"{words(f'verb.{verb}.name')}…",
                key=_shortcut(stage, verb),
                detail=words(f"verb.{verb}.does"),
            )
            choices.append((row, Order(verb)))
            continue
        legal = [plan for plan in plans if not plan.refusal]
        if verb in TASKS and not legal:
            continue
        aimed = any(plan.order.target not in (None, *(m.id for m in stage.view.party)) for plan in legal)
        listed = legal[:_LISTED_PER_VERB] if aimed else legal or plans[:1]
        choices += [(_plan_row(stage, plan), plan.order) for plan in listed]
    choices.append(
        (
            Row(words("menu.handle"), key=_shortcut(stage, "kit"), detail=words("menu.handle_does")),
            Order("kit"),
        )
    )
    row = Row(f"{words('menu.tasks')}…", key=_shortcut(stage, "tasks"), detail=words("menu.tasks_does"))
    choices.append((row, Order("tasks")))
    choices.sort(key=lambda choice: bool(choice[0].disabled))
    return _pick(stage, "actions", words("menu.actions", name=stage.actor.sheet.name), choices)


def tasks(stage: Stage) -> Order | None:
    choices = [(_plan_row(stage, plan)._replace(key=""), plan.order) for plan in stage.seat.offers(*TASKS)]
    choices.sort(key=lambda choice: bool(choice[0].disabled))
    return _pick(stage, "tasks", stage.words("menu.tasks"), choices)


def options(stage: Stage, order: Order, title: str = "") -> Order | None:
    words, choices = stage.words, []
    for offered in stage.seat.offers(order.verb):
        plan, key = (
            stage.seat.plan(evolve(offered.order, target=order.target)),
            f"option.{order.verb}.{offered.order.option}",
        )
        reason = words.refusal(plan.refusal) if plan.refusal else ""
        choices.append((Row(words(f"{key}.name"), disabled=reason, detail=words(f"{key}.does")), plan.order))
    return _pick(stage, "options", title or words(f"verb.{order.verb}.name"), choices)


def command(stage: Stage) -> Order | None:
    words, view = stage.words, stage.view
    choices = [(Row(words("menu.everyone")), Order("command"))]
    for member in (member for member in view.party if member.id != view.leader):
        now = [words(f"option.command.{given}.name") for given in (member.orders.stance, member.orders.fire)]
        choices.append((Row(member.sheet.name, now), Order("command", member.id)))
    for verb in (verb for verb in stage.seat.verbs if verb != "command" and takes_option(stage, verb)):
        choices.append((Row(f"{words(f'verb.{verb}.name')}…"), Order(verb)))
    while whom := _pick(stage, "command", words("menu.command"), choices):
        name = words.who(whom.target) if whom.target else words("menu.everyone").lower()
        if order := options(stage, whom, words("menu.orders", name=name) if whom.verb == "command" else ""):
            return order
    return None


def kit(stage: Stage) -> Order | None:
    """The active figure's kit orders, then everyone's sheet. Choosing a friend steers them."""
    choices = [
        (_plan_row(stage, plan)._replace(detail=sheet(stage, stage.actor)), plan.order)
        for plan in stage.seat.offers(*_KIT_VERBS)
        if not plan.refusal
    ]
    for member in stage.view.party:
        row = Row(member.sheet.name, detail=sheet(stage, member))
        choices.append((row, Order("switch", member.id)))
    chosen = _pick(stage, "kit", stage.words("menu.kit"), choices, haul(stage))
    return None if chosen == Order("switch", stage.actor.id) else chosen


def destinations(stage: Stage) -> Order | None:
    words, view = stage.words, stage.view
    choices = [(Row(f"{words('menu.spot')}…", key=_shortcut(stage, "go")), Order("go"))]

    def add(name: str, cell: Cell, state: Run = ("", palette.DIM), key: str = "") -> None:
        choices.append((Row(name, (offset(stage.eye, cell), [state]), key), Order("go", cell=cell)))

    _, lead, status = view.guidance
    if lead and status and lead != stage.eye:
        add(words.phrase(status), lead)
        choices.reverse()  # so that Enter follows it
    if (unreached := stage.bound_for.get(stage.actor.id)) and unreached != lead:
        add(words("menu.go_on"), unreached, key=_shortcut(stage, "end"))
        choices.insert(0, choices.pop())
    for member in view.party:
        if member.posture is Posture.OUT and not member.carried:
            add(words("menu.casualty", name=member.sheet.name), member.cell)
    for car in view.cars if not stage.actor.ride else ():
        choices.append(
            (Row(sentence(car.kind.name), (offset(stage.eye, car.cell),)), Order("go", cell=car.cell))
        )
    for pile in view.piles:
        add(words("menu.pile"), pile.cell)
    for x, y in np.argwhere(view.tiles == terrain().codes["safe"]).tolist():
        if (place := view.place_at((x, y))) and place.entered:
            add(words("menu.safe"), (x, y))
    for letter, place in lettered_places(stage):
        door = min(place.building.doors, key=lambda door: distance(stage.eye, door))
        add(place.building.name, door, place_state(place, words), letter)
    choices.append((Row(words("verb.leave.name"), key=_shortcut(stage, "leave")), Order("leave")))
    return _pick(stage, "destinations", words("menu.go"), choices)


def question(stage: Stage, decision: OptionDecision) -> str | None:
    words, topic = stage.words, f"question.{decision.topic}"
    rows = [
        Row(
            words(f"{topic}.{option}"),
            (words.chances(odds, " "),) if 0 < len(odds) <= _ODDS_IN_A_ROW else (),
            detail=[words.chances((each for each in odds if each[1]), "   ")] if odds else "",
        )
        for option, odds in zip(decision.options, decision.odds or repeat(()), strict=False)
    ]
    people = [stranger(stage, e, e.sheet) for e in stage.view.enemies if e.id in decision.about and e.sheet]
    latest = [f"{entry.text} [{entry.dice}]" for entry in stage.journal[-1:] if entry.dice]
    intro = [*(people or latest), words(f"{topic}.ask", name=stage.actor.sheet.name)]
    intro += [words(decision.note)] if decision.note else []
    chosen = choose(
        stage.display,
        words(f"{topic}.title"),
        rows,
        intro=intro,
        backdrop=stage.picture(),
        about=explain("decision"),
        detail_below=True,
    )
    return None if chosen is None else decision.options[chosen]
