"""One decision, as the figure that it is about sees it."""

from collections.abc import Iterator
from functools import cached_property

from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import Cell, adjacent, distance
from atz_rogue.engine.decisions import Order
from atz_rogue.engine.lookout import THREAT_RANGE
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.state import Fire
from atz_rogue.engine.view import Enemy
from atz_rogue.procedures.peril import Outlook, caution
from atz_rogue.world.components import Posture
from atz_rogue.world.reach import Danger
from atz_rogue.world.world import NO_FOOTING

DOWN = (Posture.STUNNED, Posture.OUT)
SAFE_MELEE = 0.03  # the most risk of losing a round that a careful Star takes by choice
_WARY = 2  # the caution above which one zombie is too many
_HEARD_REACH = 4  # a sound is marked short of whatever made it
_GUESSED_REACH = 6  # of an enemy that has gone out of sight


class Situation:
    def __init__(self, seat: Seat) -> None:
        assert seat.decision
        self.seat, self.plan = seat, seat.plan
        self.view = view = seat.view()
        me = view.member(seat.decision.actor)
        assert me and me.move
        self.me, self.move = me, me.move
        self.friends = [member for member in view.party if member.id != me.id and not member.carried]
        self.enemies = sorted(
            (e for e in view.enemies if e.posture is not Posture.OUT or adjacent(e.cell, me.cell)),
            key=lambda enemy: self.range_to(enemy.cell),
        )
        self.threats = [
            enemy
            for enemy in self.enemies
            if enemy.posture not in DOWN and (enemy.sheet or self.range_to(enemy.cell) <= THREAT_RANGE)
        ]
        self.gunmen = [enemy for enemy in self.threats if enemy.sheet]
        # The far ones count too: a run can end beside them.
        dangers = [
            Danger(cell, e.reach)
            for e in self.enemies
            if not (e.sheet or e.feeding or e.posture in DOWN)
            for cell in e.cells
        ]
        if self.wary:  # to anyone else, steering round guesses costs more time than it is worth
            dangers += [Danger(cell, _GUESSED_REACH) for cell in view.last_seen if not view.visible[cell]]
            dangers += [Danger(cell, _HEARD_REACH) for cell in view.sounds]
        self.outlook = Outlook(view.tiles, view.prices, me.cell, dangers)

    @cached_property
    def caution(self) -> float:
        return caution(self.me.sheet, self.seat.melee_odds)

    @property
    def wary(self) -> bool:
        """Whether even one zombie is to be avoided."""
        return self.caution > _WARY

    def risk(self, cell: Cell) -> float:
        """The peril of stopping here, as this figure feels it."""
        return self.caution * self.outlook.peril(cell)

    @property
    def touching(self) -> list[Enemy]:
        return [enemy for enemy in self.enemies if adjacent(enemy.cell, self.me.cell)]

    def range_to(self, cell: Cell) -> int:
        return distance(self.me.cell, cell)

    def set_fire_discipline(self, fire: Fire) -> Iterator[Order]:
        if any(friend.orders.fire is not fire for friend in self.friends if friend.id != self.view.leader):
            yield Order("command", option=fire.value)

    def footing(self, cell: Cell) -> bool:
        """Whether someone could stand here, as far as the party knows."""
        width, height = self.view.tiles.shape
        if not (0 <= cell[0] < width and 0 <= cell[1] < height):
            return False
        ground = terrain().kinds[self.view.tiles.item(cell)]
        return not ground.solid and ground.going not in NO_FOOTING
