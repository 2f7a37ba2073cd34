"""Any legal answer: it finds the corners of the rules that sensible play never visits."""

from collections.abc import Iterator

from attrs import evolve

from atz_rogue.bots.bot import Bot
from atz_rogue.bots.situation import Situation
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.decisions import Answer, OptionDecision, Order
from atz_rogue.engine.seat import Seat

_FAVOURITES = ("explore",) * 4 + ("fire", "attack")  # or it would seldom get indoors, or into a fight
_WILLING_TO_LEAVE = 0.15
_FASTEST = 24
_FARTHEST_CELL = 12


class RandomBot(Bot):
    def answer(self, seat: Seat) -> Answer:
        if isinstance(seat.decision, OptionDecision):
            return self.dice.pick(seat.decision.options)
        return super().answer(seat)

    def steering(self, seat: Seat) -> Iterator[Order]:
        assert seat.decision
        me = seat.view().member(seat.decision.actor)
        assert me
        yield Order(
            "drive", cell=self._cell_near(me.cell, _FARTHEST_CELL), count=self.dice.between(0, _FASTEST)
        )

    def intentions(self, now: Situation) -> Iterator[Order]:
        for verb in self.dice.shuffled([*now.seat.verbs, *_FAVOURITES]):
            if verb == "leave" and not self.dice.chance(_WILLING_TO_LEAVE):
                continue
            offers = now.seat.offers(verb)
            if legal := [plan.order for plan in offers if not plan.refusal]:
                order = self.dice.pick(legal)
                yield self._varied(now, order)
                yield order
            elif all(plan.refusal == "needs_cell" for plan in offers):
                for radius in (_FARTHEST_CELL, 1):
                    yield Order(verb, cell=self._cell_near(now.me.cell, radius))

    def _cell_near(self, cell: Cell, radius: int) -> Cell:
        return cell[0] + self.dice.between(-radius, radius), cell[1] + self.dice.between(-radius, radius)

    def _varied(self, now: Situation, order: Order) -> Order:
        """Fill in what menus leave to a second screen: the rounds, the spread, or which friend."""
        if order.count:
            count = self.dice.die(order.count)
            return evolve(order, count=count, spread=self.dice.die(count))
        if order.target is None:
            return evolve(order, target=self.dice.pick([None, *(friend.id for friend in now.friends)]))
        return order
