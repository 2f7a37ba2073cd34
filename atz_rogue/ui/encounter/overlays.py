"""Choosing which overlay to show, and saying what it means."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from atz_rogue.content.terrain import UNKNOWN, terrain
from atz_rogue.content.text import Wording
from atz_rogue.core.geometry import INCH, STOREY, Cell, Rect, distance, on_storey, storey
from atz_rogue.engine.view import Enemy, Member, View
from atz_rogue.ui import palette
from atz_rogue.ui.encounter import marks, zones
from atz_rogue.ui.encounter.board import Zone
from atz_rogue.ui.encounter.marks import Mark
from atz_rogue.ui.memo import Memo
from atz_rogue.ui.survey import Indices, overlap
from atz_rogue.ui.swatches import bare
from atz_rogue.ui.text import Run
from atz_rogue.world.level import Mask

_MOST_HUNTERS = 60  # the nearest; those behind them add nothing


class Shown(NamedTuple):
    zones: tuple[Zone, ...] = ()
    legend: tuple[Run, ...] = ()


def _zone(view: View, xs: Indices, ys: Indices, mark: Mark) -> Zone:
    codes = view.tiles[xs, ys]
    known = codes != UNKNOWN
    return Zone(xs[known] % STOREY, ys[known], bare().take(codes[known]), mark)


class Overlays:
    def __init__(self) -> None:
        self._say = Wording("text/overlays.toml")
        self._danger: Memo[tuple[Mask, tuple[Indices, ...]]] = Memo()

    def show(self, mode: str, view: View, member: Member, threats: Sequence[Enemy], purpose: str) -> Shown:
        """`mode` is the player's choice, and `purpose` the verb that is being aimed."""
        gunman = next((enemy for enemy in threats if enemy.sheet and enemy.sheet.in_hand), None)
        eye = member.cell
        if mode == "auto" and threats and not member.ride:
            if purpose == "go" and member.move:
                steps, rim = (
                    self.show("reach", view, member, threats, ""),
                    self._hunted(view, member, threats),
                )
                return Shown(steps.zones + rim.zones, steps.legend)
            if gunman:
                return self._cover(view, eye, gunman, (*marks.COVER_ZONE[:2], None))
            return self._hunted(view, member, threats)
        match mode:
            case "danger":
                return self._hunted(view, member, view.enemies, whole=True)
            case "reach" if member.move and (cells := zones.reach(view, member)):
                inches = member.move.left // INCH
                return self._of(
                    view, eye, cells, marks.REACH_ZONE, "reach", name=member.sheet.name, inches=inches
                )
            case "fire" if view.field_of_fire:
                cells, inches = zones.line_of_fire(view, eye), view.field_of_fire.range
                return self._of(view, eye, cells, marks.FIRE_ZONE, "fire", inches=inches)
            case "cover":
                return self._cover(view, eye, gunman or next(iter(threats), None), marks.COVER_ZONE)
            case "reach" | "fire":
                return self._none(f"no_{mode}")
        return Shown()

    def notice(self, mode: str) -> Run:
        return self._say(f"legend.{mode}").capitalize() + ".", palette.DIM

    def _none(self, key: str) -> Shown:
        return Shown((), ((self._say(f"legend.{key}"), palette.DIM),))

    def _legend(self, mark: Mark, key: str, **values: object) -> tuple[Run, ...]:
        ink = palette.DANGER if key == "inside" else palette.TEXT
        return (f"{mark[0] * 2} ", mark[1]), (self._say(f"legend.{key}", **values), ink)

    def _of(self, view: View, eye: Cell, cells: list[Cell], mark: Mark, key: str, **values: object) -> Shown:
        """Of any other storey, only what shows round the edges of this one."""
        top, air = storey(eye), terrain().codes["air"]
        if top or max(cells, default=eye)[0] >= STOREY:
            cells = [
                c
                for c in cells
                if storey(c) == top or (not storey(c) and view.tiles[on_storey(c, top)] == air)
            ]
        xs, ys = np.array(cells, np.intp).reshape(-1, 2).T
        return Shown((_zone(view, xs, ys, mark),), self._legend(mark, key, **values))

    def _cover(self, view: View, eye: Cell, enemy: Enemy | None, mark: Mark) -> Shown:
        if not (enemy and enemy.sheet):
            return self._of(view, eye, zones.cover(view, eye, None), mark, "any_cover")
        return self._of(view, eye, zones.cover(view, eye, enemy.cell), mark, "cover", name=enemy.sheet.name)

    def _hunted(self, view: View, member: Member, enemies: Sequence[Enemy], whole: bool = False) -> Shown:
        eye, zombies = member.cell, zones.hunters(enemies, member.cell)
        if not zombies:
            return self._none("no_danger") if whole else Shown()
        if len(zombies) > _MOST_HUNTERS and not whole:
            zombies = sorted(zombies, key=lambda zombie: distance(eye, zombie.cell))[:_MOST_HUNTERS]
        xs, ys = zip(*(zombie.cell for zombie in zombies), strict=True)
        spread = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        margin = max(zombie.reach + zombie.size for zombie in zombies)
        window = overlap(spread.grown(margin), view.bounds.raised(storey(eye)))
        costs = zones.going_for_the_dead(view, window)

        def work_out() -> tuple[Mask, tuple[Indices, ...]]:
            zone = zones.danger(costs, window, zombies)
            across, down = (zone if whole else zones.rim(zone, costs)).nonzero()
            return zone, (across + window.x, down + window.y)

        zone, (across, down) = self._danger.get((window, costs.tobytes(), set(zombies), whole), work_out)
        inside = eye in window and zone.item(eye[0] - window.x, eye[1] - window.y)
        mark = marks.DANGER_ZONE if whole else (*marks.DANGER_ZONE[:2], None)
        key = "danger" if whole else "inside" if inside else "rim"
        return Shown((_zone(view, across, down, mark),), self._legend(mark, key, name=member.sheet.name))
