"""The map cursor: looking around, and choosing a cell for an order."""

from attrs import evolve

from atz_rogue.core.geometry import COMPASS, Cell, distance, on_storey, storey
from atz_rogue.engine.decisions import Order
from atz_rogue.ui import palette
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.encounter.board import Overlay
from atz_rogue.ui.encounter.cutaway import Cutaway
from atz_rogue.ui.encounter.describing import describe
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.text import Line
from atz_rogue.ui.widgets import show_help

DIRECTIONS = {name: index for index, name in enumerate(("n", "ne", "e", "se", "s", "sw", "w", "nw"))}
_LEAP = 5
_CURSOR: Colour = (168, 150, 60)


def heading(command: str) -> tuple[int, bool]:
    """The direction of a movement command, and whether it is a run."""
    return DIRECTIONS[command.removeprefix("run_")], command.startswith("run_")


def _points_of_interest(stage: Stage) -> list[Cell]:
    view = stage.view
    groups = (
        [enemy.cell for enemy in view.enemies],
        [member.cell for member in view.party],
        [pile.cell for pile in view.piles],
        [door for place in view.places for door in place.building.doors[:1]],
    )
    ordered = (cell for cells in groups for cell in sorted(cells, key=lambda c: distance(stage.eye, c)))
    return list(dict.fromkeys(ordered))


def point(stage: Stage, order: Order, looking: bool = False) -> Order | None:
    """`order` with the cell that the player picks. While looking, its plan is not shown."""
    display, keymap, words, view = stage.display, stage.display.keymap, stage.words, stage.view
    points = _points_of_interest(stage)
    cell = points[0] if looking else stage.eye
    shown = storey(stage.eye)
    verb = words("hint.travel") if order.verb == "go" else words(f"verb.{order.verb}.name").lower()
    hints = keymap.hints("cursor", ("confirm", verb), "next", "ascend", "back", "help")
    while True:
        prompt: list[Line] = describe(stage, cell)
        overlay = Overlay(highlight={cell: _CURSOR}, cursor=cell, storey=shown)
        if not looking:
            plan = stage.seat.plan(evolve(order, cell=cell))
            overlay.trail = marks.path_colours(plan) if order.verb == "go" or plan.area else {}
            verdict = (
                [(words.refusal(plan.refusal), palette.WARN)]
                if plan.refusal
                else [*words.odds(plan), *words.small_print(plan, view)]
            )
            prompt = [
                [(words(f"verb.{order.verb}.name"), palette.ACCENT), (": ", palette.DIM), *verdict],
                prompt[-1],
            ]
        picture = stage.picture(hints, prompt, overlay)
        key = display.key(picture)
        command = keymap.command(key, "cursor")
        if moved := keymap.command(key, "move"):
            direction, leap = heading(moved)
            x, y = (
                at + step * (_LEAP if leap else 1)
                for at, step in zip(on_storey(cell), COMPASS[direction], strict=True)
            )
            cell = max(0, min(x, view.bounds.width - 1)), max(0, min(y, view.bounds.height - 1))
            cell = Cutaway(view, shown).surface(cell)
        elif command in ("ascend", "descend"):
            shown = max(0, min(shown + (1 if command == "ascend" else -1), storey((len(view.tiles) - 1, 0))))
            cell = Cutaway(view, shown).surface(cell)
        elif command in ("next", "previous"):
            place = points.index(cell) if cell in points else -1
            cell = points[(place + (1 if command == "next" else -1)) % len(points)]
            shown = storey(cell) if Cutaway(view, shown).surface(cell) != cell else shown
        elif command == "help":
            show_help(display, ["cursor", "move"], words("help.cursor"), backdrop=picture)
        elif command in ("confirm", "back"):
            return evolve(order, cell=cell) if command == "confirm" else None
