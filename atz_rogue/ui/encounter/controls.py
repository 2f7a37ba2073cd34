"""What each key on the map does: it gives an order, opens something, or both."""

from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import adjacent, distance, on_storey, shifted, storey
from atz_rogue.engine.decisions import END, Order
from atz_rogue.engine.mission import Aim
from atz_rogue.ui import palette
from atz_rogue.ui.encounter import menus, wheel
from atz_rogue.ui.encounter.messages import full_log
from atz_rogue.ui.encounter.pointing import heading, point
from atz_rogue.ui.encounter.prompts import aim, heeds_warning, offer
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.text import Run
from atz_rogue.ui.widgets import choose, page, show_help
lazy from atz_rogue.ui.encounter.overview import show_overview
lazy from atz_rogue.ui.encounter.reciting import show_list
lazy from atz_rogue.ui.encounter.throwing import aim_throw
lazy from atz_rogue.ui.reference import show_reference
lazy from atz_rogue.ui.settings.screen import show_settings

QUIT = Order("quit")
_NEAR_A_CAR = 12
# What walking into each of these offers.
_BUMPS = {
    "barred_door": ("unbar", "force"),
    "safe": ("pick_lock", "force"),
    "jammed_safe": ("force",),
    "air": ("leap", "drop"),
}


def _worth_a_hint(stage: Stage, verb: str) -> bool:
    """Not once the actions have run out, nor an attack after the last that the rules allow."""
    if verb not in stage.seat.verbs:
        return False
    refusal = stage.seat.plan(Order(verb, stage.threats[0].id)).refusal
    guns = stage.actor.sheet.in_hand
    if guns and not any(gun.ready for gun in guns):
        return not refusal
    if verb == "reload":
        return False
    has_attacked = stage.has_attacked == (stage.view.turn, stage.actor.id)
    return not refusal if has_attacked else refusal != "not_now"


def _attacks_worth_a_hint(stage: Stage) -> list[str]:
    """Planning a shot is slow, so it is not done again for steps that change nothing else."""
    view, actor = stage.view, stage.actor
    move = actor.move and (actor.move.fresh, bool(actor.move.left))
    spot = stage.eye if stage.has_attacked == (view.turn, actor.id) else None
    return stage.attacks.get(
        (view.turn, len(stage.journal), view.panel, actor.id, actor.badge, move, spot, stage.threats[0].id),
        lambda: [verb for verb in ("fire", "reload", "focus", "sprint") if _worth_a_hint(stage, verb)],
    )


def hints(stage: Stage) -> list[Run]:
    """The few keys most likely to be wanted now."""
    words, view = stage.words, stage.view
    doors = (door for place in view.places if not place.entered for door in place.building.doors)
    place = view.place_at(stage.eye)
    wanted: tuple[str | tuple[str, str], ...]
    if car := stage.actor.ride:
        return wheel.hints(stage, car)
    if stage.threats:
        verbs = _attacks_worth_a_hint(stage)
        labelled = (verb if verb in ("reload", "sprint") else (verb, words(f"hint.{verb}")) for verb in verbs)
        wanted = (*labelled, ("end", words("hint.end")), "go")
        if stage.bearing:
            wanted = (*wanted[:-1], ("explore", words("scene.hint")))
    elif storey(stage.eye):
        indoors = place is not None and storey(stage.eye) < place.building.floors
        wanted = ("descend", "ascend" if indoors else "tasks", "explore", "go", "look")
    elif stage.bearing:
        wanted = (("explore", words("scene.hint")), "sprint", "go", "overview")
    elif view.guidance.aim is Aim.HOLD:
        wanted = (("end", words("hint.wait")), "command", "go", "look")
    elif view.guidance.aim in (Aim.HUNT, Aim.REACH):
        wanted = ("go", "sprint", "look", "overview")
    elif place and place.entered and not place.searched:
        wanted = ("search", "explore", "ascend", "go", "look")
    elif any(adjacent(stage.eye, door) for door in doors):
        wanted = (("explore", words("hint.enter")), "listen", "go", "look")
    elif view.progress >= view.needed:
        wanted = ("leave", "explore", "go", "overview")
    else:
        wanted = ("explore", "go", "look", "overview", "kit")
    if any(distance(stage.eye, car.cell) <= _NEAR_A_CAR and not car.crippled for car in view.cars):
        wanted = (*wanted[:3], ("vehicle", words("hint.get_in")))
    return stage.display.keymap.hints("map", *wanted, stage.spare_hint, "help")


def _checked(stage: Stage, order: Order | None, key: str = "") -> Order | None:
    """Fill in what an order lacks, and confirm it if need be. With `key`, show its odds first."""
    if order is None:
        return None
    if order.verb == "leave" and stage.must_stay:
        stage.refuse("would_lose")
        return None
    if car := stage.actor.ride:
        order = wheel.motorised(stage, car, order)
    plan = stage.seat.plan(order)
    if plan.refusal == "needs_cell":
        return _checked(stage, point(stage, order))
    if plan.refusal:
        stage.refuse(plan.refusal)
        return None
    if stage.brisk:
        return order
    if plan.warning:
        return None if heeds_warning(stage, plan) else order
    certain = all(chance == 1 for _, chance in plan.odds) and not plan.noise
    if order.verb in ("drive", "start_engine"):
        certain = not (plan.chance("mishap") or plan.chance("crash"))
    return order if not key or certain or offer(stage, plan, key) else None


def _move(stage: Stage, command: str, key: str) -> Order | None:
    if car := stage.actor.ride:
        return _checked(stage, wheel.steer(stage, car, command, key))
    direction, running = heading(command)
    cell = shifted(stage.eye, direction)
    if on_storey(cell) not in stage.view.bounds:
        plan = stage.seat.plan(leave := Order("leave"))
        if plan.refusal or plan.warning or stage.brisk:
            return _checked(stage, leave)
        return leave if offer(stage, plan, key) else None
    if enemy := stage.view.enemy_at(cell):
        if not stage.seat.plan(capture := Order("capture", enemy.id)).refusal:
            return capture
        helpless = enemy.down and "finish" in stage.seat.verbs
        return _checked(stage, Order("finish" if helpless else "attack", enemy.id), key)
    if any(cell in car.cells for car in stage.view.cars):
        return _checked(stage, Order("board"))
    for verb in _BUMPS.get(terrain().ids[stage.view.tiles[cell]], ()):
        if not stage.seat.plan(feat := Order(verb, cell=cell)).refusal:
            return _checked(stage, feat, key)
    return _checked(stage, Order("run" if running else "step", cell=cell), key)


def _fire(stage: Stage, target: int | None = None) -> Order | None:
    chosen = aim(stage, target)
    return _checked(stage, menus.kit(stage)) if isinstance(chosen, str) else chosen


def _throw(stage: Stage) -> Order | None:
    return _checked(stage, aim_throw(stage))


def _fight_instead(stage: Stage) -> Order | None:
    """Someone who cannot shoot and has a zombie at hand most likely wants to hit it."""
    if any(not shot.refusal for shot in stage.seat.offers("fire")):
        return None
    fights = (Order("attack", enemy.id) for enemy in stage.threats if adjacent(enemy.cell, stage.eye))
    return next((fight for fight in fights if not stage.seat.plan(fight).refusal), None)


def _from_the_list(stage: Stage) -> Order | None:
    order = menus.actions(stage)
    if order is None or order.verb == "fire":
        return order and _fire(stage, order.target)
    if submenu := {"command": menus.command, "kit": menus.kit, "tasks": menus.tasks}.get(order.verb):
        return _checked(stage, submenu(stage))
    return _checked(stage, menus.options(stage, order) if menus.takes_option(stage, order.verb) else order)


def _help(stage: Stage) -> None:
    words = stage.words
    first = "driving" if any(member.ride for member in stage.view.party) else "map"
    about = "\n\n".join(words(f"help.{part}", **words.keys) for part in (first, "rules", "legend"))
    show_help(stage.display, ["map", "move"], about, backdrop=stage.picture())


def _rules(stage: Stage) -> None:
    show_reference(stage.display, stage.seat.ruleset, stage.picture())


def _pause(stage: Stage) -> Order | None:
    rows = [stage.words(f"menu.{row}") for row in ("resume", "help", "settings", "quit")]
    chosen = choose(
        stage.display, stage.words("menu.pause"), rows, backdrop=stage.picture(), about=explain("pause")
    )
    return consult(stage, (None, "help", "settings", "quit")[chosen or 0])


def consult(stage: Stage, command: str | None) -> Order | None:
    """The keys that give no order, and so work at any decision."""
    match command:
        case "quit":
            return QUIT
        case "settings":
            show_settings(stage.display, stage.picture())
            stage.restyle()
        case "threats" | "around":
            show_list(stage, command)
        case "overview" if stage.display.settings.screen_reader:
            return consult(stage, "around")
        case "overview":
            show_overview(stage)
        case "log":
            lines = list(full_log(stage.journal, stage.words))
            page(
                stage.display,
                stage.words("screen.log_title"),
                lines,
                at_end=True,
                width=110,
                about=explain("log"),
            )
        case "help":
            _help(stage)
        case "rules":
            _rules(stage)
    return None


def order_for(stage: Stage, key: str) -> Order | None:
    keymap = stage.display.keymap
    if moved := keymap.command(key, "move"):
        return _move(stage, moved, key)
    match command := keymap.command(key, "map"):
        case "confirm" if stage.threats:  # one Enter too many must not cost a turn in a fight
            stage.notice = stage.words("screen.end_it", **stage.words.keys), palette.DIM
            return None
        case "confirm":
            return _checked(stage, END, key)
        case "vehicle":
            return _checked(stage, Order("alight" if stage.actor.ride else "board"))
        case "back":
            return _pause(stage)
        case "fire" if fight := _fight_instead(stage):
            return _checked(stage, fight, key)
        case "fire":
            return _fire(stage)
        case "explore" if stage.bearing:  # exploring would get out of a vehicle that a crowd has stopped
            return _checked(stage, Order("go", cell=stage.bearing), key if stage.actor.ride else "")
        case "tasks":
            return _checked(stage, menus.tasks(stage))
        case "throw":
            return _throw(stage)
        case "overlay":
            stage.next_overlay()
            return None
        case "actions":
            return _from_the_list(stage)
        case "go":
            return _checked(stage, menus.destinations(stage), key if stage.actor.ride else "")
        case "look":
            return _checked(stage, point(stage, Order("go"), looking=True))
        case "command":
            return _checked(stage, menus.command(stage))
        case "kit":
            return _checked(stage, menus.kit(stage))
        case None | "restart" | "quit" | "overview" | "log" | "help" | "rules":
            return consult(stage, command)
        case "settings" | "threats" | "around":
            return consult(stage, command)
        case verb:
            return _checked(stage, Order(verb), key)
