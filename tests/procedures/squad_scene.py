"""Scenes in which A is the Star and everyone else obeys standing orders."""

from atz_rogue.core.streams import Streams
from atz_rogue.engine.decisions import Order
from atz_rogue.engine.state import Stance
from atz_rogue.procedures import squad
from tests.support.scene import Scene, survivor


class SquadScene(Scene):
    def __init__(self, drawing, *standing_orders, size=(30, 12), **given):
        super().__init__(drawing, size=size, **{"A": survivor(5, star=True)} | given)
        for figure in self.world.party():
            self.state.orders[figure].stance = Stance.FOLLOW
        for option in standing_orders:
            self.order("command", option=option)

    def choice(self, grunt):
        """What this Grunt would do first."""
        return squad.choose(self.game, grunt).order

    def roll_on(self, verb, target=None, **details):
        """Give an order, and play with real dice to the next decision, however many turns away."""
        if type(self.state.streams) is not Streams:
            self.state.streams = Streams("squad")
        return self.game.submit(Order(verb, target, **details)) + self.game.run()

    def moves_of(self, figure, events):
        return [event.cell for event in events if event.topic == "moved" and event.actor == figure]
