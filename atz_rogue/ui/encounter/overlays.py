"""Choosing which overlay to show, and saying what it means."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from atz_rogue.content.terrain import terrain
from atz_rogue.content.text import Wording
from atz_rogue.core.geometry import INCH, STOREY, Cell, Rect, distance, on_storey, storey
from atz_rogue.engine.view import Enemy, Member, View
from atz_rogue.ui import palette
from atz_rogue.ui.encounter import marks, zones
from atz_rogue.ui.encounter.shading import Shading, Zone
from atz_rogue.ui.memo import Memo
from atz_rogue.ui.text import Run
from atz_rogue.world.level import Mask
from atz_rogue.world.sight import in_cover

_MOST_HUNTERS = 60  # the nearest; those behind them add nothing


class Shown(NamedTuple):
    zones: tuple[Zone, ...] = ()
    legend: tuple[Run, ...] = ()


class Overlays:
    def __init__(self) -> None:
        self._say = Wording("text/overlays.toml")
        self._window: Memo[Rect] = Memo()
        self._danger: Memo[tuple[Mask, Mask]] = Memo()
        self._zone: Memo[tuple[Mask, Zone]] = Memo()

    def show(self, mode: str, view: View, member: Member, threats: Sequence[Enemy], purpose: str) -> Shown:
        """`mode` is the player's choice, and `purpose` the verb that a cell is being chosen for."""
        gunman = next((enemy for enemy in threats if enemy.sheet and enemy.sheet.in_hand), None)
        eye = member.cell
        if mode == "auto" and not member.ride:
            rim = self._hunted(view, member, threats)
            exposed = gunman and not in_cover(zones.known_level(view), eye, gunman.cell)
            wanted = "reach" if purpose == "go" else "cover" if exposed else ""
            more = self.show(wanted, view, member, threats, purpose) if wanted else Shown()
            return Shown(more.zones + rim.zones, more.legend if more.zones else rim.legend)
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
            case "cover" if gunman and gunman.sheet:
                cells = zones.cover(view, eye, gunman.cell)
                return self._of(view, eye, cells, marks.COVER_ZONE, "cover", name=gunman.sheet.name)
            case "cover":
                return self._of(view, eye, zones.cover(view, eye, None), marks.COVER_ZONE, "any_cover")
            case "reach" | "fire":
                return self._none(f"no_{mode}")
        return Shown()

    def notice(self, mode: str) -> Run:
        return self._say(f"legend.{mode}").capitalize() + ".", palette.DIM

    def _none(self, key: str) -> Shown:
        return Shown((), ((self._say(f"legend.{key}"), palette.DIM),))

    def _legend(self, mark: Shading, key: str, **values: object) -> tuple[Run, ...]:
        ink = palette.DANGER if key == "inside" else palette.TEXT
        return (f"{mark[0] * 2} ", mark[1]), (self._say(f"legend.{key}", **values), ink)

    def _of(
        self, view: View, eye: Cell, cells: list[Cell], mark: Shading, key: str, **values: object
    ) -> Shown:
        """Of any other storey, only what shows round the edges of this one."""
        top, air = storey(eye), terrain().codes["air"]
        if top or max(cells, default=eye)[0] >= STOREY:
            cells = [
                c
                for c in cells
                if storey(c) == top or (not storey(c) and view.tiles[on_storey(c, top)] == air)
            ]
        xs, ys = np.array(cells, np.intp).reshape(-1, 2).T
        return Shown((Zone(view.tiles, xs, ys, mark),) * bool(cells), self._legend(mark, key, **values))

    def _hunted(self, view: View, member: Member, enemies: Sequence[Enemy], whole: bool = False) -> Shown:
        eye, zombies = member.cell, zones.hunters(enemies, member.cell)
        if not zombies:
            return self._none("no_danger") if whole else Shown()
        if len(zombies) > _MOST_HUNTERS and not whole:
            zombies = sorted(zombies, key=lambda zombie: distance(eye, zombie.cell))[:_MOST_HUNTERS]
        pack = {(zombie.cell, zombie.reach, zombie.size) for zombie in zombies}
        window = self._window.get(pack, lambda: zones.hunting_ground(view, zombies))

        def work_out() -> tuple[Mask, Zone]:
            # Most of what a step reveals is as open as it was taken to be.
            costs = zones.going_for_the_dead(view, window)
            zone, rim = self._danger.get(
                (pack, costs.tobytes()), lambda: zones.danger(costs, window, zombies)
            )
            across, down = (zone if whole else rim).nonzero()
            return zone, Zone(view.tiles, across + window.x, down + window.y, marks.DANGER_ZONE, not whole)

        zone, drawn = self._zone.get((pack, view.tiles[window.slices].tobytes(), whole), work_out)
        inside = eye in window and zone.item(eye[0] - window.x, eye[1] - window.y)
        key = "danger" if whole else "inside" if inside else "rim"
        return Shown((drawn,), self._legend(marks.DANGER_ZONE, key, name=member.sheet.name))
