"""The map cursor: looking around, and choosing a cell for an order."""

from collections.abc import Sequence

from attrs import evolve

from atz_rogue.core.geometry import COMPASS, Cell, distance, on_storey, storey
from atz_rogue.engine.decisions import Order
from atz_rogue.ui import palette
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.encounter.board import Overlay
from atz_rogue.ui.encounter.cutaway import Cutaway
from atz_rogue.ui.encounter.describing import describe
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.text import Line
from atz_rogue.ui.widgets import show_help

DIRECTIONS = {name: index for index, name in enumerate(("n", "ne", "e", "se", "s", "sw", "w", "nw"))}
_LEAP = 5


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
    return [cell for cells in groups for cell in sorted(cells, key=lambda c: distance(stage.eye, c))]


class Cursor:
    def __init__(self, stage: Stage, cell: Cell, points: Sequence[Cell]) -> None:
        self._stage = stage
        self._points = list(dict.fromkeys(points))  # to jump among
        self.storey = storey(stage.eye)  # that is shown
        self.cell = cell

    def answers(self, key: str | None) -> bool:
        """Whether this key is one that moves it."""
        keymap, view = self._stage.display.keymap, self._stage.view
        command = keymap.command(key, "cursor")
        if moved := keymap.command(key, "move"):
            direction, leap = heading(moved)
            x, y = (
                at + step * (_LEAP if leap else 1)
                for at, step in zip(on_storey(self.cell), COMPASS[direction], strict=True)
            )
            spot = max(0, min(x, view.bounds.width - 1)), max(0, min(y, view.bounds.height - 1))
            self.cell = Cutaway(view, self.storey).surface(spot)
        elif command in ("ascend", "descend"):
            top = storey((len(view.tiles) - 1, 0))
            self.storey = max(0, min(self.storey + (1 if command == "ascend" else -1), top))
            self.cell = Cutaway(view, self.storey).surface(self.cell)
        elif command in ("next", "previous") and self._points:
            place = self._points.index(self.cell) if self.cell in self._points else -1
            self.cell = self._points[(place + (1 if command == "next" else -1)) % len(self._points)]
            if Cutaway(view, self.storey).surface(self.cell) != self.cell:
                self.storey = storey(self.cell)
        else:
            return False
        return True


def point(stage: Stage, order: Order, looking: bool = False) -> Order | None:
    """`order` with the cell that the player picks. While looking, its plan is not shown."""
    display, keymap, words, view = stage.display, stage.display.keymap, stage.words, stage.view
    points = _points_of_interest(stage)
    cursor = Cursor(stage, points[0] if looking else stage.eye, points)
    verb = words("hint.travel") if order.verb == "go" else words(f"verb.{order.verb}.name").lower()
    hints = keymap.hints("cursor", ("confirm", verb), "next", "ascend", "back", "help")
    while True:
        cell = cursor.cell
        prompt: list[Line] = describe(stage, cell)
        overlay = Overlay(highlight={cell: marks.CURSOR}, cursor=cell, storey=cursor.storey)
        if not looking:
            plan = stage.seat.plan(evolve(order, cell=cell))
            overlay.purpose = order.verb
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
        command = None if cursor.answers(key) else keymap.command(key, "cursor")
        if command == "help":
            show_help(display, ["cursor", "move"], words("help.cursor"), backdrop=picture)
        elif command in ("confirm", "back"):
            return evolve(order, cell=cell) if command == "confirm" else None
