"""The map's keys while the figure is aboard a vehicle."""

from atz_rogue.core.geometry import projected
from atz_rogue.engine.decisions import Order, OrderDecision
from atz_rogue.procedures.driving.traffic import BRAKE, STEER
from atz_rogue.ui import palette
from atz_rogue.ui.encounter.pointing import heading
from atz_rogue.ui.encounter.prompts import preview
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.text import Run
from atz_rogue.ui.widgets import show_help
from atz_rogue.world.cars import Car

_FAR_AHEAD = 8  # inches beyond the longest move
_JOURNEYS = ("go", "explore", "leave")


def hints(stage: Stage, car: Car) -> list[Run]:
    words, keymap = stage.words, stage.display.keymap
    attacks = ["fire"] * (bool(stage.threats) and not must_move(stage))
    out = ("vehicle", words("hint.get_out"))
    if not car.running:
        start = [("explore", words("hint.start"))] * (not car.crippled)
        return keymap.hints("map", *start, *attacks, out, "end", "actions", "help")
    stop = ("end", words("hint.brake" if must_move(stage) else "hint.end")) if car.speed else out
    onward = [("explore", words("hint.drive_on"))] * (not attacks)
    way_out: list[str | tuple[str, str]]
    way_out = [("explore", words("scene.hint"))] if stage.bearing else [*onward, "leave"]
    rest = keymap.hints("map", *attacks, *way_out, stop, "help")
    labels = "/".join(keymap.label("move", way) for way in "nwse")
    directions = words("hint.directions") if "up" in keymap.keys("move", "n") else labels
    steering = [(directions, palette.ACCENT), (f" {words('hint.steer')}   ", palette.DIM)]
    return [*steering, *rest]


def must_move(stage: Stage) -> bool:
    return isinstance(stage.seat.decision, OrderDecision) and bool(stage.seat.decision.only)


def motorised(stage: Stage, car: Car, order: Order) -> Order:
    """What an order to walk somewhere means aboard: start up, drive there, or get out on arriving."""
    if order.verb == "end" and must_move(stage):
        return Order("drive", option=BRAKE)
    if order.verb not in _JOURNEYS:
        return order
    if not car.running:
        return Order("alight" if car.crippled and not stage.threats else "start_engine")
    drive = Order("drive", cell=order.cell, option="" if order.verb == "go" else order.verb)
    arrived = order.verb == "explore" and stage.seat.plan(drive).refusal == "no_nearer"
    return Order("alight") if arrived and not stage.threats else drive


def steer(stage: Stage, car: Car, command: str, key: str) -> Order | None:
    """Show one move toward this side, until it is made or given up."""
    display, keymap, words = stage.display, stage.display.keymap, stage.words
    if not car.running:
        return motorised(stage, car, Order("go"))
    keys = keymap.hints("drive", "confirm", ("more/fewer", words("hint.speed")), "back", "help")
    speed = 0
    while True:
        ahead = projected(car.cell, heading(command)[0], car.kind.speed + _FAR_AHEAD)
        plan = stage.seat.plan(Order("drive", cell=ahead, count=speed, option=STEER))
        if plan.refusal:
            stage.refuse(plan.refusal)
            return None
        picture = stage.picture(keys, *preview(stage, plan, words("verb.drive.name")))
        pressed = display.key(picture)
        chosen = keymap.command(pressed, "drive")
        if pressed == key or chosen == "confirm":
            return plan.order
        if pressed and (moved := keymap.command(pressed, "move")):
            command, key = moved, pressed
        elif chosen in ("more", "fewer"):
            speed = max(1, min(car.kind.speed, (speed or plan.speed) + (1 if chosen == "more" else -1)))
        elif chosen == "help":
            show_help(display, ["drive", "move"], words("help.driving"), backdrop=picture)
        elif chosen == "back":
            return None
